"""Lets requests and new connections in one at a time, when the event loop has nothing else to do.

The loop takes everything in order. Without this, a move at a running table would wait behind each
step of fifty tables that are being set up.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

_SLICE_SECONDS = 0.001
_IDLE_SHARE = 0.25
_GAP_SECONDS = 0.02
"""The longest between two callers, so that a server which is never idle still lets them in."""
_WAIT_SECONDS = 2
"""The longest for one caller, as thousands of devices may come back at once after a restart."""


class Throttle:
    def __init__(self, cpu_seconds: Callable[[], float] = time.thread_time) -> None:
        self._cpu_seconds = cpu_seconds
        self._lock = asyncio.Lock()
        self._releasing: asyncio.Task[None] | None = None

    async def wait(self) -> None:
        """Callers pass in order. One that has none ahead of it passes at once."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_WAIT_SECONDS):
                await self._lock.acquire()
            self._releasing = asyncio.create_task(self._release_when_idle())

    async def _release_when_idle(self) -> None:
        """Not when the caller is done: one that waits for a slow upload is in nobody's way."""
        latest = time.monotonic() + _GAP_SECONDS
        while time.monotonic() < latest:
            before = self._cpu_seconds()
            await asyncio.sleep(_SLICE_SECONDS)
            if self._cpu_seconds() - before < _IDLE_SHARE * _SLICE_SECONDS:
                break
        self._lock.release()
