"""For the browser that the command opened. It can tidy and hand over, but sees no secret."""

import secrets
from dataclasses import dataclass
from typing import TypedDict

from cluejr.app.state import AppState
from cluejr.app.tables.listing import TableCard, table_card
from cluejr.app.wire.tokens import digest
from cluejr.app.wire.web import Body, Request, Response, json_response
from cluejr.table.refusal import Refusal


@dataclass
class NewPass:
    seat: int


class OwnerTables(TypedDict):
    tables: list[TableCard]


class PassLink(TypedDict):
    path: str
    link: str | None


class ServerAddress(TypedDict):
    address: str | None


def _check_owner(state: AppState, request: Request[Body]) -> None:
    if not state.is_owner(request.owner_token):
        raise Refusal("not-owner")


async def all_tables(state: AppState, request: Request[None]) -> Response[OwnerTables]:
    """Each is given by its link code, since an old code would not serve the owner."""
    _check_owner(state, request)
    await state.access.delete_abandoned()
    device, links = request.device_if_any, await state.access.link_codes()
    rows = await state.storage.directory.all(state.limits.listed_tables)
    rows = [row._replace(code=links.get(row.code, row.code)) for row in rows]
    cards = await state.jobs.in_thread(lambda: [table_card(row, device) for row in rows])
    return json_response({"tables": cards})


async def open_lan(state: AppState, request: Request[None]) -> Response[ServerAddress]:
    _check_owner(state, request)
    if state.address is None and state.open_lan:
        await state.open_lan()
    return json_response({"address": state.address})


async def delete_table(state: AppState, request: Request[None], code: str) -> Response[None]:
    _check_owner(state, request)
    code, _ = await state.access.open_table(code, request.device_if_any)
    await state.registry.delete(code)
    await state.library.photos.sweep()
    return json_response(None)


async def issue_pass(state: AppState, request: Request[NewPass], code: str) -> Response[PassLink]:
    _check_owner(state, request)
    wanted = await request.read(NewPass, state.limits.message_bytes)
    code, link_code = await state.access.open_table(code, request.device_if_any)
    live = await state.registry.get(code)
    if (lost := live.table.setting.seat(wanted.seat).device) is None:
        raise Refusal("not-a-person")
    secret = secrets.token_urlsafe(16)
    await state.storage.passes.issue(live.id, digest(secret), lost, state.limits.pass_seconds)
    path = f"/t/{link_code}#pass={secret}"
    return json_response({"path": path, "link": state.link(path)})
