"""A table's log: beginning it, adding to it, and reading the table back from it."""

import json
import time
from collections.abc import Sequence
from typing import NamedTuple

from cluejr.app.ports.jobs import Jobs
from cluejr.app.ports.storage import Full, Index, LogRow, Logs, NewTable, NextRow, TableRow
from cluejr.app.wire.codec import Damaged, Encoder, decode_case, decoding, encode_case
from cluejr.case.case import Case
from cluejr.table.change import Change, FinishStep, Reset, read_change
from cluejr.table.codes import new_codes
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device, Setting
from cluejr.table.table import Table, lobby_stage

Sender = tuple[Device, str]
"""A device and its id for a command."""
_ROWS_AFTER_A_GAME = 200
"""More than all its seats can need for finishing."""


class Entry(NamedTuple):
    version: int
    change: Change
    sender: Sender | None


class Loaded(NamedTuple):
    id: int
    table: Table
    entries: Sequence[Entry]


class EndedGame(NamedTuple):
    table: Table
    """As it was at the game's end, but with all the finishing that followed."""
    at: float
    is_latest: bool
    """Whether the table has yet to go on to a lobby or another game."""


class Log:
    def __init__(self, logs: Logs, jobs: Jobs, encode: Encoder, most_tables: int) -> None:
        self._logs = logs
        self._jobs = jobs
        self._encode = encode
        self._most_tables = most_tables

    async def begin(self, request: str, ref: str, case: Case, setting: Setting) -> str:
        """Make a table and give its code. The host's same `request` gives the same table."""
        rows = [(self._row(Entry(0, Reset(setting), None)), self._first_index(setting))]
        return await self._store(NewTable(setting.host, request, ref, encode_case(case), rows))

    def replayed(self, code: str, ref: str, case: Case, rows: Sequence[LogRow]) -> NewTable:
        """A table made from its whole log, ready to be restored. Raises `Damaged`."""
        with decoding():
            (_, first, _), *entries = _entries(rows, 0)
            assert isinstance(first, Reset)
            table = Table(code, ref, case, 0, first)
            indexes: list[Index | None] = [self._first_index(first.setting)]
            for entry in entries:
                indexes.append(self._index(table, entry.change))
                table.apply(entry.change)
            # The time of its making and its length tell it from every other.
            request = f"restored {rows[0].at} {len(rows)}"
            stored = list(zip(rows, indexes, strict=True))
            return NewTable(first.setting.host, request, ref, encode_case(case), stored)

    def next_row(self, id: int, table: Table, change: Change) -> NextRow:
        """The table's next version, for a write that stores other things with it."""
        row = self._row(Entry(table.version + 1, change, None))
        return NextRow(id, row, self._index(table, change))

    async def append(
        self, id: int, table: Table, entry: Entry, spends: Device | None = None
    ) -> None:
        """Store the table's next version. Raises `Conflict` if it already has one."""
        index = self._index(table, entry.change)
        if spends:
            index = (index or Index())._replace(spends=spends)
        await self._logs.append(id, self._row(entry), index)

    async def load(self, code: str) -> Loaded:
        """A table, read from the start of its latest game."""
        found = await self._find(code)
        return await self._replay(code, found, found.latest_game)

    async def since(self, id: int, version: int, most: int | None = None) -> list[Entry] | None:
        """The entries after `version`. None if the table has been deleted."""
        rows = await self._logs.rows(id, version + 1, most and version + most)
        return None if rows is None else _entries(rows, version + 1)

    async def finished(self, code: str, round: int | None = None) -> Table:
        """A table as it was at the end of one game; with no `round`, of the latest to end."""
        return await self._at_end(code, await self._find(code, round))

    async def ended(self, code: str, round: int) -> EndedGame:
        found = await self._find(code, round)
        table = await self._at_end(code, found)
        rows = await self._logs.rows(found.id, table.version, table.version + _ROWS_AFTER_A_GAME)
        if not rows:
            raise Refusal("no-table")
        for _, change, _ in _entries(rows, table.version)[1:]:
            if isinstance(change, FinishStep):
                table.apply(change)
            elif isinstance(change, Reset) and (change.opening or change.setting.in_lobby):
                return EndedGame(table, rows[0].at, is_latest=False)
        return EndedGame(table, rows[0].at, is_latest=True)

    async def _at_end(self, code: str, found: TableRow) -> Table:
        if found.finished_game is None:
            raise Refusal("no-record")
        table = (await self._replay(code, found, *found.finished_game)).table
        if table.game is None or table.game.outcome is None:
            raise Damaged("a finished game has no end")
        return table

    async def _store(self, table: NewTable) -> str:
        try:
            return await self._logs.begin(table, new_codes(), self._most_tables)
        except Full:
            raise Refusal("too-many-tables") from None

    async def _find(self, code: str, round: int | None = None) -> TableRow:
        if (found := await self._logs.find(code, round)) is None:
            raise Refusal("no-table")
        return found

    async def _replay(
        self, code: str, found: TableRow, first: int, last: int | None = None
    ) -> Loaded:
        if (rows := await self._logs.rows(found.id, first, last)) is None:
            raise Refusal("no-table")
        return await self._jobs.in_thread(_replay, code, found, rows, first)

    def _row(self, entry: Entry) -> LogRow:
        device, command = entry.sender or (None, None)
        change = self._encode(entry.change.to_dict())
        return LogRow(entry.version, device, command, change, time.time())

    def _first_index(self, setting: Setting) -> Index:
        return Index(lobby_stage(setting), self._encode(setting.to_dict()), joined=setting.members)

    def _index(self, table: Table, change: Change) -> Index | None:
        """None for most actions."""
        stage = table.stage_after(change)
        if not isinstance(change, Reset):
            return Index(stage, closes=table.setting.round) if stage else None
        setting = change.setting
        return Index(
            stage,
            self._encode(setting.to_dict()),
            opens=setting.round if change.opening else None,
            joined=setting.members - table.setting.members,
        )


def _entries(rows: Sequence[LogRow], first: int) -> list[Entry]:
    if any(row.version != version for version, row in enumerate(rows, first)):
        raise Damaged("a version is missing")
    with decoding():
        return [
            Entry(
                version,
                read_change(json.loads(change)),
                (device, command) if device and command else None,
            )
            for version, device, command, change, _ in rows
        ]


def _replay(code: str, found: TableRow, rows: Sequence[LogRow], first: int) -> Loaded:
    entries = _entries(rows, first)
    with decoding():
        (version, opening, _), *rest = entries
        assert isinstance(opening, Reset)
        table = Table(code, found.ref, decode_case(found.case), version, opening)
        for entry in rest:
            table.apply(entry.change)
        return Loaded(found.id, table, entries)
