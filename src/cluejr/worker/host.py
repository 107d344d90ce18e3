"""The application, joined to the page by `postMessage`."""

import asyncio
import gc
import json
from collections.abc import AsyncIterator, Awaitable
from dataclasses import replace
from functools import cache
from importlib.resources import files
from math import inf
from sys import maxsize
from typing import Protocol
from urllib.parse import unquote

from cluejr.app import routes, session
from cluejr.app.joining.guests import Caller
from cluejr.app.limits import Limits
from cluejr.app.state import AppState, Options
from cluejr.app.tables.connection import Closed, Connection
from cluejr.app.wire.web import Request
from cluejr.case.case import Case
from cluejr.case.case_reader import read_case
from cluejr.files import BUILT_IN, load_case
from cluejr.text import catalogue
from cluejr.worker.fallback import Fallback
from cluejr.worker.jobs import WorkerJobs
from cluejr.worker.keyvalues import IndexedDb
from cluejr.worker.storage import KeyedStorage

EXTRA_CASES = "cases.json"
"""Beside this file, in a site that was built with `--cases`."""
# A hidden tab's heartbeat may be slowed to once a minute, and a backup may be of any size.
_LIMITS = replace(Limits(), silence_seconds=inf, backup_bytes=maxsize, backup_values=maxsize)


class Page(Protocol):
    """What `web/src/host/site/worker.ts` offers.

    Text that can be long goes as bytes: Pyodide takes 30 bytes of memory to pass each character.
    """

    def post(self, kind: str, id: int, value: object) -> None: ...
    def respond(self, id: int, status: int, media_type: str, body: bytes) -> None: ...
    def read(self, first: str, last: str) -> Awaitable[str]: ...
    def write(self, changes: bytes, expected: str) -> Awaitable[bool]: ...
    def job(self, job: str) -> Awaitable[str]: ...


class PageConnection(Connection):
    def __init__(self, page: Page, id: int) -> None:
        super().__init__(address="")
        self.inbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._page = page
        self._id = id

    async def receive(self) -> str:
        if (text := await self.inbox.get()) is None:
            raise Closed
        return text

    def send(self, text: str) -> None:
        if not self.ended.is_set():
            self._page.post("message", self._id, text)


class GuestConnection(PageConnection):
    async def receive(self) -> str:
        text = await super().receive()
        if self.ended.is_set() or len(text) > _LIMITS.message_bytes:
            raise Closed
        return text


class WorkerHost:
    def __init__(self, page: Page, seed: str = "") -> None:
        self._page = page
        self._connections: dict[int, PageConnection] = {}
        disk = IndexedDb(page.read, lambda changes, before: page.write(changes.encode(), before))
        store = Fallback(disk, lambda kept: page.post("kept", 0, kept))
        options = Options(cases=_extra_cases(), limits=_LIMITS, seed=seed or None)
        self.state = AppState(
            options, KeyedStorage(store, store.write_to_disk), WorkerJobs(page.job)
        )
        self.state.start()

    def request(self, id: int, token: str, method: str, path: str, body: memoryview) -> None:
        request = Request[object](method, unquote(path), _chunks(bytes(body)), token)
        self.state.tasks.start(self._answer(id, request))

    def guest_request(self, id: int, key: str, method: str, path: str, body: str) -> None:
        request = Request[object](method, unquote(path), _chunks(body.encode(errors="replace")))
        self.state.tasks.start(self._answer(id, request, Caller(key)))

    def open(self, id: int) -> None:
        self._connections[id] = PageConnection(self._page, id)
        self.state.tasks.start(self._serve(id))

    def guest_open(self, id: int, key: str, secret: str) -> None:
        self._connections[id] = GuestConnection(self._page, id)
        self.state.tasks.start(self._serve(id, Caller(key, secret)))

    def message(self, id: int, text: str) -> None:
        if connection := self._connections.get(id):
            connection.inbox.put_nowait(text)

    def close(self, id: int) -> None:
        if connection := self._connections.get(id):
            connection.inbox.put_nowait(None)

    def refresh(self) -> None:
        """Another tab may have written."""
        for live in self.state.registry.by_id.values():
            self.state.tasks.start(live.refresh())

    async def _answer(self, id: int, request: Request[object], guest: Caller | None = None) -> None:
        text, status, media_type, _ = await routes.handle(self.state, request, guest)
        self._page.respond(id, status, media_type, text.encode(errors="backslashreplace"))

    async def _serve(self, id: int, guest: Caller | None = None) -> None:
        try:
            await session.serve(self.state, self._connections[id], guest)
        finally:
            del self._connections[id]
            self._page.post("closed", id, "")


def warm_up() -> None:
    """Do all that is the same at every start, so that a snapshot of memory holds it."""
    catalogue()
    _extra_cases()
    for id in BUILT_IN:
        load_case(id)
    gc.collect()  # a file that is still open would not be in the snapshot
    gc.freeze()


@cache
def _extra_cases() -> dict[str, Case]:
    file = files("cluejr.worker").joinpath(EXTRA_CASES)
    cases = map(read_case, json.loads(file.read_bytes())) if file.is_file() else ()
    return {case.id: case for case in cases}


async def _chunks(body: bytes) -> AsyncIterator[bytes]:
    yield body
