"""Spaces, the paths between them, and how far a pawn can walk."""

from collections import deque
from collections.abc import Collection, Iterable, Mapping
from functools import reduce
from operator import or_
from typing import Literal, NamedTuple, Self

Kind = Literal["plain", "white", "yellow"]

# Enough for every position met on a boxed-size board; a larger one starts afresh when it is full.
_WALKS_KEPT = 60_000


class Space(NamedTuple):
    id: str
    at: tuple[float, float]
    next: tuple[str, ...]
    """Every neighbour, in the board's order."""
    kind: Kind = "plain"
    furniture: str | None = None


class Board:
    """An unchanging map. Distances and walks are worked out when first asked for, then kept."""

    def __init__(self, spaces: Iterable[Space]) -> None:
        self.spaces: Mapping[str, Space] = {space.id: space for space in spaces}
        self.white_spaces = tuple(s.id for s in self.spaces.values() if s.kind == "white")
        self.bit = {space: 1 << index for index, space in enumerate(self.spaces)}
        self._next_to = {self.bit[id]: self.bits(space.next) for id, space in self.spaces.items()}
        self._id = {bit: id for id, bit in self.bit.items()}
        self._distances: dict[str, dict[str, int]] = {}
        self._around = {0: self.bit}
        self._walks: dict[tuple[str, int, int, bool], tuple[str, ...]] = {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and [*self.spaces.values()] == [*other.spaces.values()]

    def __hash__(self) -> int:
        return hash(tuple(self.spaces.values()))

    def __reduce__(self) -> tuple[type[Self], tuple[tuple[Space, ...]]]:
        return type(self), (tuple(self.spaces.values()),)

    def spaces_of(self, furniture: str) -> tuple[str, ...]:
        """The yellow spaces from which a piece of furniture is lifted."""
        return tuple(space.id for space in self.spaces.values() if space.furniture == furniture)

    def distances(self, origin: str) -> Mapping[str, int]:
        """Steps from `origin` to every space, on an empty board."""
        if origin not in self._distances:
            self._distances[origin] = self._search(origin, len(self.spaces), ())
        return self._distances[origin]

    def bits(self, spaces: Iterable[str]) -> int:
        """A set of spaces as a number, with one bit to each."""
        bit, bits = self.bit, 0
        for space in spaces:
            bits |= bit[space]
        return bits

    def ids(self, bits: int) -> tuple[str, ...]:
        """The spaces that `bits` stands for, in the board's order."""
        ids = []
        while bits:
            ids.append(self._id[lowest := bits & -bits])
            bits ^= lowest
        return tuple(ids)

    def around(self, steps: int) -> Mapping[str, int]:
        """For each space, the bits of those within `steps` of it."""
        if steps not in self._around:
            nearer = self.around(steps - 1)
            self._around[steps] = {
                id: reduce(or_, map(nearer.__getitem__, space.next), nearer[id])
                for id, space in self.spaces.items()
            }
        return self._around[steps]

    def walk(
        self, origin: str, steps: int, pawns: Collection[str], pass_through: bool
    ) -> tuple[str, ...]:
        """Where a walk of 1 to `steps` may end, with pawns standing on `pawns`."""
        return self.ids(self.walk_bits(origin, steps, self.bits(pawns), pass_through))

    def walk_bits(self, origin: str, steps: int, occupied: int, pass_through: bool) -> int:
        """`walk`, with sets of spaces as bits."""
        reached = edge = self.bit[origin]
        passable = -1 if pass_through else ~occupied
        for _ in range(steps):
            beyond = 0
            while edge:
                beyond |= self._next_to[lowest := edge & -edge]
                edge ^= lowest
            edge = beyond & passable & ~reached
            reached |= edge
        return reached & ~occupied & ~self.bit[origin]

    def walks(
        self, origins: Iterable[str], steps: int, pawns: Collection[str], pass_through: bool
    ) -> list[tuple[str, ...]]:
        """The `walk` from each origin, kept for next time."""
        occupied, around = self.bits(pawns), self.around(steps)
        found = []
        for origin in origins:
            # Only pawns within reach matter, so few enough positions differ to keep them all.
            key = (origin, steps, occupied & around[origin], pass_through)
            ends = self._walks.get(key)
            if ends is None:
                if len(self._walks) >= _WALKS_KEPT:
                    self._walks.clear()
                ends = self._walks[key] = self.walk(origin, steps, pawns, pass_through)
            found.append(ends)
        return found

    def route(self, origin: str, end: str, blocked: Collection[str] = ()) -> list[str]:
        """The spaces stepped on by a shortest walk from `origin` to `end` that avoids `blocked`."""
        to_go = self._search(end, len(self.spaces), blocked, until=origin)
        route = [origin]
        while route[-1] != end:
            nearer = (s for s in self.spaces[route[-1]].next if s in to_go)
            route.append(min(nearer, key=to_go.__getitem__))
        return route[1:]

    def _search(
        self, origin: str, steps: int, blocked: Collection[str], until: str | None = None
    ) -> dict[str, int]:
        distance = {origin: 0}
        queue = deque([origin])
        while queue and until not in distance and distance[here := queue.popleft()] < steps:
            for space in self.spaces[here].next:
                if space not in distance and space not in blocked:
                    distance[space] = distance[here] + 1
                    queue.append(space)
        return distance
