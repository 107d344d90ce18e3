"""One file with all that is a device's. This is a stored format: later releases must read it.

A server leaves games out, since a log holds its deal. There the device's token brings them back.
"""

import json
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cluejr.app import shapes
from cluejr.app.codec import Damaged, decode_case, decoding, encode
from cluejr.app.library import MADE_REF, LibraryCase, made_ref
from cluejr.app.state import AppState
from cluejr.app.storage import LogRow, NewTable
from cluejr.app.tokens import device_of
from cluejr.case.case import TableRules
from cluejr.case.case_reader import read_case
from cluejr.case.errors import FileError
from cluejr.case.photo import BadPhoto, read_photo
from cluejr.files.text_files import decode
from cluejr.table.codes import read_code
from cluejr.table.commands import RuleChoices
from cluejr.table.lobby import amend
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device

FORMAT = 1


@dataclass
class _Versioned:
    cluejr_backup: int


@dataclass
class SavedCase:
    ref: str
    case: Any
    house_rules: RuleChoices


@dataclass
class SavedRow:
    device: str | None
    command: str | None
    change: str
    at: float


@dataclass
class SavedTable:
    code: str
    ref: str
    case: Any
    log: list[SavedRow]
    marks: list[dict[str, str]]
    """Those of its latest game, by notepad."""


@dataclass
class Backup:
    cases: list[SavedCase]
    tables: list[SavedTable]
    token: str | None = None
    browser: dict[str, Any] = field(default_factory=dict)
    """What the page keeps itself, by key."""
    photos: list[str] = field(default_factory=list)
    """Each once, as a `data:` URL. Its cases and tables hold only their names."""


class _CheckedTable(NamedTuple):
    saved: SavedTable
    stored: NewTable


async def make(state: AppState, token: str) -> dict[str, Any]:
    """The page adds `browser`."""
    cases = [
        {"ref": ref, "case": case.to_dict(), "house_rules": rules.to_dict()}
        for ref, case, rules, _ in await state.library.made_by(device_of(token))
    ]
    if state.options.one_device:
        listed = await state.storage.directory.all(state.limits.tables)
        tables = [await _save_table(state, row.code) for row in listed]
        saved: dict[str, Any] = {"cases": cases, "tables": list(filter(None, tables))}
    else:
        saved = {"token": token, "cases": cases, "tables": []}
    if photos := await state.library.photos.named_in(encode(saved)):
        saved["photos"] = photos
    return {"cluejr_backup": FORMAT, **saved}


async def restore(state: AppState, data: bytes, device: Device) -> dict[str, Any]:
    """Adds what is missing, and takes nothing away. A file with any fault changes nothing."""
    backup, cases = await state.jobs.in_worker("files", _read, data, state.limits.backup_bytes)
    takes_games = state.options.one_device
    tables = [_check_table(state, saved) for saved in backup.tables if takes_games]
    old = device_of(backup.token) if backup.token and not takes_games else device
    returning = old != device and await _is_known(state, old)
    if returning:
        await _hand_over(state, device, old)
    await state.library.photos.restore(backup.photos)
    for case in cases:
        await _restore_case(state, case._replace(maker=old if returning else device))
    for table in tables:
        await _restore_table(state, table)
    return {
        "cases": len(cases),
        "games": len(tables),
        "games_left_out": len(backup.tables) - len(tables),
        "token": backup.token if returning else None,
        "browser": backup.browser,
    }


async def _save_table(state: AppState, code: str) -> dict[str, Any] | None:
    """None if it is damaged: that must not cost the family the rest."""
    try:
        id, table, _ = await state.log.load(code)
    except Damaged:
        return None
    marks = await state.storage.marks.load(id, table.setting.round)
    return {
        "code": code,
        "ref": table.ref,
        "case": table.case.to_dict(),
        "log": [vars(SavedRow(*row[1:])) for row in await state.storage.logs.rows(id, 0) or ()],
        "marks": [marks.get(notepad, {}) for notepad in range(len(table.setting.seats))],
    }


def _read(data: bytes, limit: int) -> tuple[Backup, list[LibraryCase]]:
    try:
        content = shapes.parse(decode(data, limit, FileError))
        version = shapes.read(_Versioned, content).cluejr_backup
    except (FileError, Refusal):
        raise Refusal("not-a-backup") from None
    if version > FORMAT:
        raise Refusal("newer-backup")
    try:
        backup = shapes.read(Backup, content)
        if backup.token:
            device_of(backup.token)
        backup.photos = list(map(read_photo, backup.photos))
        return backup, [
            LibraryCase(saved.ref, read_case(saved.case), amend(TableRules(), saved.house_rules))
            for saved in backup.cases
        ]
    except (BadPhoto, FileError, Refusal):
        raise Refusal("damaged-backup") from None


def _check_table(state: AppState, saved: SavedTable) -> _CheckedTable:
    rows = [LogRow(version, **vars(row)) for version, row in enumerate(saved.log)]
    try:
        with decoding():
            case = decode_case(json.dumps(saved.case))
            if read_code(saved.code) != saved.code:
                raise ValueError("not a code")
        return _CheckedTable(saved, state.log.replayed(saved.code, saved.ref, case, rows))
    except Damaged:
        raise Refusal("damaged-backup") from None


async def _is_known(state: AppState, device: Device) -> bool:
    directory, classes = state.storage.directory, state.storage.classes
    return bool(
        await state.storage.cases.made_by(device)
        or (classes and await classes.of_teacher(device))
        or await directory.unfinished(device, 1)
        or await directory.finished(device, 1)
    )


async def _hand_over(state: AppState, new: Device, old: Device) -> None:
    """The browser is about to take its old token back, so that gets what the new one has."""
    for case in await state.library.made_by(new):
        await state.library.replace(case._replace(maker=old))
    directory, most = state.storage.directory, state.limits.listed_tables
    for row in [*await directory.unfinished(new, most), *await directory.finished(new, most)]:
        await (await state.registry.get(row.code)).hand_over(new, old)


async def _restore_case(state: AppState, case: LibraryCase) -> None:
    """One that has been changed since, or is now someone else's, comes back as a copy."""
    assert case.maker
    if await state.library.find_same(case):
        return
    ref = case.ref
    while not MADE_REF.fullmatch(ref) or await state.library.has(ref):
        ref = made_ref(case.maker, ref)
    await state.library.add(case._replace(ref=ref))


async def _restore_table(state: AppState, table: _CheckedTable) -> None:
    saved, stored = table
    if here := await state.storage.logs.find(saved.code):
        last, _ = stored.rows[-1]
        if await state.storage.logs.rows(here.id, last.version, last.version) == [last]:
            return  # it is here already, and may have gone further
    id, restored, _ = await state.log.load(await state.log.restore(stored, saved.code))
    if not await state.storage.marks.load(id, restored.setting.round):
        for notepad, marks in enumerate(saved.marks):
            await state.storage.marks.put(id, restored.setting.round, notepad, marks)
