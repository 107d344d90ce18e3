"""All the rooms of one server: loading them, letting sockets in and out, and clearing up."""

import asyncio
import time
from contextlib import suppress

from cluejr.server.limits import DAY
from cluejr.server.line import Line
from cluejr.server.peers import Peers
from cluejr.server.room import Room, Services
from cluejr.store.errors import Unavailable
from cluejr.table.refusal import Refusal


class Hall:
    def __init__(self, services: Services) -> None:
        self.rooms: dict[str, Room] = {}
        self._services = services
        self._store = services.store
        self._by_id: dict[int, Room] = {}
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self.peers = Peers(self._by_id, services)

    async def room(self, code: str) -> Room:
        """The room of a table, up to date, and loaded once however many ask together."""
        if (room := self.rooms.get(code)) and not room.closed:
            room.used = time.monotonic()
            if self._store.database.shared:
                await room.refresh()
            return room
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    def enter(self, room: Room, line: Line) -> None:
        room.audience.add(line)
        self.peers.announce(room)

    def leave(self, room: Room, line: Line) -> None:
        room.audience.remove(line)
        room.used = time.monotonic()
        self.peers.announce(room)

    async def delete(self, code: str) -> None:
        if not (ids := await self._store.directory.delete(code)):
            raise Refusal("no-table")
        self._close(ids)

    async def expire(self, keep_days: float | None) -> None:
        now = time.time()
        in_use = [room.id for room in self.rooms.values() if room.audience.presence.here]
        lobbies_before = now - self._services.limits.lobby_seconds
        all_before = None if keep_days is None else now - keep_days * DAY
        with suppress(Unavailable):
            self._close(await self._store.directory.expire(lobbies_before, all_before, in_use))

    def tick(self) -> None:
        now = time.monotonic()
        self.peers.tick(now)
        for room in list(self._by_id.values()):
            room.audience.tick(now)
            unused = not room.busy and now - room.used > self._services.limits.unload_seconds
            if room.closed or unused:
                del self._by_id[room.id], self.rooms[room.table.code]
            elif room.in_doubt and not room.lock.locked():
                self._services.chores.start(room.refresh())

    async def _load(self, code: str) -> Room:
        try:
            if (loaded := await self._store.log.load(code)) is None:
                raise Refusal("no-table")
            marks = await self._store.marks.load(loaded.id, loaded.table.setting.round)
        finally:
            del self._loading[code]
        if closed := self.rooms.get(code):
            del self._by_id[closed.id]
        room = self.rooms[code] = self._by_id[loaded.id] = Room(loaded, marks, self._services)
        if self._store.database.shared:
            self.peers.greet(room)
            await room.refresh()  # a note that came while it was loading found no room
        room.wake_bots()
        return room

    def _close(self, ids: list[int]) -> None:
        for id in ids:
            if room := self._by_id.get(id):
                room.close(Refusal("no-table"))
