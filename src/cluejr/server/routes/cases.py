"""Cases: reading them, making them, and the notepad for a boxed game."""

import asyncio
import secrets
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from cluejr.coach import boxed_sheet
from cluejr.files import case_from_bytes, case_to_toml
from cluejr.rules.case_reader import read_case
from cluejr.server import web
from cluejr.server.messages import read
from cluejr.server.site import Site, TheSite, address_of
from cluejr.server.tokens import digest
from cluejr.store.cases import Shelved
from cluejr.table.commands import RuleWishes
from cluejr.table.lobby import amend
from cluejr.table.refusal import Refusal
from cluejr.table.setting import TableRules

router = APIRouter(prefix="/api")


@dataclass
class Draft:
    case: Any
    house_rules: RuleWishes | None = None
    id: str | None = None
    """The maker's name for a new case, so that sending it twice makes only one."""


@dataclass
class Sightings:
    case: str
    sightings: dict[str, str]


_DRAFT = TypeAdapter(Draft)
_SIGHTINGS = TypeAdapter(Sightings)


@router.post("/cases/read")
async def read_file(site: TheSite, request: Request) -> Response:
    data = await web.body(request, site.limits.case_bytes)
    case = await asyncio.to_thread(case_from_bytes, data)
    return web.json_response({"case": case.to_dict()})


@router.post("/cases")
async def add_case(site: TheSite, request: Request) -> Response:
    shelved = await _read_draft(site, request)
    if not site.new_things.take(address_of(request)):
        raise Refusal("too-fast")
    await site.store.cases.add(shelved, site.limits.cases_per_device, site.limits.cases)
    return web.json_response({"ref": shelved.ref}, 201)


@router.get("/cases/{ref}")
async def get_case(site: TheSite, request: Request, ref: str) -> Response:
    _, case, house_rules, maker = await site.library.find(ref)
    return web.json_response(
        {
            "ref": ref,
            "case": case.to_dict(),
            "house_rules": house_rules._asdict(),
            "mine": maker is not None and maker == web.device_if_any(request),
            "link": site.link(f"/c/{quote(ref)}"),
        }
    )


@router.put("/cases/{ref}")
async def replace_case(site: TheSite, request: Request, ref: str) -> Response:
    await _check_maker(site, request, ref)
    await site.store.cases.replace(await _read_draft(site, request, ref))
    return web.json_response({"ref": ref})


@router.delete("/cases/{ref}")
async def delete_case(site: TheSite, request: Request, ref: str) -> Response:
    await _check_maker(site, request, ref)
    await site.store.cases.delete(ref)
    return web.json_response({})


@router.get("/cases/{ref}/file")
async def case_file(site: TheSite, ref: str) -> Response:
    case = (await site.library.find(ref)).case
    return web.download(case_to_toml(case), f"{case.id}.toml", "application/toml")


@router.post("/notepad")
async def notepad(site: TheSite, request: Request) -> Response:
    seen = read(_SIGHTINGS, await web.body(request, site.limits.message_bytes))
    case = (await site.library.find(seen.case)).case
    return web.json_response(boxed_sheet(case, seen.sightings))


async def _check_maker(site: Site, request: Request, ref: str) -> None:
    if web.device(request) != (await site.library.find(ref)).maker:
        raise Refusal("not-maker")


async def _read_draft(site: Site, request: Request, ref: str | None = None) -> Shelved:
    maker = web.device(request)
    draft = read(_DRAFT, await web.body(request, site.limits.case_bytes))
    case = await asyncio.to_thread(read_case, draft.case)
    ref = ref or digest(f"{maker} {draft.id or secrets.token_hex(16)}")[:24]
    return Shelved(ref, case, amend(TableRules(), draft.house_rules or RuleWishes()), maker)
