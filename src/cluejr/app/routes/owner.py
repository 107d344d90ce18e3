"""For the browser that the command opened. It can tidy and hand over, but sees no secret."""

import secrets
from dataclasses import dataclass
from typing import Any

from cluejr.app.listing import table_card
from cluejr.app.state import AppState
from cluejr.app.tokens import digest
from cluejr.app.web import Request, Response, json_response
from cluejr.table.codes import read_code
from cluejr.table.refusal import Refusal


@dataclass
class NewPass:
    seat: int


def check_owner(state: AppState, request: Request[Any]) -> None:
    if not state.is_owner(request.owner_token):
        raise Refusal("not-owner")


async def all_tables(state: AppState, request: Request[Any]) -> Response[Any]:
    check_owner(state, request)
    device, rows = (
        request.device_if_any,
        await state.storage.directory.all(state.limits.listed_tables),
    )
    cards = await state.jobs.in_thread(lambda: [table_card(row, device) for row in rows])
    return json_response({"tables": cards})


async def delete_table(state: AppState, request: Request[Any], code: str) -> Response[Any]:
    check_owner(state, request)
    await state.registry.delete(read_code(code) or "")
    return json_response({})


async def issue_pass(state: AppState, request: Request[Any], code: str) -> Response[Any]:
    check_owner(state, request)
    wanted = await request.read(NewPass, state.limits.message_bytes)
    live = await state.registry.get(read_code(code) or "")
    if (lost := live.table.setting.seat(wanted.seat).device) is None:
        raise Refusal("not-a-person")
    secret = secrets.token_urlsafe(16)
    await state.storage.passes.issue(live.id, digest(secret), lost, state.limits.pass_seconds)
    path = f"/t/{live.table.code}#pass={secret}"
    return json_response({"path": path, "link": state.link(path)})
