"""The backups and restores that are under way: how far each has got, and the memory they take."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from cluejr.app.limits import Limits
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device

T = TypeVar("T")


@dataclass(eq=False)
class Transfer:
    device: Device
    received: int = 0
    """In bytes."""
    done: float | None = None
    """From 0 to 1, or None while that is not known."""

    async def through(self, items: Sequence[T], start: float, end: float) -> AsyncIterator[T]:
        """The items, whose work takes `done` from `start` to `end`."""
        for number, item in enumerate(items):
            self.done = start + (end - start) * number / len(items)
            await asyncio.sleep(0)  # so that the page's request for `done` is answered
            yield item
        self.done = end


class Transfers:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._open: set[Transfer] = set()

    @contextmanager
    def begin(self, device: Device) -> Iterator[Transfer]:
        self._open.add(transfer := Transfer(device))
        try:
            yield transfer
        finally:
            self._open.remove(transfer)

    def done(self, device: Device) -> float | None:
        return next((it.done for it in self._open if it.device == device), None)

    async def receive(self, transfer: Transfer, chunks: AsyncIterator[bytes]) -> bytes:
        """An upload. All of them together are held to the limit, as one can be very large."""
        parts, values, limit = [], 0, self._limits.backup_bytes
        async for chunk in chunks:
            transfer.received += len(chunk)
            # A short JSON value takes many times its length in memory, so they are counted too.
            values += sum(map(chunk.count, b",[{"))
            if transfer.received > limit or values > self._limits.backup_values:
                raise Refusal("backup-too-large")
            if sum(it.received for it in self._open) > limit:
                raise Refusal("too-fast")
            parts.append(chunk)
        return b"".join(parts)
