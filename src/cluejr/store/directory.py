"""`Directory` in SQL."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, exists, or_, select

from cluejr.app.ports.storage import FinishedGame, ListedRow
from cluejr.store.database import Database
from cluejr.store.schema import games, log, members, tables
from cluejr.table.setting import Device


def _latest(column: ColumnElement[Any], table_id: ColumnElement[Any]) -> ColumnElement[Any]:
    entries = select(column).where(log.c.table_id == table_id)
    return entries.order_by(log.c.version.desc()).limit(1).correlate_except(log).scalar_subquery()


_UPDATED = _latest(log.c.at, tables.c.id)
_NEWEST_FIRST = _UPDATED.desc(), tables.c.id.desc()
_LISTED = select(tables, _UPDATED.label("updated")).order_by(*_NEWEST_FIRST)
_STARTED = exists().where(games.c.table_id == tables.c.id)
_PREPARED = tables.c.stage == "prepared"
_FINISHED = exists().where(games.c.table_id == tables.c.id, games.c.last_version.is_not(None))
_others = members.alias()
_JOINED = exists().where(_others.c.table_id == tables.c.id, _others.c.device != tables.c.maker)
_PLAYED_SINCE = (
    exists()
    .where(
        log.c.table_id == members.c.table_id,
        log.c.version > members.c.hidden_at,
        log.c.device == members.c.device,
    )
    .correlate(members)
)
REMOVED = members.c.hidden_at.is_not(None) & ~_PLAYED_SINCE
"""Whether a member has taken its table off its lists."""


def _shown_to(device: Device) -> Select[Any]:
    return _LISTED.join(members).where(members.c.device == device, ~REMOVED)


class SqlDirectory:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def has(self, code: str, member: Device | None = None) -> bool:
        query = select(tables.c.id).filter_by(code=code)
        if member:
            query = query.join(members).where(members.c.device == member)
        return await self._database.read(lambda connection: bool(connection.scalar(query)))

    async def unfinished(self, device: Device, most: int) -> list[ListedRow]:
        going = or_(tables.c.stage == "game", (tables.c.stage != "over") & _JOINED)
        return await self._list(_shown_to(device).where(going).limit(most))

    async def finished(self, device: Device, most: int) -> list[ListedRow]:
        return await self._list(_shown_to(device).where(_FINISHED).limit(most))

    async def finished_games(self, device: Device) -> list[FinishedGame]:
        query = (
            select(tables.c.code, games.c.round)
            .select_from(tables.join(members).join(games, games.c.table_id == tables.c.id))
            .where(members.c.device == device, ~REMOVED, games.c.last_version.is_not(None))
            .order_by(*_NEWEST_FIRST, games.c.round.desc())
        )
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return [FinishedGame(*row) for row in rows]

    async def all(self, most: int) -> list[ListedRow]:
        return await self._list(_LISTED.where(_STARTED | _JOINED | _PREPARED).limit(most))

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
        old = ~_STARTED & ~_PREPARED & (lobbies_before > _UPDATED)
        if all_before is not None:
            old |= all_before > _UPDATED
        return await self._delete(old & tables.c.id.not_in(in_use))

    async def _delete(self, which: ColumnElement[bool]) -> list[int]:
        def work(connection: Connection) -> list[int]:
            ids = list(connection.scalars(tables.delete().where(which).returning(tables.c.id)))
            self._database.tell(connection, [("deleted", id) for id in ids])
            return ids

        return await self._database.transact(work)

    async def _list(self, query: Select[Any]) -> list[ListedRow]:
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return [
            ListedRow(r.code, r.stage, r.updated or 0, r.case_copy, r.setting, r.ref) for r in rows
        ]
