"""The other servers on the same database. With SQLite there are none, and this does nothing.

Versions, marks and newcomers are read from the store when a note says so. Presence is only ever
told: each server says who is connected to it, and is forgotten when its heartbeat stops.
"""

import asyncio
import time
from contextlib import suppress

from cluejr.app.ports.storage import Unavailable
from cluejr.app.state import AppState
from cluejr.app.tables.live_table import LiveTable
from cluejr.app.tables.messages import ReactionMessage
from cluejr.app.wire.faults import table_deleted
from cluejr.store.database import Database, Note, Write
from cluejr.store.notes import Listener

_MISSED_BEATS = 5


class Peers:
    def __init__(self, state: AppState, database: Database) -> None:
        self._tables = state.registry.by_id
        self._invitations = state.invitations
        self._database = database
        self._tasks = state.tasks
        self._beat = state.limits.tick_seconds
        state.registry.on_load, state.registry.on_presence = self.greet, self.announce
        state.registry.on_reaction = self.pass_on
        self._heard: dict[str, float] = {}
        self._unsent: set[int] = set()
        self._listener: Listener | None = None

    def start(self) -> None:
        if self._database.shared:
            self._listener = Listener(self._database, self._hear, self._beat)
            self._tasks.start(self._keep_time())

    def stop(self) -> None:
        if self._listener:
            self._listener.stop()
            self._listener = None

    def announce(self, live: LiveTable, ask: bool = False) -> None:
        """Say who is at a table on this server, and perhaps ask the same of the others."""
        if self._listener:
            self._tasks.start(self._tell(live, ask))

    def greet(self, live: LiveTable) -> None:
        self.announce(live, ask=True)

    def pass_on(self, live: LiveTable, reaction: ReactionMessage) -> None:
        if self._listener:
            self._tasks.start(self._tell_once(Write(live.id, note=("reaction", live.id, reaction))))

    async def _tell_once(self, write: Write) -> None:
        with suppress(Unavailable):
            await self._database.write(write)

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(self._beat)
            self._tick(time.monotonic())

    def _tick(self, now: float) -> None:
        for server, heard in list(self._heard.items()):
            if now - heard > self._beat * _MISSED_BEATS:
                del self._heard[server]
                for live in self._tables.values():
                    live.broadcaster.set_elsewhere(server, frozenset())
        unsent, self._unsent = self._unsent, set()
        for id in unsent & self._tables.keys():
            self.greet(self._tables[id])

    async def _tell(self, live: LiveTable, ask: bool) -> None:
        note = "here", live.id, sorted(live.roster.devices), ask
        try:
            await self._database.write(Write(live.id, note=note))
        except Unavailable:
            self._unsent.add(live.id)

    def _hear(self, server: str, note: Note) -> None:
        if self._listener is None:
            return
        if note == ("listening",):
            for live in self._tables.values():
                live.in_doubt = True
                for other in self._heard:
                    live.broadcaster.set_elsewhere(other, frozenset())
                self.greet(live)
            return
        if server not in self._heard:  # new, or back after it was given up for dead
            self._unsent.update(self._tables)
        self._heard[server] = time.monotonic()
        if len(note) > 1 and (known := self._tables.get(note[1])):
            self._hear_of(known, server, note)

    def _hear_of(self, live: LiveTable, server: str, note: Note) -> None:
        match note:
            case "version", _, version:
                self._tasks.start(live.refresh(version))
            case "marks", _:
                self._tasks.start(live.refresh())
            case "newcomers", _:
                self._tasks.start(self._invitations.show_newcomers(live.id))
            case "reaction", _, reaction:
                live.reactions.show(reaction)
            case "deleted", _:
                live.close(table_deleted())
            case "here", _, devices, ask:
                live.broadcaster.set_elsewhere(server, frozenset(devices))
                if ask:
                    self.announce(live)
