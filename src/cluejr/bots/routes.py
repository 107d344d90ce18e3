"""The best way round the board for one player who moves one pawn, by dynamic programming.

A peek never adds to what is hidden, so each stage depends only on itself and on later stages.
Within one stage the spaces depend on each other, and are swept until they settle. They always do:
a coloured face finds something, so each sweep leaves at most 5/6 of the error.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from cluejr.bots.piles import SOLVED, Pile, draws, full_piles, solutions
from cluejr.bots.reach import count_links
from cluejr.case.case import Case, DieFace

_Ends = Callable[[list[float]], tuple[float, ...]]

_SETTLED = 1e-7
_WORK_OF_A_LOOK = 12
"""Work is counted in spaces compared. Looking at all from a space costs as much as this many."""


class SearchStage(NamedTuple):
    """What one player has yet to find, as far as it bears on their route."""

    pawns: Pile
    furniture: Pile
    unlifted: int
    """A bit for each piece of furniture that is worth a visit."""
    white: bool
    """Whether a white space is worth a visit."""


Routes = dict[SearchStage, Sequence[float]]
"""For each stage, the expected turns to be sure from each space, before the roll."""


class TooHard(Exception):
    """The work allowed has run out."""


def best_routes(case: Case, blocked: Collection[str], work: int, guessing: float = 0) -> Routes:
    """Routes for every stage, with pawns standing for ever on `blocked`. Raises `TooHard`.

    With `guessing`, a turn counts for less by that much of the chance that a guess would be right.
    """
    solver = _Solver(case, blocked, work, guessing)
    solver.turns(first_stage(case))
    return solver.routes


def first_stage(case: Case) -> SearchStage:
    return SearchStage(*full_piles(case), unlifted=2 ** len(case.furniture) - 1, white=True)


class _Solver:
    def __init__(self, case: Case, blocked: Collection[str], work: int, guessing: float) -> None:
        self.routes: Routes = {}
        self._case = case
        self._work = work
        self._guessing = guessing
        self._faces = Counter(case.die)
        self._index = {space: index for index, space in enumerate(case.board.spaces)}
        self._whites = [self._index[space] for space in case.board.white_spaces]
        self._yellows = [
            [self._index[space] for space in case.board.spaces_of(piece)]
            for piece in case.furniture
        ]
        self._sweep_work = 0
        # The board is searched from every space, for every number: pay before it is begun.
        self._spend(len(self._index) * count_links(case) * len(self._faces))
        self._walks = [list(self._walks_from(space, blocked)) for space in case.board.spaces]

    def turns(self, stage: SearchStage) -> Sequence[float]:
        if stage not in self.routes:
            solved = stage.pawns == stage.furniture == SOLVED
            self.routes[stage] = [0.0] * len(self._index) if solved else self._solve(stage)
        return self.routes[stage]

    def _solve(self, stage: SearchStage) -> list[float]:
        clues: dict[int, float] = {}
        peeks: dict[DieFace, list[list[float]]] = {
            "white": self._lift_pawns(stage, clues),
            "yellow": self._lift_furniture(stage, clues),
        }
        # For each space, six times the turn itself plus what follows a useful coloured face.
        turn = 1 - self._guessing / solutions((stage.pawns, stage.furniture))
        fixed, useful = [6 * turn] * len(self._index), 0
        for colour, choices in peeks.items():
            if choices:
                count = self._faces[colour]
                best = map(min, zip(*choices, strict=True))
                fixed = [total + count * turns for total, turns in zip(fixed, best, strict=True)]
                useful += count
        return self._settle(fixed, useful, clues)

    def _lift_pawns(self, stage: SearchStage, clues: dict[int, float]) -> list[list[float]]:
        """The turns left after each kind of peek under a pawn. Notes the white spaces' worth."""
        pawns, furniture, unlifted, white = stage

        def after(still_white: bool) -> list[float]:
            return self._mean(
                (chance, SearchStage(left, furniture, unlifted, still_white and left != SOLVED))
                for chance, left in draws(pawns)
            )

        if pawns == SOLVED:
            return []
        if not white:
            return [after(False)]
        # Where a white space shows only the pawn that was moved, it is of use once.
        once = self._case.rules.white_space == "moved"
        choices = [after(not once)]
        clues.update({space: choices[0][space] for space in self._whites})
        if once and pawns.size > 1:
            choices.append(after(True))
        return choices

    def _lift_furniture(self, stage: SearchStage, clues: dict[int, float]) -> list[list[float]]:
        """The turns left after each peek under furniture. Notes the yellow spaces' worth."""
        pawns, furniture, unlifted, white = stage
        choices = []
        for piece, spaces in enumerate(self._yellows):
            if unlifted >> piece & 1:
                rest = unlifted ^ 1 << piece
                after = self._mean(
                    (chance, SearchStage(pawns, left, 0 if left == SOLVED else rest, white))
                    for chance, left in draws(furniture)
                )
                choices.append(after)
                clues.update({space: after[space] for space in spaces})
        return choices

    def _settle(self, fixed: list[float], useful: int, clues: dict[int, float]) -> list[float]:
        # Start from a player who never reaches a clue on foot: no route is worse than that.
        turns = [max(fixed) / useful] * len(fixed)
        landing = [clues.get(space, value) for space, value in enumerate(turns)]
        order = list(range(len(fixed)))
        change = 1.0
        while change > _SETTLED:
            self._spend(self._sweep_work)
            change = 0.0
            for space in order:
                total, faces = fixed[space], useful
                for count, ends in self._walks[space]:
                    total += count * min(ends(landing))
                    faces += count
                # Every other face leaves all as it was, and so only makes the wait longer.
                value = total / faces
                if (fall := turns[space] - value) > change:
                    change = fall
                turns[space] = value
                if space not in clues:
                    landing[space] = value
            order.sort(key=turns.__getitem__)
        return turns

    def _mean(self, outcomes: Iterable[tuple[float, SearchStage]]) -> list[float]:
        mean = [0.0] * len(self._index)
        for chance, stage in outcomes:
            self._spend(len(mean) * 2)
            turns = self.turns(stage)
            mean = [so_far + chance * more for so_far, more in zip(mean, turns, strict=True)]
        return mean

    def _walks_from(self, origin: str, blocked: Collection[str]) -> Iterator[tuple[int, _Ends]]:
        """For each number that allows a move: its faces, and what picks out where it may end."""
        board, passing = self._case.board, self._case.rules.pass_through
        for face, count in self._faces.items():
            if isinstance(face, int):
                (ends,) = board.walks([origin], face, blocked, passing)
                self._sweep_work += _WORK_OF_A_LOOK + len(ends)
                if places := [self._index[end] for end in ends]:
                    # The first is picked twice, so that even a single end comes as a tuple.
                    yield count, itemgetter(places[0], *places)

    def _spend(self, work: int) -> None:
        self._work -= work
        if self._work < 0:
            raise TooHard
