"""What each kind of clue means."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from cluejr.learning.puzzles.cast import PETS, WEARS
from cluejr.learning.puzzles.puzzle import ClueKind, PuzzleClue, Suspect, cell_of

Meaning = tuple[tuple[str, ...], list[bool]]
"""What a clue is about, and whether each suspect of the line-up fits it."""


def every_clue(
    kind: ClueKind, suspects: Sequence[Suspect], things: Sequence[str] = ()
) -> Iterator[PuzzleClue]:
    """Every clue of one kind about a line-up or a grid, whether true or false."""
    if things:
        yield from _of_grid(kind, suspects, things)
        return
    for about, fits in _of_line_up(kind, suspects):
        out = tuple(it.name for it, fit in zip(suspects, fits, strict=True) if not fit)
        yield PuzzleClue(kind, about, out)


def _of_line_up(kind: ClueKind, suspects: Sequence[Suspect]) -> Iterator[Meaning]:
    match kind:
        case "is" | "not":
            for named in suspects:
                yield (named.name,), [(it == named) == (kind == "is") for it in suspects]
        case "with" | "without":
            for worn in WEARS:
                yield (worn,), [(worn in it.wears) == (kind == "with") for it in suspects]
        case "either":
            for one, other in combinations(WEARS, 2):
                counts = [(one in it.wears) + (other in it.wears) for it in suspects]
                # If anyone had both, a child could fairly ask whether that counts.
                if max(counts) == 1:
                    yield (one, other), list(map(bool, counts))
        case "bigger" | "smaller":
            sign = 1 if kind == "bigger" else -1
            sizes = [sign * (it.feet or 0) for it in suspects]
            for place, pet in _pets(suspects):
                yield (pet,), [size > sizes[place] for size in sizes]
        case _:
            yield from _of_places(kind, suspects)


def _of_places(kind: ClueKind, suspects: Sequence[Suspect]) -> Iterator[Meaning]:
    places = range(len(suspects))
    match kind:
        case "before":
            for place, pet in _pets(suspects):
                yield (pet,), [at < place for at in places]
        case "after":
            for place, pet in _pets(suspects):
                yield (pet,), [at > place for at in places]
        case "between":
            for (left, one), (right, other) in combinations(_pets(suspects), 2):
                yield (one, other), [left < at < right for at in places]
        case "next-to":
            for place, pet in _pets(suspects):
                yield (pet,), [abs(at - place) == 1 for at in places]
        case "next-to-worn":
            for worn in WEARS:
                wearers = {at for at in places if worn in suspects[at].wears}
                yield (worn,), [at - 1 in wearers or at + 1 in wearers for at in places]


def _pets(suspects: Sequence[Suspect]) -> list[tuple[int, str]]:
    """Each with its place. The voice has recorded only pets as the ones to compare with."""
    return [(place, it.name) for place, it in enumerate(suspects) if it.name in PETS]


def _of_grid(
    kind: ClueKind, suspects: Sequence[Suspect], things: Sequence[str]
) -> Iterator[PuzzleClue]:
    for suspect in suspects:
        for named in combinations(things, 2 if kind == "has-either" else 1):
            out = (it for it in things if (it in named) == (kind == "lacks"))
            cells = tuple(cell_of(suspect.name, thing) for thing in out)
            yield PuzzleClue(kind, (suspect.name, *named), cells)
