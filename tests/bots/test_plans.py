import pickle
from dataclasses import replace

import pytest

from cluejr import Game, load_case
from cluejr.bots import adopt, is_prepared, make_bot, plans, prepare
from cluejr.case.case_reader import read_case
from tests.support.drawing import CAKE, TOY, case_data


@pytest.fixture(autouse=True)
def _nothing_adopted(monkeypatch):
    monkeypatch.setattr(plans, "_plans", {})


def first_move(case):
    game = Game(case, 2, seed=1, rolls=[4])
    game.play("roll")
    return make_bot("master", 1).choose(game.view(0))


def test_a_bot_that_finds_no_plan_makes_one_and_keeps_it():
    toy = load_case("toy")
    assert not is_prepared(toy)
    first_move(toy)
    assert is_prepared(toy)


def test_a_plan_from_another_process_serves_every_case_that_plays_alike(monkeypatch):
    toy = load_case("toy")
    adopt(toy, pickle.loads(pickle.dumps(prepare(toy))))
    monkeypatch.setattr(plans, "prepare", lambda case: pytest.fail("It planned again."))
    assert first_move(replace(toy, id="copy", title="A copy")) == first_move(toy)


def test_the_plan_unused_for_longest_makes_room():
    cake = load_case("cake")
    others = [replace(cake, marker=f"marker-{n}") for n in range(40)]
    for other in others:
        plans.plan_for(cake)
        adopt(other, prepare(other))
    assert is_prepared(cake)
    assert [is_prepared(other) for other in others] == [False] * 25 + [True] * 15


@pytest.mark.parametrize("rules", [CAKE, TOY], ids=["any pawn", "own pawn"])
def test_on_a_vast_board_the_master_does_without_routes_and_still_finishes(rules):
    data = case_data("A-B-C-D-E-F-1-2-3-4-5-6-w", rules)
    data["spaces"]["m1"]["next"].append("s0")
    for n in range(600):
        onward = [f"s{other}" for other in range(n + 1, min(n + 9, 600))]
        data["spaces"][f"s{n}"] = {"at": [n, 5], "next": onward}
    case = read_case(data)
    assert prepare(case).routes is None
    game, master = Game(case, 2, seed=1), make_bot("master", 1)
    while not game.outcome and game.view(None).turn < 200:
        game.play(master.choose(game.view(game.to_move)))
    assert game.outcome
