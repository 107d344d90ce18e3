"""`Classes` in SQL."""

import secrets
import time
from collections.abc import Collection, Iterator

from sqlalchemy import ColumnElement, Connection, exists, func, literal, select

from cluejr.app.limits import DAY
from cluejr.app.ports.storage import ClassRow, CloseReason, Full, Place
from cluejr.store.database import Database
from cluejr.store.schema import classes, closed_tables, places, tables
from cluejr.table.setting import Device

_ROWS = select(*(classes.c["case_copy" if name == "case" else name] for name in ClassRow._fields))
_COUNT = select(func.count()).select_from(classes)
_WITH_TABLES = places.join(
    tables, (tables.c.maker == places.c.device) & (tables.c.request == places.c.request)
)
_REASON_SECONDS = 90 * DAY


class SqlClasses:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, row: ClassRow, codes: Iterator[str], most: int) -> None:
        values = row._asdict() | {"at": time.time()}
        values["case_copy"] = values.pop("case")
        new = self._database.insert(classes).on_conflict_do_nothing()

        def work(connection: Connection) -> None:
            # Round again if the code is taken, or another server has just met the same teacher.
            while not connection.scalar(_COUNT.where(classes.c.teacher == row.teacher)):
                if connection.execute(_COUNT).scalar_one() >= most:
                    raise Full
                connection.execute(new, values | {"code": next(codes)})

        await self._database.transact(work)

    async def with_code(self, code: str) -> ClassRow | None:
        return await self._find((classes.c.code == code) | (classes.c.link_code == code))

    async def of_teacher(self, teacher: Device) -> ClassRow | None:
        return await self._find(classes.c.teacher == teacher)

    async def has(self, code: str, device: Device) -> bool:
        query = select(places.c.device).filter_by(class_code=code, device=device)
        return await self._database.read(lambda connection: bool(connection.scalar(query)))

    async def enrol(self, code: str, device: Device, number: int | None, most: int) -> Place | None:
        touch = classes.update().filter_by(code=code).values(at=time.time())
        own = places.c.number > 0 if number is None else places.c.number == number
        held = select(places.c.number, places.c.request).filter_by(class_code=code, device=device)
        last = select(func.max(places.c.number)).filter_by(class_code=code)

        def work(connection: Connection) -> Place | None:
            # The update locks the class, so that two servers cannot give out one number.
            if not connection.execute(touch).rowcount:
                return None
            if found := connection.execute(held.where(own)).first():
                return Place(*found)
            given = (connection.scalar(last) or 0) + 1 if number is None else number
            if given > most:
                raise Full
            place = Place(given, secrets.token_hex(16))
            connection.execute(
                places.insert(), {"class_code": code, "device": device, **place._asdict()}
            )
            return place

        return await self._database.transact(work)

    async def tables(self, code: str) -> dict[int, str]:
        query = select(places.c.number, tables.c.code).select_from(_WITH_TABLES)
        query = query.where(places.c.class_code == code).order_by(places.c.number)
        return await self._database.read(
            lambda c: {row.number: row.code for row in c.execute(query)}
        )

    async def pause(self, code: str, paused: bool) -> None:
        switch = classes.update().filter_by(code=code).where(classes.c.switches % 2 != int(paused))
        switch = switch.values(switches=classes.c.switches + 1, at=time.time())
        await self._database.transact(lambda connection: connection.execute(switch).close())

    async def note_closed(self, table_codes: Collection[str], reason: CloseReason) -> None:
        now = time.time()
        closing = select(tables.c.code, tables.c.maker, literal(reason), literal(now))
        closing = closing.where(tables.c.code.in_(table_codes)).order_by(tables.c.code)
        insert = self._database.insert(closed_tables).from_select(closed_tables.c.keys(), closing)
        old = closed_tables.delete().where(closed_tables.c.at < now - _REASON_SECONDS)

        def work(connection: Connection) -> None:
            connection.execute(old)
            connection.execute(insert.on_conflict_do_nothing())

        await self._database.transact(work)

    async def why_closed(self, table_code: str, device: Device) -> CloseReason | None:
        query = select(closed_tables.c.reason).filter_by(code=table_code, device=device)
        reason: CloseReason | None = await self._database.read(lambda c: c.scalar(query))
        return reason

    async def delete(self, code: str) -> None:
        delete = classes.delete().filter_by(code=code)
        await self._database.transact(lambda connection: connection.execute(delete).close())

    async def expire(self, before: float) -> None:
        in_use = exists().select_from(_WITH_TABLES).where(places.c.class_code == classes.c.code)
        delete = classes.delete().where(classes.c.at < before, ~in_use)
        await self._database.transact(lambda connection: connection.execute(delete).close())

    async def _find(self, which: ColumnElement[bool]) -> ClassRow | None:
        query = _ROWS.where(which)
        row = await self._database.read(lambda connection: connection.execute(query).first())
        return None if row is None else ClassRow(*row)
