"""`Connection` over a WebSocket."""

import asyncio
from collections import deque
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from cluejr.app.tables.connection import Closed, Connection
from cluejr.table.refusal import Refusal

_GOODBYE_SECONDS = 5


class SocketConnection(Connection):
    def __init__(self, socket: WebSocket, address: str, backlog: int) -> None:
        super().__init__(address)
        self._socket = socket
        self._backlog = backlog
        self._outbox: deque[str] = deque()
        self._resting: asyncio.Future[None] | None = None
        self._sending = asyncio.create_task(self._send_all())

    async def receive(self) -> str:
        try:
            message = await self._socket.receive()
        except RuntimeError:  # it has closed already
            raise Closed from None
        if message["type"] == "websocket.disconnect":
            raise Closed
        text: str | None = message.get("text")
        return message["bytes"].decode(errors="replace") if text is None else text

    def send(self, text: str) -> None:
        if self.ended.is_set():
            return
        if len(self._outbox) < self._backlog:
            self._outbox.append(text)
            self._wake()
        else:  # when it comes back, one whole `table` will do for all of these
            self._outbox.clear()
            self.end()

    def end(self, why: Refusal | None = None) -> None:
        super().end(why)
        self._wake()

    async def close(self) -> None:
        """Send what is left, if the client will take it."""
        self.end()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._sending, _GOODBYE_SECONDS)

    def _wake(self) -> None:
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
