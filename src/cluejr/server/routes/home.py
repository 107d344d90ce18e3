"""The first page: the cases on offer, and this device's unfinished games."""

from typing import Any

from fastapi import APIRouter, Request, Response

from cluejr.files import BUILT_IN
from cluejr.rules.case import Case
from cluejr.server import web
from cluejr.server.messages import PROTOCOL
from cluejr.server.site import TheSite
from cluejr.store.directory import Listing
from cluejr.table.codes import read_code
from cluejr.table.setting import Device
from cluejr.text import say

router = APIRouter()


@router.get("/healthz")
async def health(site: TheSite) -> Response:
    await site.store.database.check()
    return web.json_response({"ok": True})


@router.get("/api/home")
async def home(site: TheSite, request: Request) -> Response:
    device = web.device_if_any(request)
    most = site.limits.listed_tables
    tables = await site.store.directory.unfinished(device, most) if device else []
    cases = [
        {"ref": ref, **_cover(case), "mine": maker is not None, "built_in": ref in BUILT_IN}
        for ref, case, _, maker in await site.library.offered_to(device)
    ]
    return web.json_response(
        {
            "protocol": PROTOCOL,
            "owner": site.is_owner(request),
            "address": site.address,
            "cases": cases,
            "tables": [listed(table, device) for table in tables],
        }
    )


@router.delete("/api/home/tables/{code}")
async def hide_table(site: TheSite, request: Request, code: str) -> Response:
    await site.store.directory.hide(read_code(code) or "", web.device(request))
    return web.json_response({})


def listed(listing: Listing, device: Device | None) -> dict[str, Any]:
    code, stage, updated, case, setting = listing
    seats = [
        {
            "character": seat.character,
            "name": seat.name,
            "bot": seat.bot,
            "mine": device is not None and seat.device == device,
        }
        for seat in (setting.seats if setting else ())
    ]
    damaged = {"title": say("server.damaged-title"), "display": {}, "characters": []}
    cover = _cover(case) if case else damaged
    return {"code": code, **cover, "seats": seats, "stage": stage, "updated": int(updated)}


def _cover(case: Case) -> dict[str, Any]:
    display = case.display._replace(rooms=()).to_dict()
    return {"title": case.title, "display": display, "characters": case.characters}
