from random import Random

import pytest

from cluejr import Game, HouseRules, IllegalAction, load_case
from cluejr.coach import scene
from tests.support.drawing import (
    ANSWERS,
    RIGHT,
    TOY,
    WRONG,
    drawn_case,
    drawn_game,
    options,
    peek_turn,
    play,
)


def test_every_house_rule_is_off_by_default():
    off = {"head_start": [], "second_chance": False, "together": False}
    assert Game(drawn_case(), 2).record()["house_rules"] == off


def test_a_head_start_is_peeks_under_any_pieces_in_seat_order_before_the_first_roll():
    game = drawn_game(head_start=(0, 2, 1))
    for seat, left, piece in [(1, 2, "ann"), (1, 1, "sofa"), (2, 1, "cy")]:
        assert (game.to_move, game.view(seat).peeks_left) == (seat, left)
        assert options(game) == [f"peek {piece}" for piece in game.case.pieces]
        game.play(f"peek {piece}")
    assert (game.to_move, game.view(0).turn, options(game)) == (0, 1, ["roll"])
    seen = [game.view(seat).notepad.sightings for seat in range(3)]
    assert seen == [{}, {"ann": "dawn", "sofa": "apple"}, {"cy": "smudge"}]


@pytest.mark.parametrize("action", [RIGHT, "roll", "end"])
def test_a_head_start_allows_nothing_but_peeks(action):
    with pytest.raises(IllegalAction, match="head start"):
        drawn_game(rules=TOY, head_start=(1, 0, 0)).play(action)


def test_with_a_second_chance_a_wrong_accuser_sees_nothing():
    view = play(drawn_game(rules=TOY, second_chance=True), WRONG).view(0)
    assert (view.notepad.middle, view.notepad.sightings, view.out) == (None, {}, frozenset())
    assert len(view.solutions()) == ANSWERS - 1


def test_with_a_second_chance_a_wrong_accuser_misses_one_turn_and_can_still_win():
    game = play(drawn_game(rules=TOY, second_chance=True), WRONG)
    assert [game.to_move] + [peek_turn(game).to_move for _ in range(4)] == [1, 2, 1, 2, 0]
    assert play(game, RIGHT).winner == 0


def test_play_goes_on_when_everyone_is_to_miss_a_turn():
    game = play(drawn_game(rules=TOY, players=2, second_chance=True), WRONG, WRONG)
    assert (game.to_move, game.view(0).resting) == (0, frozenset())


def test_a_team_shares_one_notepad_which_a_spectator_does_not_see():
    game = peek_turn(peek_turn(drawn_game(together=True, turns=9), "ann"), "sofa")
    for seat in range(3):
        assert game.view(seat).notepad.sightings == {"ann": "dawn", "sofa": "apple"}
    assert game.view(None).notepad.sightings == {}


def test_a_team_wins_as_one_even_in_its_last_turn():
    game = peek_turn(peek_turn(drawn_game(together=True, turns=2)), then=RIGHT)
    assert (game.outcome, game.winner) == (((0, 1, 2), "solved"), None)


def test_a_team_loses_when_its_turns_run_out_and_a_head_start_uses_none():
    game = play(drawn_game(together=True, turns=3, head_start=(1, 0, 0)), "peek bo")
    left = [game.view(0).turns_left] + [peek_turn(game).view(0).turns_left for _ in range(3)]
    assert left == [3, 2, 1, 0]
    assert (game.outcome, game.winner, game.to_move) == (((), "out-of-turns"), None, None)


@pytest.mark.parametrize("second_chance", [False, True])
def test_a_wrong_accusation_costs_a_team_three_turns_and_nothing_else(second_chance):
    game = drawn_game(rules=TOY, together=True, turns=4, second_chance=second_chance)
    view = play(game, WRONG).view(0)
    assert (view.turns_left, view.to_move) == (1, 1)
    assert view.out == view.resting == frozenset()
    assert (view.notepad.middle, view.notepad.sightings) == (None, {})


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_wrong_accusation_that_a_team_cannot_pay_for_ends_the_game(turns):
    game = play(drawn_game(rules=TOY, together=True, turns=turns), WRONG)
    assert (game.outcome.reason, game.view(0).turns_left) == ("out-of-turns", 0)


@pytest.mark.parametrize(("id", "head_start"), [("cake", ()), ("toy", (2, 2, 0))])
def test_a_team_that_follows_the_glow_wins_about_four_games_in_five(id, head_start):
    random, wins = Random(1), 0
    for seed in range(300):
        game = Game(load_case(id), 3, seed=seed, house_rules=HouseRules(head_start, together=True))
        while game.to_move is not None:
            view = game.view(game.to_move)
            sure = view.may_accuse and view.notepad.answer
            game.play(sure or random.choice(scene(game.view(None))["glow"]))
        wins += bool(game.outcome.winners)
    assert 0.7 < wins / 300 < 0.9


def test_a_record_holds_the_count_that_a_team_was_given():
    game = drawn_game(together=True)
    assert game.record()["house_rules"]["turns"] == game.view(0).turns_left > 1


@pytest.mark.parametrize(
    "arguments",
    [
        *({"head_start": peeks} for peeks in [7, None, "33", (7, 0), (-1, 0), (1.0, 0), (True, 0)]),
        {"second_chance": "yes"},
        {"together": 1},
        {"together": True, "turns": 5, "endless": True},
        {"turns": 5},
        *({"together": True, "turns": turns} for turns in [0, 10_001, "5", 2.5]),
    ],
    ids=str,
)
def test_house_rules_that_make_no_sense_are_refused(arguments):
    with pytest.raises(ValueError, match=list(arguments)[-1]):
        HouseRules(**arguments)


def test_a_head_start_needs_a_number_for_each_seat():
    with pytest.raises(ValueError, match="each of the 3 seats"):
        drawn_game(head_start=(1, 1))
