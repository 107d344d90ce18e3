"""A child's progress and mini mysteries. Her record is sent along, and never stored."""

from dataclasses import asdict, dataclass, field
from random import Random
from typing import Any

from cluejr.app.state import AppState
from cluejr.app.web import Request, Response, json_response
from cluejr.learning import casebook, progress
from cluejr.learning.child import Child, Played, Try
from cluejr.learning.minis import make_mini
from cluejr.table import lobby


@dataclass
class News:
    child: Child
    tries: list[Try] = field(default_factory=list)
    played: Played | None = None
    takes_step: bool | None = None
    """Her answer to an offer of the next step."""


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
