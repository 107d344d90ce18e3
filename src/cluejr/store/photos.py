"""`Photos` in SQL."""

import time
from collections.abc import Collection, Mapping

from sqlalchemy import Connection, select

from cluejr.case.photo import PHOTO_NAME
from cluejr.store.database import Database
from cluejr.store.schema import cases, classes, photos, tables

_CASES = (cases.c.body, tables.c.case_copy, classes.c.case_copy)


class SqlPhotos:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, names: Collection[str]) -> dict[str, str]:
        query = select(photos.c.name, photos.c.url).where(photos.c.name.in_(names))
        return await self._database.read(lambda c: dict(c.execute(query).all()))

    async def put(self, new: Mapping[str, str]) -> None:
        await self._database.transact(lambda it: put_photos(self._database, it, new))

    async def sweep(self, before: float) -> None:
        old = photos.c.at < before

        def find_unused(connection: Connection) -> set[str]:
            unused = set(connection.scalars(select(photos.c.name).where(old)))
            for column in _CASES if unused else ():
                for text in connection.scalars(select(column).where(column.contains("photo:"))):
                    unused.difference_update(PHOTO_NAME.findall(text))
            return unused

        # The search is a read of its own, so that no action waits for it.
        unused = await self._database.read(find_unused)

        def delete(connection: Connection) -> None:
            for name in sorted(unused):
                connection.execute(photos.delete().filter_by(name=name).where(old))

        if unused:
            await self._database.transact(delete)


def put_photos(database: Database, connection: Connection, new: Mapping[str, str]) -> None:
    now = time.time()
    # In order, so that two servers cannot each wait for a row that the other has locked.
    rows = [{"name": name, "url": url, "at": now} for name, url in sorted(new.items())]
    upsert = database.insert(photos).on_conflict_do_update(
        index_elements=["name"], set_={"at": now}
    )
    connection.execute(upsert, rows)
