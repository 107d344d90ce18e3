"""Every case that is known here: built in, from the operator's folder, or made in the page."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cluejr.app.cases.photos import PhotoStore, photo_names, take_photos_out
from cluejr.app.limits import Limits
from cluejr.app.ports.jobs import Jobs
from cluejr.app.ports.storage import CaseRow, Full, Storage
from cluejr.app.wire.codec import Damaged, decode_case, decoding, encode, encode_case
from cluejr.app.wire.tokens import digest
from cluejr.case.case import Case, TableRules
from cluejr.files import BUILT_IN, load_case
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device

MADE_REF = re.compile(r"[A-Za-z0-9_-]{1,64}")


class LibraryCase(NamedTuple):
    """A case, with what the library keeps beside it."""

    ref: str
    case: Case
    house_rules: TableRules = TableRules()
    maker: Device | None = None

    @property
    def content(self) -> tuple[str, TableRules]:
        """Equal for the same case with the same house rules, wherever it is kept."""
        return self.case.fingerprint, self.house_rules

    def case_with_rules(self) -> Case:
        """The case as a file holds it: with its house rules, if it would not get them anyway."""
        usual = self.house_rules == TableRules() and not self.case.display.bedtime
        return replace(self.case, house_rules=None if usual else self.house_rules)


def made_ref(maker: Device, name: str) -> str:
    """The ref of a new case. The same maker and name give the same one."""
    return digest(f"{maker} {name}")[:24]


def library_case(
    ref: str, case: Case, otherwise: TableRules, maker: Device | None = None
) -> LibraryCase:
    """Any house rules that came in the case's file are kept beside it."""
    if case.house_rules is None:
        return LibraryCase(ref, case, otherwise, maker)
    return LibraryCase(ref, replace(case, house_rules=None), case.house_rules, maker)


def fixed_cases(extra: Mapping[str, Case]) -> dict[str, LibraryCase]:
    """Those that every device is offered, by ref."""
    cases = {id: load_case(id) for id in BUILT_IN} | dict(extra)
    bedtime = TableRules(together=True, endless=True)
    return {
        ref: library_case(
            ref, take_photos_out(case)[0], bedtime if case.display.bedtime else TableRules()
        )
        for ref, case in cases.items()
    }


class Library:
    """It takes cases with their photos in them, and gives them with only the photos' names."""

    def __init__(
        self, storage: Storage, extra: Mapping[str, Case], jobs: Jobs, limits: Limits
    ) -> None:
        self.photos = PhotoStore(storage.photos, extra.values())
        self._made = storage.cases
        self._jobs = jobs
        self._limits = limits
        self._fixed = fixed_cases(extra)

    async def find(self, ref: str) -> LibraryCase:
        if ref in self._fixed:
            await self.photos.store_fixed(self._fixed[ref].case)
            return self._fixed[ref]
        row = await self._made.get(ref) if MADE_REF.fullmatch(ref) else None
        if not (found := await self._jobs.in_thread(_read, [row]) if row else []):
            raise Refusal("no-case")
        return found[0]

    async def find_whole(self, ref: str) -> LibraryCase:
        """With its photos in it."""
        found = await self.find(ref)
        return found._replace(case=await self.photos.whole_case(found.case))

    async def has(self, ref: str) -> bool:
        return ref in self._fixed or await self._made.get(ref) is not None

    async def made_by(self, device: Device) -> list[LibraryCase]:
        return await self._jobs.in_thread(_read, await self._made.made_by(device))

    async def offered_to(self, device: Device | None) -> list[LibraryCase]:
        return [*self._fixed.values(), *(await self.made_by(device) if device else ())]

    async def find_same(self, entry: LibraryCase) -> str | None:
        """The ref of the same case with the same house rules, if its maker is offered one."""
        content = entry._replace(case=take_photos_out(entry.case)[0]).content
        offered = await self.offered_to(entry.maker)
        return next((other.ref for other in offered if other.content == content), None)

    async def add(self, entry: LibraryCase) -> None:
        row, photos = to_row(entry)
        try:
            async with self.photos.storing(photos):
                await self._made.add(row, self._limits.cases_per_device, self._limits.cases)
        except Full:
            raise Refusal("too-many-cases") from None

    async def replace(self, entry: LibraryCase) -> None:
        row, photos = to_row(entry)
        async with self.photos.storing(photos):
            await self._made.replace(row)

    async def delete(self, entry: LibraryCase) -> None:
        """Its photos go with it, unless another case or a table shows them."""
        await self._made.delete(entry.ref)
        if photo_names(entry.case):
            await self.photos.sweep()


def to_row(entry: LibraryCase) -> tuple[CaseRow, dict[str, str]]:
    """A made case as it is stored, and the photos that the row only names."""
    assert entry.maker
    case, photos = take_photos_out(entry.case)
    rules = encode(entry.house_rules.to_dict())
    return CaseRow(entry.ref, entry.maker, encode_case(case), rules), photos


def _read(rows: Iterable[CaseRow]) -> list[LibraryCase]:
    found = []
    for row in rows:
        with suppress(Damaged), decoding():  # one damaged case must not hide the rest
            rules = TableRules(**json.loads(row.house_rules))
            found.append(LibraryCase(row.ref, decode_case(row.body), rules, row.maker))
    return found
