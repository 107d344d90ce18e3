"""Joining by a link or a short code.

A link's code opens its table or class at once. A short code can be guessed, so it lasts only a few
minutes, wrong ones are limited, and at a family's table someone has to let the newcomer in. She
asks again every second or two until she has an answer, and each time every server tells its devices
at that table. So a lost note, a restart or a newcomer who walks away needs no repair.
"""

from typing import TypedDict

from cluejr.app.joining.access import TableAccess, belongs
from cluejr.app.joining.classroom import Classroom
from cluejr.app.limits.address_limits import AddressLimits
from cluejr.app.ports.storage import Access, ClassRow, Full, NewcomerRow
from cluejr.app.tables.registry import TableRegistry
from cluejr.app.tables.services import Services
from cluejr.app.wire.faults import no_table
from cluejr.table.codes import SHORT_LETTERS, is_old, new_codes, read_code, read_short_code
from cluejr.table.presence import Newcomer, has_a_say
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device


class JoinReply(TypedDict):
    code: str | None
    """The table to open, or None while the newcomer waits."""
    number: int | None
    """While she waits, this is on her screen and in the question at the table."""


class Invitations:
    def __init__(
        self,
        services: Services,
        registry: TableRegistry,
        tables: TableAccess,
        classroom: Classroom,
        addresses: AddressLimits,
    ) -> None:
        self._storage, self._limits = services.storage, services.limits
        self._registry = registry
        self._tables = tables
        self._classroom = classroom
        self._addresses = addresses

    async def short_code(self, link_code: str) -> str:
        """It stays the same for as long as it is asked for again in time."""
        seconds = self._limits.short_code_seconds
        return await self._access.show(link_code, new_codes(SHORT_LETTERS), seconds)

    async def may_let_in(self, code: str, device: Device) -> bool:
        setting = (await self._registry.get(code)).table.setting
        return has_a_say(setting, device) and not setting.in_class

    async def join(self, text: str, device: Device, address: str) -> JoinReply:
        if short_code := read_short_code(text):
            return await self._join_by_short_code(short_code, device, address)
        code = read_code(text) or ""
        found = await self._classroom.with_code(code)
        if found and (not is_old(code) or await self._classroom.has(found, device)):
            return await self._join_class(found, device, address)
        try:
            return _joined((await self._tables.open_table(code, device)).link_code)
        except Refusal:
            if code and not is_old(code):
                raise Refusal("no-class") from None
            raise no_table("wrong-code") from None

    async def answer(self, code: str, device: Device, newcomer: str, let_in: bool) -> None:
        if not await self.may_let_in(code, device):
            raise Refusal("not-seated")
        id, seconds = (await self._registry.get(code)).id, self._limits.short_code_seconds
        was_waiting = await self._access.answer(id, newcomer, let_in, seconds)
        await self.show_newcomers(id)
        if not was_waiting:
            raise Refusal("no-newcomer")

    async def stop_waiting(self, text: str, device: Device) -> None:
        short_code = read_short_code(text) or ""
        if own := await self._access.newcomer(short_code, device):
            await self._access.stop_waiting(own.table_id, short_code, device)
            await self.show_newcomers(own.table_id)

    async def show_newcomers(self, table_id: int) -> None:
        """Tell this server's devices at that table who is waiting."""
        if live := self._registry.by_id.get(table_id):
            async with live.lock:  # so that an older list cannot replace a newer one
                rows = await self._access.waiting(table_id)
                live.broadcaster.set_newcomers({Newcomer(r.id, r.number): r.expires for r in rows})

    @property
    def _access(self) -> Access:
        if (access := self._storage.access) is None:
            raise Refusal("not-found")
        return access

    async def _join_by_short_code(self, short_code: str, device: Device, address: str) -> JoinReply:
        if own := await self._access.newcomer(short_code, device):
            if own.let_in is None:
                own = await self._wait(own.table_id, short_code, device)
            return await self._reply(own, short_code, device)
        link_code = await self._access.link_code_for(short_code) or ""
        if found := await self._classroom.with_code(link_code):
            if not await self._classroom.has(found, device):
                self._addresses.check_may_guess(address)
            return await self._join_class(found, device, address)
        table = await self._access.table(link_code)
        if table and belongs(table, device):
            return _joined(table.code)
        self._addresses.check_may_guess(address)
        if table is None:
            self._addresses.count_wrong_guess(address)
            raise no_table("wrong-code")
        return await self._reply(await self._wait(table.id, short_code, device), short_code, device)

    async def _wait(self, table_id: int, short_code: str, device: Device) -> NewcomerRow:
        seconds, most = self._limits.newcomer_seconds, self._limits.newcomers
        try:
            own = await self._access.wait(table_id, short_code, device, seconds, most)
        except Full:
            raise Refusal("too-many-newcomers") from None
        await self.show_newcomers(table_id)
        return own

    async def _reply(self, own: NewcomerRow, short_code: str, device: Device) -> JoinReply:
        if own.let_in is None:
            return {"code": None, "number": own.number}
        if own.let_in:
            return _joined(own.link_code)
        # She may ask again, since a child may have tapped the wrong button.
        await self._access.stop_waiting(own.table_id, short_code, device)
        raise Refusal("not-let-in")

    async def _join_class(self, found: ClassRow, device: Device, address: str) -> JoinReply:
        if not await self._classroom.has(found, device):
            self._addresses.count_new_thing(address)
        return _joined(await self._classroom.join(found, device))


def _joined(code: str) -> JoinReply:
    return {"code": code, "number": None}
