"""Whole games under a monkey. `MONKEY=all` plays every size, and not only the shortest."""

import os
from itertools import cycle

import pytest

from tests.support.browser import SIZES
from tests.support.monkey import Monkey
from tests.support.playing import ROOKIE, new_game

MASTER = {"bot": "master", "head_start": 6}
TABLES = {
    "alone": ("cake", [{"head_start": 4}, ROOKIE], {}),
    "by-hand": ("toy", [{"marks": "hand", "head_start": 6}, ROOKIE], {}),
    "rivals": ("toy", [{"head_start": 6}, {"head_start": 2}], {}),
    "team": ("glasses", [{"head_start": 2}, {}], {"together": True}),
    "small": ("bedtime", [{"head_start": 1}, ROOKIE], {}),
    "asked": ("toy", [{"person": {"child": "a"}, "step": 4, "head_start": 3}, MASTER], {}),
}
SETTINGS = {"asked": {"story": True, "finish": True}}
GAMES = list(zip(SIZES, cycle(TABLES)))
SHORTEST = "phone-802x293"
EVERY = os.getenv("MONKEY") == "all"


@pytest.mark.both_hosts
@pytest.mark.parametrize(("size", "table"), [it for it in GAMES if EVERY or it[0] == SHORTEST])
def test_a_monkey_is_never_stuck_and_never_loses_a_card(device, server, size, table):
    case, seats, house_rules = TABLES[table]
    child = device(size, **SETTINGS.get(table, {}))
    Monkey(new_game(child, server.url, case, seats, **house_rules)).play()
