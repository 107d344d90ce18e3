"""`Logs` in SQL."""

from collections.abc import Iterator

from sqlalchemy import Connection, bindparam, func, select

from cluejr.app.ports.storage import Full, Index, LogRow, NewTable, TableRow
from cluejr.store.database import Database, Statement, Write
from cluejr.store.schema import games, log, members, passes, tables

# Built once: building a statement costs more than a whole action does.
_UPDATE_TABLE = tables.update().filter_by(id=bindparam("table"))
_OPEN_GAME = games.insert()
_CLOSE_GAME = games.update().filter_by(table_id=bindparam("table"), round=bindparam("game"))
_ROWS = select(*(log.c[name] for name in LogRow._fields)).order_by(log.c.version)
_COUNT = select(func.count()).select_from(tables)


class SqlLogs:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def begin(self, table: NewTable, codes: Iterator[str], most: int) -> str:
        maker, request, ref, case, rows = table
        made = select(tables.c.code).filter_by(maker=maker, request=request)
        new = self._database.insert(tables).on_conflict_do_nothing().returning(tables.c.id)
        values = {"maker": maker, "request": request, "ref": ref, "case_copy": case}
        values |= {"stage": "", "setting": ""}  # until the first row's index

        def work(connection: Connection) -> str:
            # Round again if the code is taken, or another server has just met the same request.
            while (code := connection.scalar(made)) is None:
                if connection.execute(_COUNT).scalar_one() >= most:
                    raise Full
                if id := connection.scalar(new, {**values, "code": next(codes)}):
                    self._database.execute(connection, [self.to_write(id, *each) for each in rows])
            return str(code)

        return await self._database.transact(work)

    async def append(self, id: int, row: LogRow, index: Index | None) -> None:
        await self._database.write(self.to_write(id, row, index))

    async def find(self, code: str, round: int | None = None) -> TableRow | None:
        def query(connection: Connection) -> TableRow | None:
            if (row := connection.execute(select(tables).filter_by(code=code)).first()) is None:
                return None
            spans = select(games.c.first_version, games.c.last_version).filter_by(table_id=row.id)
            spans = spans.order_by(games.c.round.desc()).limit(1)
            wanted = spans if round is None else spans.filter_by(round=round)
            finished = connection.execute(wanted.where(games.c.last_version > 0)).first()
            span = (finished[0], finished[1]) if finished else None
            return TableRow(row.id, row.ref, row.case_copy, connection.scalar(spans) or 0, span)

        return await self._database.read(query)

    async def rows(self, id: int, first: int, last: int | None = None) -> list[LogRow] | None:
        within = log.c.version >= first if last is None else log.c.version.between(first, last)

        def query(connection: Connection) -> list[LogRow] | None:
            found = connection.execute(_ROWS.filter_by(table_id=id).where(within))
            rows = [LogRow(*row) for row in found]
            exists = rows or connection.scalar(select(tables.c.id).filter_by(id=id))
            return rows if exists else None

        return await self._database.read(query)

    def to_write(self, id: int, row: LogRow, index: Index | None) -> Write:
        statements = list(self._indexing(id, row.version, index)) if index else ()
        return Write(id, row, statements, ("version", id, row.version))

    def _indexing(self, id: int, version: int, index: Index) -> Iterator[Statement]:
        if index.opens is not None:
            yield _OPEN_GAME, {"table_id": id, "round": index.opens, "first_version": version}
        if index.closes is not None:
            yield _CLOSE_GAME, {"table": id, "game": index.closes, "last_version": version}
        for device in index.joined:
            joined = self._database.insert(members).values(table_id=id, device=device)
            yield joined.on_conflict_do_nothing()
        if index.spends:
            yield passes.delete().filter_by(table_id=id, device=index.spends)
        values = {"stage": index.stage, "setting": index.setting}
        if given := {name: value for name, value in values.items() if value}:
            yield _UPDATE_TABLE, {"table": id, **given}
