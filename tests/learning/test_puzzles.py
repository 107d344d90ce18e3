"""Detective school's puzzles, checked by brute force with clue meanings of the test's own."""

import re
from collections import Counter
from functools import cache
from itertools import combinations, pairwise
from random import Random

import pytest

from cluejr.app.page_files import PAGE
from cluejr.learning.puzzles import cast, make
from cluejr.learning.puzzles.puzzle import PARTS, ClueKind
from cluejr.learning.puzzles.solver import Reasoning, grade, is_solved, next_step
from cluejr.text import catalogue

CHAPTERS = range(1, 9)
STORIES = 60


def each_chapter(first=1, last=8, but=()):
    return pytest.mark.parametrize("chapter", sorted(set(range(first, last + 1)) - set(but)))


@cache
def played(chapter):
    """The puzzles of many stories, in the order in which a child would meet them."""
    random, puzzles = Random(chapter), []
    for part in PARTS * STORIES:
        puzzles.append(make(chapter, random, part, puzzles[-1].clues if puzzles else ()))
    return puzzles


def is_true(clue, candidate, puzzle):
    first, *rest = clue.about
    if puzzle.things:
        has = dict(cell.split() for cell in candidate.cells)[first]
        return (has in rest) != (clue.kind == "lacks")
    row = puzzle.suspects
    at = row.index(candidate)
    place = {suspect.name: number for number, suspect in enumerate(row)}
    beside = [it for number, it in enumerate(row) if abs(number - at) == 1]
    return {
        "is": lambda: candidate.name == first,
        "not": lambda: candidate.name != first,
        "with": lambda: first in candidate.wears,
        "without": lambda: first not in candidate.wears,
        "either": lambda: first in candidate.wears or rest[0] in candidate.wears,
        "bigger": lambda: candidate.feet > row[place[first]].feet,
        "smaller": lambda: candidate.feet < row[place[first]].feet,
        "next-to": lambda: any(it.name == first for it in beside),
        "next-to-worn": lambda: any(first in it.wears for it in beside),
        "before": lambda: at < place[first],
        "after": lambda: at > place[first],
        "between": lambda: place[first] < at < place[rest[0]],
    }[clue.kind]()


def answers(puzzle, clues):
    def fibs(candidate):
        return sum(not is_true(clue, candidate, puzzle) for clue in clues)

    return [candidate for candidate in puzzle.candidates if fibs(candidate) <= puzzle.fibs]


def cells_of(puzzle):
    return sorted({cell for candidate in puzzle.candidates for cell in candidate.cells})


@each_chapter()
def test_a_puzzle_has_one_answer_and_no_needless_clue(chapter):
    for puzzle in [*played(chapter), *(make(chapter, Random(seed), 0) for seed in range(20))]:
        assert answers(puzzle, puzzle.clues) == [puzzle.answer]
        assert sum(not clue.allows(puzzle.answer) for clue in puzzle.clues) == puzzle.fibs
        assert puzzle.fibs == (chapter == 7)
        if not puzzle.fibs:
            for fewer in combinations(puzzle.clues, len(puzzle.clues) - 1):
                assert len(answers(puzzle, fewer)) > 1


@each_chapter(last=7)
def test_a_clue_allows_what_its_words_allow(chapter):
    for puzzle in played(chapter):
        for clue in puzzle.clues:
            assert all(clue.allows(it) == is_true(clue, it, puzzle) for it in puzzle.candidates)


@each_chapter()
def test_each_chapter_needs_its_own_reasoning_and_ends_harder_than_it_begins(chapter):
    assert {grade(puzzle) for puzzle in played(chapter)} == {Reasoning(chapter)}
    first, *_, last = played(chapter)[: len(PARTS)]
    assert len(last.candidates) > len(first.candidates)
    assert len(last.clues) >= len(first.clues)


@each_chapter()
def test_neither_a_puzzle_nor_a_clue_comes_twice_running(chapter):
    # She chooses the last chapter's clues herself, so there it is the first question that changes.
    told = [
        {(clue.kind, clue.about) for clue in puzzle.clues[: 1 if puzzle.rounds else None]}
        for puzzle in played(chapter)
    ]
    assert not any(before & after for before, after in pairwise(told))
    assert all(repr(before) != repr(after) for before, after in pairwise(played(chapter)))
    assert len(set(map(repr, played(chapter)))) > 0.98 * len(told)


def test_a_puzzle_is_made_even_if_it_needs_the_clues_that_were_just_seen():
    before = make(1, Random(1), 5)
    assert make(1, Random(2), 5, before.clues) != before


def times_named(suspect, puzzle):
    return sum(suspect.name in clue.about for clue in puzzle.clues)


SHORTCUTS = {
    **{f"place {n}": lambda it, p, n=n: p.suspects.index(it) == n for n in range(6)},
    "last place": lambda it, p: it == p.suspects[-1],
    "most things": lambda it, p: len(it.wears),
    "fewest things": lambda it, p: -len(it.wears),
    "biggest feet": lambda it, p: it.feet or 0,
    "named least": lambda it, p: -times_named(it, p),
    "named most": times_named,
    "accused": lambda it, p: any(c.kind == "is" and c.about == (it.name,) for c in p.clues),
}


@each_chapter(but=[6])
def test_no_shortcut_does_much_better_than_a_guess(chapter):
    puzzles = played(chapter)
    guess = sum(1 / len(puzzle.suspects) for puzzle in puzzles)
    for name, score in SHORTCUTS.items():
        # To find the one that no clue names is the first chapter's lesson.
        if (chapter, name) == (1, "named least"):
            continue
        right = 0
        for puzzle in puzzles:
            scores = {suspect: score(suspect, puzzle) for suspect in puzzle.suspects}
            best = [suspect for suspect in scores if scores[suspect] == max(scores.values())]
            right += (puzzle.answer in best) / len(best)
        assert (right - guess) / len(puzzles) < 0.08, name


def test_a_grids_answer_is_in_no_usual_place():
    places = Counter(it.candidates.index(it.answer) for it in played(6) if len(it.things) == 3)
    assert len(places) == 6
    assert max(places.values()) < 0.25 * places.total()


@each_chapter()
def test_from_any_marks_the_hints_mend_her_mistakes_and_lead_to_the_answer(chapter):
    random = Random(chapter)
    for puzzle in played(chapter)[:100]:
        kinds = ["cross", "circle"] if puzzle.things else ["cross"]
        marked = [] if puzzle.rounds else [it for it in cells_of(puzzle) if random.random() < 0.3]
        marks = {cell: random.choice(kinds) for cell in marked}
        while step := next_step(puzzle, marks):
            for cell in step.cells:
                is_answer = cell in puzzle.solution
                if step.mark:
                    assert (cell in marks, step.mark == "circle") == (False, is_answer)
                    marks[cell] = step.mark
                else:
                    assert (marks.pop(cell) == "circle") != is_answer
        assert is_solved(puzzle, marks)


@each_chapter(last=7, but=[6])
def test_a_hint_names_the_clues_that_rule_its_suspect_out(chapter):
    for puzzle in played(chapter)[:50]:
        step = next_step(puzzle, {})
        assert len(step.clues) > puzzle.fibs
        for suspect in (it for it in puzzle.suspects if it.name in step.cells):
            assert not any(is_true(puzzle.clues[n], suspect, puzzle) for n in step.clues)


def test_just_one_question_halves_the_suspects_until_two_are_left():
    assert {(len(it.suspects), len(it.rounds)) for it in played(8)} == {(4, 2), (8, 3)}
    for puzzle in played(8):
        left = puzzle.suspects
        for questions in puzzle.rounds:
            kept = [[it for it in left if is_true(q.reply, it, puzzle)] for q in questions]
            assert all(puzzle.answer in group for group in kept)
            assert [2 * len(group) == len(left) for group in kept] == [q.halves for q in questions]
            halves = [group for group in kept if 2 * len(group) == len(left)]
            assert len(halves) == 1 or len(left) == 2
            left = halves[0]
        assert left == [puzzle.answer]


def test_all_that_a_puzzle_can_show_has_a_drawing_and_its_words():
    art = "".join(sheet.read_text(encoding="utf-8") for sheet in PAGE.glob("art/*.svg"))
    scenes = [f"{it}-{chapter}" for it in ("place", "before", "after") for chapter in CHAPTERS]
    shown = {*cast.SUSPECTS, *cast.WITNESSES, *cast.THINGS, *(f"lone-{it}" for it in cast.WEARS)}
    assert {*shown, *scenes} <= set(re.findall(r'symbol id="([^"]+)"', art))
    kinds = {clue.kind for chapter in CHAPTERS for it in played(chapter) for clue in it.clues}
    assert kinds == set(ClueKind.__args__)
    lines = ["opening", "lesson", "ending", *(f"part-{part}" for part in PARTS)]
    assert catalogue().keys() >= {
        *(f"puzzle.clue-{kind}" for kind in kinds),
        *(f"school.wearing-{worn}" for worn in cast.WEARS),
        *(f"chapter.{chapter}-{line}" for chapter in CHAPTERS for line in lines),
    }
