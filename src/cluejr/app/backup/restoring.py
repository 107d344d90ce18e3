"""Restoring a backup: working out every change, and then storing all of them or none."""

from collections.abc import Container, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, TypedDict

from cluejr.app.backup.browser import Values, merge_browser
from cluejr.app.backup.file import Backup, BackupTable, read_backup, to_json
from cluejr.app.backup.games import Game, MergedGames, merge_games, signature
from cluejr.app.cases.chosen_answers import DatedAnswer
from cluejr.app.cases.library import MADE_REF, LibraryCase, made_ref, to_row
from cluejr.app.children import ChildLabel
from cluejr.app.limits.transfers import Transfer
from cluejr.app.ports.storage import (
    Conflict,
    Full,
    NewTable,
    NextRow,
    OwnTables,
    Restoration,
    RestoredTable,
    TableChanges,
    Unavailable,
)
from cluejr.app.state import AppState
from cluejr.app.wire.codec import Damaged, decode_case, decoding, encode
from cluejr.app.wire.tokens import device_of
from cluejr.case.photo import PHOTO_NAME
from cluejr.table.change import Reset
from cluejr.table.handover import succeed
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device

_ATTEMPTS = 3
"""Another tab or device may write between working the changes out and storing them."""
_NO_ANSWER = DatedAnswer(-1, [])


class RestoredName(TypedDict):
    name: str | None
    face: str


class RestoreReport(TypedDict):
    """What a restore changed. Whatever was here already is not counted."""

    children: list[RestoredName]
    children_forward: list[RestoredName]
    children_removed: list[RestoredName]
    games: int
    games_forward: int
    game_copies: int
    games_removed: int
    games_left_out: int
    cases: int
    case_copies: int
    answers: int
    drafts: int
    notepads: int
    token: str | None
    """The token that the browser is to use from now on, if that is another."""
    browser: dict[str, str]
    """What the browser is to store: JSON, by key."""


class _MergedCases(NamedTuple):
    added: list[LibraryCase]
    copies: list[LibraryCase]
    moved: list[str]
    """The refs of those that the browser made under the token that it is giving up."""
    refs: dict[str, str]
    """The ref here of each of the backup's."""
    offered: dict[str, LibraryCase]
    """By ref, all that the device will be offered."""


async def restore_backup(
    state: AppState, data: bytes, browser: Values, transfer: Transfer
) -> RestoreReport:
    """`browser` is what the page has stored now."""
    with_tables = state.storage.own_tables is not None
    backup = await state.jobs.in_worker("files", read_backup, data, with_tables)
    for _ in range(_ATTEMPTS):
        changes, report = await _work_out(state, backup, browser, transfer)
        try:
            await state.storage.backups.restore(changes, state.limits.cases)
        except Conflict:
            continue
        except Full:
            raise Refusal("too-many-cases") from None
        except Unavailable:
            if with_tables:
                raise Refusal("restore-not-stored") from None
            raise
        for row in changes.rows:
            if live := state.registry.by_id.get(row.table_id):
                state.tasks.start(live.refresh())
        return report
    raise Unavailable


async def _work_out(
    state: AppState, backup: Backup, browser: Values, transfer: Transfer
) -> tuple[Restoration, RestoreReport]:
    device = transfer.device
    owner = await _owner(state, backup, device)
    cases = await _merge_cases(state, backup.cases, device, owner)
    answers, answers_changed = await _merge_answers(state, backup, cases, device, owner)
    games, tables = MergedGames([], [], [], [], [], []), None
    if own := state.storage.own_tables:
        games, tables = await _merge_tables(state, own, backup, cases.refs, transfer)
    kept = merge_browser(
        browser,
        backup.browser,
        cases.refs,
        is_case=lambda key: any(made_ref(it, key) in cases.offered for it in (device, owner)),
        moved_on={game.code for game in games.forward},
    )
    rows = [to_row(entry)[0] for entry in (*cases.added, *cases.copies)]
    texts = {row.body for row in rows} | {it.table.case for it in (tables.put if tables else ())}
    names = {name for text in texts for name in PHOTO_NAME.findall(text)}
    changes = Restoration(
        owner,
        photos={name: url for name, url in backup.photos.items() if name in names},
        cases=rows,
        answers={ref: encode(dated) for ref, dated in answers.items()},
        moved_cases=cases.moved,
        rows=await _hand_over(state, device, owner) if owner != device else [],
        tables=tables,
    )
    return changes, {
        "children": _names(kept.children.added),
        "children_forward": _names(kept.children.updated),
        "children_removed": _names(kept.children.removed),
        "games": len(games.added) + len(games.show),
        "games_forward": len(games.forward),
        "game_copies": len(games.copies),
        "games_removed": len(games.hide),
        "games_left_out": backup.tables_left_out,
        "cases": len(cases.added),
        "case_copies": len(cases.copies),
        "answers": answers_changed,
        "drafts": kept.drafts,
        "notepads": kept.notepads,
        "token": backup.token if owner != device else None,
        "browser": {key: to_json(value) for key, value in kept.changes.items()},
    }


async def _owner(state: AppState, backup: Backup, device: Device) -> Device:
    """The device of the backup's token, if this server knows it: the browser takes that back."""
    if not backup.token or state.storage.own_tables:
        return device
    old, storage = device_of(backup.token), state.storage
    is_known = (
        await storage.cases.made_by(old)
        or (storage.classes and await storage.classes.of_teacher(old))
        or await storage.directory.unfinished(old, 1)
        or await storage.directory.finished(old, 1)
    )
    return old if is_known else device


async def _hand_over(state: AppState, device: Device, owner: Device) -> list[NextRow]:
    """The rows that give the old token the tables of the one that is being given up."""
    directory, most, rows = state.storage.directory, state.limits.tables, []
    listed = [*await directory.unfinished(device, most), *await directory.finished(device, most)]
    for code in {row.code for row in listed}:
        with suppress(Damaged):
            id, table, _ = await state.log.load(code)
            change = succeed(table.setting, device, owner)
            if change is None and table.setting.host == device:
                change = Reset(replace(table.setting, host=owner))
            if change:
                rows.append(state.log.next_row(id, table, change))
    return rows


async def _merge_cases(
    state: AppState, saved: Iterable[LibraryCase], device: Device, owner: Device
) -> _MergedCases:
    """A case has no history, so one that differs from the one here is kept beside it."""
    library = state.library
    moved = await library.made_by(device) if owner != device else []
    here = {entry.ref: entry for entry in (*await library.offered_to(owner), *moved)}
    by_content = {entry.content: entry.ref for entry in here.values()}
    merged = _MergedCases([], [], [entry.ref for entry in moved], {}, here)
    for entry in saved:
        ref, same_ref = entry.ref, here.get(entry.ref)
        if same_ref is None or same_ref.content != entry.content:
            ref = by_content.get(entry.content) or await _free_ref(state, entry, owner, here)
        merged.refs[entry.ref] = by_content[entry.content] = ref
        if ref not in here:
            here[ref] = entry._replace(ref=ref, maker=owner)
            (merged.copies if same_ref else merged.added).append(here[ref])
    total, most = sum(bool(entry.maker) for entry in here.values()), state.limits.cases_per_device
    if total > most and (merged.added or merged.copies or moved):
        raise Refusal("no-room-to-restore", most=most, total=total)
    return merged


async def _merge_answers(
    state: AppState, backup: Backup, cases: _MergedCases, device: Device, owner: Device
) -> tuple[dict[str, DatedAnswer], int]:
    """The answers that are later than the owner's, and how many waiting answers they change."""
    here, later = await state.answers.dated(owner), dict[str, DatedAnswer]()
    saved = [(cases.refs.get(ref, ref), dated) for ref, dated in backup.answers.items()]
    own = await state.answers.dated(device)
    for ref, dated in (*own.items(), *saved):
        if ref in cases.offered and dated > later.get(ref, here.get(ref, _NO_ANSWER)):
            later[ref] = dated
    return later, sum(it.answer != own.get(ref, _NO_ANSWER).answer for ref, it in later.items())


async def _free_ref(
    state: AppState, entry: LibraryCase, owner: Device, taken: Container[str]
) -> str:
    ref = entry.ref
    while not MADE_REF.fullmatch(ref) or ref in taken or await state.library.has(ref):
        ref = made_ref(owner, f"{ref} {entry.content}")
    return ref


async def _merge_tables(
    state: AppState, own: OwnTables, backup: Backup, refs: Mapping[str, str], transfer: Transfer
) -> tuple[MergedGames, TableChanges]:
    here, versions = [], {}
    async for code in transfer.through(await own.codes(), 0, 0.2):
        try:
            if table := await own.load(code):
                here.append(Game(code, signature(table.rows), table.marks, table.hidden_at))
                versions[code] = len(table.rows) - 1
        except Damaged:  # it keeps its code, and a sound copy comes back beside it
            here.append(Game(code, "damaged", {}))
    saved, by_signature = [], {}
    async for saved_table in transfer.through(backup.tables, 0.2, 0.25):
        saved.append(game := Game(saved_table.code, signature(saved_table.rows), saved_table.marks))
        by_signature[game.signature] = saved_table
    games = merge_games(here, await own.removed(), saved, backup.removed, backup.at)
    put = []
    async for it in transfer.through([*games.added, *games.copies, *games.forward], 0.25, 0.9):
        saved_table = by_signature[it.saved.signature]
        replayed = _replayed(state, saved_table, refs.get(saved_table.ref, saved_table.ref))
        put.append(RestoredTable(it.code, versions.get(it.code), replayed, it.marks))
    hide, show = ({code: versions[code] for code in codes} for codes in (games.hide, games.show))
    return games, TableChanges(put, hide, show, games.removed)


def _replayed(state: AppState, saved: BackupTable, ref: str) -> NewTable:
    try:
        with decoding():
            case = decode_case(saved.case)
        return state.log.replayed(saved.code, ref, case, saved.rows)
    except Damaged:
        raise Refusal("damaged-backup") from None


def _names(children: Iterable[ChildLabel]) -> list[RestoredName]:
    return [{"name": child.name, "face": child.face} for child in children]
