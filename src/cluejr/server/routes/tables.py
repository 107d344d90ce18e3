"""Making a table, finding one, and taking its record home."""

from dataclasses import dataclass, field

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from cluejr.files import record_to_json
from cluejr.server import web
from cluejr.server.messages import check_id, read
from cluejr.server.site import TheSite, address_of
from cluejr.table import lobby
from cluejr.table.commands import RuleWishes, SeatWishes
from cluejr.table.refusal import Refusal

router = APIRouter(prefix="/api/tables")


@dataclass
class NewTable:
    id: str
    case: str
    seats: list[SeatWishes] = field(default_factory=list)
    house_rules: RuleWishes | None = None


_NEW_TABLE = TypeAdapter(NewTable)


@router.post("")
async def make_table(site: TheSite, request: Request) -> Response:
    host = web.device(request)
    wanted = read(_NEW_TABLE, await web.body(request, site.limits.message_bytes))
    check_id(wanted.id)
    ref, case, makers_rules, _ = await site.library.find(wanted.case)
    rules = lobby.amend(makers_rules, wanted.house_rules or RuleWishes())
    setting = lobby.lay(case, host, rules, wanted.seats)
    if not site.new_things.take(address_of(request)):
        raise Refusal("too-fast")
    code = await site.store.log.begin(wanted.id, ref, case, setting, site.limits.tables)
    return web.json_response({"code": code}, 201)


@router.get("/{code}")
async def find_table(site: TheSite, request: Request, code: str) -> Response:
    code = await site.admit(code, address_of(request), web.device_if_any(request))
    return web.json_response({"code": code})


@router.get("/{code}/record")
async def record(site: TheSite, request: Request, code: str) -> Response:
    code = await site.admit(code, address_of(request), web.device_if_any(request))
    game = await site.store.log.last_finished(code)
    return web.download(record_to_json(game), f"cluejr-{code}.json", "application/json")
