"""Solving a puzzle by steps that a child can take. It never guesses, and never goes back."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Literal

from cluejr.learning.puzzles.puzzle import ClueKind, Puzzle, cell_of

CellMark = Literal["cross", "circle"]
Marks = Mapping[str, CellMark]
Reason = Literal["mistake", "clue", "suppose", "taken", "only-thing", "ask"]


@dataclass(frozen=True)
class SolverStep:
    reason: Reason
    mark: CellMark | None
    """None rubs a mark out."""
    cells: tuple[str, ...]
    clues: tuple[int, ...] = ()
    """The numbers of those that it rests on. For `ask`, that of the question in its round."""


class Reasoning(IntEnum):
    """From the easiest to the hardest, and so one to each chapter."""

    RULING_OUT = auto()
    WITH_AND_WITHOUT = auto()
    CLUES_TOGETHER = auto()
    COMPARING = auto()
    PLACE_AND_ORDER = auto()
    WHO_HAS_WHAT = auto()
    SUPPOSING = auto()
    ASKING = auto()


_OF_REASON: dict[Reason, Reasoning] = {
    "only-thing": Reasoning.WHO_HAS_WHAT,
    "suppose": Reasoning.SUPPOSING,
    "ask": Reasoning.ASKING,
}
_OF_CLUE: dict[ClueKind, Reasoning] = {
    "with": Reasoning.WITH_AND_WITHOUT,
    "without": Reasoning.WITH_AND_WITHOUT,
    "either": Reasoning.COMPARING,
    "bigger": Reasoning.COMPARING,
    "smaller": Reasoning.COMPARING,
    "next-to": Reasoning.PLACE_AND_ORDER,
    "next-to-worn": Reasoning.PLACE_AND_ORDER,
    "before": Reasoning.PLACE_AND_ORDER,
    "after": Reasoning.PLACE_AND_ORDER,
    "between": Reasoning.PLACE_AND_ORDER,
}


def next_step(puzzle: Puzzle, marks: Marks) -> SolverStep | None:
    """The easiest step from these marks. None if they show the answer, or no step is left."""
    for cell, mark in marks.items():
        if (mark == "circle") != (cell in puzzle.solution):
            return SolverStep("mistake", None, (cell,))
    if is_solved(puzzle, marks):
        return None
    for step in _steps(puzzle, marks):
        if cells := tuple(cell for cell in step.cells if cell not in marks):
            return SolverStep(step.reason, step.mark, cells, step.clues)
    return None


def is_solved(puzzle: Puzzle, marks: Marks) -> bool:
    if puzzle.things:
        return all(cell in marks for cell in puzzle.solution)
    return sum(suspect.name not in marks for suspect in puzzle.suspects) == 1


def grade(puzzle: Puzzle) -> Reasoning | None:
    """The hardest reasoning that it needs. None if a child's steps do not solve it."""
    marks: dict[str, CellMark] = {}
    needed = []
    while (step := next_step(puzzle, marks)) and step.mark:
        marks |= dict.fromkeys(step.cells, step.mark)
        kind = puzzle.clues[step.clues[0]].kind if step.reason == "clue" else "not"
        needed.append(_OF_REASON.get(step.reason) or _OF_CLUE.get(kind, Reasoning.RULING_OUT))
    if needed.count(Reasoning.WITH_AND_WITHOUT) > 1:
        needed.append(Reasoning.CLUES_TOGETHER)
    return max(needed) if is_solved(puzzle, marks) else None


def _steps(puzzle: Puzzle, marks: Marks) -> Iterator[SolverStep]:
    """Every sound step, the easiest first, whether or not she has taken it already."""
    if puzzle.rounds:
        yield from _by_asking(puzzle)
    elif puzzle.fibs:
        yield from _by_supposing(puzzle)
    else:
        yield from _by_clues(puzzle)
        yield from _by_what_is_left(puzzle, marks)


def _by_clues(puzzle: Puzzle) -> Iterator[SolverStep]:
    for number, clue in enumerate(puzzle.clues):
        if clue.kind == "has":
            yield SolverStep("clue", "circle", (" ".join(clue.about),), (number,))
        else:
            yield SolverStep("clue", "cross", clue.rules_out, (number,))


def _by_what_is_left(puzzle: Puzzle, marks: Marks) -> Iterator[SolverStep]:
    rows = [tuple(cell_of(it.name, thing) for thing in puzzle.things) for it in puzzle.suspects]
    columns = list(zip(*rows, strict=True))
    for cell, mark in marks.items():
        if mark == "circle":
            beside = (it for line in (*rows, *columns) if cell in line for it in line)
            yield SolverStep("taken", "cross", tuple(beside))
    # A grid with one answer always has such a row, so she never has to look down a column.
    for row in rows:
        if len(left := tuple(it for it in row if marks.get(it) != "cross")) == 1:
            yield SolverStep("only-thing", "circle", left)


def _by_supposing(puzzle: Puzzle) -> Iterator[SolverStep]:
    for suspect in puzzle.suspects:
        fibs = tuple(number for number, it in enumerate(puzzle.clues) if not it.allows(suspect))
        if len(fibs) > puzzle.fibs:
            yield SolverStep("suppose", "cross", suspect.cells, fibs)


def _by_asking(puzzle: Puzzle) -> Iterator[SolverStep]:
    for questions in puzzle.rounds:
        for number, question in enumerate(questions):
            if question.halves:
                yield SolverStep("ask", "cross", question.reply.rules_out, (number,))
