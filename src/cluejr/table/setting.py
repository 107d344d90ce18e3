"""Everything about a table but its game. `to_dict` is a stored format."""

from dataclasses import asdict, dataclass, replace
from typing import Any, Literal, NamedTuple, Self

from cluejr.case.case import TableRules
from cluejr.learning.child import ThinkingTime
from cluejr.learning.ladder import ALONE, ASKING, SHOWN, Step
from cluejr.rules.actions import Accuse
from cluejr.table.person import Person
from cluejr.table.refusal import Refusal

Device = str
"""The hash of a device's token."""
Marking = Literal["auto", "hand"]
Help = Literal["full", "low"]


class Seat(NamedTuple):
    character: str
    device: Device | None = None
    """None for the computer."""
    first_device: Device | None = None
    """The device that sat down here, which can always take the seat back."""
    name: str | None = None
    bot: str | None = None
    head_start: int = 0
    step: Step = SHOWN
    """Its place on the ladder of help, from which `marks` and `help` follow."""
    auto_marks_alone: bool = False
    """Whether its notepad marks itself at the last step, where that is a choice."""
    autopilot: bool = False
    own_head_start: int = 0
    """The head start that was chosen for this seat alone, and outlasts the table's."""
    program: Device | None = None
    """The device that sat down here and said that it is a program."""
    child: str | None = None
    """What its first device calls the child who sits here."""
    thinking: ThinkingTime = "usual"
    record_step: Step | None = None
    """The step in her record, when her device last told the table of it."""

    @property
    def is_program(self) -> bool:
        return self.program is not None and self.program == self.device

    @property
    def marks(self) -> Marking:
        return "auto" if self.step == SHOWN or self.auto_marks_alone else "hand"

    @property
    def help(self) -> Help:
        return "low" if self.step == ALONE else "full"

    def at_step(self, step: Step) -> Self:
        return self._replace(step=step, auto_marks_alone=False)

    def with_help(self, marks: Marking, help: Help) -> Self:
        """At the nearest step that gives these two."""
        if help == "low":
            return self._replace(step=ALONE, auto_marks_alone=marks == "auto")
        asking = self.step if self.step in ASKING else ASKING[0]
        return self.at_step(SHOWN if marks == "auto" else asking)

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        if "step" in data:
            return cls(**data)
        # Older logs hold a step as three keys.
        rest = dict(data)
        marks, help, asking = rest.pop("marks"), rest.pop("help"), rest.pop("asking", ASKING[0])
        return cls(**rest, step=asking).with_help(marks, help)


class Solo(NamedTuple):
    """How one child began a game alone, so that the next can be like it."""

    quick: bool
    matched: bool
    """Whether the computer's level and the head starts were chosen to suit her."""
    guided: bool = False
    """Whether she plays it with the mouse, as `guided.py` describes."""
    envelope: str | None = None
    """The id of the mystery by post that this game is."""


class Queued(NamedTuple):
    """A device that waits for a seat in the next game, and who will sit there."""

    device: Device
    person: Person


class Claim(NamedTuple):
    """A device's request for a seat, waiting for consent."""

    id: int
    seat: int
    device: Device


def is_paused(switches: int) -> bool:
    return switches % 2 == 1


class InClass(NamedTuple):
    """A table's place in a teacher's class."""

    teacher: Device
    number: int
    seed: str | None
    """A secret from which each game's deal follows, so that the class's tables get the same."""
    switches: int = 0
    """How often the class has been paused or resumed. A count, to tell old news from new."""

    @property
    def paused(self) -> bool:
        return is_paused(self.switches)


@dataclass(frozen=True)
class Setting:
    host: Device
    rules: TableRules
    seats: tuple[Seat, ...] = ()
    claims: tuple[Claim, ...] = ()
    round: int = 0
    in_lobby: bool = True
    onlookers: tuple[Device, ...] = ()
    """The devices with no seat that saw this game dealt, and so are not waiting for one."""
    answer: Accuse | None = None
    """Fixed for the first game when the table was made. It is a secret, as the deal is."""
    in_class: InClass | None = None
    solo: Solo | None = None
    queue: tuple[Queued, ...] = ()
    chosen: Accuse | None = None
    """The host's chosen answer, for this game or in the lobby for the next. Also a secret."""

    @property
    def answer_chosen(self) -> bool:
        """For the game that is being played, or in the lobby for the next."""
        first_game = self.round == (0 if self.in_lobby else 1)
        return bool(self.chosen or (self.answer and first_game))

    @property
    def is_guided(self) -> bool:
        return bool(self.solo and self.solo.guided)

    @property
    def members(self) -> set[Device]:
        """The devices that belong here: the host, and all that hold a seat or may take one back."""
        holders = {device for s in self.seats for device in (s.device, s.first_device) if device}
        return holders | {self.host}

    def seats_of(self, device: Device) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.device == device]

    def find(self, character: str | None) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.character == character), None)

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise Refusal("no-seat")
        return self.seats[number]

    def own_seat(self, number: int, device: Device) -> Seat:
        if (seat := self.seat(number)).device != device:
            raise Refusal("not-yours")
        return seat

    def with_seat(self, number: int, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def to_dict(self) -> dict[str, Any]:
        return {
            "host": self.host,
            "rules": self.rules.to_dict(),
            "seats": [seat._asdict() for seat in self.seats],
            "claims": [claim._asdict() for claim in self.claims],
            "round": self.round,
            "in_lobby": self.in_lobby,
            "onlookers": list(self.onlookers),
            "answer": self.answer and list(self.answer),
            "in_class": self.in_class and self.in_class._asdict(),
            "chosen": self.chosen and list(self.chosen),
            "solo": self.solo and self.solo._asdict(),
            "queue": [[device, asdict(person)] for device, person in self.queue],
        }

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        return cls(
            data["host"],
            TableRules(**data["rules"]),
            tuple(Seat.from_dict(seat) for seat in data["seats"]),
            tuple(Claim(**claim) for claim in data["claims"]),
            data["round"],
            data["in_lobby"],
            tuple(data.get("onlookers", ())),
            Accuse(*data["answer"]) if data.get("answer") else None,
            InClass(**data["in_class"]) if data.get("in_class") else None,
            chosen=Accuse(*data["chosen"]) if data.get("chosen") else None,
            solo=Solo(**data["solo"]) if data.get("solo") else None,
            queue=tuple(Queued(d, Person(**who)) for d, who in data.get("queue", ())),
        )
