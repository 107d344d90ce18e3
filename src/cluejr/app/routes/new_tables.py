"""Making a table: as a program describes it, or for the people at this device."""

from dataclasses import dataclass, field, replace
from typing import Literal, TypedDict

from cluejr.app.state import AppState
from cluejr.app.tables.messages import check_id
from cluejr.app.wire.web import Request, Response, json_response
from cluejr.table import lobby
from cluejr.table.commands import RuleChoices, SeatChoices
from cluejr.table.dealing import read_answer
from cluejr.table.guided import guided_setting
from cluejr.table.person import Person
from cluejr.table.quick import quickened
from cluejr.table.refusal import Refusal
from cluejr.table.solo import solo_setting


@dataclass
class NewTableRequest:
    id: str
    case: str
    seats: list[SeatChoices] = field(default_factory=list)
    house_rules: RuleChoices | None = None
    answer: list[str] | None = None


@dataclass
class PlayRequest:
    id: str
    case: str
    people: list[Person]
    """The first is the one who asks."""
    way: Literal["alone", "quick", "guided", "together", "lobby"]
    """The first three deal at once. The others make a lobby, and `lobby` seats a computer."""


class MadeTable(TypedDict):
    code: str


async def make_table(state: AppState, request: Request[NewTableRequest]) -> Response[MadeTable]:
    host = request.device
    wanted = await request.read(NewTableRequest, state.limits.message_bytes)
    check_id(wanted.id)
    ref, case, makers_rules, _ = await state.library.find(wanted.case)
    rules = lobby.amend(makers_rules, wanted.house_rules or RuleChoices())
    setting = lobby.new_setting(case, host, rules, wanted.seats)
    setting = replace(setting, answer=read_answer(case, wanted.answer))
    state.addresses.count_new_thing(request.address)
    return json_response(MadeTable(code=await state.log.begin(wanted.id, ref, case, setting)), 201)


async def play(state: AppState, request: Request[PlayRequest]) -> Response[MadeTable]:
    host = request.device
    wanted = await request.read(PlayRequest, state.limits.message_bytes)
    check_id(wanted.id)
    if not wanted.people:
        raise Refusal("too-few")
    ref, case, rules, _ = await state.library.find(wanted.case)
    if quick := wanted.way == "quick":
        rules = quickened(rules, len(case.pieces))
    if wanted.way == "guided":
        setting = guided_setting(case, host, wanted.people[0])
    elif quick or wanted.way == "alone":
        setting = solo_setting(case, host, rules, wanted.people[0], quick)
    else:
        computer = [SeatChoices(bot="rookie")] if wanted.way == "lobby" else []
        people = wanted.people[: len(case.characters) - len(computer)]
        seats = [SeatChoices(person=person) for person in people] + computer
        setting = lobby.new_setting(case, host, rules, seats)
    state.addresses.count_new_thing(request.address)
    code = await state.log.begin(wanted.id, ref, case, setting)
    if setting.solo:
        await (await state.registry.get(code)).start(host)
    return json_response(MadeTable(code=code), 201)
