"""Keeps a class within the 200 requests that a quick tunnel carries at a time.

A tablet that is loading the page may have `LOADING_REQUESTS` open. One that is waiting for the page
has one, and one that is playing has two: its socket, and a pack of the voice. So the page is sent
to a few tablets at a time, and a class has at most `MOST_TABLETS`.
"""

import asyncio
from collections import deque
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

MOST_TABLETS = 50
MOST_LOADING = 4
LOADING_REQUESTS = 20
_LOADING_SECONDS = 5
"""A page that opens no socket is taken to have loaded after this long."""
_LONGEST_WAIT_SECONDS = 60
"""The tunnel gives up on a request after 100 seconds."""


class Arrivals:
    def __init__(self, app: ASGIApp, tunnel_url: str) -> None:
        self._app = app
        self._host = urlsplit(tunnel_url).netloc
        self._places = asyncio.Semaphore(MOST_LOADING)
        self._loading: deque[asyncio.TimerHandle] = deque()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        if headers.get("host") == self._host:
            if scope["type"] == "websocket":
                self._finish_oldest()
            elif "text/html" in headers.get("accept", ""):
                try:
                    await self._wait_for_place()
                except asyncio.CancelledError:  # the server is stopping
                    return
        await self._app(scope, receive, send)

    async def _wait_for_place(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_WAIT_SECONDS):
                await self._places.acquire()
            timer = asyncio.get_running_loop().call_later(_LOADING_SECONDS, self._finish_oldest)
            self._loading.append(timer)

    def _finish_oldest(self) -> None:
        """A school's tablets share an address, so we cannot tell which of them has loaded."""
        if self._loading:
            self._loading.popleft().cancel()
            self._places.release()
