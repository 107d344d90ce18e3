"""The guests of a site: other devices that reach this one through a relay.

A guest is known by her public key, which the page has checked against each message. She is let in
by an invitation's secret, and has one table at a time. Only this decides what she may reach.
"""

import asyncio
import json
import re
import secrets
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import asdict, dataclass, field
from typing import NamedTuple

from cluejr.app.cases.photos import photo_names
from cluejr.app.ports.storage import Conflict, GuestStore, Storage, Unavailable
from cluejr.app.tables.connection import Connection
from cluejr.app.tables.registry import TableRegistry
from cluejr.app.wire.codec import Damaged, decoding, encode
from cluejr.app.wire.faults import no_table
from cluejr.app.wire.tokens import device_of, digest
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device

MOST_GUESTS = 5
"""At one table, besides the host."""
_PUBLIC_KEY = re.compile("[0-9a-f]{64}")


class Caller(NamedTuple):
    key: str
    secret: str = ""
    """Of the invitation that she has opened, until it has let her in."""

    @property
    def token(self) -> str:
        """It follows from her key, so that no token that she sends can make her someone else."""
        return f"guest-{self.key}"

    @property
    def device(self) -> Device:
        return device_of(self.token)


@dataclass
class GuestList:
    """A stored format."""

    key: str = ""
    """This device's private key."""
    invitations: dict[str, str] = field(default_factory=dict)
    """The secret of each that is open, by its table's code."""
    tables: dict[str, str] = field(default_factory=dict)
    """The code of each guest's table, by her key."""
    used: dict[str, list[str]] = field(default_factory=dict)
    """The keys that each open invitation has let in, by its table's code."""

    def at(self, code: str) -> list[str]:
        return [key for key, hers in self.tables.items() if hers == code]

    def place(self, key: str, code: str) -> None:
        """A table that its last guest leaves is no longer shared."""
        before = self.tables.get(key)
        if before != code and len(self.at(code)) >= MOST_GUESTS:
            raise no_table("guests-full")
        self.tables[key] = code
        if before and not self.at(before):
            self.close(before)

    def close(self, code: str) -> None:
        self.invitations.pop(code, None)
        self.used.pop(code, None)

    def admit(self, caller: Caller) -> str:
        """The code of her table. A link that she opens again does not take her from a later one."""
        for code, secret in list(self.invitations.items()):
            is_right = secrets.compare_digest(digest(secret), digest(caller.secret))
            if is_right and caller.key not in self.used.get(code, ()):
                self.place(caller.key, code)
                self.used.setdefault(code, []).append(caller.key)
        if caller.key not in self.tables:
            raise no_table("invitation-closed" if caller.secret else "guest-removed")
        return self.tables[caller.key]


class Guests:
    def __init__(self, storage: Storage, registry: TableRegistry) -> None:
        self._storage = storage
        self._registry = registry
        self._lock = asyncio.Lock()
        self._connections: defaultdict[str, set[Connection]] = defaultdict(set)

    async def read(self) -> GuestList:
        return _decode(await self._store.read())

    async def invite(self, code: str) -> None:
        async with self._changing() as guests:
            guests.key = guests.key or secrets.token_hex(32)
            guests.invitations.setdefault(code, secrets.token_hex(16))

    async def close_invitation(self, code: str) -> None:
        async with self._changing() as guests:
            guests.close(code)

    async def bring(self, key: str, code: str) -> None:
        """A guest of another table comes to this one, with no new link."""
        async with self._changing() as guests:
            if key not in guests.tables:
                raise Refusal("not-found")
            guests.place(key, code)
        self._disconnect(key, _moved(code))

    async def remove(self, key: str, host: Device) -> None:
        """Every invitation that she has used is closed, or it would let her in under a new key."""
        async with self._changing() as guests:
            code = guests.tables.pop(key, None)
            for used in [it for it, keys in guests.used.items() if key in keys]:
                guests.close(used)
        self._disconnect(key, no_table("guest-removed"))
        if code and await self._storage.directory.has(code):
            await (await self._registry.get(code)).send_away(Caller(key).device, host)

    async def forget_table(self, code: str) -> None:
        if self._storage.guests is None:
            return
        async with self._changing() as guests:
            guests.close(code)
            for key in (keys := guests.at(code)):
                del guests.tables[key]
        for key in keys:
            self._disconnect(key, no_table("guest-removed"))

    async def shared_tables(self) -> list[int]:
        """The ids of those that a guest may come to. Even an unplayed lobby is kept for her."""
        if self._storage.guests is not None:
            with suppress(Unavailable, Damaged):
                guests = await self.read()
                codes = {*guests.invitations, *guests.tables.values()}
                return [row.id for code in codes if (row := await self._storage.logs.find(code))]
        return []

    async def admit(self, caller: Caller, code: str) -> None:
        """Refuses unless `code` is her table's."""
        if not _PUBLIC_KEY.fullmatch(caller.key):
            raise Refusal("bad-token")
        async with self._changing() as guests:
            hers = guests.admit(caller)
        if hers != code:
            raise _moved(hers)

    @contextmanager
    def connected(self, caller: Caller, connection: Connection) -> Iterator[None]:
        self._connections[caller.key].add(connection)
        try:
            yield
        finally:
            self._connections[caller.key].remove(connection)
            if not self._connections[caller.key]:
                del self._connections[caller.key]

    async def check_request(self, caller: Caller, method: str, path: str) -> None:
        """She may have her table's results and photos, and her own record counted."""
        if code := (await self.read()).tables.get(caller.key):
            route = f"{method} {path}"
            results = rf"GET /api/tables/{code}/(record|results/[0-9]+(/record)?)"
            # That route stores nothing, and reads only what it is sent.
            if route == "POST /api/child" or re.fullmatch(results, route):
                return
            case = (await self._registry.get(code)).table.case
            if route in {f"GET /api/photos/{name}" for name in photo_names(case)}:
                return
        raise Refusal("not-found")

    def _disconnect(self, key: str, why: Refusal) -> None:
        for connection in self._connections.get(key, ()):
            connection.end(why)

    @property
    def _store(self) -> GuestStore:
        if (store := self._storage.guests) is None:
            raise Refusal("not-found")
        return store

    @asynccontextmanager
    async def _changing(self) -> AsyncIterator[GuestList]:
        async with self._lock:
            before = await self._store.read()
            guests = _decode(before)
            yield guests
            changed = guests != _decode(before)
            if changed and not await self._store.replace(before, encode(asdict(guests))):
                raise Conflict  # with another tab


def _decode(text: str | None) -> GuestList:
    with decoding():
        return GuestList(**json.loads(text or "{}"))


def _moved(code: str) -> Refusal:
    refusal = no_table("guest-moved")
    refusal.gaps = {"code": code}
    return refusal
