"""The way out to one socket. Sending never waits, so a slow client delays nobody else."""

import asyncio
import time
from collections import deque
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from cluejr.server.messages import frame
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device

_GOODBYE_SECONDS = 5


class Line:
    def __init__(self, socket: WebSocket, backlog: int) -> None:
        self.device: Device = ""
        self.heard = time.monotonic()
        self.ended = asyncio.Event()
        self._socket = socket
        self._backlog = backlog
        self._outbox: deque[str] = deque()
        self._resting: asyncio.Future[None] | None = None
        self._sending = asyncio.create_task(self._send_all())

    def send(self, text: str) -> None:
        if self.ended.is_set():
            return
        if len(self._outbox) < self._backlog:
            self._outbox.append(text)
            self._stir()
        else:  # when it comes back, one whole `table` will do for all of these
            self._outbox.clear()
            self.end()

    def end(self, why: Refusal | None = None) -> None:
        if why:
            self.send(frame("bye", **why.to_dict()))
        self.ended.set()
        self._stir()

    async def close(self) -> None:
        """Send what is left, if the client will take it."""
        self.end()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._sending, _GOODBYE_SECONDS)

    def _stir(self) -> None:
        if self._resting and not self._resting.done():
            self._resting.set_result(None)

    async def _send_all(self) -> None:
        socket, outbox, loop = self._socket, self._outbox, asyncio.get_running_loop()
        with suppress(WebSocketDisconnect, RuntimeError):  # the ways to hear that it has closed
            while outbox or not self.ended.is_set():
                if outbox:
                    await socket.send({"type": "websocket.send", "text": outbox.popleft()})
                else:
                    self._resting = loop.create_future()
                    await self._resting
            await socket.close()
        self.end()
