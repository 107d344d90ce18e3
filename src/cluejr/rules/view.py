"""All that one seat may know, and nothing else."""

from typing import TypedDict

from cluejr.case.case import Case, DieFace
from cluejr.rules.actions import NO_ACTIONS, Actions
from cluejr.rules.deal import Deal, DealData
from cluejr.rules.history import History
from cluejr.rules.house_rules import HouseRules, HouseRulesData
from cluejr.rules.notepad import Notepad, NotepadData, Solution
from cluejr.rules.state import EventData, Outcome, OutcomeReason, Phase, State
from cluejr.rules.turn import Referee


class OutcomeData(TypedDict):
    winners: list[int]
    reason: OutcomeReason


class PublicFacts(TypedDict):
    players: list[str]
    to_move: int | None
    phase: Phase
    roll: DieFace | None
    turn: int
    turns_left: int | None
    peeks_left: int
    positions: dict[str, str]
    lifted: list[list[str]]
    out: list[int]
    resting: list[int]
    wrong_accusations: list[list[str]]
    steps: int
    last: EventData | None
    outcome: OutcomeData | None
    deal: DealData | None


class ViewData(PublicFacts):
    seat: int | None
    case: str
    house_rules: HouseRulesData
    notepad: NotepadData
    history: list[EventData]


class BaseView:
    """The public state and one seat's notepad, at one moment.

    It is put together from those two, so it holds no path to the dice, nor to the deal until the
    game is over. Making one costs the same however long the game has been.

    Every view is a `View`, which `game.py` builds on this by adding what needs a `Game`.
    """

    __slots__ = ("_referee", "deal", "history", "notepad", "seat", "state")

    def __init__(
        self,
        referee: Referee,
        state: State,
        history: History,
        seat: int | None,
        notepad: Notepad,
        deal: Deal | None,
    ) -> None:
        self._referee = referee
        self.state = state
        self.history = history
        self.seat = seat
        self.notepad = notepad
        self.deal = deal

    @property
    def case(self) -> Case:
        return self._referee.case

    @property
    def players(self) -> tuple[str, ...]:
        """Each seat's character."""
        return self._referee.players

    @property
    def house_rules(self) -> HouseRules:
        return self._referee.house_rules

    @property
    def to_move(self) -> int | None:
        return None if self.state.phase == "over" else self.state.seat

    @property
    def phase(self) -> Phase:
        return self.state.phase

    @property
    def roll(self) -> DieFace | None:
        """What the die shows, once it has been rolled in this turn."""
        return self.state.roll

    @property
    def turn(self) -> int:
        return self.state.turn

    @property
    def positions(self) -> dict[str, str]:
        """Each character's space."""
        return dict(zip(self.case.characters, self.state.positions, strict=True))

    @property
    def lifted(self) -> tuple[tuple[str, ...], ...]:
        """For each seat, the pieces that it has looked under."""
        return self.state.lifted

    @property
    def out(self) -> frozenset[int]:
        return self.state.standing.out

    @property
    def resting(self) -> frozenset[int]:
        """The seats that will miss their next turn."""
        return self.state.standing.resting

    @property
    def wrong_accusations(self) -> frozenset[Solution]:
        return self.state.standing.wrong

    @property
    def peeks_left(self) -> int:
        """Head-start peeks that the seat to move has yet to take."""
        return self.state.peeks_left

    @property
    def turns_left(self) -> int | None:
        """The turns that a team has, this one included. None without `together`."""
        return self.state.turns_left

    @property
    def outcome(self) -> Outcome | None:
        return self.state.standing.outcome

    @property
    def may_accuse(self) -> bool:
        """Whether the seat to move may accuse now."""
        return self._referee.may_accuse(self.state)

    def options(self) -> Actions:
        """What the seat to move may do short of accusing. Anyone at the table can see that."""
        return self._referee.options(self.state)

    def legal_actions(self) -> Actions:
        """Every legal action, accusations last. Empty unless it is this seat's move."""
        if self.seat != self.state.seat:
            return NO_ACTIONS
        return self._referee.legal_actions(self.state)

    def solutions(self) -> list[Solution]:
        """Every (who, white, yellow) that this seat cannot yet rule out."""
        return self.notepad.solutions()

    def key(self) -> str:
        """Text that is equal exactly when views are, in every process."""
        rules, notepad = self.house_rules, self.notepad
        table = self.seat, *self.players, rules.head_start, rules.second_chance, rules.turns
        seen = [notepad.sightings.get(piece, "?") for piece in self.case.pieces]
        steps = [event.notation() for event in self.history]
        parts = [self.case.fingerprint], map(str, table), seen, notepad.middle or (), steps
        return "|".join(map(",".join, parts))

    def to_dict(self) -> ViewData:
        """The view, ready for JSON."""
        return {
            "seat": self.seat,
            "case": self.case.id,
            "house_rules": self.house_rules.to_dict(),
            "notepad": self.notepad.to_dict(),
            **self.public_facts(),
            "history": [event.to_dict() for event in self.history],
        }

    def public_facts(self) -> PublicFacts:
        """The part of `to_dict` that changes in play and is the same for every seat."""
        _, phase, roll, turn, _, lifted, standing = self.state
        outcome, steps = standing.outcome, len(self.history)
        return {
            "players": list(self.players),
            "to_move": self.to_move,
            "phase": phase,
            "roll": roll,
            "turn": turn,
            "turns_left": self.turns_left,
            "peeks_left": self.peeks_left,
            "positions": self.positions,
            "lifted": list(map(list, lifted)),
            "out": sorted(standing.out),
            "resting": sorted(standing.resting),
            "wrong_accusations": sorted(map(list, standing.wrong)),
            "steps": steps,
            "last": self.history[-1].to_dict() if steps else None,
            "outcome": outcome and {"winners": list(outcome.winners), "reason": outcome.reason},
            "deal": self.deal and self.deal.to_dict(),
        }

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, BaseView) and self.state == other.state and self.key() == other.key()
        )

    def __hash__(self) -> int:
        return hash((self.seat, self.state, frozenset(self.notepad.sightings.items())))

    def __repr__(self) -> str:
        return f"<View of seat {self.seat}: {self.case.id}, turn {self.turn}, {self.phase}>"
