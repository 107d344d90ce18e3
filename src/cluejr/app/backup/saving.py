"""Making a backup. Whatever is damaged is left out, since it would make the file unusable."""

import json
import time
from contextlib import suppress

from cluejr.app.backup.browser import Values, backed_up
from cluejr.app.backup.file import FORMAT, to_json
from cluejr.app.backup.games import longest, signature
from cluejr.app.limits.transfers import Transfer
from cluejr.app.ports.storage import OwnTables, StoredTable
from cluejr.app.state import AppState
from cluejr.app.wire.codec import Damaged, decode_case, decoding
from cluejr.case.photo import PHOTO_NAME


async def make_backup(state: AppState, token: str, browser: Values, transfer: Transfer) -> str:
    cases = [
        {"ref": ref, "case": case.to_dict(), "house_rules": rules.to_dict()}
        for ref, case, rules, _ in await state.library.made_by(transfer.device)
    ]
    file: dict[str, object] = {"cluejr_backup": FORMAT, "cases": cases}
    if answers := await state.answers.dated(transfer.device):
        file["answers"] = {ref: vars(answer) for ref, answer in answers.items()}
    tables: list[str] = []
    if own := state.storage.own_tables:
        file["at"] = time.time()
        tables, file["removed"] = await _save_tables(state, own, transfer)
    else:
        file["token"] = token
    texts = [await state.jobs.in_thread(to_json, cases), *tables]
    names = {name for text in texts for name in PHOTO_NAME.findall(text)}
    if photos := await state.library.photos.get(sorted(names)):
        file["photos"] = list(photos.values())
    if kept := backed_up(browser):
        file["browser"] = kept
    rest = (await state.jobs.in_thread(to_json, file)).removesuffix("}")
    return f'{rest},"tables":[{",".join(tables)}]}}'


async def _save_tables(
    state: AppState, own: OwnTables, transfer: Transfer
) -> tuple[list[str], list[str]]:
    """Each table becomes JSON at once, which takes a fraction of the memory."""
    tables, removed = [], await own.removed()
    async for code in transfer.through(await own.codes(), 0, 0.95):
        with suppress(Damaged):
            table = await own.load(code)
            if table and table.hidden_at is not None:
                removed.append(signature(table.rows))
            elif table and table.listed:
                tables.append(to_json(_save_table(state, code, table)))
    return tables, longest(removed)


def _save_table(state: AppState, code: str, table: StoredTable) -> object:
    with decoding():
        state.log.replayed(code, table.ref, decode_case(table.case), table.rows)
    return {
        "code": code,
        "ref": table.ref,
        "case": json.loads(table.case),
        "log": [
            {"device": device, "command": command, "change": change, "at": at}
            for _, device, command, change, at in table.rows
        ],
        "marks": [table.marks.get(n, {}) for n in range(max(table.marks, default=-1) + 1)],
    }
