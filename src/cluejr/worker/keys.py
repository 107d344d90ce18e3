"""What is under which key, and changing several together. This is a stored format.

    last-id                   the id of the newest table
    code/CODE                 the id of the table with that code
    head/ID                   a `Head`
    table/ID/case             its copy of its case
    table/ID/log/VERSION      a `LogRow`
    table/ID/block/VERSION    the rows from there that one restore added, in place of a key to each
    table/ID/marks/ROUND      by notepad, then picture
    case/REF                  a `CaseRow`, and the number of its last change
    cases                     the number of the last change to any of those
    answers/DEVICE            its chosen answers, by the ref of their case
    guests                    a `GuestList`
    removed                   the signatures of the games that restored backups had removed
    photo/NAME                a photo's `data:` URL
    photos                    when each of those was last put, by name

Every value is JSON.
"""

import json
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from cluejr.app.ports.storage import CaseRow, Index, LogRow
from cluejr.app.wire.codec import Damaged, decoding, encode
from cluejr.table.setting import Device
from cluejr.table.table import Stage
from cluejr.worker.keyvalues import KeyValues

T = TypeVar("T")
_LAST_CHARACTER = "\uffff"


@dataclass
class Head:
    """All about a table that is small. It changes with every row of the log."""

    id: int
    code: str
    maker: Device
    request: str
    ref: str
    version: int = -1
    updated: float = 0
    stage: Stage = "lobby"
    setting: str = ""
    games: dict[str, list[int]] = field(default_factory=dict)
    """By round: its first version, and its last if it was played to the end."""
    members: dict[Device, bool] = field(default_factory=dict)
    """Whether each has it on its lists."""
    passes: dict[str, tuple[Device, float]] = field(default_factory=dict)
    """By secret: the lost device, and when it expires."""
    hidden_at: float = 0
    """When it was last taken off a list, if that is known."""
    blocks_end: int = -1
    """The last version that is in a block."""

    @property
    def joined(self) -> bool:
        return bool(self.members.keys() - {self.maker})

    @property
    def prepared(self) -> bool:
        return self.stage == "prepared"

    @property
    def finished(self) -> bool:
        """Whether any of its games was played to the end."""
        return any(len(span) == 2 for span in self.games.values())

    @property
    def listed(self) -> bool:
        return bool(self.games) or self.joined or self.prepared

    def add(self, row: LogRow, index: Index) -> None:
        self.version, self.updated = row.version, row.at
        self.stage, self.setting = index.stage or self.stage, index.setting or self.setting
        if index.opens is not None:
            self.games[str(index.opens)] = [row.version]
        if index.closes is not None:
            self.games[str(index.closes)][1:] = [row.version]
        for device in index.joined:
            self.members.setdefault(device, True)
        if row.device in self.members:
            self.members[row.device] = True
        self.passes = {s: lost for s, lost in self.passes.items() if lost[0] != index.spends}


def log_key(id: int, version: int) -> str:
    return f"table/{id}/log/{version:09}"


class Keys:
    """One attempt at a change: it notes what was read, and holds what is to be written."""

    def __init__(self, store: KeyValues) -> None:
        self._store = store
        self.expected: dict[str, str | None] = {}
        self.changes: dict[str, str | None] = {}

    async def get(self, key: str) -> Any:
        text = self.expected[key] = (await self._store.read(key, key)).get(key)
        return text and _decode(text)

    async def between(self, first: str, last: str) -> list[Any]:
        return list(map(_decode, (await self._store.read(first, last)).values()))

    async def under(self, prefix: str) -> list[Any]:
        """Whatever can be read: one damaged value must not hide the rest."""
        found = []
        for text in (await self._store.read(prefix, prefix + _LAST_CHARACTER)).values():
            try:
                found.append(_decode(text))
            except Damaged:
                continue
        return found

    async def head(self, id: int | None) -> Head | None:
        if id is None or (data := await self.get(f"head/{id}")) is None:
            return None
        with decoding():
            return Head(**data)

    async def head_of(self, code: str) -> Head | None:
        return await self.head(await self.get(f"code/{code}"))

    async def heads(self) -> list[Head]:
        return [Head(**data) for data in await self.under("head/")]

    def put(self, key: str, value: object) -> None:
        self.changes[key] = None if value is None else encode(value)

    def put_head(self, head: Head) -> None:
        self.put(f"head/{head.id}", vars(head))

    def add_rows(self, head: Head, rows: Iterable[tuple[LogRow, Index | None]]) -> None:
        for row, index in rows:
            head.add(row, index or Index())
            self.put(log_key(head.id, row.version), row)
        self.put_head(head)

    def add_block(self, head: Head, rows: Sequence[tuple[LogRow, Index | None]]) -> None:
        """A browser needs kilobytes of memory for each key of a transaction."""
        if rows:
            self.put(f"table/{head.id}/block/{head.version + 1}", [row for row, _ in rows])
            for row, index in rows:
                head.add(row, index or Index())
            head.blocks_end = head.version
        self.put_head(head)

    async def rows(self, head: Head, first: int, last: int) -> list[LogRow]:
        found = await self.between(log_key(head.id, first), log_key(head.id, last))
        if first <= head.blocks_end:
            blocks = await self.under(f"table/{head.id}/block/")
            found += [row for block in blocks for row in block if first <= row[0] <= last]
        return sorted((LogRow(*row) for row in found), key=lambda row: row.version)

    async def put_cases(self, rows: Sequence[CaseRow]) -> None:
        for change, row in enumerate(rows, (await self.get("cases") or 0) + 1):
            self.put("cases", change)
            self.put(f"case/{row.ref}", {"row": row, "change": change})

    async def delete_under(self, prefix: str) -> None:
        self.changes |= dict.fromkeys(await self._store.read(prefix, prefix + _LAST_CHARACTER))


async def transact(store: KeyValues, work: Callable[[Keys], Awaitable[T]]) -> T:
    """Does `work` again until nothing that it got has changed before its writes go in."""
    while True:
        keys = Keys(store)
        result = await work(keys)
        if not keys.changes or await store.write(keys.changes, keys.expected):
            return result


def _decode(text: str) -> Any:
    with decoding():
        return json.loads(text)
