"""For the browser that the command opened. It can tidy and hand over, but sees no secret."""

import secrets
from dataclasses import dataclass

from fastapi import APIRouter, Depends, Request, Response
from pydantic import TypeAdapter

from cluejr.server import web
from cluejr.server.messages import read
from cluejr.server.routes.home import listed
from cluejr.server.site import TheSite
from cluejr.server.tokens import digest
from cluejr.table.codes import read_code
from cluejr.table.refusal import Refusal


async def _owner_only(site: TheSite, request: Request) -> None:
    if not site.is_owner(request):
        raise Refusal("not-owner")


router = APIRouter(prefix="/api/owner", dependencies=[Depends(_owner_only)])


@dataclass
class NewPass:
    seat: int


_NEW_PASS = TypeAdapter(NewPass)


@router.post("/lan")
async def open_lan(site: TheSite) -> Response:
    if site.address is None:
        await site.open_lan()
    return web.json_response({"address": site.address})


@router.get("/tables")
async def all_tables(site: TheSite, request: Request) -> Response:
    device = web.device_if_any(request)
    tables = await site.store.directory.all(site.limits.listed_tables)
    return web.json_response({"tables": [listed(table, device) for table in tables]})


@router.delete("/tables/{code}")
async def delete_table(site: TheSite, code: str) -> Response:
    await site.hall.delete(read_code(code) or "")
    return web.json_response({})


@router.post("/tables/{code}/pass")
async def issue_pass(site: TheSite, request: Request, code: str) -> Response:
    wanted = read(_NEW_PASS, await web.body(request, site.limits.message_bytes))
    room = await site.hall.room(read_code(code) or "")
    if (lost := room.table.setting.seat(wanted.seat).device) is None:
        raise Refusal("not-a-person")
    secret = secrets.token_urlsafe(16)
    await site.store.passes.issue(room.id, digest(secret), lost, site.limits.pass_seconds)
    path = f"/t/{room.table.code}#pass={secret}"
    return web.json_response({"path": path, "link": site.link(path)})
