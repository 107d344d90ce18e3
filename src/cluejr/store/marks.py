"""`Marks` in SQL."""

from collections.abc import Mapping

from sqlalchemy import Connection, Executable, select

from cluejr.coach.sheet import Mark
from cluejr.store.database import Database, Write
from cluejr.store.schema import marks


class SqlMarks:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, id: int, round: int) -> dict[int, dict[str, Mark]]:
        def query(connection: Connection) -> dict[int, dict[str, Mark]]:
            found: dict[int, dict[str, Mark]] = {}
            for row in connection.execute(select(marks).filter_by(table_id=id, round=round)):
                found.setdefault(row.notepad, {})[row.picture] = row.mark
            return found

        return await self._database.read(query)

    async def put(self, id: int, round: int, notepad: int, made: Mapping[str, str | None]) -> None:
        page = {"table_id": id, "round": round, "notepad": notepad}
        statements = [self._setting(page | {"picture": at}, mark) for at, mark in made.items()]
        await self._database.write(Write(id, statements=statements, note=("marks", id)))

    def _setting(self, place: Mapping[str, object], mark: str | None) -> Executable:
        if not mark:
            return marks.delete().filter_by(**place)
        insert = self._database.insert(marks).values(**place, mark=mark)
        return insert.on_conflict_do_update(index_elements=place, set_={"mark": mark})
