"""A real Nostr relay on loopback, behind a proxy that records all that passes and can misbehave.

The path of an address says how: `/drop-20/repeat-20/delay-300` loses and repeats a fifth of the
events, and holds each for up to 300 ms. `/rate-5` takes five events a second from a connection, and
`/refuse-1` none. Any other part, such as `/first`, only names the connection in the record.
Like strfry, it refuses an event that is too large, or dated too far from now.

Run as a program, it prints its address, and serves the record over HTTP until its input closes.
"""

import asyncio
import json
import random
import re
import sys
import threading
import time
from collections import deque
from contextlib import suppress

from nostr_sdk import LocalRelayBuilder, RateLimit
from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

MOST_BYTES = 65_536
OLDEST, NEWEST = -60, 900


class Relay:
    def __init__(self):
        self.seen = []
        """Every frame that a client sent, as (path, text)."""
        self.is_down = False
        self._random = random.Random(1)

    def __enter__(self):
        started = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._run(started)), daemon=True)
        self._thread.start()
        assert started.wait(30)
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    def events(self, path=""):
        frames = (json.loads(text) for where, text in self.seen if where.startswith(path))
        return [frame[1] for frame in frames if frame[0] == "EVENT"]

    def go_down(self):
        """Cuts every connection, and takes no new one until `is_down` is false again."""
        self.is_down = True
        for client in list(self._server.connections):
            self._loop.call_soon_threadsafe(client.transport.abort)

    async def _run(self, started):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        limit = RateLimit(max_reqs=100, notes_per_minute=1_000_000)
        relay = LocalRelayBuilder().addr("127.0.0.1").rate_limit(limit).build()
        await relay.run()
        self._behind = str(await relay.url())
        async with serve(self._carry, "127.0.0.1", 0, process_request=self._answer) as self._server:
            self.url = f"ws://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
            started.set()
            await self._stop.wait()
        relay.shutdown()

    def _answer(self, client, request):
        if request.path == "/seen":
            return client.respond(200, json.dumps(self.seen))
        return client.respond(503, "Down.") if self.is_down else None

    async def _carry(self, client):
        path = client.request.path
        faults = {name: int(amount) for name, amount in re.findall(r"/([a-z]+)-(\d+)", path)}
        taken = deque()
        async with connect(self._behind, proxy=None) as relay:
            back = asyncio.create_task(self._carry_back(relay, client, faults))
            with suppress(ConnectionClosed):
                async for text in client:
                    self.seen.append((path, text))
                    kind, event, *_ = json.loads(text)
                    if kind == "EVENT" and (why := _refusal(text, event, faults, taken)):
                        await client.send(json.dumps(["OK", event["id"], False, why]))
                    else:
                        await relay.send(text)
            back.cancel()

    async def _carry_back(self, relay, client, faults):
        def happens(fault):
            return self._random.random() * 100 < faults.get(fault, 0)

        async def deliver(text, ms):
            await asyncio.sleep(ms / 1000)
            with suppress(ConnectionClosed):
                await client.send(text)

        async with asyncio.TaskGroup() as group:
            with suppress(ConnectionClosed):
                async for text in relay:
                    if not text.startswith('["EVENT"'):
                        await deliver(text, 0)
                    elif not happens("drop"):
                        for _ in range(1 + happens("repeat")):
                            late = self._random.random() * faults.get("delay", 0)
                            group.create_task(deliver(text, late))


def _refusal(text, event, faults, taken):
    now = time.time()
    while taken and taken[0] < now - 1:
        taken.popleft()
    if "refuse" in faults:
        return "blocked: members only"
    if len(text.encode()) > MOST_BYTES:
        return "invalid: event too large"
    if not OLDEST <= event["created_at"] - now <= NEWEST:
        return "invalid: created_at is too far from now"
    if len(taken) >= faults.get("rate", sys.maxsize):
        return "rate-limited: slow down"
    taken.append(now)
    return None


if __name__ == "__main__":
    with Relay() as running:
        print(running.url, flush=True)
        sys.stdin.read()
