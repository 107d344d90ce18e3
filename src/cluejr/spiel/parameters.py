"""The game's parameters. OpenSpiel fills in each that is left out, and keeps them all as text."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote, unquote

from cluejr.case.case import TableRules
from cluejr.files import load_case
from cluejr.rules.game import Game, View
from cluejr.rules.house_rules import HouseRules

DEFAULTS: dict[str, Any] = {
    "case": "cake",
    "players": 2,
    "max_turns": 1000,
    "max_solutions": 0,
    "case_rules": True,
    "head_start": 0,
    "head_starts": "",
    "second_chance": False,
    "together": False,
    "endless": False,
    "turns": 0,
}
_QUOTED = "quoted:"


def opening_view(params: Mapping[str, Any]) -> View:
    """What a spectator sees of a new game: its case, characters and house rules."""
    source = params["case"]
    case = load_case(unquote(source[len(_QUOTED) :]) if source.startswith(_QUOTED) else source)
    own = (params["case_rules"] and case.house_rules) or TableRules()
    if not re.fullmatch(r"[0-9, ]*", params["head_starts"]):
        raise ValueError('head_starts must have a number for each seat, such as "3 0".')
    rules = HouseRules(
        tuple(map(int, _numbers(params))) or params["head_start"] or own.head_start,
        params["second_chance"] or own.second_chance,
        params["together"] or own.together,
        params["turns"] or None,
        params["endless"] or (own.endless and not params["turns"]),
    )
    return Game(case, params["players"], house_rules=rules).view(None)


def as_kept(params: Mapping[str, Any]) -> dict[str, Any]:
    """The same parameters, spelt so that OpenSpiel can read back the text that it makes of them.

    It takes commas, brackets and equals signs for its own, and digits alone for a number.
    """
    case = params["case"]
    if not case.startswith(_QUOTED) and re.search(r"[,()=|\n]|^([-+.\d]*|[Tt]rue|[Ff]alse)$", case):
        case = _QUOTED + quote(case)
    return {**params, "case": case, "head_starts": " ".join(_numbers(params))}


def _numbers(params: Mapping[str, Any]) -> list[str]:
    return re.findall(r"\d+", params["head_starts"])
