"""Detective school's puzzles and hints. The page holds the puzzle, so nothing is stored."""

from dataclasses import dataclass
from random import Random
from typing import TypedDict

from cluejr.app.state import AppState
from cluejr.app.wire.web import Request, Response, json_response
from cluejr.learning.puzzles import make
from cluejr.learning.puzzles.cast import SUSPECTS
from cluejr.learning.puzzles.puzzle import Chapter, Part, Puzzle, PuzzleClue
from cluejr.learning.puzzles.solver import CellMark, SolverStep, next_step
from cluejr.table.refusal import Refusal


@dataclass
class PuzzleOrder:
    chapter: Chapter
    part: Part
    seen: tuple[PuzzleClue, ...] = ()
    """The clues of the puzzle before."""


@dataclass
class MarkedPuzzle:
    puzzle: Puzzle
    marks: dict[str, CellMark]


class PuzzleHint(TypedDict):
    step: SolverStep | None
    """None if the marks show the answer already."""


async def new_puzzle(state: AppState, request: Request[PuzzleOrder]) -> Response[Puzzle]:
    order = await request.read(PuzzleOrder, state.limits.message_bytes)
    return json_response(make(order.chapter, Random(), order.part, order.seen))


async def hint(state: AppState, request: Request[MarkedPuzzle]) -> Response[PuzzleHint]:
    marked = await request.read(MarkedPuzzle, state.limits.message_bytes)
    if max(len(marked.puzzle.suspects), len(marked.puzzle.things)) > len(SUSPECTS):
        raise Refusal("bad-message", cause="puzzle: No puzzle is as large as this.")
    return json_response(PuzzleHint(step=next_step(marked.puzzle, marked.marks)))
