"""The cases that people have made in the page."""

import json
import time
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, func, select

from cluejr.rules.case import Case
from cluejr.store.codec import decode_case, decoding, encode, encode_case
from cluejr.store.database import Database
from cluejr.store.errors import Damaged
from cluejr.store.schema import cases
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device, TableRules


class Shelved(NamedTuple):
    ref: str
    case: Case
    house_rules: TableRules = TableRules()
    maker: Device | None = None


class CaseShelf:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, ref: str) -> Shelved | None:
        found = await self._find(ref=ref)
        return found[0] if found else None

    async def made_by(self, device: Device) -> list[Shelved]:
        return await self._find(maker=device)

    async def add(self, shelved: Shelved, most_each: int, most: int) -> None:
        count = select(func.count()).select_from(cases)

        def work(connection: Connection) -> None:
            connection.execute(cases.delete().filter_by(ref=shelved.ref))  # if it is sent again
            own = connection.execute(count.filter_by(maker=shelved.maker)).scalar_one()
            if own >= most_each or connection.execute(count).scalar_one() >= most:
                raise Refusal("too-many-cases")
            connection.execute(cases.insert(), _row(shelved))

        await self._database.transact(work)

    async def replace(self, shelved: Shelved) -> None:
        update = cases.update().filter_by(ref=shelved.ref).values(_row(shelved))
        await self._database.transact(lambda connection: connection.execute(update).close())

    async def delete(self, ref: str) -> None:
        delete = cases.delete().filter_by(ref=ref)
        await self._database.transact(lambda connection: connection.execute(delete).close())

    async def _find(self, **where: str) -> list[Shelved]:
        def query(connection: Connection) -> list[Shelved]:
            found = []
            for row in connection.execute(select(cases).filter_by(**where).order_by(cases.c.at)):
                with suppress(Damaged):  # one damaged case must not hide the rest
                    found.append(_read(row))
            return found

        return await self._database.read(query)


def _row(shelved: Shelved) -> dict[str, Any]:
    return {
        "ref": shelved.ref,
        "maker": shelved.maker,
        "body": encode_case(shelved.case),
        "house_rules": encode(shelved.house_rules._asdict()),
        "at": time.time(),
    }


def _read(row: Row[Any]) -> Shelved:
    with decoding():
        rules = TableRules(**json.loads(row.house_rules))
        return Shelved(row.ref, decode_case(row.body), rules, row.maker)
