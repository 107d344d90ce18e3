"""Cases: reading them, making them, and the notepad for a boxed game."""

from dataclasses import dataclass, replace
from secrets import token_hex
from typing import Any, TypedDict
from urllib.parse import quote

from cluejr.app.cases import case_link
from cluejr.app.cases.library import LibraryCase, library_case, made_ref
from cluejr.app.cases.photos import take_photos_out
from cluejr.app.state import AppState
from cluejr.app.tables.listing import named_display
from cluejr.app.wire import shapes
from cluejr.app.wire.uploads import read_upload
from cluejr.app.wire.web import Request, Response, download, json_response
from cluejr.case.case import Case, CaseData, TableRules
from cluejr.case.case_reader import read_case
from cluejr.case.data import BlankCounts, NamedDisplay, TableRulesData
from cluejr.case.errors import CaseError
from cluejr.case.photo import is_photo
from cluejr.case.plain_text import all_made_plain
from cluejr.coach import boxed_sheet
from cluejr.coach.sheet import BoxedSheet, ImpossibleSheet
from cluejr.files import case_from_bytes, case_to_toml
from cluejr.table.commands import RuleChoices
from cluejr.table.lobby import amend
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device

_CACHED_FOR_A_DAY = {"cache-control": "private, max-age=86400, immutable"}


@dataclass
class CaseDraft:
    case: Any
    """Any JSON: the case reader says what is wrong with it."""
    house_rules: RuleChoices | None = None
    id: str | None = None
    """The maker's name for a new case, so that sending it twice makes only one."""
    all_named: bool = False
    """Whether it names everything, as the maker does, though most names follow from the ids."""


@dataclass
class PastedLink:
    link: str


@dataclass
class BoxedSightings:
    case: str
    sightings: dict[str, str]


class CaseFromFile(TypedDict):
    case: CaseData


class CaseRef(TypedDict):
    ref: str


class CaseDetails(CaseRef):
    case: CaseData
    display: NamedDisplay
    blanks: BlankCounts
    house_rules: TableRulesData
    file_name: str
    mine: bool
    link: str | None
    """Where other devices can open it, if any can reach this host."""


class CaseLink(TypedDict):
    fragment: str
    has_photos: bool


class PhotoUrl(TypedDict):
    url: str


async def read_file(state: AppState, request: Request[bytes]) -> Response[CaseFromFile]:
    data = await read_upload(request, state.limits.case_bytes, CaseError)
    case = await state.jobs.in_worker("files", case_from_bytes, data)
    return json_response({"case": case.to_dict()})


async def add_case(state: AppState, request: Request[CaseDraft]) -> Response[CaseRef]:
    entry = await _read_draft(state, request)
    state.addresses.count_new_thing(request.address)
    await state.library.add(entry)
    return json_response({"ref": entry.ref}, 201)


async def get_case(state: AppState, request: Request[None], ref: str) -> Response[CaseDetails]:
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


async def replace_case(state: AppState, request: Request[CaseDraft], ref: str) -> Response[CaseRef]:
    old = await _own_case(state, request, ref)
    entry = await _read_draft(state, request, ref)
    photos = take_photos_out(entry.case)[1]
    if photos.keys() - await state.library.photos.get(photos):
        state.addresses.count_new_thing(request.address)  # the old ones stay until they are swept
    await state.library.replace(entry)
    await state.answers.follow_edit(request.device, ref, old.case, entry.case)
    return json_response({"ref": ref})


async def delete_case(state: AppState, request: Request[None], ref: str) -> Response[CaseRef]:
    await state.library.delete(await _own_case(state, request, ref))
    await state.answers.choose(request.device, ref, None)
    return json_response({"ref": ref})


async def case_file(state: AppState, _: Request[None], ref: str) -> Response[bytes]:
    case = (await state.library.find_whole(ref)).case_with_rules()
    return download(case_to_toml(case), _file_name(case), "application/toml")


async def link_to_case(state: AppState, _: Request[None], ref: str) -> Response[CaseLink]:
    found = await state.library.find_whole(ref)
    has_photos = any(map(is_photo, found.case.display.pictures()))
    return json_response({"fragment": case_link.pack(found), "has_photos": has_photos})


async def add_linked_case(state: AppState, request: Request[PastedLink]) -> Response[CaseRef]:
    maker, limit = request.device, state.limits.case_bytes
    packed = case_link.unpack((await request.read(PastedLink, limit)).link, limit)
    draft = shapes.read(CaseDraft, shapes.parse(packed))
    entry = await from_draft(state, draft, maker, made_ref(maker, token_hex(16)), stored=True)
    return json_response({"ref": await own_copy(state, request, entry)})


async def keep_case(state: AppState, request: Request[None], ref: str) -> Response[CaseRef]:
    """For a link that names a case on this server, which its maker may later change or delete."""
    maker, found = request.device, await state.library.find(ref)
    if found.maker in (None, maker):
        return json_response({"ref": ref})
    copy = found._replace(ref=made_ref(maker, token_hex(16)), maker=maker)
    return json_response({"ref": await own_copy(state, request, copy)})


async def get_photo(state: AppState, _: Request[None], name: str) -> Response[PhotoUrl]:
    """A photo's name is its hash, which only those who have been sent its case can know."""
    if not (found := await state.library.photos.get([name])):
        raise Refusal("not-found")
    return json_response(PhotoUrl(url=found[name]))._replace(headers=_CACHED_FOR_A_DAY)


async def notepad(
    state: AppState, request: Request[BoxedSightings]
) -> Response[BoxedSheet | ImpossibleSheet]:
    seen = await request.read(BoxedSightings, state.limits.message_bytes)
    case = (await state.library.find(seen.case)).case
    return json_response(boxed_sheet(case, seen.sightings))


def _file_name(case: Case) -> str:
    """A colon is the only character of an id that a file's name may not hold."""
    return f"{case.id.replace(':', '-')}.toml"


async def own_copy(state: AppState, request: Request[Any], entry: LibraryCase) -> str:
    """The device gets a copy of its own, unless it has this very case. Gives the ref."""
    if not (ref := await state.library.find_same(entry)):
        state.addresses.count_new_thing(request.address)
        await state.library.add(entry)
    return ref or entry.ref


async def _own_case(state: AppState, request: Request[Any], ref: str) -> LibraryCase:
    device, found = request.device, await state.library.find(ref)
    if found.maker != device:
        raise Refusal("not-maker")
    return found


async def _read_draft(
    state: AppState, request: Request[CaseDraft], ref: str | None = None
) -> LibraryCase:
    maker = request.device
    draft = await request.read(CaseDraft, state.limits.case_bytes)
    return await from_draft(state, draft, maker, ref or made_ref(maker, draft.id or token_hex(16)))


async def from_draft(
    state: AppState, draft: CaseDraft, maker: Device, ref: str, stored: bool = False
) -> LibraryCase:
    # What is pasted into the maker can hold control characters, which its author cannot see.
    data = all_made_plain(draft.case) if draft.all_named else draft.case
    case = await state.jobs.in_worker("files", read_case, data, stored)
    if draft.all_named:
        case = replace(case, display=case.display.without_default_names())
    entry = library_case(ref, case, TableRules(), maker)
    return entry._replace(house_rules=amend(entry.house_rules, draft.house_rules or RuleChoices()))
