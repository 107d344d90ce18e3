"""Who may open a table.

Whoever has its code may. An old code can be guessed, so it serves only the devices that belong at
that table, and every other device gets the same answer whether or not the table exists. A table
that every family has removed is deleted.
"""

import json
from contextlib import suppress
from typing import NamedTuple

from cluejr.app.cases.photos import PhotoStore
from cluejr.app.ports.storage import AccessRow, Storage, Unavailable
from cluejr.app.tables.registry import TableRegistry
from cluejr.app.wire.codec import Damaged, decoding
from cluejr.app.wire.faults import no_table
from cluejr.app.wire.tokens import digest
from cluejr.table.codes import is_old, read_code
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device, Setting


class OpenedTable(NamedTuple):
    code: str
    link_code: str
    """The code to put in a link. It differs only from an old code."""


class TableAccess:
    def __init__(self, storage: Storage, registry: TableRegistry, photos: PhotoStore) -> None:
        self._storage = storage
        self._registry = registry
        self._photos = photos

    async def open_table(
        self, text: str, device: Device | None, pass_: str | None = None
    ) -> OpenedTable:
        """`pass_` is the owner's hand-over pass, which may be all that its device has."""
        if (code := read_code(text)) is None:
            raise no_table("table-gone")
        if (access := self._storage.access) is None:
            if await self._storage.directory.has(code):
                return OpenedTable(code, code)
            raise no_table("table-elsewhere")
        row = await access.table(code)
        if row and await self._serves(row, code, device, pass_):
            if not _is_abandoned(row):
                return OpenedTable(row.code, row.link_code)
            await self._delete([row])
        classes = self._storage.classes
        reason = await classes.why_closed(code, device) if classes and device else None
        raise no_table(reason or ("old-link" if is_old(code) else "table-gone"))

    async def link_codes(self) -> dict[str, str]:
        """Those of the tables that have an old code, by that code."""
        return await self._storage.access.link_codes() if self._storage.access else {}

    async def remove_from_list(self, text: str, device: Device) -> None:
        code = read_code(text) or ""
        if (access := self._storage.access) is None:
            await self._storage.directory.hide(code, device)
        elif row := await access.table(code):
            await self._storage.directory.hide(row.code, device)
            # Read again, as another family may have removed it at the same moment.
            if (row := await access.table(code)) and _is_abandoned(row):
                await self._delete([row])

    async def delete_abandoned(self) -> None:
        """Those from an earlier release, and those whose last family has left its seat."""
        if access := self._storage.access:
            await self._delete(list(filter(_is_abandoned, await access.removed_by_anyone())))

    async def clear_up(self) -> None:
        with suppress(Unavailable):
            await self.delete_abandoned()

    async def _serves(
        self, row: AccessRow, code: str, device: Device | None, pass_: str | None
    ) -> bool:
        if not is_old(code) or belongs(row, device):
            return True
        return bool(pass_ and await self._storage.passes.lost_device(row.id, digest(pass_)))

    async def _delete(self, rows: list[AccessRow]) -> None:
        for row in rows:
            with suppress(Refusal):  # deleted meanwhile
                await self._registry.delete(row.code)
        if rows:
            await self._photos.sweep()


def belongs(row: AccessRow, device: Device | None) -> bool:
    """Whether the device sits at the table, may take a seat back, hosts it or teaches its class."""
    setting = _setting(row)
    return setting is not None and device in setting.members | _teacher(setting)


def _is_abandoned(row: AccessRow) -> bool:
    if not row.removed_by or (setting := _setting(row)) is None:
        return False
    # A program has no list to take a table off, and a device whose seat has moved may be lost.
    programs = {seat.device for seat in setting.seats if seat.is_program}
    people = {seat.device for seat in setting.seats if seat.device and not seat.is_program}
    families = people | ({setting.host} - programs) | _teacher(setting)
    return (families or {setting.host}) <= row.removed_by


def _teacher(setting: Setting) -> set[Device]:
    return {setting.in_class.teacher} if setting.in_class else set()


def _setting(row: AccessRow) -> Setting | None:
    with suppress(Damaged), decoding():
        return Setting.from_dict(json.loads(row.setting))
    return None
