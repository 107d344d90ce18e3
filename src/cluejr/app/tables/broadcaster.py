"""The `table` message for each connection at one table.

Most of that message is the same from one action to the next, so its parts are kept as JSON.
"""

import time

from cluejr.app.tables.connection import Connection
from cluejr.app.tables.roster import Roster
from cluejr.app.wire.codec import Encoder
from cluejr.coach import scene
from cluejr.rules.game import View
from cluejr.table.change import Change, GameStep, Reset
from cluejr.table.device_view import (
    Marks,
    desk_of,
    device_view,
    notepad_of,
    open_seat,
    team_notepad,
    watches_a_team,
)
from cluejr.table.presence import Newcomer
from cluejr.table.setting import Device
from cluejr.table.table import Table


class Broadcaster:
    def __init__(self, table: Table, marks: Marks, roster: Roster, encode: Encoder) -> None:
        self.marks = marks
        self._table = table
        self._roster = roster
        self._encode = encode
        self._scene: str | None = None
        self._view: View | None = None
        self._device_views: dict[Device, str] = {}
        self._desks: dict[int, tuple[object, str]] = {}
        self._team_notepad: str | None = None

    def add(self, connection: Connection) -> None:
        self._roster.connections.append(connection)
        if not self._review():
            self.show(connection)

    def remove(self, connection: Connection) -> None:
        self._roster.connections.remove(connection)
        self._review()

    def set_elsewhere(self, server: str, devices: frozenset[Device]) -> None:
        """Who is connected to another server."""
        if devices:
            self._roster.elsewhere[server] = devices
        elif not self._roster.elsewhere.pop(server, None):
            return
        self._review()

    def set_newcomers(self, newcomers: dict[Newcomer, float]) -> None:
        self._roster.newcomers = newcomers
        self._review()

    def tick(self, now: float) -> None:
        self._roster.end_silent(now)
        if now >= self._roster.attendance.due or self._roster.newcomers:
            self._review()

    def changed(self, change: Change) -> None:
        """Tell everyone of the version that `change` has just made."""
        to_move, self._scene, self._team_notepad = self._table.to_move, None, None
        reset = change if isinstance(change, Reset) else None
        handed_over = reset and reset.news and reset.news.gives_a_new_player(to_move)
        # In a class, the time spent paused is not time spent stuck.
        if not reset or reset.opening or handed_over or reset.setting.in_class:
            self._roster.attendance.stir(time.monotonic())
        if reset and reset.opening:
            self.marks = {}
        accused = isinstance(change, GameStep) and change.action.startswith("accuse")
        if reset or accused or to_move is None or self._roster.presence.idle:
            self._roster.review()
            self._device_views.clear()
            self._desks.clear()
        self._show_all()

    def set_marks(self, marks: Marks, marker: Connection | None = None) -> None:
        """Show new marks to those who see that notepad, but for the connection that made them."""
        setting, old, self.marks = self._table.setting, self.marks, marks
        self._desks.clear()
        self._team_notepad = None
        if setting.in_class and marks != old:
            self._roster.attendance.stir(time.monotonic())
        for connection in self._roster.connections:
            watching = watches_a_team(setting, connection.device)
            seats = [0] if watching else setting.seats_of(connection.device)
            notepads = {notepad_of(setting, number) for number in seats}
            if connection is not marker and any(
                old.get(n, {}) != marks.get(n, {}) for n in notepads
            ):
                self.show(connection)

    def show(self, connection: Connection) -> None:
        table, device = self._table, connection.device
        if self._scene is None:
            news = table.news and table.news._asdict()
            self._view = table.game.view(None) if table.game else None
            game = self._view and scene(self._view)
            public = {"type": "table", "version": table.version, "news": news, "game": game}
            self._scene = self._encode(public)[:-1]
        if device not in self._device_views:
            people = self._encode(device_view(table, device, self._roster.presence))[1:-1]
            self._device_views[device] = people
        people, seat = self._device_views[device], open_seat(table, device)
        if seat is None and watches_a_team(table.setting, device):
            self._team_notepad = self._team_notepad or self._encode(team_notepad(table, self.marks))
            people += f',"team_notepad":{self._team_notepad}'
        connection.send(
            f'{self._scene},{people},"desk":{"null" if seat is None else self._desk(seat)}}}'
        )

    def _desk(self, seat: int) -> str:
        assert self._view
        learnt = self._view.lifted[seat], self._view.wrong_accusations, self._view.out
        if seat not in self._desks or self._desks[seat][0] != learnt:
            self._desks[seat] = learnt, self._encode(desk_of(self._table, seat, self.marks))
        return self._desks[seat][1]

    def _show_all(self) -> None:
        for connection in self._roster.connections:
            self.show(connection)

    def _review(self) -> bool:
        """Tell everyone if presence has changed, and say whether it has."""
        if not self._roster.review():
            return False
        self._device_views.clear()
        self._show_all()
        return True
