"""All the live tables: loading them, letting connections in and out, and clearing up."""

import asyncio
import time
from collections.abc import Callable, Collection
from contextlib import suppress

from cluejr.app.limits import DAY
from cluejr.app.ports.storage import Unavailable
from cluejr.app.tables.connection import Connection
from cluejr.app.tables.live_table import LiveTable
from cluejr.app.tables.messages import React, ReactionMessage
from cluejr.app.tables.services import Services
from cluejr.app.wire.faults import table_deleted
from cluejr.table.refusal import Refusal


class TableRegistry:
    def __init__(self, services: Services) -> None:
        self.by_code: dict[str, LiveTable] = {}
        self.by_id: dict[int, LiveTable] = {}
        self.on_load: Callable[[LiveTable], None] = lambda _: None
        self.on_presence: Callable[[LiveTable], None] = lambda _: None
        self.on_reaction: Callable[[LiveTable, ReactionMessage], None] = lambda *_: None
        """These three are for a host that has others to tell."""
        self._services = services
        self._storage = services.storage
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}

    async def get(self, code: str) -> LiveTable:
        """A table, up to date, and loaded once however many ask together."""
        if (live := self.by_code.get(code)) and not live.closed:
            live.used = time.monotonic()
            if self._storage.shared:
                await live.refresh()
            return live
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    def enter(self, live: LiveTable, connection: Connection) -> None:
        live.broadcaster.add(connection)
        self.on_presence(live)

    def leave(self, live: LiveTable, connection: Connection) -> None:
        live.broadcaster.remove(connection)
        live.used = time.monotonic()
        self.on_presence(live)

    def react(self, live: LiveTable, connection: Connection, sent: React) -> None:
        if reaction := live.reactions.accept(connection.device, sent):
            live.reactions.show(reaction)
            self.on_reaction(live, reaction)

    async def delete(self, code: str) -> None:
        if not (ids := await self._storage.directory.delete(code)):
            raise Refusal("no-table")
        self._close(ids)

    async def expire(self, keep_days: float | None, spared: Collection[int] = ()) -> None:
        now = time.time()
        in_use = [live.id for live in self.by_code.values() if live.roster.presence.here]
        in_use += spared
        lobbies_before = now - self._services.limits.lobby_seconds
        all_before = None if keep_days is None else now - keep_days * DAY
        with suppress(Unavailable):
            self._close(await self._storage.directory.expire(lobbies_before, all_before, in_use))

    def tick(self) -> None:
        now = time.monotonic()
        for live in list(self.by_id.values()):
            live.broadcaster.tick(now)
            unused = not live.busy and now - live.used > self._services.limits.unload_seconds
            if live.closed or unused:
                del self.by_id[live.id], self.by_code[live.table.code]
            elif live.in_doubt and not live.lock.locked():
                self._services.tasks.start(live.refresh())

    async def _load(self, code: str) -> LiveTable:
        try:
            loaded = await self._services.log.load(code)
            marks = await self._storage.marks.load(loaded.id, loaded.table.setting.round)
        finally:
            del self._loading[code]
        if closed := self.by_code.get(code):
            del self.by_id[closed.id]
        live = LiveTable(loaded, marks, self._services)
        self.by_code[code] = self.by_id[loaded.id] = live
        if self._storage.shared:
            self.on_load(live)
            await live.refresh()  # news that came while it was loading found nobody to tell
        live.wake_bots()
        return live

    def _close(self, ids: list[int]) -> None:
        for id in ids:
            if live := self.by_id.get(id):
                live.close(table_deleted())
