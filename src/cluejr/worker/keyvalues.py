"""Text under ordered keys: all that is asked of IndexedDB."""

import json
from bisect import bisect_left, bisect_right
from collections.abc import Awaitable, Callable, Mapping
from typing import Protocol

from cluejr.app.ports.storage import Unavailable

Values = Mapping[str, str | None]
"""None stands for a key that is not there."""


class KeyValues(Protocol):
    async def read(self, first: str, last: str) -> dict[str, str]:
        """All that lies from one key to another, both included, in order."""

    async def write(self, changes: Values, expected: Values) -> bool:
        """Make every change if all is as `expected`, or else none. Says which."""


class Memory:
    def __init__(self) -> None:
        self._values: dict[str, str | None] = {}
        self._keys: list[str] = []
        """Every key that has been written, in order, so that a read need not look at them all."""

    async def read(self, first: str, last: str) -> dict[str, str]:
        keys = self._keys[self._span(first, last)]
        return {key: value for key in keys if (value := self._values[key]) is not None}

    async def write(self, changes: Values, expected: Values) -> bool:
        if any(self._values.get(key) != value for key, value in expected.items()):
            return False
        if new := [key for key in changes if key not in self._values]:
            span = self._span(min(new), max(new))
            self._keys[span] = sorted(self._keys[span] + new)
        self._values.update(changes)
        return True

    def _span(self, first: str, last: str) -> slice:
        return slice(bisect_left(self._keys, first), bisect_right(self._keys, last))


class IndexedDb:
    """Over the two functions of `web/src/host/site/indexeddb.ts`, which take and give JSON."""

    def __init__(
        self,
        read: Callable[[str, str], Awaitable[str]],
        write: Callable[[str, str], Awaitable[bool]],
    ) -> None:
        self._read = read
        self._write = write

    async def read(self, first: str, last: str) -> dict[str, str]:
        try:
            return dict(json.loads(await self._read(first, last)))
        except Exception:
            raise Unavailable from None

    async def write(self, changes: Values, expected: Values) -> bool:
        try:
            return await self._write(json.dumps(changes), json.dumps(expected))
        except Exception:
            raise Unavailable from None
