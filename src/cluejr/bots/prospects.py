"""Which pieces the next roll could lift, as bits, so that a search can ask thousands of times.

A prospect has one row of bits, with a bit for each piece, for each number on the die: the pieces
that this number can lift. Then come rows for longer walks, measured on an empty board.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from cluejr.bots.reach import MOST_LINKS, count_links
from cluejr.case.case import Case
from cluejr.rules.leads import steps_to_clue

Positions = tuple[str, ...]

_FAR = (1, 1.5, 2)
"""The longer walks, in the die's highest numbers."""
_KEPT = 100_000


class _Walks(NamedTuple):
    """What a pawn can do from one space, with the pawns around it standing as they do."""

    ends: tuple[tuple[str, int], ...]
    """Each space where it may stop, and the row of the least number that takes it there."""
    prospects: tuple[int, ...]
    """For each pawn that might be the one standing there."""


class Prospects:
    def __init__(self, case: Case) -> None:
        self._case, board = case, case.board
        self.numbers = sorted({face for face in case.die if isinstance(face, int)})
        self.width = len(case.pieces)
        rows = len(self.numbers) + len(_FAR)
        self.in_every_row = sum(1 << row * self.width for row in range(rows))
        """Multiplies one row into all of them."""
        self.bit = {piece: 1 << place for place, piece in enumerate(case.pieces)}
        self.pawns, self.furniture = self.bits(case.characters), self.bits(case.furniture)
        self.lifts = [dict(self._lifts(pawn)) for pawn in case.characters]
        """For each pawn and space: the pieces of which one is lifted when it stops there."""
        self._highest = max(self.numbers, default=0)
        self._place = {space: board.bits([space]) for space in board.spaces}
        roomy = count_links(case) > MOST_LINKS
        self._around = dict.fromkeys(board.spaces, 0) if roomy else board.around(self._highest)
        self._known: dict[str, dict[int, _Walks]] = {space: {} for space in board.spaces}
        self._count = 0
        self._far: dict[str, list[int]] = {}

    def bits(self, pieces: Iterable[str]) -> int:
        return sum(map(self.bit.__getitem__, pieces))

    def movers(self, player: str) -> Sequence[int]:
        """The pawns that this character's player may move, by their places in the case."""
        pawns = self._case.characters
        return [pawns.index(player)] if self._case.rules.move == "own" else range(len(pawns))

    def chance(self, prospect: int, pieces: int) -> float:
        """The share of numbered rolls that can lift one of `pieces`."""
        faces = [self._case.die.count(number) for number in self.numbers]
        hits = (count for row, count in enumerate(faces) if prospect >> row * self.width & pieces)
        return sum(hits) / max(sum(faces), 1)

    def of(self, positions: Positions, movers: Iterable[int]) -> int:
        """The prospect of a player who may move these pawns."""
        occupied = sum(map(self._place.__getitem__, positions))
        known, around, prospect = self._known, self._around, 0
        for pawn in movers:
            space = positions[pawn]
            near = occupied & around[space]
            prospect |= (known[space].get(near) or self._walk(space, near, positions))[1][pawn]
        return prospect

    def moves(self, positions: Positions, movers: Iterable[int]) -> Iterator[tuple[int, str, int]]:
        """Each pawn, a space to which it may go, and the row of the least number that it takes."""
        occupied = sum(map(self._place.__getitem__, positions))
        for pawn in movers:
            space = positions[pawn]
            near = occupied & self._around[space]
            walks = self._known[space].get(near) or self._walk(space, near, positions)
            for end, row in walks.ends:
                yield pawn, end, row

    def _lifts(self, pawn: str) -> Iterator[tuple[str, int]]:
        white = self.bit[pawn] if self._case.rules.white_space == "moved" else self.pawns
        for space in self._case.board.spaces.values():
            lifted = self.bit[space.furniture] if space.furniture else 0
            yield space.id, white if space.kind == "white" else lifted

    def _walk(self, origin: str, near: int, positions: Positions) -> _Walks:
        self._count += 1
        if self._count % _KEPT == 0:
            for known in self._known.values():
                known.clear()
        board, passing = self._case.board, self._case.rules.pass_through
        pawns = [space for space in positions if self._place[space] & near]
        rows: dict[str, int] = {}
        prospects = [*self._far_from(origin)]
        for row, number in enumerate(self.numbers):
            for end in board.walk(origin, number, pawns, passing):
                rows.setdefault(end, row)
                if self.lifts[0][end]:
                    for pawn, lifts in enumerate(self.lifts):
                        prospects[pawn] |= lifts[end] << row * self.width
        walks = self._known[origin][near] = _Walks(tuple(rows.items()), tuple(prospects))
        return walks

    def _far_from(self, origin: str) -> list[int]:
        """For each pawn, the rows of the longer walks."""
        if origin not in self._far:
            case = self._case
            self._far[origin] = [
                sum(
                    bit << row * self.width
                    for piece, bit in self.bit.items()
                    if (steps := steps_to_clue(case, pawn, [piece]))
                    for row, far in enumerate(_FAR, start=len(self.numbers))
                    if steps[origin] <= far * self._highest
                )
                for pawn in case.characters
            ]
        return self._far[origin]


def moved(positions: Positions, pawn: int, space: str) -> Positions:
    return (*positions[:pawn], space, *positions[pawn + 1 :])


@cache
def each_bit(bits: int) -> tuple[int, ...]:
    return tuple(1 << place for place in range(bits.bit_length()) if bits >> place & 1)


@lru_cache(maxsize=8)
def prospects_of(case: Case) -> Prospects:
    return Prospects(case)
