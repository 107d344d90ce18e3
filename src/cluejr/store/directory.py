"""Finding, listing and deleting tables, without reading their logs."""

import json
from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, Select, exists, or_, select

from cluejr.rules.case import Case
from cluejr.store.codec import decode_case, decoding
from cluejr.store.database import Database
from cluejr.store.errors import Damaged
from cluejr.store.schema import games, log, members, tables
from cluejr.table.setting import Device, Setting
from cluejr.table.table import Stage


class Listing(NamedTuple):
    code: str
    stage: Stage
    updated: float
    case: Case | None = None
    """None, like `setting`, if the table is damaged."""
    setting: Setting | None = None


def _latest(column: ColumnElement[Any], table_id: ColumnElement[Any]) -> ColumnElement[Any]:
    entries = select(column).where(log.c.table_id == table_id)
    return entries.order_by(log.c.version.desc()).limit(1).correlate_except(log).scalar_subquery()


_UPDATED = _latest(log.c.at, tables.c.id)
_LISTED = select(tables, _UPDATED.label("updated")).order_by(_UPDATED.desc(), tables.c.id.desc())
_STARTED = exists().where(games.c.table_id == tables.c.id)
_others = members.alias()
_JOINED = exists().where(_others.c.table_id == tables.c.id, _others.c.device != tables.c.maker)


class Directory:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def has(self, code: str, member: Device | None = None) -> bool:
        """Whether there is such a table and, if one is named, `member` has ever belonged to it."""
        query = select(tables.c.id).filter_by(code=code)
        if member:
            query = query.join(members).where(members.c.device == member)
        return await self._database.read(lambda connection: bool(connection.scalar(query)))

    async def unfinished(self, device: Device, most: int) -> list[Listing]:
        """A device's games, and its lobbies that others have joined, newest first."""
        played_since = exists().where(
            log.c.table_id == tables.c.id,
            log.c.version > members.c.hidden_at,
            log.c.device == device,
        )
        query = _LISTED.join(members).where(
            members.c.device == device,
            or_(members.c.hidden_at.is_(None), played_since),
            or_(tables.c.stage == "game", (tables.c.stage == "lobby") & _JOINED),
        )
        listings = await self._list(query.limit(most))
        return [each for each in listings if each.setting and device in each.setting.members]

    async def all(self, most: int) -> list[Listing]:
        """Every table but the lobbies that only their maker has seen."""
        return await self._list(_LISTED.where(_STARTED | _JOINED).limit(most))

    async def hide(self, code: str, device: Device) -> None:
        id = select(tables.c.id).filter_by(code=code).scalar_subquery()
        membership = members.update().filter_by(table_id=id, device=device)
        hiding = membership.values(hidden_at=_latest(log.c.version, members.c.table_id))
        await self._database.transact(lambda connection: connection.execute(hiding).close())

    async def delete(self, code: str) -> list[int]:
        return await self._delete(tables.c.code == code)

    async def expire(
        self, lobbies_before: float, all_before: float | None, in_use: Collection[int]
    ) -> list[int]:
        """Delete tables last changed before a time: those never played at, or all."""
        old = ~_STARTED & (lobbies_before > _UPDATED)
        if all_before is not None:
            old |= all_before > _UPDATED
        return await self._delete(old & tables.c.id.not_in(in_use))

    async def _delete(self, which: ColumnElement[bool]) -> list[int]:
        def work(connection: Connection) -> list[int]:
            ids = list(connection.scalars(tables.delete().where(which).returning(tables.c.id)))
            self._database.tell(connection, [("deleted", id) for id in ids])
            return ids

        return await self._database.transact(work)

    async def _list(self, query: Select[Any]) -> list[Listing]:
        return await self._database.read(lambda c: list(map(_listing, c.execute(query))))


def _listing(row: Row[Any]) -> Listing:
    listing = Listing(row.code, row.stage, row.updated or 0)
    try:
        with decoding():
            setting = Setting.from_dict(json.loads(row.setting))
            return listing._replace(case=decode_case(row.case_copy), setting=setting)
    except Damaged:
        return listing
