"""A table's log: beginning it, adding to it, and reading the table back from it."""

import json
import time
from collections.abc import Sequence
from random import SystemRandom
from typing import Any, NamedTuple

from sqlalchemy import Connection, Executable, bindparam, func, select

from cluejr.rules.case import Case
from cluejr.rules.game import Game
from cluejr.store.codec import decode_case, decoding, encode, encode_case
from cluejr.store.database import Database, LogRow, Statement, Write
from cluejr.store.errors import Damaged
from cluejr.store.schema import games, log, members, tables
from cluejr.table.change import Change, Reset, read_change
from cluejr.table.codes import new_code
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device, Setting
from cluejr.table.table import Table

Sender = tuple[Device, str]
"""A device and its id for a command."""

# Built once: building a statement costs more than a whole action does.
_UPDATE_TABLE = tables.update().filter_by(id=bindparam("table"))
_OPEN_GAME = games.insert()
_CLOSE_GAME = games.update().filter_by(table_id=bindparam("table"), round=bindparam("game"))


class Entry(NamedTuple):
    version: int
    change: Change
    sender: Sender | None


class Loaded(NamedTuple):
    id: int
    table: Table
    entries: Sequence[Entry]


class Log:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def begin(self, request: str, ref: str, case: Case, setting: Setting, most: int) -> str:
        """Make a table and give its code. The host's same `request` gives the same table."""
        made = select(tables.c.code).filter_by(maker=setting.host, request=request)
        new = self._database.insert(tables).on_conflict_do_nothing().returning(tables.c.id)
        row = {"maker": setting.host, "request": request, "ref": ref, "stage": "lobby"}
        row |= {"setting": encode(setting.to_dict()), "case_copy": encode_case(case)}

        def work(connection: Connection) -> str:
            # Round again if the code is taken, or another server has just met the same request.
            while (code := connection.scalar(made)) is None:
                if (
                    connection.execute(select(func.count()).select_from(tables)).scalar_one()
                    >= most
                ):
                    raise Refusal("too-many-tables")
                if id := connection.scalar(new, {**row, "code": new_code(SystemRandom())}):
                    first = _row(id, Entry(0, Reset(setting), None))
                    connection.execute(log.insert(), first._asdict())
                    connection.execute(members.insert(), {"table_id": id, "device": setting.host})
            return str(code)

        return await self._database.transact(work)

    async def append(
        self, id: int, table: Table, entry: Entry, also: Sequence[Executable] = ()
    ) -> None:
        """Store the table's next version. Raises `Conflict` if it already has one."""
        statements = [*self._indexing(id, table, entry), *also]
        note = "version", id, entry.version
        await self._database.write(Write(id, _row(id, entry), statements, note))

    async def load(self, code: str) -> Loaded | None:
        """A table, read from the start of its latest game."""

        def query(connection: Connection) -> Loaded | None:
            row = connection.execute(select(tables).filter_by(code=code)).first()
            if row is None:
                return None
            latest = select(func.max(games.c.first_version)).filter_by(table_id=row.id)
            entries = _entries(connection, row.id, connection.scalar(latest) or 0)
            return Loaded(row.id, _replay(row, entries), entries)

        return await self._database.read(query)

    async def since(self, id: int, version: int, most: int | None = None) -> list[Entry] | None:
        """The entries after `version`. None if the table has been deleted."""

        def query(connection: Connection) -> list[Entry] | None:
            last = None if most is None else version + most
            entries = _entries(connection, id, version + 1, last)
            exists = entries or connection.scalar(select(tables.c.id).filter_by(id=id))
            return entries if exists else None

        return await self._database.read(query)

    async def last_finished(self, code: str) -> Game:
        def query(connection: Connection) -> Game:
            row = connection.execute(select(tables).filter_by(code=code)).first()
            if row is None:
                raise Refusal("no-table")
            finished = select(games).filter_by(table_id=row.id).where(games.c.last_version > 0)
            span = connection.execute(finished.order_by(games.c.round.desc()).limit(1)).first()
            if span is None:
                raise Refusal("no-record")
            entries = _entries(connection, row.id, span.first_version, span.last_version)
            game = _replay(row, entries).game
            if game is None or game.outcome is None:
                raise Damaged("a finished game has no end")
            return game

        return await self._database.read(query)

    def _indexing(self, id: int, table: Table, entry: Entry) -> list[Statement]:
        """What must change with the log. For most actions, nothing."""
        version, change, _ = entry
        statements: list[Statement] = []
        values: dict[str, str] = {}
        if stage := table.stage_after(change):
            values["stage"] = stage
        if stage == "over":
            closed = {"table": id, "game": table.setting.round, "last_version": version}
            statements.append((_CLOSE_GAME, closed))
        if isinstance(change, Reset):
            setting = change.setting
            values["setting"] = encode(setting.to_dict())
            if change.opening:
                opened = {"table_id": id, "round": setting.round, "first_version": version}
                statements.append((_OPEN_GAME, opened))
            for device in setting.members - table.setting.members:
                joined = self._database.insert(members).values(table_id=id, device=device)
                statements.append(joined.on_conflict_do_nothing())
        if values:
            statements.append((_UPDATE_TABLE, {"table": id, **values}))
        return statements


def _row(id: int, entry: Entry) -> LogRow:
    device, command = entry.sender or (None, None)
    return LogRow(id, entry.version, device, command, encode(entry.change.to_dict()), time.time())


def _entries(connection: Connection, id: int, first: int, last: int | None = None) -> list[Entry]:
    query = select(log.c.version, log.c.change, log.c.device, log.c.command).filter_by(table_id=id)
    query = query.where(
        log.c.version >= first if last is None else log.c.version.between(first, last)
    )
    rows = connection.execute(query.order_by(log.c.version)).all()
    if any(row.version != version for version, row in enumerate(rows, first)):
        raise Damaged("a version is missing")
    with decoding():
        return [
            Entry(version, read_change(json.loads(change)), (device, command) if device else None)
            for version, change, device, command in rows
        ]


def _replay(row: Any, entries: Sequence[Entry]) -> Table:
    with decoding():
        (version, first, _), *rest = entries
        assert isinstance(first, Reset)
        table = Table(row.code, row.ref, decode_case(row.case_copy), version, first)
        for entry in rest:
            table.apply(entry.change)
        return table
