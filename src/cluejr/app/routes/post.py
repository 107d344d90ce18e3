"""A mystery by post: making its link, reading it, and playing it. Only playing stores anything."""

from dataclasses import asdict, dataclass, replace
from secrets import token_hex
from typing import Any, NamedTuple, TypedDict

from cluejr.app.cases.library import LibraryCase, made_ref
from cluejr.app.cases.post_link import Envelope, Sealed, Sender
from cluejr.app.routes.cases import CaseDraft, PastedLink, from_draft, own_copy
from cluejr.app.routes.new_tables import MadeTable
from cluejr.app.state import AppState
from cluejr.app.tables.listing import table_of_envelope
from cluejr.app.tables.messages import check_id
from cluejr.app.wire.web import Request, Response, json_response
from cluejr.case.actions import Accuse
from cluejr.files import BUILT_IN
from cluejr.table.dealing import read_answer
from cluejr.table.person import Person
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device
from cluejr.table.solo import solo_setting


@dataclass
class MysteryToSend:
    case: str
    answer: list[str]
    sender: Sender


@dataclass
class EnvelopeToPlay:
    id: str
    link: str
    person: Person


class PostLink(TypedDict):
    fragment: str
    address: str | None
    """Of the first page, for other devices, if this host knows it better than the page does."""


class ArrivedEnvelope(TypedDict):
    id: str
    envelope: Envelope


class _Opened(NamedTuple):
    sealed: Sealed
    sender: Sender
    entry: LibraryCase
    answer: Accuse


async def send(state: AppState, request: Request[MysteryToSend]) -> Response[PostLink]:
    wanted = await request.read(MysteryToSend, state.limits.case_bytes)
    ref, case, house_rules, _ = await state.library.find_whole(wanted.case)
    answer = read_answer(case, wanted.answer)
    assert answer
    sender = await state.jobs.in_worker("files", Sender.checked, wanted.sender)
    letter: dict[str, Any] = {"sender": asdict(sender)}
    if ref in BUILT_IN:
        letter["built_in"] = ref
    else:
        letter |= {"case": case.to_dict(), "house_rules": house_rules.to_dict()}
    fragment = await state.jobs.in_thread(Sealed.around(letter, answer).fragment)
    return json_response(PostLink(fragment=fragment, address=state.link("/")))


async def receive(state: AppState, request: Request[PastedLink]) -> Response[ArrivedEnvelope]:
    pasted = await request.read(PastedLink, state.limits.case_bytes)
    sealed, sender, entry, _ = await _open(state, request.device, pasted.link)
    fragment = await state.jobs.in_thread(sealed.fragment)
    envelope = Envelope(fragment, entry.case.title, sender, solved_by=[])
    return json_response(ArrivedEnvelope(id=sealed.id.hex(), envelope=envelope))


async def play(state: AppState, request: Request[EnvelopeToPlay]) -> Response[MadeTable]:
    """Each child has one table for an envelope. The device gets a copy of its case."""
    host, limits, directory = request.device, state.limits, state.storage.directory
    wanted = await request.read(EnvelopeToPlay, limits.case_bytes)
    check_id(wanted.id)
    sealed, _, entry, answer = await _open(state, host, wanted.link)
    envelope, child = sealed.id.hex(), wanted.person.child
    rows = await directory.unfinished(host, limits.listed_tables)
    rows += await directory.finished(host, limits.listed_results)
    if not (code := await state.jobs.in_thread(table_of_envelope, rows, envelope, child)):
        ref, case, rules, _ = await state.library.find(await own_copy(state, request, entry))
        setting = solo_setting(case, host, rules, wanted.person, quick=False)
        assert setting.solo
        setting = replace(setting, answer=answer, solo=setting.solo._replace(envelope=envelope))
        state.addresses.count_new_thing(request.address)
        code = await state.log.begin(wanted.id, ref, case, setting)
    await (await state.registry.get(code)).start(host)
    return json_response(MadeTable(code=code), 201)


async def _open(state: AppState, device: Device, link: str) -> _Opened:
    sealed = await state.jobs.in_thread(Sealed.from_link, link, state.limits.case_bytes)
    letter = sealed.read_letter()
    if letter.built_in is None:
        draft, ref = CaseDraft(letter.case, letter.house_rules), made_ref(device, token_hex(16))
        entry = await from_draft(state, draft, device, ref, stored=True)
    elif letter.built_in in BUILT_IN:
        entry = await state.library.find(letter.built_in)
    else:
        raise Refusal("newer-post")
    answer = sealed.answer(entry.case)
    sender = await state.jobs.in_worker("files", Sender.checked, letter.sender)
    return _Opened(sealed, sender, entry, answer)
