"""What is worked out for printing. Nothing is stored, a treasure hunt's answer least of all."""

from dataclasses import dataclass
from typing import Any

from cluejr.app.state import AppState
from cluejr.app.web import Request, Response, json_response
from cluejr.coach.hunt import hunt_cards, hunt_lengths
from cluejr.rules.house_rules import HouseRules
from cluejr.table.change import Opening
from cluejr.table.dealing import read_answer
from cluejr.table.refusal import Refusal


@dataclass
class HuntWishes:
    answer: list[str]
    places: list[str]
    """By whatever the page calls them, in order. The present is in the last."""


async def hunt_limits(state: AppState, _: Request[Any], ref: str) -> Response[Any]:
    lengths = hunt_lengths((await state.library.find(ref)).case)
    return json_response({"fewest": lengths[0], "most": lengths[-1]})


async def make_hunt(state: AppState, request: Request[Any], ref: str) -> Response[Any]:
    wanted = await request.read(HuntWishes, state.limits.message_bytes)
    case = (await state.library.find(ref)).case
    answer, places, lengths = read_answer(case, wanted.answer), wanted.places, hunt_lengths(case)
    assert answer is not None
    if len(places) not in lengths or len(set(places)) < len(places):
        raise Refusal("bad-places", fewest=lengths[0], most=lengths[-1])
    return json_response({"cards": [card._asdict() for card in hunt_cards(case, answer, places)]})


async def turns_for_teams(state: AppState, _: Request[Any], ref: str) -> Response[Any]:
    """The count of turns that a table would give a team of each size, for the printed rules."""
    entry = await state.library.find(ref)
    case, head_start = entry.case, entry.house_rules.head_start
    teams = []
    for size in range(2, len(case.characters) + 1):
        opening = Opening(case.characters[:size], HouseRules((head_start,) * size), deal={})
        teams.append({"players": size, "turns": await state.planning.team_turns(case, opening)})
    return json_response({"teams": teams})
