"""Finding a table, and taking its record home."""

import re
from typing import TypedDict

from cluejr.app.state import AppState
from cluejr.app.tables.listing import named_display
from cluejr.app.wire.web import Request, Response, download, json_response
from cluejr.case.case import CaseData
from cluejr.case.data import NamedDisplay
from cluejr.coach.scene import Scene, scene
from cluejr.files import record_to_json
from cluejr.table.device_view import DeviceView, device_view
from cluejr.table.in_class import check_may_see
from cluejr.table.presence import Presence
from cluejr.table.refusal import Refusal
from cluejr.table.table import Table


class FoundTable(TypedDict):
    code: str


class PastResult(DeviceView):
    game: Scene
    case: CaseData
    display: NamedDisplay


async def find_table(state: AppState, request: Request[None], code: str) -> Response[FoundTable]:
    table = await state.access.open_table(code, request.device_if_any)
    return json_response({"code": table.link_code})


async def record(
    state: AppState, request: Request[None], code: str, round: str | None = None
) -> Response[bytes]:
    table = await _finished(state, request, code, round)
    text = record_to_json(await state.library.photos.whole_game(table.playing()))
    # A file gets passed on, so its name holds too little of the code to open the table.
    return download(text, f"cluejr-{table.code[:4]}.json", "application/json")


async def result(
    state: AppState, request: Request[None], code: str, round: str
) -> Response[PastResult]:
    """The public parts of the `table` message with which that game ended, and its case."""
    table = await _finished(state, request, code, round)
    people = device_view(table, request.device, Presence(frozenset(table.setting.members)))
    case, game = table.case, scene(table.playing().view(None))
    display = named_display(case)
    return json_response({**people, "game": game, "case": case.to_dict(), "display": display})


async def _finished(state: AppState, request: Request[None], code: str, round: str | None) -> Table:
    code, _ = await state.access.open_table(code, request.device_if_any)
    if round is not None and not re.fullmatch("[0-9]{1,9}", round):
        raise Refusal("no-record")
    table = await state.log.finished(code, None if round is None else int(round))
    check_may_see(table.setting, request.device_if_any)
    return table
