"""The load for `server.py`: tables of devices that follow the glow, and callers for an echo.

It frames WebSocket messages itself. With a library, the load would be the slower side, and the
echo that the server is measured against would come out too low.
"""

import asyncio
import secrets
import struct
import time
from itertools import count
from random import Random

import httpx
from pydantic_core import from_json, to_json

HANDSHAKE = (
    b"GET /ws HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
TEXT, PING, PONG = 0x81, 0x89, 0x8A
HEARTBEAT_SECONDS = 5


class Score:
    def __init__(self):
        self.waits = []
        self.faults = []
        self.running = True


class Socket(asyncio.Protocol):
    def __init__(self, score):
        self.score = score
        self._buffer = b""
        self._opened = asyncio.get_running_loop().create_future()

    async def open(self, port):
        loop = asyncio.get_running_loop()
        self.transport, _ = await loop.create_connection(lambda: self, "127.0.0.1", port)
        self.transport.write(HANDSHAKE)
        await self._opened

    def send(self, data, kind=TEXT):
        size = len(data)
        head = bytes((kind, 128 | size)) if size < 126 else struct.pack("!BBH", kind, 254, size)
        self.transport.write(head + b"\0\0\0\0" + data)  # a mask of zeros changes nothing

    def data_received(self, data):
        data = self._buffer + data
        if not self._opened.done() and b"\r\n\r\n" in data:
            data = data.partition(b"\r\n\r\n")[2]
            self._opened.set_result(None)
        while self._opened.done() and len(data) >= 2:
            start, size = (2, data[1]) if data[1] < 126 else (4, int.from_bytes(data[2:4]))
            if len(data) < start + size:
                break
            kind, payload, data = data[0], data[start : start + size], data[start + size :]
            if kind == TEXT:
                self.heard(payload)
            elif kind == PING:
                self.send(payload, PONG)
        self._buffer = data

    def connection_lost(self, error):
        if self.score.running:
            self.score.faults.append("a socket was closed")


class Caller(Socket):
    """Sends the same command again as soon as it is echoed."""

    def call(self):
        self._sent = time.perf_counter()
        self.send(b'{"type":"command","id":"1","version":1,"do":"play","seat":0,"action":"roll"}')

    def heard(self, payload):
        self.score.waits.append(time.perf_counter() - self._sent)
        self.call()


class Device(Socket):
    def __init__(self, party):
        super().__init__(party.score)
        self.party = party
        self.token = secrets.token_urlsafe(32)
        self.table = {"version": -1}

    def heard(self, payload):
        message = from_json(payload)
        if message["type"] == "table":
            self.table = message
            self.party.check()
        elif message["type"] in ("refused", "bye"):
            self.score.faults.append(message["error"])

    def beat(self):
        if self.score.running:
            self.send(b'{"type":"ping"}')
            asyncio.get_running_loop().call_later(HEARTBEAT_SECONDS, self.beat)


class Party:
    """One table. An action counts when every device has been sent the version that it made."""

    def __init__(self, score, size, seed):
        self.score = score
        self.devices = [Device(self) for _ in range(size)]
        self._random = Random(seed)
        self._ids = count()
        self._version = 0
        self._then = None

    async def sit_down(self, http, port):
        host = self.devices[0]
        wanted = {"id": "1", "case": self._random.choice(["cake", "toy"])}
        headers = {"authorization": f"Bearer {host.token}"}
        made = await http.post(f"http://127.0.0.1:{port}/api/tables", json=wanted, headers=headers)
        hello = {"type": "hello", "protocol": 1, "table": made.raise_for_status().json()["code"]}
        for device in self.devices:
            await device.open(port)
            device.send(to_json({**hello, "token": device.token}))
            asyncio.get_running_loop().call_later(self._random.random() * 5, device.beat)
        await self._level()
        for device, do in [*((device, "sit") for device in self.devices), (host, "start")]:
            self._command(device, do=do)
            await self._level()

    def play(self, every):
        """Act once in `every` seconds or, if that is 0, as fast as the server answers."""
        self._every = every
        self._due = time.perf_counter() + self._random.random() * every
        self._wait_turn()

    def check(self):
        if self._then and all(device.table["version"] >= self._version for device in self.devices):
            then, self._then = self._then, None
            then()

    async def _level(self):
        level = asyncio.Event()
        self._then = level.set
        self.check()
        await asyncio.wait_for(level.wait(), 60)

    def _command(self, device, **keys):
        envelope = {"type": "command", "id": str(next(self._ids)), "version": self._version}
        device.send(to_json(envelope | keys))
        self._version += 1

    def _wait_turn(self):
        if self._every:
            asyncio.get_running_loop().call_later(self._due - time.perf_counter(), self._act)
        else:
            self._due = time.perf_counter()
            self._act()

    def _act(self):
        if not self.score.running:
            return
        self._then = self._acted
        game = self.devices[0].table["game"]
        if (seat := game["to_move"]) is None:
            self._command(self.devices[0], do="again")
            return
        answer = self.devices[seat].table["desk"]["answer"]
        sure = answer and game["may_accuse"]
        action = f"accuse {' '.join(answer)}" if sure else self._random.choice(game["glow"])
        self._command(self.devices[seat], do="play", seat=seat, action=action)

    def _acted(self):
        # From when it was due, not when it was sent, so that a stall cannot hide its own cost.
        self.score.waits.append(time.perf_counter() - self._due)
        self._due += self._every
        self._wait_turn()


async def start_tables(port, score, tables, size, every):
    parties = [Party(score, size, seed) for seed in range(tables)]
    async with httpx.AsyncClient(trust_env=False, timeout=60) as http:
        for first in range(0, tables, 10):
            await asyncio.gather(*(p.sit_down(http, port) for p in parties[first : first + 10]))
    for party in parties:
        party.play(every)
    return [device for party in parties for device in party.devices]


async def start_callers(port, score, callers):
    sockets = [Caller(score) for _ in range(callers)]
    for caller in sockets:
        await caller.open(port)
    for caller in sockets:
        caller.call()
    return sockets
