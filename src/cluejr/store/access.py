"""`Access` in SQL."""

import secrets
import time
from collections.abc import Iterator

from sqlalchemy import ColumnElement, Connection, func, select

from cluejr.app.ports.storage import AccessRow, Full, NewcomerRow
from cluejr.store.database import Database
from cluejr.store.directory import REMOVED
from cluejr.store.schema import members, newcomers, short_codes, tables
from cluejr.table.setting import Device

_LINK_CODE = func.coalesce(tables.c.link_code, tables.c.code).label("link_code")
_TABLES = select(tables.c.id, tables.c.code, _LINK_CODE, tables.c.setting, members.c.device)
_TABLES = _TABLES.outerjoin_from(tables, members, (members.c.table_id == tables.c.id) & REMOVED)
_NEWCOMERS = select(*(newcomers.c[name] for name in NewcomerRow._fields[:-1]), _LINK_CODE)
_NEWCOMERS = _NEWCOMERS.join_from(newcomers, tables).order_by(newcomers.c.number)
_NUMBERS = range(10, 100)


class SqlAccess:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def table(self, code: str) -> AccessRow | None:
        found = await self._tables((tables.c.code == code) | (tables.c.link_code == code))
        return found[0] if found else None

    async def removed_by_anyone(self) -> list[AccessRow]:
        return await self._tables(members.c.device.is_not(None))

    async def link_codes(self) -> dict[str, str]:
        query = select(tables.c.code, tables.c.link_code).where(tables.c.link_code.is_not(None))
        return await self._database.read(lambda connection: dict(connection.execute(query).all()))

    async def show(self, link_code: str, codes: Iterator[str], seconds: float) -> str:
        now = time.time()
        renew = short_codes.update().filter_by(link_code=link_code).values(expires=now + seconds)
        new = self._database.insert(short_codes).values(link_code=link_code, expires=now + seconds)

        def work(connection: Connection) -> str:
            connection.execute(short_codes.delete().where(short_codes.c.expires <= now))
            # Round again if the code is taken, or another server has just been asked the same.
            while (code := connection.scalar(renew.returning(short_codes.c.code))) is None:
                connection.execute(new.values(code=next(codes)).on_conflict_do_nothing())
            return str(code)

        return await self._database.transact(work)

    async def link_code_for(self, short_code: str) -> str | None:
        query = select(short_codes.c.link_code).filter_by(code=short_code)
        query = query.where(short_codes.c.expires > time.time())
        found: str | None = await self._database.read(lambda connection: connection.scalar(query))
        return found

    async def newcomer(self, short_code: str, device: Device) -> NewcomerRow | None:
        found = await self._newcomers(_own(short_code, device))
        return found[0] if found else None

    async def waiting(self, table_id: int) -> list[NewcomerRow]:
        return await self._newcomers(_waiting_at(table_id))

    async def wait(
        self, table_id: int, short_code: str, device: Device, seconds: float, most: int
    ) -> NewcomerRow:
        now, own = time.time(), _own(short_code, device)
        lock = select(tables.c.id).filter_by(id=table_id).with_for_update(key_share=True)
        renew = newcomers.update().where(own).values(expires=now + seconds)
        row = {"short_code": short_code, "device": device, "table_id": table_id}
        row |= {"id": secrets.token_hex(8), "expires": now + seconds}

        def work(connection: Connection) -> NewcomerRow:
            connection.execute(lock)  # so that two servers cannot give out one number
            here = newcomers.delete().filter_by(table_id=table_id)
            connection.execute(here.where(newcomers.c.expires <= now))
            if not connection.execute(renew).rowcount:
                taken = connection.scalars(select(newcomers.c.number).where(_waiting_at(table_id)))
                free = set(_NUMBERS).difference(taken)
                if len(_NUMBERS) - len(free) >= most:
                    raise Full
                connection.execute(newcomers.insert(), row | {"number": secrets.choice([*free])})
            self._database.tell(connection, [("newcomers", table_id)])
            return NewcomerRow._make(connection.execute(_NEWCOMERS.where(own)).one())

        return await self._database.transact(work)

    async def answer(self, table_id: int, id: str, let_in: bool, seconds: float) -> bool:
        now = time.time()
        answer = newcomers.update().filter_by(id=id).values(let_in=let_in, expires=now + seconds)
        answer = answer.where(_waiting_at(table_id), newcomers.c.expires > now)

        def work(connection: Connection) -> bool:
            self._database.tell(connection, [("newcomers", table_id)])
            return bool(connection.execute(answer).rowcount)

        return await self._database.transact(work)

    async def stop_waiting(self, table_id: int, short_code: str, device: Device) -> None:
        def work(connection: Connection) -> None:
            connection.execute(newcomers.delete().where(_own(short_code, device)))
            self._database.tell(connection, [("newcomers", table_id)])

        await self._database.transact(work)

    async def _tables(self, which: ColumnElement[bool]) -> list[AccessRow]:
        rows = await self._database.read(lambda c: c.execute(_TABLES.where(which)).all())
        found: dict[int, AccessRow] = {}
        for id, code, link_code, setting, device in rows:
            table = found.setdefault(id, AccessRow(id, code, link_code, setting, set()))
            if device:
                table.removed_by.add(device)
        return list(found.values())

    async def _newcomers(self, which: ColumnElement[bool]) -> list[NewcomerRow]:
        query = _NEWCOMERS.where(which, newcomers.c.expires > time.time())
        return await self._database.read(
            lambda c: [NewcomerRow._make(row) for row in c.execute(query)]
        )


def _own(short_code: str, device: Device) -> ColumnElement[bool]:
    return (newcomers.c.short_code == short_code) & (newcomers.c.device == device)


def _waiting_at(table_id: int) -> ColumnElement[bool]:
    return (newcomers.c.table_id == table_id) & newcomers.c.let_in.is_(None)
