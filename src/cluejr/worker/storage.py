"""`Storage` under keys, as `keys.py` lays them out."""

import time
from collections.abc import Callable, Collection, Iterator, Mapping

from cluejr.app.ports.storage import (
    CaseRow,
    Conflict,
    FinishedGame,
    Full,
    Index,
    ListedRow,
    LogRow,
    NewTable,
    TableRow,
)
from cluejr.coach.sheet import Mark
from cluejr.table.setting import Device
from cluejr.worker.answers import KeyedAnswers
from cluejr.worker.backups import KeyedBackups, KeyedOwnTables, Write
from cluejr.worker.guests import KeyedGuests
from cluejr.worker.keys import Head, Keys, transact
from cluejr.worker.keyvalues import KeyValues
from cluejr.worker.photos import KeyedPhotos


class KeyedStorage:
    shared = True  # with other tabs
    access = None
    classes = None

    def __init__(self, store: KeyValues, write_to_disk: Write | None = None) -> None:
        """`write_to_disk` is for restores, if `store` may keep a write only in memory."""
        self.logs = KeyedLogs(store)
        self.answers = KeyedAnswers(store)
        self.directory = KeyedDirectory(store, self.answers)
        self.guests = KeyedGuests(store)
        self.marks = KeyedMarks(store)
        self.passes = KeyedPasses(store)
        self.cases = KeyedCases(store)
        self.photos = KeyedPhotos(store)
        self.backups = KeyedBackups(store, write_to_disk or store.write)
        self.own_tables = KeyedOwnTables(store)


class _Part:
    def __init__(self, store: KeyValues) -> None:
        self._store = store


class KeyedLogs(_Part):
    async def begin(self, table: NewTable, codes: Iterator[str], most: int) -> str:
        async def work(keys: Keys) -> str:
            id, heads = (await keys.get("last-id") or 0) + 1, await keys.heads()
            for head in heads:
                if (head.maker, head.request) == (table.maker, table.request):
                    return head.code
            if len(heads) >= most:
                raise Full
            while await keys.get(f"code/{(code := next(codes))}"):
                pass
            head = Head(id, code, table.maker, table.request, table.ref)
            keys.add_rows(head, table.rows)
            keys.put("last-id", id)
            keys.put(f"code/{code}", id)
            keys.put(f"table/{id}/case", table.case)
            return code

        return await transact(self._store, work)

    async def append(self, id: int, row: LogRow, index: Index | None) -> None:
        async def work(keys: Keys) -> None:
            if (head := await keys.head(id)) is None or head.version >= row.version:
                raise Conflict
            keys.add_rows(head, [(row, index)])

        await transact(self._store, work)

    async def find(self, code: str, round: int | None = None) -> TableRow | None:
        keys = Keys(self._store)
        if (head := await keys.head_of(code)) is None:
            return None
        latest = max((span[0] for span in head.games.values()), default=0)
        finished = [
            (span[0], span[1])
            for number, span in head.games.items()
            if len(span) == 2 and round in (None, int(number))
        ]
        case = await keys.get(f"table/{head.id}/case")
        return TableRow(head.id, head.ref, case, latest, max(finished, default=None))

    async def rows(self, id: int, first: int, last: int | None = None) -> list[LogRow] | None:
        keys = Keys(self._store)
        if (head := await keys.head(id)) is None:
            return None
        if first > (last := head.version if last is None else last):
            return []
        return await keys.rows(head, first, last)


class KeyedDirectory(_Part):
    def __init__(self, store: KeyValues, answers: KeyedAnswers) -> None:
        super().__init__(store)
        self._answers = answers

    async def has(self, code: str, member: Device | None = None) -> bool:
        head = await Keys(self._store).head_of(code)
        return head is not None and (member is None or member in head.members)

    async def unfinished(self, device: Device, most: int) -> list[ListedRow]:
        def wanted(head: Head) -> bool:
            going = head.stage == "game" or (head.stage != "over" and head.joined)
            return going and head.members.get(device, False)

        return await self._list(wanted, most)

    async def finished(self, device: Device, most: int) -> list[ListedRow]:
        return await self._list(lambda h: h.finished and h.members.get(device, False), most)

    async def finished_games(self, device: Device) -> list[FinishedGame]:
        return [
            FinishedGame(head.code, round)
            for head in await self._newest_first(lambda head: head.members.get(device, False))
            for round in sorted(map(int, head.games), reverse=True)
            if len(head.games[str(round)]) == 2
        ]

    async def all(self, most: int) -> list[ListedRow]:
        return await self._list(lambda head: head.listed, most)

    async def hide(self, code: str, device: Device) -> None:
        async def work(keys: Keys) -> None:
            if (head := await keys.head_of(code)) and device in head.members:
                head.members[device], head.hidden_at = False, time.time()
                keys.put_head(head)

        await transact(self._store, work)

    async def delete(self, code: str) -> list[int]:
        return await self._delete(lambda head: head.code == code)

    async def expire(
        self, lobbies_before: float, all_before: float | None, in_use: Collection[int]
    ) -> list[int]:
        def old(head: Head) -> bool:
            before = max(0 if head.games or head.prepared else lobbies_before, all_before or 0)
            return head.updated < before and head.id not in in_use

        await self._answers.migrate()
        return await self._delete(old)

    async def _delete(self, which: Callable[[Head], bool]) -> list[int]:
        async def work(keys: Keys) -> list[int]:
            ids = []
            for listed in filter(which, await keys.heads()):
                # Got again by its key, so that a change to it meanwhile is noticed.
                if (head := await keys.head(listed.id)) and which(head):
                    keys.put(f"head/{head.id}", None)
                    keys.put(f"code/{head.code}", None)
                    await keys.delete_under(f"table/{head.id}/")
                    ids.append(head.id)
            return ids

        return await transact(self._store, work)

    async def _newest_first(self, wanted: Callable[[Head], bool]) -> list[Head]:
        heads = await Keys(self._store).heads()
        return sorted(filter(wanted, heads), key=lambda head: (-head.updated, -head.id))

    async def _list(self, wanted: Callable[[Head], bool], most: int) -> list[ListedRow]:
        keys, heads = Keys(self._store), await self._newest_first(wanted)
        return [
            ListedRow(
                h.code, h.stage, h.updated, await keys.get(f"table/{h.id}/case"), h.setting, h.ref
            )
            for h in heads[:most]
        ]


class KeyedMarks(_Part):
    async def load(self, id: int, round: int) -> dict[int, dict[str, Mark]]:
        pages = await Keys(self._store).get(f"table/{id}/marks/{round}") or {}
        return {int(notepad): page for notepad, page in pages.items() if page}

    async def put(self, id: int, round: int, notepad: int, made: Mapping[str, str | None]) -> None:
        async def work(keys: Keys) -> None:
            if await keys.head(id) is None:
                raise Conflict
            pages = await keys.get(key := f"table/{id}/marks/{round}") or {}
            page = {**pages.get(str(notepad), {}), **made}
            keys.put(key, pages | {str(notepad): {at: mark for at, mark in page.items() if mark}})

        await transact(self._store, work)


class KeyedPasses(_Part):
    async def issue(self, id: int, secret: str, lost: Device, seconds: float) -> None:
        async def work(keys: Keys) -> None:
            if (head := await keys.head(id)) is None:
                raise Conflict
            head.passes[secret] = lost, time.time() + seconds
            keys.put_head(head)

        await transact(self._store, work)

    async def lost_device(self, id: int, secret: str) -> Device | None:
        head = await Keys(self._store).head(id)
        lost, expires = head.passes.get(secret, (None, 0)) if head else (None, 0)
        return lost if expires > time.time() else None


class KeyedCases(_Part):
    async def get(self, ref: str) -> CaseRow | None:
        found = await Keys(self._store).get(f"case/{ref}")
        return CaseRow(*found["row"]) if found else None

    async def made_by(self, device: Device) -> list[CaseRow]:
        return [row for row in await _cases(Keys(self._store)) if row.maker == device]

    async def add(self, row: CaseRow, most_each: int, most: int) -> None:
        async def work(keys: Keys) -> None:
            await keys.put_cases([row])
            makers = [other.maker for other in await _cases(keys) if other.ref != row.ref]
            if makers.count(row.maker) >= most_each or len(makers) >= most:
                raise Full

        await transact(self._store, work)

    async def replace(self, row: CaseRow) -> None:
        async def work(keys: Keys) -> None:
            if await keys.get(f"case/{row.ref}"):
                await keys.put_cases([row])

        await transact(self._store, work)

    async def delete(self, ref: str) -> None:
        await self._store.write({f"case/{ref}": None}, {})


async def _cases(keys: Keys) -> list[CaseRow]:
    found = sorted(await keys.under("case/"), key=lambda each: each["change"])
    return [CaseRow(*each["row"]) for each in found]
