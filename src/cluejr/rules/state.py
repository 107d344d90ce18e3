"""Where a game stands, and what has happened. All of it is public: the deal is kept elsewhere."""

from typing import Final, Literal, NamedTuple, TypedDict, cast

from cluejr.case.case import DieFace
from cluejr.rules.actions import Accuse, Action

Phase = Literal["head-start", "roll", "move", "peek-pawn", "peek-furniture", "end", "over"]
"""What the seat to move has to do next."""
OutcomeReason = Literal["solved", "last-one-in", "out-of-turns"]


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    reason: OutcomeReason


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
    roll: DieFace | None
    turn: int
    """Counted from 1; the head start is turn 0."""
    positions: tuple[str, ...]
    """Each character's space, in the case's order."""
    lifted: tuple[tuple[str, ...], ...]
    """For each seat, the pieces under which it has seen, in the order of first looking."""
    standing: Standing

    @property
    def peeks_left(self) -> int:
        return self.standing.peeks_owed.count(self.seat)

    @property
    def turns_left(self) -> int | None:
        standing = self.standing
        if standing.last_turn is None:
            return None
        if standing.outcome and not standing.outcome.winners:
            return 0
        return standing.last_turn - max(self.turn, 1) + 1


Packed = tuple[
    int, Phase, DieFace | None, int, tuple[str, ...], tuple[tuple[str, ...], ...], Standing
]
"""A `State` as a plain tuple, which is several times quicker to make and unpack."""
SEAT: Final = 0
PHASE: Final = 1
TURN: Final = 3
LIFTED: Final = 5
STANDING: Final = 6


class EventData(TypedDict):
    seat: int
    action: str
    roll: DieFace | None
    origin: str | None
    lifted: str | None
    correct: bool | None


class Event(NamedTuple):
    """One action, as everyone at the table saw it."""

    seat: int
    action: Action
    roll: DieFace | None = None
    origin: str | None = None
    """Where a moved pawn came from."""
    lifted: str | None = None
    correct: bool | None = None
    """Whether an accusation was right."""

    def notation(self) -> str:
        """The action, with what chance or the deal made of it."""
        result = self.roll or self.correct
        return str(self.action) if result is None else f"{self.action}={result}"

    def to_dict(self) -> EventData:
        return cast(EventData, self._asdict() | {"action": str(self.action)})
