"""A stand-in for IndexedDB that can be full, or refused altogether."""

import asyncio

from cluejr.app.ports.storage import Unavailable
from cluejr.worker.keyvalues import Memory


class FlakyDisk(Memory):
    def __init__(self, reads=True, writes=True):
        super().__init__()
        self.reads, self.writes = reads, writes

    async def read(self, first, last):
        await asyncio.sleep(0)  # as a real one does, it lets other tasks in
        if not self.reads:
            raise Unavailable
        return await super().read(first, last)

    async def write(self, changes, expected):
        await asyncio.sleep(0)
        if not self.writes:
            raise Unavailable
        return await super().write(changes, expected)
