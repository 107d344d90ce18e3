"""Cases: reading them, making them, and the notepad for a boxed game."""

from dataclasses import dataclass, replace
from secrets import token_hex
from typing import Any
from urllib.parse import quote

from cluejr.app import case_link, shapes
from cluejr.app.library import Shelved, made_ref, shelve
from cluejr.app.listing import named_display
from cluejr.app.photos import take_photos_out
from cluejr.app.state import AppState
from cluejr.app.uploads import read_upload
from cluejr.app.web import Request, Response, download, json_response
from cluejr.case.case import Case, TableRules
from cluejr.case.case_reader import read_case
from cluejr.case.errors import CaseError
from cluejr.case.photo import is_photo
from cluejr.coach import boxed_sheet
from cluejr.files import case_from_bytes, case_to_toml
from cluejr.table.commands import RuleChoices
from cluejr.table.lobby import amend
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device

_CACHED_FOR_A_DAY = {"cache-control": "private, max-age=86400, immutable"}


@dataclass
class Draft:
    case: Any
    house_rules: RuleChoices | None = None
    id: str | None = None
    """The maker's name for a new case, so that sending it twice makes only one."""
    all_named: bool = False
    """Whether it names everything, as the maker does, though most names follow from the ids."""


@dataclass
class Link:
    link: str


@dataclass
class Sightings:
    case: str
    sightings: dict[str, str]


async def read_file(state: AppState, request: Request[Any]) -> Response[Any]:
    data = await read_upload(request, state.limits.case_bytes, CaseError)
    case = await state.jobs.in_worker("files", case_from_bytes, data)
    return json_response({"case": case.to_dict()})


async def add_case(state: AppState, request: Request[Any]) -> Response[Any]:
    shelved = await _read_draft(state, request)
    state.addresses.count_new_thing(request.address)
    await state.library.add(shelved)
    return json_response({"ref": shelved.ref}, 201)


async def get_case(state: AppState, request: Request[Any], ref: str) -> Response[Any]:
    _, case, house_rules, maker = await state.library.find(ref)
    return json_response(
        {
            "ref": ref,
            "case": case.to_dict(),
            "display": named_display(case),
            "blanks": case.blanks,
            "house_rules": house_rules.to_dict(),
            "file_name": _file_name(case),
            "mine": maker is not None and maker == request.device_if_any,
            "link": state.link(f"/c/{quote(ref)}"),
        }
    )


async def replace_case(state: AppState, request: Request[Any], ref: str) -> Response[Any]:
    await _check_maker(state, request, ref)
    shelved = await _read_draft(state, request, ref)
    photos = take_photos_out(shelved.case)[1]
    if photos.keys() - await state.library.photos.get(photos):
        state.addresses.count_new_thing(request.address)  # the old ones stay until they are swept
    await state.library.replace(shelved)
    return json_response({"ref": ref})


async def delete_case(state: AppState, request: Request[Any], ref: str) -> Response[Any]:
    await _check_maker(state, request, ref)
    await state.storage.cases.delete(ref)
    return json_response({})


async def case_file(state: AppState, _: Request[Any], ref: str) -> Response[Any]:
    case = (await state.library.find_whole(ref)).case_with_rules()
    return download(case_to_toml(case), _file_name(case), "application/toml")


async def link_to_case(state: AppState, _: Request[Any], ref: str) -> Response[Any]:
    found = await state.library.find_whole(ref)
    has_photos = any(map(is_photo, found.case.display.pictures()))
    return json_response({"fragment": case_link.pack(found), "has_photos": has_photos})


async def add_linked_case(state: AppState, request: Request[Any]) -> Response[Any]:
    maker, limit = request.device, state.limits.case_bytes
    packed = case_link.unpack((await request.read(Link, limit)).link, limit)
    draft = shapes.read(Draft, shapes.parse(packed))
    shelved = await _shelve(state, draft, maker, made_ref(maker, token_hex(16)))
    return await _keep(state, request, shelved)


async def keep_case(state: AppState, request: Request[Any], ref: str) -> Response[Any]:
    """For a link that names a case on this server, which its maker may later change or delete."""
    maker, found = request.device, await state.library.find(ref)
    if found.maker in (None, maker):
        return json_response({"ref": ref})
    copy = found._replace(ref=made_ref(maker, token_hex(16)), maker=maker)
    return await _keep(state, request, copy)


async def get_photo(state: AppState, _: Request[Any], name: str) -> Response[Any]:
    """A photo's name is its hash, which only those who have been sent its case can know."""
    if not (found := await state.library.photos.get([name])):
        raise Refusal("not-found")
    return json_response({"url": found[name]})._replace(headers=_CACHED_FOR_A_DAY)


async def notepad(state: AppState, request: Request[Any]) -> Response[Any]:
    seen = await request.read(Sightings, state.limits.message_bytes)
    case = (await state.library.find(seen.case)).case
    return json_response(boxed_sheet(case, seen.sightings))


def _file_name(case: Case) -> str:
    """A colon is the only character of an id that a file's name may not hold."""
    return f"{case.id.replace(':', '-')}.toml"


async def _keep(state: AppState, request: Request[Any], shelved: Shelved) -> Response[Any]:
    """The device gets a copy of its own, unless it has this very case."""
    if not (ref := await state.library.twin_of(shelved)):
        state.addresses.count_new_thing(request.address)
        await state.library.add(shelved)
    return json_response({"ref": ref or shelved.ref})


async def _check_maker(state: AppState, request: Request[Any], ref: str) -> None:
    if request.device != (await state.library.find(ref)).maker:
        raise Refusal("not-maker")


async def _read_draft(state: AppState, request: Request[Any], ref: str | None = None) -> Shelved:
    maker = request.device
    draft = await request.read(Draft, state.limits.case_bytes)
    return await _shelve(state, draft, maker, ref or made_ref(maker, draft.id or token_hex(16)))


async def _shelve(state: AppState, draft: Draft, maker: Device, ref: str) -> Shelved:
    case = await state.jobs.in_worker("files", read_case, draft.case)
    if draft.all_named:
        case = replace(case, display=case.display.without_default_names())
    shelved = shelve(ref, case, TableRules(), maker)
    return shelved._replace(
        house_rules=amend(shelved.house_rules, draft.house_rules or RuleChoices())
    )
