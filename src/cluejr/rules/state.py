"""Where a game stands, and what has happened. All of it is public: the deal is kept elsewhere."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, Literal, NamedTuple, overload

from cluejr.rules.actions import Accuse, Action
from cluejr.rules.case import Face

Phase = Literal["head-start", "roll", "move", "peek-pawn", "peek-furniture", "end", "over"]
"""What the seat to move has to do next."""


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    reason: Literal["solved", "last-one-in", "out-of-turns"]


class Standing(NamedTuple):
    """The part of the state that few turns change."""

    peeks_owed: tuple[int, ...] = ()
    """The seat of each head-start peek still to come."""
    out: frozenset[int] = frozenset()
    resting: frozenset[int] = frozenset()
    """Seats that will miss their next turn."""
    wrong: frozenset[Accuse] = frozenset()
    last_turn: int | None = None
    """The turn after which a team has lost."""
    outcome: Outcome | None = None


class State(NamedTuple):
    seat: int
    phase: Phase
    roll: Face | None
    turn: int
    """Counted from 1; the head start is turn 0."""
    positions: tuple[str, ...]
    """Each character's space, in the case's order."""
    lifted: tuple[tuple[str, ...], ...]
    """For each seat, the pieces under which it has seen, in the order of first looking."""
    standing: Standing


class Event(NamedTuple):
    """One action, as everyone at the table saw it."""

    seat: int
    action: Action
    roll: Face | None = None
    origin: str | None = None
    """Where a moved pawn came from."""
    lifted: str | None = None
    correct: bool | None = None
    """Whether an accusation was right."""

    def to_dict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self, strict=True), action=str(self.action))


class History(Sequence[Event]):
    """The first `length` events of a log that only ever grows, without the cost of a copy."""

    __slots__ = ("_length", "_log")

    def __init__(self, log: Sequence[Event], length: int) -> None:
        self._log = log
        self._length = length

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Event]:
        return islice(self._log, self._length)

    @overload
    def __getitem__(self, index: int) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Event]: ...
    def __getitem__(self, index: int | slice) -> Event | Sequence[Event]:
        places = range(self._length)
        if isinstance(index, slice):
            return tuple(self._log[place] for place in places[index])
        return self._log[places[index]]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return f"History({list(self)!r})"
