"""One table while it is in memory.

Invariants:
- The table and its marks change only under `lock`, only after the commit, and with no `await`
  between the change and its broadcast. So whoever reads them, with or without the lock, sees
  nothing that is not on disk.
- The log's unique key decides every race. The loser reads what it missed, and judges again.
"""

import asyncio
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace

from cluejr.app.ports.storage import Conflict, Unavailable
from cluejr.app.tables.broadcaster import Broadcaster
from cluejr.app.tables.connection import Connection
from cluejr.app.tables.log import Entry, Loaded, Sender
from cluejr.app.tables.messages import DoneMessage, Mark
from cluejr.app.tables.reactions import Reactions
from cluejr.app.tables.roster import Roster
from cluejr.app.tables.services import Services
from cluejr.app.wire.codec import Damaged, decoding
from cluejr.app.wire.faults import no_table, report, table_deleted
from cluejr.bots import make_bot
from cluejr.case.actions import Accuse
from cluejr.coach import is_mark, sheet
from cluejr.table.change import Change, GameStep, Reset
from cluejr.table.commands import Again, Command, Start, is_current
from cluejr.table.decide import decide, step
from cluejr.table.device_view import Marks, carried_over, notepad_of
from cluejr.table.handover import send_away, succeed
from cluejr.table.in_class import check_not_paused, follow
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device
from cluejr.table.table import AUTOPILOT

_REMEMBERED = 128
"""How many command ids are kept in memory. An older one is looked up in the log."""


class LiveTable:
    def __init__(self, loaded: Loaded, marks: Marks, services: Services) -> None:
        self.id, self.table, entries = loaded
        self.roster = Roster(self.table, services.limits)
        self.broadcaster = Broadcaster(self.table, marks, self.roster, services.encode)
        self.reactions = Reactions(self.table, self.roster, services.limits)
        self.lock = asyncio.Lock()
        self.used = time.monotonic()
        self.closed: Refusal | None = None
        self.in_doubt = False
        """Whether the storage may hold something that has not been read here."""
        self._services = services
        self._storage, self._log = services.storage, services.log
        self._applied = {e.sender: e.version for e in entries[-_REMEMBERED:] if e.sender}
        self._hinted = False
        """Whether the seat to move has had a hint, which its next action takes into the log."""
        self._bots: asyncio.Task[None] | None = None

    async def command(self, connection: Connection, command: Command) -> None:
        sender = connection.device, command.id

        def answer(version: int) -> None:
            done = DoneMessage(type="done", id=command.id, version=version)
            connection.send(self._services.encode(done))

        async with self.lock:
            if self.in_doubt or command.version > self.table.version:
                await self._catch_up()
            while (
                is_current(command, self.table.version, _REMEMBERED) and sender not in self._applied
            ):
                presence, chance = self.roster.presence, self._services.chance(self.table)
                chosen = await self._chosen() if isinstance(command, Start | Again) else None
                try:
                    change = decide(
                        self.table, connection.device, command, presence, chance, chosen
                    )
                except Refusal:
                    if self._storage.shared:  # it may be this copy that is behind
                        await self._catch_up()
                    if command.version == self.table.version:
                        raise
                    break
                change = await self._complete(change)
                if await self._commit(change, sender, answer):
                    return
            version = self._applied.get(sender) or await self._look_up(sender, command.version)
            if version is None:
                raise Refusal("stale")
            answer(version)

    async def start(self, host: Device) -> None:
        """Deal the first game, unless that has been done."""
        async with self.lock:
            while self.table.setting.round == 0:
                command, chance = Start(id="", version=0), self._services.chance(self.table)
                chosen = await self._chosen()
                opening = decide(self.table, host, command, self.roster.presence, chance, chosen)
                assert isinstance(opening, Reset)
                await self._commit(await self._get_ready(opening))

    async def mark(self, connection: Connection, mark: Mark) -> None:
        async with self.lock:
            setting = self.table.setting
            self.table.playing()
            setting.own_seat(mark.seat, connection.device)
            check_not_paused(setting)
            if not is_mark(self.table.case, mark.picture):
                raise Refusal("no-picture")
            await self._write_marks(
                notepad_of(setting, mark.seat), {mark.picture: mark.mark}, connection
            )

    async def redeem(self, secret: str, heir: Device) -> None:
        """Use the owner's pass. A used or wrong one does nothing."""
        async with self.lock:
            while lost := await self._storage.passes.lost_device(self.id, secret):
                change = succeed(self.table.setting, lost, heir)
                if change is None or await self._commit(change, spends=lost):
                    return

    async def hand_over(self, old: Device, heir: Device) -> None:
        """Give one device all that another holds here."""
        async with self.lock:
            while change := succeed(self.table.setting, old, heir):
                await self._commit(change)

    async def send_away(self, device: Device, host: Device) -> None:
        """`host` has removed a guest."""
        async with self.lock:
            while change := send_away(self.table.setting, device, host):
                await self._commit(change)

    async def follow_class(self, switches: int) -> None:
        """Pause or resume, as its class has."""
        async with self.lock:
            if self.in_doubt:
                await self._catch_up()
            while change := follow(self.table.setting, switches):
                await self._commit(change)

    async def follow_answer(self) -> None:
        """Make a lobby say whether its host has an answer waiting."""
        if not self.table.setting.in_lobby:
            return
        async with self.lock:
            chosen = await self._chosen()
            while (setting := self.table.setting).in_lobby and setting.chosen != chosen:
                await self._commit(Reset(replace(setting, chosen=chosen)))

    async def refresh(self, version: int | None = None) -> None:
        """Read what others have written: up to `version`, or everything, marks included."""
        async with self.lock:
            if version is None or version > self.table.version:
                await self._catch_up(with_marks=version is None)

    def note_hint(self) -> None:
        self._hinted = True

    def wake_bots(self, after: float = 0) -> None:
        if self._bots is None and not self.closed and self.table.bot_to_move:
            self._bots = self._services.tasks.start(self._play_bots(after))

    def close(self, why: Refusal) -> None:
        self.closed = why
        for connection in self.roster.connections:
            self._services.tasks.start(self._dismiss(connection, why))

    @property
    def busy(self) -> bool:
        return bool(self.roster.connections or self._bots or self.lock.locked())

    async def _dismiss(self, connection: Connection, why: Refusal) -> None:
        """A class's tablet is told whether the lesson is over, or its table was removed."""
        if self.table.setting.in_class and (classes := self._storage.classes):
            with suppress(Unavailable):
                if reason := await classes.why_closed(self.table.code, connection.device):
                    why = no_table(reason)
        connection.end(why)

    async def _chosen(self) -> Accuse | None:
        return await self._services.answers.waiting_at(self.table)

    async def _commit(
        self,
        change: Change,
        sender: Sender | None = None,
        answer: Callable[[int], None] | None = None,
        spends: Device | None = None,
    ) -> bool:
        """Commit, answer, broadcast. False if another writer was first."""
        entry = Entry(self.table.version + 1, change, sender)
        # Before the commit, so that the very next game cannot get the same answer.
        if self.table.setting.chosen and self.table.stage_after(change) == "over":
            await self._services.answers.use_up(self.table)
        try:
            await self._log.append(self.id, self.table, entry, spends)
        except Unavailable:
            self.in_doubt = True  # a commit may go through and its answer be lost
            raise
        except Conflict:
            await self._catch_up()
            if self.table.version < entry.version:
                raise
            return False
        if answer:
            answer(entry.version)
        self._apply(entry)
        self.wake_bots()
        return True

    async def _write_marks(
        self, notepad: int, made: Mapping[str, sheet.Mark | None], marker: Connection | None = None
    ) -> None:
        await self._storage.marks.put(self.id, self.table.setting.round, notepad, made)
        marks = self.broadcaster.marks
        page = {
            picture: mark for picture, mark in {**marks.get(notepad, {}), **made}.items() if mark
        }
        self.broadcaster.set_marks({**marks, notepad: page}, marker)

    def _apply(self, entry: Entry) -> None:
        self.table.apply(entry.change)
        if not isinstance(entry.change, Reset) or entry.change.opening:
            self._hinted = False
        if entry.sender:
            self._applied[entry.sender] = entry.version
            if len(self._applied) > _REMEMBERED:
                del self._applied[next(iter(self._applied))]
        self.broadcaster.changed(entry.change)

    async def _catch_up(self, with_marks: bool = False) -> None:
        with_marks |= self.in_doubt
        self.in_doubt = True
        try:
            entries = await self._log.since(self.id, self.table.version)
            with decoding():
                for entry in entries or ():
                    self._apply(entry)
        except Damaged:
            self.close(Refusal("damaged"))
            raise
        if entries is None:
            self.close(gone := table_deleted())
            raise gone
        # Whoever wrote last plays the computer's turn, unless it has died.
        self.wake_bots(after=1)
        if with_marks:
            self.broadcaster.set_marks(
                await self._storage.marks.load(self.id, self.table.setting.round)
            )
        self.in_doubt = False

    async def _look_up(self, sender: Sender, version: int) -> int | None:
        """A command that was applied made the version after the one that it names."""
        if 0 <= version < self.table.version:
            for entry in await self._log.since(self.id, version, most=1) or ():
                if entry.sender == sender:
                    return entry.version
        return None

    async def _complete(self, change: Change) -> Change:
        """Adds to a decided change what only the live table knows."""
        if isinstance(change, GameStep):
            return change._replace(hinted=self._hinted)
        if isinstance(change, Reset) and change.opening:
            return await self._get_ready(change)
        if isinstance(change, Reset):
            for notepad, marks in carried_over(self.table, change.setting).items():
                await self._write_marks(notepad, marks)
        return change

    async def _get_ready(self, start: Reset) -> Reset:
        case, opening = self.table.case, start.opening
        assert opening
        if opening.house_rules.together and not opening.house_rules.turns:
            rules = replace(
                opening.house_rules,
                turns=await self._services.planning.team_turns(
                    case, opening.players, opening.house_rules
                ),
            )
            start = start._replace(opening=opening._replace(house_rules=rules))
        master = any(seat.bot == "master" for seat in start.setting.seats)
        self._services.planning.expect(case, master)
        return start

    async def _play_bots(self, after: float) -> None:
        try:
            await asyncio.sleep(after)
            while not self.closed and (level := self.table.bot_to_move):
                try:
                    if not await self._play_bot(level):
                        await asyncio.sleep(1)
                except (Unavailable, Conflict):
                    await asyncio.sleep(1)
        finally:
            self._bots = None

    async def _play_bot(self, level: str) -> bool:
        table, version = self.table, self.table.version
        view, chance = table.playing().view(table.to_move), self._services.chance(table)
        try:
            action = await self._services.planning.choose(level, chance.getrandbits(32), view)
        except Exception as error:  # no table may get stuck for want of a clever move
            report(error)
            action = make_bot(AUTOPILOT).choose(view)
        async with self.lock:
            return table.version != version or await self._commit(step(table, action, chance))
