"""`OwnTables` and `Backups` under keys, as `keys.py` lays them out."""

from collections.abc import Awaitable, Callable

from cluejr.app.ports.storage import (
    Conflict,
    Restoration,
    RestoredTable,
    StoredTable,
    TableChanges,
)
from cluejr.app.wire.codec import Damaged
from cluejr.worker.answers import put_answer
from cluejr.worker.keys import Head, Keys
from cluejr.worker.keyvalues import KeyValues, Values
from cluejr.worker.photos import put_photos

Write = Callable[[Values, Values], Awaitable[bool]]


class KeyedOwnTables:
    def __init__(self, store: KeyValues) -> None:
        self._store = store

    async def codes(self) -> list[str]:
        return [head.code for head in sorted(await Keys(self._store).heads(), key=lambda h: h.id)]

    async def load(self, code: str) -> StoredTable | None:
        keys = Keys(self._store)
        if (head := await keys.head_of(code)) is None:
            return None
        case, pages = await keys.get(f"table/{head.id}/case"), await keys.get(_marks_key(head))
        rows = await keys.rows(head, 0, head.version)
        if len(rows) != head.version + 1:
            raise Damaged("a version is missing")
        marks = {int(notepad): page for notepad, page in (pages or {}).items() if page}
        hidden_at = None if head.members[head.maker] else head.hidden_at
        return StoredTable(head.ref, case, rows, marks, head.listed, hidden_at)

    async def removed(self) -> list[str]:
        return await Keys(self._store).get("removed") or []


class KeyedBackups:
    def __init__(self, store: KeyValues, write: Write) -> None:
        self._store = store
        self._write = write

    async def restore(self, changes: Restoration, most_cases: int) -> None:
        """One device cannot reach `most_cases`."""
        keys = Keys(self._store)
        if changes.photos:
            await put_photos(keys, changes.photos)
        for row in changes.cases:
            keys.expected[f"case/{row.ref}"] = None
        await keys.put_cases(changes.cases)
        for ref, answer in changes.answers.items():
            await put_answer(keys, changes.device, ref, answer)
        if changes.tables:
            await _change_tables(keys, changes.tables)
        if keys.changes and not await self._write(keys.changes, keys.expected):
            raise Conflict


async def _change_tables(keys: Keys, changes: TableChanges) -> None:
    last_id = await keys.get("last-id") or 0
    for restored in changes.put:
        code, version, table, _ = restored
        if version is None:
            keys.put("last-id", last_id := last_id + 1)
            keys.expected[f"code/{code}"] = None
            keys.put(f"code/{code}", last_id)
            keys.put(f"table/{last_id}/case", table.case)
            head = Head(last_id, code, table.maker, table.request, table.ref)
        else:
            head = await _head_at(keys, code, version)
        _continue(keys, head, restored)
    for code, version in {**changes.hide, **changes.show}.items():
        head = await _head_at(keys, code, version)
        head.members[head.maker] = code in changes.show
        keys.put_head(head)
    if changes.removed != (await keys.get("removed") or []):
        keys.put("removed", changes.removed)


def _continue(keys: Keys, head: Head, restored: RestoredTable) -> None:
    head.members[head.maker] = True
    keys.add_block(head, restored.table.rows[head.version + 1 :])
    keys.put(_marks_key(head), restored.marks or None)


async def _head_at(keys: Keys, code: str, version: int) -> Head:
    if (head := await keys.head_of(code)) is None or head.version != version:
        raise Conflict
    return head


def _marks_key(head: Head) -> str:
    return f"table/{head.id}/marks/{max(map(int, head.games), default=0)}"
