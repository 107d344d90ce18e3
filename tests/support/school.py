"""Solving detective school's puzzles on the page."""

from cluejr.text import say

_PICTURES = """(all) => all.map(
  (it) => it.querySelector("use:not([href^='#icon-'])").getAttribute("href").slice(1))"""


def read_clues(child):
    """What one of the first chapter's puzzles rules out, from its pictures, and what is left."""
    child.until(child.control("name").count, "a puzzle")
    ruled_out, shown = (
        child.page.locator(it).evaluate_all(_PICTURES) for it in (".puzzle-clue", ".puzzle-cell")
    )
    (answer,) = set(shown) - set(ruled_out)
    return ruled_out, answer


def solve_by_ruling_out(child, *, miss=False):
    ruled_out, answer = read_clues(child)
    assert child.glowing() == []
    if miss:
        child.tap(f"cell {answer}", "undo", "name", f"cell {ruled_out[-1]}")
        assert child.caption.startswith(say("puzzle.wrong"))
        assert (
            child.page.locator(".puzzle-clue.talked-of").evaluate_all(_PICTURES) == ruled_out[-1:]
        )
        child.tap(*(f"cell {it}" for it in ruled_out[:-1]), "name")
    else:
        child.tap("name", f"cell {answer}")
    child.until(lambda: child.glowing() == ["another"], "the puzzle to be solved")
    return answer


def solve_with_hints(child):
    child.tap("hint", "hint")
    child.follow_glow_to("another")
