"""The other servers on the same database. With SQLite there are none, and this does nothing.

Versions and marks are read from the store when a note says so. Presence is only ever told: each
server says who is connected to it, and is forgotten when its heartbeat stops.
"""

import time
from collections.abc import Mapping

from cluejr.server.room import Room, Services
from cluejr.store.database import Note, Write
from cluejr.store.errors import Unavailable
from cluejr.store.notes import Listener
from cluejr.table.refusal import Refusal

_MISSED_BEATS = 5


class Peers:
    def __init__(self, rooms: Mapping[int, Room], services: Services) -> None:
        self._rooms = rooms
        self._database = services.store.database
        self._chores = services.chores
        self._beat = services.limits.tick_seconds
        self._heard: dict[str, float] = {}
        self._unsent: set[int] = set()
        self._listener: Listener | None = None

    def start(self) -> None:
        if self._database.shared:
            self._listener = Listener(self._database, self._hear, self._beat)

    def stop(self) -> None:
        if self._listener:
            self._listener.stop()
            self._listener = None

    def announce(self, room: Room, ask: bool = False) -> None:
        """Say who is at a table on this server, and perhaps ask the same of the others."""
        if self._listener:
            self._chores.start(self._tell(room, ask))

    def greet(self, room: Room) -> None:
        self.announce(room, ask=True)

    def tick(self, now: float) -> None:
        for server, heard in list(self._heard.items()):
            if now - heard > self._beat * _MISSED_BEATS:
                del self._heard[server]
                for room in self._rooms.values():
                    room.audience.set_elsewhere(server, frozenset())
        unsent, self._unsent = self._unsent, set()
        for id in unsent & self._rooms.keys():
            self.greet(self._rooms[id])

    async def _tell(self, room: Room, ask: bool) -> None:
        note = "here", room.id, sorted(room.audience.devices), ask
        try:
            await self._database.write(Write(room.id, note=note))
        except Unavailable:
            self._unsent.add(room.id)

    def _hear(self, server: str, note: Note) -> None:
        if self._listener is None:
            return
        if note == ("listening",):
            for room in self._rooms.values():
                room.in_doubt = True
                for other in self._heard:
                    room.audience.set_elsewhere(other, frozenset())
                self.greet(room)
            return
        if server not in self._heard:  # new, or back after it was given up for dead
            self._unsent.update(self._rooms)
        self._heard[server] = time.monotonic()
        if len(note) > 1 and (known := self._rooms.get(note[1])):
            self._hear_of(known, server, note)

    def _hear_of(self, room: Room, server: str, note: Note) -> None:
        match note:
            case "version", _, version:
                self._chores.start(room.refresh(version))
            case "marks", _:
                self._chores.start(room.refresh())
            case "deleted", _:
                room.close(Refusal("no-table"))
            case "here", _, devices, ask:
                room.audience.set_elsewhere(server, frozenset(devices))
                if ask:
                    self.announce(room)
