"""Who is here, who has been gone too long, and what that lets the others do."""

from math import inf
from typing import NamedTuple

from cluejr.table.setting import Device, Setting
from cluejr.table.table import Table


class Newcomer(NamedTuple):
    """A device that has typed the table's short code, and waits to be let in."""

    id: str
    number: int
    """It shows this too, so that those at the table can tell that it is the one they expect."""


class Presence(NamedTuple):
    here: frozenset[Device] = frozenset()
    long_gone: frozenset[Device] = frozenset()
    idle: bool = False
    """Whether the seat to move has kept the table waiting too long."""
    newcomers: tuple[Newcomer, ...] = ()


class Attendance:
    """The waiting times of one table. The time is handed in."""

    def __init__(self, away_seconds: float, idle_seconds: float, now: float) -> None:
        self._away_seconds = away_seconds
        self._idle_seconds = idle_seconds
        self._gone_at: dict[Device, float] = {}
        self._idle_at = now + idle_seconds
        self.stirred = now
        self.due = now
        """Unless someone comes, goes or sits, `take` gives nothing new before this time."""

    def stir(self, now: float) -> None:
        """The seat to move has shown life, or is a new one."""
        self.stirred = now
        self._idle_at = now + self._idle_seconds
        self.due = min(self.due, self._idle_at)

    def take(self, setting: Setting, here: frozenset[Device], now: float) -> Presence:
        self._gone_at = {
            device: self._gone_at.get(device, now + self._away_seconds)
            for device in setting.members - here
        }
        self.due = min(
            (t for t in (*self._gone_at.values(), self._idle_at) if t > now), default=inf
        )
        long_gone = frozenset(device for device, at in self._gone_at.items() if at <= now)
        return Presence(here, long_gone, self._idle_at <= now)


def acts_as_host(setting: Setting, device: Device, presence: Presence) -> bool:
    if device == setting.host:
        return True
    if setting.host not in presence.long_gone:
        return False
    # A deserted lobby may be full, so that whoever finds it could not even sit down.
    deserted = setting.in_lobby and setting.members <= presence.long_gone
    return deserted or bool(setting.seats_of(device))


def has_a_say(setting: Setting, device: Device) -> bool:
    return device == setting.host or bool(setting.seats_of(device))


def watching(setting: Setting, presence: Presence) -> frozenset[Device]:
    """The devices that are here and hold no seat."""
    return presence.here - {seat.device for seat in setting.seats}


def waiting(setting: Setting, presence: Presence) -> frozenset[Device]:
    """Those that came too late for this game, or have asked to be in the next."""
    if setting.in_lobby or setting.in_class:
        return frozenset()
    return watching(setting, presence) - {*setting.onlookers, *setting.members}


def may_react(setting: Setting, device: Device, presence: Presence) -> bool:
    """Whether a person at another device would see a picture message from this one."""
    programs = {seat.device for seat in setting.seats if seat.is_program}
    return not setting.in_class and bool(presence.here - programs - {device})


def may_autopilot(table: Table, number: int, device: Device, presence: Presence) -> bool:
    seat = table.setting.seats[number]
    if table.to_move is None or seat.bot or seat.autopilot or table.setting.in_class:
        return False
    overdue = seat.device in presence.long_gone or (presence.idle and table.to_move == number)
    return seat.device == device or (overdue and has_a_say(table.setting, device))
