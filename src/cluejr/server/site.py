"""One running server's parts, which every route can reach."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from cluejr.rules.case import Case
from cluejr.server.faults import Chores, report
from cluejr.server.hall import Hall
from cluejr.server.library import Library
from cluejr.server.limits import Allowances, Limits
from cluejr.server.planner import Planner
from cluejr.server.room import Services
from cluejr.store.store import Store
from cluejr.table.codes import read_code
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device


@dataclass(frozen=True)
class Options:
    database: str
    public_url: str | None = None
    cases: Mapping[str, Case] = field(default_factory=dict)
    keep_days: float | None = None
    limits: Limits = field(default_factory=Limits)


def address_of(connection: HTTPConnection) -> str:
    """Only for limits: behind a tunnel, everyone comes from this machine."""
    return connection.client.host if connection.client else ""


class Site:
    def __init__(self, options: Options, open_lan: Callable[[], Awaitable[None]]) -> None:
        self.options = options
        self.limits = options.limits
        self.open_lan = open_lan
        self.address = options.public_url
        """Where other devices can reach this server, if they can."""
        self.owner_token = secrets.token_urlsafe(24)
        self.store = Store(options.database)
        self.library = Library(self.store.cases, options.cases)
        self.planner = Planner()
        self.chores = Chores()
        self.hall = Hall(Services(self.store, self.planner, self.chores, self.limits))
        self.new_things = Allowances(self.limits.new_things)
        self._wrong_codes = Allowances(self.limits.wrong_codes)

    def link(self, path: str) -> str | None:
        return self.address and self.address + path

    def is_owner(self, request: Request) -> bool:
        shown = request.headers.get("x-owner-token", "")
        return secrets.compare_digest(shown.encode(), self.owner_token.encode())

    async def admit(self, typed: str, address: str, device: Device | None) -> str:
        """The code of the table that was asked for.

        An address that has tried too many wrong codes is not told even of right ones, or it could
        go on guessing. That never keeps a device from a table to which it belongs.
        """
        code, directory = read_code(typed), self.store.directory
        room = self.hall.rooms.get(code or "")
        found = code and ((room and not room.closed) or await directory.has(code))
        if not self._wrong_codes.spent(address):
            if code and found:
                return code
            self._wrong_codes.take(address)
            raise Refusal("no-table")
        if code and device and await directory.has(code, device):
            return code
        raise Refusal("too-many-guesses")

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self.hall.peers.start()
        self.chores.start(self._tick())
        self.chores.start(self._clear_up())
        try:
            yield
        finally:
            self.hall.peers.stop()
            await self.chores.stop()
            await self.store.database.close()
            self.planner.close()

    async def _tick(self) -> None:
        while True:
            await asyncio.sleep(self.limits.tick_seconds)
            try:
                self.hall.tick()
            except Exception as error:  # every table's clock depends on this loop
                report(error)

    async def _clear_up(self) -> None:
        while True:
            await self.hall.expire(self.options.keep_days)
            self.new_things.forget_full()
            self._wrong_codes.forget_full()
            await asyncio.sleep(self.limits.expiry_seconds)


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


TheSite = Annotated[Site, Depends(_site)]
"""For a route's parameter."""
