"""A child's games, progress and mini mysteries. Her record is sent along, and never stored."""

from dataclasses import asdict, dataclass, field, replace
from random import Random
from typing import Any

from cluejr.app.messages import check_id
from cluejr.app.state import AppState
from cluejr.app.web import Request, Response, json_response
from cluejr.learning import casebook, progress
from cluejr.learning.child import Child, Played, Try
from cluejr.learning.minis import make_mini
from cluejr.table import lobby
from cluejr.table.children import is_matched, lay_for_one, seat_children
from cluejr.table.commands import RuleChoices
from cluejr.table.dealing import read_answer
from cluejr.table.refusal import Refusal


@dataclass
class GameWishes:
    id: str
    case: str
    children: dict[str, Child]
    """By what the device calls them. The first is the one who asks."""
    alone: bool
    house_rules: RuleChoices | None = None
    answer: list[str] | None = None


@dataclass
class News:
    child: Child
    tries: list[Try] = field(default_factory=list)
    played: Played | None = None
    takes_step: bool | None = None
    """Her answer to an offer of the next step."""


async def play(state: AppState, request: Request[Any]) -> Response[Any]:
    """A game that has begun, for one child alone; otherwise a lobby in which they are seated."""
    host = request.device
    wanted = await request.read(GameWishes, state.limits.message_bytes)
    check_id(wanted.id)
    if not wanted.children:
        raise Refusal("too-few")
    ref, case, makers_rules, _ = await state.library.find(wanted.case)
    rules = lobby.amend(makers_rules, wanted.house_rules or RuleChoices())
    id, child = next(iter(wanted.children.items()))
    if wanted.alone:
        setting = lay_for_one(case, host, rules, id, child)
    else:
        setting = seat_children(case, host, rules, wanted.children)
    setting = replace(setting, answer=read_answer(case, wanted.answer))
    state.addresses.count_new_thing(request.address)
    code = await state.log.begin(wanted.id, ref, case, setting)
    if wanted.alone:
        await (await state.registry.get(code)).start(host)
    return json_response({"code": code, "matched": wanted.alone and is_matched(rules, child)}, 201)


async def update_child(state: AppState, request: Request[Any]) -> Response[Any]:
    news = await request.read(News, state.limits.message_bytes)
    child = progress.after(news.child, news.tries, news.played)
    child.name = lobby.read_name(child.name or "")
    if news.takes_step is not None:
        child = progress.answered(child, news.takes_step)
    return json_response(
        {
            "child": asdict(child),
            "stickers": casebook.stickers(child),
            "new_stickers": casebook.new_stickers(news.child, child),
            "report": casebook.report(child),
            "offer": progress.offer(child),
        }
    )


async def mini(state: AppState, request: Request[Any]) -> Response[Any]:
    child = await request.read(Child, state.limits.message_bytes)
    return json_response(make_mini(child.mini_level, Random()).to_dict())
