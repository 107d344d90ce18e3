"""What a device can ask of a table, as `docs/protocol.md` spells it."""

from dataclasses import dataclass
from enum import Enum
from typing import Literal

from cluejr.learning.ladder import Step
from cluejr.table.person import Person
from cluejr.table.setting import Help, Marking


class Keep(Enum):
    """A key that was left out, where null has a meaning of its own."""

    KEEP = object()


KEEP = Keep.KEEP
HeadStart = Literal[0, 1, 2, 3, 4, 5, 6]


@dataclass(kw_only=True)
class SeatChoices:
    character: str | None = None
    name: str | Keep | None = KEEP
    bot: str | Keep | None = KEEP
    head_start: HeadStart | None = None
    marks: Marking | None = None
    help: Help | None = None
    step: Step | None = None
    person: Person | None = None
    """Who sits down. It gives the seat its character, name and step, unless those are given.

    For a child who is seated already, it brings her step and thinking time up to date.
    """


@dataclass(kw_only=True)
class RuleChoices:
    head_start: HeadStart | None = None
    second_chance: bool | None = None
    together: bool | None = None
    endless: bool | None = None


@dataclass(kw_only=True)
class Envelope:
    type: Literal["command"] = "command"
    id: str
    version: int


@dataclass(kw_only=True)
class Sit(Envelope, SeatChoices):
    do: Literal["sit"] = "sit"
    program: bool = False


@dataclass(kw_only=True)
class ChangeSeat(Envelope):
    do: Literal["change"] = "change"
    character: str
    to: SeatChoices


@dataclass(kw_only=True)
class Remove(Envelope):
    do: Literal["remove"] = "remove"
    character: str


@dataclass(kw_only=True)
class Order(Envelope):
    do: Literal["order"] = "order"
    characters: list[str]


@dataclass(kw_only=True)
class SetRules(Envelope, RuleChoices):
    do: Literal["rules"] = "rules"
    keep_own: bool = False


@dataclass(kw_only=True)
class Start(Envelope):
    do: Literal["start"] = "start"
    first: str | None = None


@dataclass(kw_only=True)
class Play(Envelope):
    do: Literal["play"] = "play"
    seat: int
    action: str


@dataclass(kw_only=True)
class Finish(Envelope):
    do: Literal["finish"] = "finish"
    seat: int
    action: str


@dataclass(kw_only=True)
class Again(Envelope):
    do: Literal["again", "lobby"] = "again"
    admit: bool = False


@dataclass(kw_only=True)
class Wait(Envelope):
    do: Literal["wait"] = "wait"
    person: Person | None = None


@dataclass(kw_only=True)
class Autopilot(Envelope):
    do: Literal["autopilot"] = "autopilot"
    seat: int
    on: bool


@dataclass(kw_only=True)
class ClaimSeat(Envelope):
    do: Literal["claim"] = "claim"
    seat: int


@dataclass(kw_only=True)
class Consent(Envelope):
    do: Literal["consent"] = "consent"
    claim: int
    yes: bool


LobbyCommand = Sit | Remove | Order | SetRules | Start
Command = LobbyCommand | ChangeSeat | Play | Finish | Again | Wait | Autopilot | ClaimSeat | Consent


def is_current(command: Command, version: int, remembered: int) -> bool:
    """Whether it may be applied at this version. A repeat is known for `remembered` versions."""
    # On a slow line the others would always have moved on, and the computer would keep her seat.
    if isinstance(command, Autopilot) and not command.on:
        return version - remembered <= command.version <= version
    return command.version == version
