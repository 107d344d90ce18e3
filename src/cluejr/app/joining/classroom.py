"""Classes: a teacher's lesson, a table for each tablet that joins it, and her pause.

The class's row decides whether it is paused. Each table copies that into its own log, which puts it
in order with the children's commands and tells the other servers. The copy is made again whenever
a tablet joins or the teacher looks, so a crash half way through a pause mends itself.
"""

import asyncio
import json
import secrets
import time
from collections.abc import Collection
from contextlib import suppress
from dataclasses import asdict
from typing import TypedDict

from cluejr.app.limits import DAY
from cluejr.app.ports.storage import Classes, ClassRow, CloseReason, Full, Unavailable
from cluejr.app.tables.listing import named_display
from cluejr.app.tables.live_table import LiveTable
from cluejr.app.tables.registry import TableRegistry
from cluejr.app.tables.services import Services
from cluejr.app.wire.codec import Damaged, decode_case, decoding, encode, encode_case
from cluejr.app.wire.tokens import digest
from cluejr.case.case import Case, CaseData
from cluejr.case.data import NamedDisplay
from cluejr.learning.ladder import Step
from cluejr.table.codes import new_codes
from cluejr.table.in_class import WHOLE_CLASS, ClassRules, lay
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device, InClass, is_paused
from cluejr.table.standing import TableStanding, TeachersNotepad, notepads, standing


class ClassTableStanding(TableStanding):
    number: int


class ClassOverview(TypedDict):
    code: str
    paused: bool
    tables: list[ClassTableStanding]


class ClassDetails(TypedDict):
    """What does not change while the class lasts."""

    ref: str
    case: CaseData
    display: NamedDisplay
    step: Step
    players: int
    together: bool


class Classroom:
    def __init__(self, services: Services, registry: TableRegistry) -> None:
        self._services = services
        self._registry = registry
        self._limits = services.limits

    async def begin(self, teacher: Device, ref: str, case: Case, rules: ClassRules) -> None:
        """A teacher has one class at a time. If she has one already, it stays as it is."""
        seed = secrets.token_hex(16)
        if self._services.seed is not None:
            seed = digest(f"{self._services.seed} {teacher}")
        row = ClassRow("", teacher, ref, encode_case(case), encode(asdict(rules)), seed)
        try:
            await self._stored.add(row, new_codes(), self._limits.classes)
        except Full:
            raise Refusal("too-many-tables") from None

    async def overview(self, teacher: Device) -> ClassOverview | None:
        if (row := await self._stored.of_teacher(teacher)) is None:
            return None
        tables = await self._bring_into_line(row)
        return {
            "code": row.link_code or row.code,
            "paused": is_paused(row.switches),
            "tables": [
                {"number": number, **self._standing(live)}
                for number, live in tables.items()
                if live.table.game
            ],
        }

    async def details(self, teacher: Device) -> ClassDetails:
        row = await self._of(teacher)
        case, rules = _read(row)
        return {
            "ref": row.ref,
            "case": case.to_dict(),
            "display": named_display(case),
            "step": rules.step,
            "players": rules.players,
            "together": rules.together,
        }

    async def link_code(self, teacher: Device) -> str:
        row = await self._of(teacher)
        return row.link_code or row.code

    async def with_code(self, code: str) -> ClassRow | None:
        classes = self._services.storage.classes
        return await classes.with_code(code) if classes else None

    async def has(self, row: ClassRow, device: Device) -> bool:
        """Whether the device has joined that class before."""
        return await self._stored.has(row.code, device)

    async def join(self, row: ClassRow, device: Device) -> str:
        """The code of this device's table, whose game has begun."""
        live = await self._table(row, device, whole_class=False)
        # Read again: a pause since `row` was read may have missed a table so new.
        if now := await self._stored.with_code(row.code):
            await live.follow_class(now.switches)
        return live.table.code

    async def whole_class_game(self, teacher: Device) -> str:
        return (await self._table(await self._of(teacher), teacher, whole_class=True)).table.code

    async def pause(self, teacher: Device, paused: bool) -> None:
        await self._stored.pause((await self._of(teacher)).code, paused)
        await self._bring_into_line(await self._of(teacher))

    async def solved_notepads(self, teacher: Device, code: str) -> list[TeachersNotepad]:
        """A table's notepads at the end of the last game that it finished."""
        await self._check_hers(teacher, code)
        live, table = await self._registry.get(code), await self._services.log.finished(code)
        marks = await self._services.storage.marks.load(live.id, table.setting.round)
        return notepads(table, marks)

    async def remove_table(self, teacher: Device, code: str) -> None:
        await self._check_hers(teacher, code)
        await self._close([code], "removed-from-class")

    async def end(self, teacher: Device) -> None:
        """Deletes the class, and every table of it."""
        if row := await self._stored.of_teacher(teacher):
            await self._close((await self._stored.tables(row.code)).values(), "lesson-over")
            await self._stored.delete(row.code)

    async def expire(self, keep_days: float | None) -> None:
        if keep_days is not None and self._services.storage.classes:
            with suppress(Unavailable):
                await self._stored.expire(time.time() - keep_days * DAY)

    @property
    def _stored(self) -> Classes:
        if (classes := self._services.storage.classes) is None:
            raise Refusal("not-found")
        return classes

    async def _of(self, teacher: Device) -> ClassRow:
        if (row := await self._stored.of_teacher(teacher)) is None:
            raise Refusal("no-class")
        return row

    async def _check_hers(self, teacher: Device, code: str) -> None:
        if code not in (await self._stored.tables((await self._of(teacher)).code)).values():
            raise Refusal("no-table")

    async def _close(self, table_codes: Collection[str], reason: CloseReason) -> None:
        await self._stored.note_closed(table_codes, reason)
        for code in table_codes:
            with suppress(Refusal):  # deleted meanwhile
                await self._registry.delete(code)

    async def _table(self, row: ClassRow, device: Device, whole_class: bool) -> LiveTable:
        """Each step can be repeated, so asking again finishes what a crash cut short."""
        case, rules = _read(row)
        wanted = WHOLE_CLASS if whole_class else None
        try:
            place = await self._stored.enrol(row.code, device, wanted, self._limits.class_tables)
        except Full:
            raise Refusal("class-full", most=self._limits.class_tables) from None
        if place is None:
            raise Refusal("no-class")
        setting = lay(case, rules, device, InClass(row.teacher, place.number, row.seed))
        code = await self._services.log.begin(place.request, row.ref, case, setting)
        live = await self._registry.get(code)
        await live.start(device)
        return live

    async def _bring_into_line(self, row: ClassRow) -> dict[int, LiveTable]:
        """The tablets' tables by number, each paused if the class is."""

        async def one(code: str) -> LiveTable | None:
            with suppress(Refusal, Damaged):  # a deleted or damaged table must not hide the rest
                live = await self._registry.get(code)
                await live.follow_class(row.switches)
                return live
            return None

        codes = await self._stored.tables(row.code)
        codes.pop(WHOLE_CLASS, None)
        found = await asyncio.gather(*map(one, codes.values()))
        return {number: live for number, live in zip(codes, found, strict=True) if live}

    def _standing(self, live: LiveTable) -> TableStanding:
        idle = time.monotonic() - live.roster.attendance.stirred > self._limits.stuck_seconds
        return standing(live.table, live.broadcaster.marks, live.roster.presence, idle)


def _read(row: ClassRow) -> tuple[Case, ClassRules]:
    with decoding():
        return decode_case(row.case), ClassRules(**json.loads(row.lesson))
