"""The Python API, used well and used badly."""

import copy
import json
import pickle
import random
import unicodedata

import pytest

from cluejr import Game, IllegalAction
from cluejr.case.case_reader import read_case
from cluejr.rules.actions import Accuse, Move, Peek, parse_action
from tests.support.drawing import (
    ANSWERS,
    CAKE,
    DEAL,
    RIGHT,
    TOY,
    case_data,
    drawn_case,
    drawn_game,
    peek_turn,
    play,
)


def play_on(game, steps=60):
    for _ in range(steps):
        game.play(game.legal_actions()[0])
    return game.record()


def deal_with(**under):
    return {**DEAL, "under": {**DEAL["under"], **under}}


def test_a_number_of_players_takes_the_first_characters_and_a_list_keeps_its_order():
    assert Game(drawn_case(), players=3).players == ("ann", "bo", "cy")
    assert Game(drawn_case(), players=["flo", "bo"]).players == ("flo", "bo")


def test_a_new_game_has_seat_0_to_move_and_no_outcome():
    game = Game(drawn_case(), 2)
    assert (game.to_move, game.outcome, game.winner) == (0, None, None)


def test_a_seed_decides_the_deal_and_the_dice():
    first, again, other = (play_on(Game(drawn_case(), 2, seed=seed)) for seed in (0, 0, 1))
    assert first == again
    assert first["deal"] != other["deal"]
    assert first["steps"] != other["steps"]


def test_without_a_seed_chance_does_not_come_from_the_random_module():
    records = []
    for _ in range(2):
        random.seed(1)
        records.append(play_on(Game(drawn_case(), 2), steps=120))
    assert records[0]["steps"] != records[1]["steps"]


def test_scripted_rolls_come_first_and_then_the_die_takes_over():
    steps = play_on(drawn_game(rolls=[4, "yellow", 1]))["steps"]
    rolls = [step["roll"] for step in steps if step["action"] == "roll"]
    assert rolls[:3] == [4, "yellow", 1]
    assert len(set(rolls[3:])) > 2


def test_a_game_keeps_no_hold_on_what_it_was_given_or_what_it_gives():
    deal, rolls = copy.deepcopy(DEAL), ["white"]
    game = Game(drawn_case(), 2, deal=deal, rolls=rolls)
    for given in (deal["under"], rolls, game.record()["deal"]["under"], game.view(0).positions):
        given.clear()
    assert play(game, "roll", "peek cy").view(0).notepad.suspects == ("cy",)
    assert game.view(0).positions["ann"] == "a1"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"case": 3}, "case must be"),
        ({"case": "cak"}, "cake, toy"),
        *(({"players": count}, "2 to 6") for count in (1, 7, -2, True, [], ["ann"])),
        *(({"players": odd}, "players must be") for odd in ("ann", 2.0, None, {"ann"})),
        ({"players": ["ann", "zed"]}, 'no character "zed"'),
        ({"players": ["ann", ["bo"]]}, "no character"),
        ({"players": ["ann", "ann"]}, "both"),
        *(({"seed": seed}, "seed") for seed in ("7", 1.5, [])),
        *(({"rolls": [face]}, "no face") for face in (0, 5, "red", True, 1.0, None, [1])),
        *(({"rolls": rolls}, "list") for rolls in ("yellow", 4)),
        ({"house_rules": {"together": True}}, "HouseRules"),
        ({"deal": []}, "table"),
        ({"deal": {}}, "missing"),
        ({"deal": {**DEAL, "white": "smudge"}}, "no white label"),
        ({"deal": {**DEAL, "yellow": "blank"}}, "no yellow label"),
        ({"deal": {**DEAL, "under": {"ann": "dawn"}}}, "Nothing is under"),
        ({"deal": deal_with(cy="blank")}, "pawns cannot"),
        ({"deal": deal_with(bo="smudge")}, "pawns cannot"),
        ({"deal": deal_with(ann="noon")}, "pawns cannot"),
        ({"deal": deal_with(ann="apple", sofa="dawn")}, "furniture cannot"),
        ({"deal": deal_with(zed="blank")}, "12"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_bad_arguments_raise_a_value_error_that_names_the_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Game(**{"case": drawn_case(), "players": 2, **arguments})


def test_legal_actions_end_with_every_accusation_and_their_notation_round_trips():
    actions = play(drawn_game(rules=TOY, rolls=[2]), "roll").legal_actions()
    assert len(set(actions)) == len(actions) > ANSWERS
    assert all(isinstance(action, Accuse) for action in actions[-ANSWERS:])
    assert [parse_action(str(action)) for action in actions] == list(actions)


@pytest.mark.parametrize(
    ("rules", "action", "cause"),
    [
        *((CAKE, text, "not an action") for text in ("", "jump", "roll 4", "move ann", "x" * 9999)),
        *((CAKE, odd, "was expected") for odd in (None, 4, ("ann", "b1"), ["roll"], b"roll")),
        *((TOY, odd, "text") for odd in (Move("ann", []), Peek(None), Accuse({}, 1, 2))),
        *((CAKE, early, "has to move") for early in ("roll", "end", "peek sofa", RIGHT)),
        (CAKE, "move zed b1", "no such pawn"),
        (CAKE, "move ann z9", "no such space"),
        (CAKE, "move ann a1", "where it began"),
        (CAKE, "move ann c1", "another pawn is there"),
        (CAKE, "move ann d1", "in the way"),
        (TOY, "move ann e1", "4 steps away"),
        (TOY, "move bo d1", "only their own"),
        (TOY, "accuse cy fig noon", "name a character"),
        (TOY, "accuse cy smudge blank", "name a character"),
    ],
    ids=lambda value: "" if isinstance(value, dict) else str(value)[:24],
)
def test_an_illegal_action_says_why_and_changes_nothing(rules, action, cause):
    game, twin = (play(drawn_game("A-.-B-.-.", rules, rolls=[3]), "roll") for _ in range(2))
    with pytest.raises(IllegalAction, match=cause):
        game.play(action)
    assert play_on(game) == play_on(twin)


def test_nothing_is_legal_once_the_game_is_over():
    game = play(drawn_game(rules=TOY), RIGHT)
    assert not any(game.view(seat).legal_actions() for seat in (0, 1, None))
    for action in ("roll", "end", RIGHT):
        with pytest.raises(IllegalAction, match="over"):
            game.play(action)


def test_an_accent_in_an_action_may_be_typed_either_way():
    data = case_data()
    data["characters"]["zoë"] = data["characters"].pop("flo")
    game = play(Game(read_case(data), 2, rolls=["white"]), "roll")
    game.play(unicodedata.normalize("NFD", " peek  zoë "))
    assert game.view(0).lifted[0] == ("zoë",)


def test_a_view_has_legal_actions_only_on_its_own_move():
    game = peek_turn(drawn_game(rules=TOY))
    assert game.view(1).legal_actions() == game.legal_actions()
    assert game.view(0).legal_actions() == game.view(None).legal_actions() == ()


def test_a_view_holds_enough_to_write_a_bot():
    game = play(drawn_game("A-1", rolls=[1]), "roll", "move ann b1")
    view = game.view(0)
    assert (view.seat, view.case, view.positions["ann"]) == (0, game.case, "b1")
    assert [str(event.action) for event in view.history] == ["roll", "move ann b1"]
    assert (view.history[0].roll, view.history[-1].origin) == (1, "a1")
    assert json.loads(json.dumps(view.to_dict())) == view.to_dict()


def test_a_view_stays_as_it_was_while_the_game_goes_on():
    game = peek_turn(drawn_game())
    view = game.view(0)
    before = view.to_dict(), list(view.history), view.solutions()
    play_on(game)
    assert (view.to_dict(), list(view.history), view.solutions()) == before


@pytest.mark.parametrize("seat", [-1, 3, "0", "ann", 1.0, True])
def test_there_is_no_view_for_a_seat_that_is_not_at_the_table(seat):
    with pytest.raises(ValueError, match="no seat"):
        drawn_game().view(seat)


@pytest.mark.parametrize(
    "clone", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))], ids=["copy", "pickle"]
)
@pytest.mark.parametrize("seed", [None, 3])
def test_a_copied_or_pickled_game_goes_on_by_itself(clone, seed):
    game = Game(drawn_case(), 3, seed=seed)
    before = play_on(game, steps=20)
    twin = clone(game)
    assert clone(game.view(1)).to_dict() == twin.view(1).to_dict() == game.view(1).to_dict()
    after = play_on(twin, steps=120)
    assert game.record() == before
    assert (play_on(game, steps=120) == after) == (seed is not None)
