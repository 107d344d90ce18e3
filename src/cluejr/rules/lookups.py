"""What the referee would otherwise work out at every step, worked out once for each case."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import get_args
from weakref import WeakKeyDictionary

from cluejr.case.case import Case
from cluejr.rules.actions import END, ROLL, Action, Actions, Move
from cluejr.rules.state import Event, Phase

# In machine words. It holds all that is met on a boxed-size board; a larger one starts afresh.
_MOST_KEPT, _WORDS_A_POSITION = 2_500_000, 12

_Moves = tuple[tuple[Move, ...], ...]
"""For each pawn, its moves to the same few spaces."""
_Reach = tuple[int, dict[int, _Moves]]
"""The spaces within reach of one, as bits, and the moves by which of those are occupied."""


class Lookups:
    """Only public facts, so every game of a case can share them."""

    def __init__(self, case: Case) -> None:
        pawns = len(case.characters)
        options: Mapping[Phase, tuple[Action, ...]] = {
            "head-start": case.peeks,
            "roll": (ROLL,),
            "peek-pawn": case.peeks[:pawns],
            "peek-furniture": case.peeks[pawns:],
            "end": (END,),
            "over": (),
        }
        self.options = {phase: Actions(own) for phase, own in options.items()}
        anytime: tuple[Phase, ...] = ("roll", "move", "peek-pawn", "peek-furniture", "end")
        accusing = anytime if case.rules.accuse == "anytime" else ("end",)
        self.accusations = {
            phase: case.accusations if phase in accusing else () for phase in get_args(Phase)
        }
        self.legal = {
            phase: Actions(own + self.accusations[phase]) for phase, own in options.items()
        }
        self.with_accusations = _joiner(case.accusations) if "move" in accusing else None
        """Some moves and then the accusations, where one may accuse instead of moving."""
        self.movable = {
            character: (own,) if case.rules.move == "own" else tuple(range(pawns))
            for own, character in enumerate(case.characters)
        }
        """The places, in the case's order, of the pawns that each character's player may move."""
        self.landings = {
            move: (pawn, move.space, piece, phase, self.legal[phase])
            for pawn, moves in enumerate(case.moves)
            for move in moves.values()
            for piece, phase in [_landing(case, move)]
        }
        """For each move: the pawn's place and new space, the piece lifted, and what comes next."""

        seats = range(pawns)
        self.rolled = [{face: Event(seat, ROLL, face) for face in case.die} for seat in seats]
        self.peeked = [{p: Event(seat, p, lifted=p.piece) for p in case.peeks} for seat in seats]
        self.ended = [Event(seat, END) for seat in seats]

        self._board, self._to, self._pass_through = case.board, case.moves, case.rules.pass_through
        self._reach: dict[int, dict[str, _Reach]] = {}
        self._moves_to: dict[int, _Moves] = {}
        self._kept = 0

    def moves(self, pawns: Iterable[int], steps: int, positions: tuple[str, ...]) -> list[Action]:
        """Every move of 1 to `steps` spaces by one of `pawns`."""
        reach = self._reach.get(steps) or self._measure_reach(steps)
        bit, occupied = self._board.bit, 0
        for space in positions:
            occupied += bit[space]
        options: list[Action] = []
        for pawn in pawns:
            near, known = reach[positions[pawn]]
            try:
                options += known[occupied & near][pawn]
            except KeyError:
                moves = known[occupied & near] = self._find_moves(positions[pawn], steps, occupied)
                options += moves[pawn]
        return options

    def _measure_reach(self, steps: int) -> dict[str, _Reach]:
        around = self._board.around(steps)
        return self._reach.setdefault(steps, {space: (near, {}) for space, near in around.items()})

    def _find_moves(self, origin: str, steps: int, occupied: int) -> _Moves:
        self._kept += _WORDS_A_POSITION
        if self._kept > _MOST_KEPT:
            self._reach, self._moves_to, self._kept = {}, {}, 0
        ends = self._board.walk_bits(origin, steps, occupied, self._pass_through)
        moves = self._moves_to.get(ends)
        if moves is None:
            spaces = self._board.ids(ends)
            moves = tuple(tuple(map(to.__getitem__, spaces)) for to in self._to)
            self._moves_to[ends] = moves
            self._kept += len(spaces) * len(moves)
        return moves


_LOOKUPS: WeakKeyDictionary[Case, Lookups] = WeakKeyDictionary()


def lookups_of(case: Case) -> Lookups:
    return _LOOKUPS.get(case) or _LOOKUPS.setdefault(case, Lookups(case))


def _joiner(accusations: tuple[Action, ...]) -> Callable[[tuple[Action, ...]], Actions]:
    """Copying hundreds of accusations would be the slowest part of a turn."""
    return lru_cache(maxsize=2048)(lambda moves: Actions(moves + accusations))


def _landing(case: Case, move: Move) -> tuple[str | None, Phase]:
    space = case.board.spaces[move.space]
    if space.kind != "white":
        return space.furniture, "end"
    return (move.pawn, "end") if case.rules.white_space == "moved" else (None, "peek-pawn")
