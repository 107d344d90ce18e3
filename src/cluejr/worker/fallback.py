"""Going on in memory where storage is refused or full.

What could not be saved is offered again with each write, whole, and against what was on the disk
when it began. So the disk only ever holds a state that this or another tab has really been in.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from cluejr.app.ports.storage import Unavailable
from cluejr.worker.keyvalues import KeyValues, Memory, Values


class Fallback:
    def __init__(self, disk: KeyValues, on_kept: Callable[[bool], object]) -> None:
        """`on_kept` is told when writes stop reaching the disk, and when they reach it again."""
        self._disk = disk
        self._on_kept = on_kept
        self._seen = Memory()
        """All that this tab has read or written, for when the disk cannot even be read."""
        self._unsaved: dict[str, str | None] = {}
        self._on_disk: dict[str, str | None] = {}
        """What `_unsaved` was worked out from."""
        self._lock = asyncio.Lock()

    async def read(self, first: str, last: str) -> dict[str, str]:
        async with self._lock:
            with suppress(Unavailable):
                found = await self._disk.read(first, last)
                fresh = dict.fromkeys(await self._seen.read(first, last)) | found
                await self._seen.write({k: fresh[k] for k in fresh if k not in self._unsaved}, {})
            return await self._seen.read(first, last)

    async def write(self, changes: Values, expected: Values) -> bool:
        async with self._lock:
            behind = bool(self._unsaved)
            if not behind:
                with suppress(Unavailable):
                    written = await self._disk.write(changes, expected)
                    return written and await self._seen.write(changes, {})
            if not await self._seen.write(changes, expected):
                return False
            for key in expected.keys() - self._unsaved:
                self._on_disk.setdefault(key, expected[key])
            self._unsaved.update(changes)
            if behind:
                await self._try_again()
            else:
                self._on_kept(False)
            return True

    async def write_to_disk(self, changes: Values, expected: Values) -> bool:
        """For a write that must not be only in memory. Raises `Unavailable`."""
        async with self._lock:
            if self._unsaved:
                await self._try_again()
            if self._unsaved:
                raise Unavailable
            written = await self._disk.write(changes, expected)
            return written and await self._seen.write(changes, {})

    async def _try_again(self) -> None:
        with suppress(Unavailable):
            if await self._disk.write(self._unsaved, self._on_disk):
                self._unsaved, self._on_disk = {}, {}
                self._on_kept(True)
