"""All that one seat may know, and nothing else."""

from typing import Any

from cluejr.rules.actions import Action
from cluejr.rules.case import Case, Face
from cluejr.rules.deal import Deal
from cluejr.rules.house_rules import HouseRules
from cluejr.rules.notepad import Notepad, Solution
from cluejr.rules.state import History, Outcome, Phase, State
from cluejr.rules.turn import Referee


class View:
    """The public state and one seat's notepad, at one moment.

    It is put together from those two, so it holds no path to the dice, nor to the deal until the
    game is over. Making one costs the same however long the game has been.
    """

    __slots__ = ("_referee", "_state", "deal", "history", "notepad", "seat")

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
        self._state = state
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
        return None if self._state.phase == "over" else self._state.seat

    @property
    def phase(self) -> Phase:
        return self._state.phase

    @property
    def roll(self) -> Face | None:
        """What the die shows, once it has been rolled in this turn."""
        return self._state.roll

    @property
    def turn(self) -> int:
        return self._state.turn

    @property
    def positions(self) -> dict[str, str]:
        """Each character's space."""
        return dict(zip(self.case.characters, self._state.positions, strict=True))

    @property
    def lifted(self) -> tuple[tuple[str, ...], ...]:
        """For each seat, the pieces that it has looked under."""
        return self._state.lifted

    @property
    def out(self) -> frozenset[int]:
        return self._state.standing.out

    @property
    def resting(self) -> frozenset[int]:
        """The seats that will miss their next turn."""
        return self._state.standing.resting

    @property
    def wrong_accusations(self) -> frozenset[Solution]:
        return self._state.standing.wrong

    @property
    def peeks_left(self) -> int:
        """Head-start peeks that the seat to move has yet to take."""
        return self._state.standing.peeks_owed.count(self._state.seat)

    @property
    def turns_left(self) -> int | None:
        """The turns that a team has, this one included. None without `together`."""
        standing = self._state.standing
        if standing.last_turn is None:
            return None
        if standing.outcome and not standing.outcome.winners:
            return 0
        return standing.last_turn - max(self._state.turn, 1) + 1

    @property
    def outcome(self) -> Outcome | None:
        return self._state.standing.outcome

    @property
    def may_accuse(self) -> bool:
        """Whether the seat to move may accuse now."""
        return self._referee.may_accuse(self._state)

    def options(self) -> tuple[Action, ...]:
        """What the seat to move may do short of accusing. Anyone at the table can see that."""
        return self._referee.options(self._state)

    def legal_actions(self) -> tuple[Action, ...]:
        """Every legal action, accusations last. Empty unless it is this seat's move."""
        if self.seat != self._state.seat:
            return ()
        return self._referee.legal_actions(self._state, self.options())

    def solutions(self) -> list[Solution]:
        """Every (who, white, yellow) that this seat cannot yet rule out."""
        return self.notepad.solutions()

    def to_dict(self) -> dict[str, Any]:
        """The view, ready for JSON. Of the history it holds the length and the last event."""
        return {
            "seat": self.seat,
            "case": self.case.id,
            "house_rules": self.house_rules.to_dict(),
            "notepad": self.notepad.to_dict(),
            **self.public_facts(),
        }

    def public_facts(self) -> dict[str, Any]:
        """The part of `to_dict` that changes in play and is the same for every seat."""
        _, phase, roll, turn, _, lifted, standing = self._state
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

    def __repr__(self) -> str:
        return f"<View of seat {self.seat}: {self.case.id}, turn {self.turn}, {self.phase}>"
