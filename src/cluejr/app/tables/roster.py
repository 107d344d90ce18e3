"""The connections at one table, and who is present there."""

import time

from cluejr.app.limits import Limits
from cluejr.app.tables.connection import Connection
from cluejr.table.presence import Attendance, Newcomer, Presence
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device
from cluejr.table.table import Table


class Roster:
    def __init__(self, table: Table, limits: Limits) -> None:
        self.connections: list[Connection] = []
        self.elsewhere: dict[str, frozenset[Device]] = {}
        """Who is connected to each of the other servers."""
        self.newcomers: dict[Newcomer, float] = {}
        """Who waits to be let in, and until when."""
        self.presence = Presence()
        self.attendance = Attendance(limits.away_seconds, limits.idle_seconds, time.monotonic())
        self._table = table
        self._limits = limits
        self.review()

    @property
    def devices(self) -> set[Device]:
        """Those connected here."""
        return {connection.device for connection in self.connections}

    def check_room_for(self, device: Device) -> None:
        full = len(self.connections) >= self._limits.sockets_per_table
        own = sum(connection.device == device for connection in self.connections)
        stranger = device not in self._table.setting.members
        if (full and stranger) or own >= self._limits.sockets_per_device:
            raise Refusal("crowded")

    def end_silent(self, now: float) -> None:
        for connection in self.connections:
            if now - connection.heard > self._limits.silence_seconds:
                connection.end()

    def review(self) -> bool:
        """Bring `presence` up to date, and say whether it has changed."""
        before, here = self.presence, frozenset(self.devices).union(*self.elsewhere.values())
        self.newcomers = {it: until for it, until in self.newcomers.items() if until > time.time()}
        presence = self.attendance.take(self._table.setting, here, time.monotonic())
        self.presence = presence._replace(newcomers=tuple(self.newcomers))
        return self.presence != before
