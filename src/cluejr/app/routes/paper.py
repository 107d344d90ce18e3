"""What is worked out for printing. Nothing is stored, a treasure hunt's answer least of all."""

from dataclasses import dataclass
from typing import TypedDict

from cluejr.app.state import AppState
from cluejr.app.wire.web import Request, Response, json_response
from cluejr.coach.hunt import HuntCard, hunt_cards, hunt_lengths
from cluejr.rules.house_rules import HouseRules
from cluejr.table.dealing import read_answer
from cluejr.table.refusal import Refusal


@dataclass
class HuntChoices:
    answer: list[str]
    places: list[str]
    """By whatever the page calls them, in order. The present is in the last."""


class HuntLimits(TypedDict):
    fewest: int
    most: int


class HuntCards(TypedDict):
    cards: list[HuntCard]


class TeamTurns(TypedDict):
    players: int
    turns: int


class Teams(TypedDict):
    teams: list[TeamTurns]
    """Empty unless the mystery counts a team's turns."""


async def hunt_limits(state: AppState, _: Request[None], ref: str) -> Response[HuntLimits]:
    lengths = hunt_lengths((await state.library.find(ref)).case)
    return json_response({"fewest": lengths[0], "most": lengths[-1]})


async def make_hunt(
    state: AppState, request: Request[HuntChoices], ref: str
) -> Response[HuntCards]:
    wanted = await request.read(HuntChoices, state.limits.message_bytes)
    case = (await state.library.find(ref)).case
    answer, places, lengths = read_answer(case, wanted.answer), wanted.places, hunt_lengths(case)
    assert answer is not None
    if len(places) not in lengths or len(set(places)) < len(places):
        raise Refusal("bad-places", fewest=lengths[0], most=lengths[-1])
    return json_response({"cards": hunt_cards(case, answer, places)})


async def turns_for_teams(state: AppState, _: Request[None], ref: str) -> Response[Teams]:
    """The count of turns that a table would give a team of each size, for the printed rules."""
    entry = await state.library.find(ref)
    case, head_start = entry.case, entry.house_rules.head_start
    counted = entry.house_rules.together and not entry.house_rules.endless
    teams: list[TeamTurns] = []
    for size in range(2, len(case.characters) + 1) if counted else ():
        turns = await state.planning.team_turns(
            case, case.characters[:size], HouseRules((head_start,) * size)
        )
        teams.append({"players": size, "turns": turns})
    return json_response({"teams": teams})
