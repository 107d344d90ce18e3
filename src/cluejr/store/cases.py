"""`Cases` in SQL."""

import time

from sqlalchemy import Connection, func, select

from cluejr.app.ports.storage import CaseRow, Full
from cluejr.store.database import Database
from cluejr.store.schema import cases
from cluejr.table.setting import Device

_ROWS = select(*(cases.c[name] for name in CaseRow._fields)).order_by(cases.c.at)


class SqlCases:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, ref: str) -> CaseRow | None:
        return next(iter(await self._find(ref=ref)), None)

    async def made_by(self, device: Device) -> list[CaseRow]:
        return await self._find(maker=device)

    async def add(self, row: CaseRow, most_each: int, most: int) -> None:
        count = select(func.count()).select_from(cases)

        def work(connection: Connection) -> None:
            connection.execute(cases.delete().filter_by(ref=row.ref))
            own = connection.execute(count.filter_by(maker=row.maker)).scalar_one()
            if own >= most_each or connection.execute(count).scalar_one() >= most:
                raise Full
            connection.execute(cases.insert(), {**row._asdict(), "at": time.time()})

        await self._database.transact(work)

    async def replace(self, row: CaseRow) -> None:
        update = cases.update().filter_by(ref=row.ref).values(**row._asdict(), at=time.time())
        await self._database.transact(lambda connection: connection.execute(update).close())

    async def delete(self, ref: str) -> None:
        delete = cases.delete().filter_by(ref=ref)
        await self._database.transact(lambda connection: connection.execute(delete).close())

    async def _find(self, **where: str) -> list[CaseRow]:
        query = _ROWS.filter_by(**where)
        return await self._database.read(lambda c: [CaseRow(*row) for row in c.execute(query)])
