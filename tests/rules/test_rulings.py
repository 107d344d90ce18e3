"""Our twelve rulings, where the rulebooks are silent, numbered as in docs/rules.md."""

from collections import Counter

import pytest

from cluejr import IllegalAction, load_case
from tests.support.drawing import (
    ANSWERS,
    CAKE,
    DEAL,
    RIGHT,
    TOY,
    WRONG,
    drawn_game,
    options,
    peek_turn,
    play,
    reach,
)

built_in = pytest.mark.parametrize("id", ["cake", "toy"])


@built_in
def test_1_the_die_is_yellow_white_two_two_three_four(id):
    assert load_case(id).die == ("yellow", "white", 2, 2, 3, 4)


@built_in
def test_2_our_board_has_six_starts_six_yellow_spaces_and_three_white(id):
    case = load_case(id)
    kinds = Counter(space.kind for space in case.board.spaces.values())
    assert (len(set(case.starts)), kinds["yellow"], kinds["white"]) == (6, 6, 3)


def test_3_a_player_must_move_if_any_move_is_legal():
    game = play(drawn_game("A-.", TOY, rolls=[1]), "roll")
    assert options(game) == ["move ann b1"]


@pytest.mark.parametrize("rules", [TOY, {**CAKE, "move": "own"}])
def test_3_with_no_legal_move_the_turn_goes_to_its_end(rules):
    game = play(drawn_game("A-B-C-.", rules, rolls=[2]), "roll")
    assert options(game) == ["end"]
    assert play(game, RIGHT).winner == 0


@pytest.mark.parametrize("face", ["yellow", "white"])
def test_4_a_peek_is_not_optional(face):
    with pytest.raises(IllegalAction, match="has to peek"):
        play(drawn_game(rolls=[face]), "roll", "end")


def test_4_a_piece_may_be_lifted_again():
    game = drawn_game(players=2)
    for _ in range(3):
        peek_turn(game, "sofa")
    assert game.view(0).lifted[0] == ("sofa",)


@pytest.mark.parametrize("face", [1, "yellow", "white"])
def test_4_in_toy_an_accusation_may_take_the_place_of_a_move_or_peek(face):
    game = play(drawn_game("A-.", TOY, rolls=[face]), "roll", WRONG)
    assert (game.to_move, options(game)) == (1, ["roll"])


def test_5_everyone_sees_which_piece_is_lifted_but_not_what_is_under_it():
    game = play(drawn_game("A-1", rolls=[1]), "roll", "move ann b1")
    for view in (game.view(1), game.view(None)):
        assert (view.history[-1].lifted, view.lifted[0]) == ("sofa", ("sofa",))
        assert len(view.solutions()) == ANSWERS


def test_5_a_wrong_accusation_rules_out_that_one_combination_for_all():
    game = drawn_game(rules=TOY)
    before = set(game.view(None).solutions())
    game.play(WRONG)
    for seat in (1, 2, None):
        assert before - set(game.view(seat).solutions()) == {("ann", "dawn", "apple")}


def test_6_in_toy_a_pawn_may_pass_another():
    assert reach(play(drawn_game("A-B-C-.-.", TOY, rolls=[3]), "roll"), "ann") == {"d1"}


def test_7_in_toy_too_the_last_player_left_wins():
    game = play(drawn_game(rules=TOY, players=2), WRONG)
    assert (game.winner, game.outcome.reason) == (1, "last-one-in")


def test_8_the_pawn_of_a_player_who_is_out_still_blocks_moves_and_is_lifted():
    game = drawn_game(".-A-B-.", CAKE, rolls=[2, "white"])
    play(peek_turn(game, then=WRONG), "roll")
    assert (reach(game, "bo"), reach(game, "ann")) == ({"d1"}, {"a1"})
    play(game, "move ann a1", "end", "roll", "peek ann")
    assert game.view(2).notepad.sightings == {"ann": "dawn"}


def test_9_a_start_is_an_ordinary_plain_space():
    game = drawn_game(".-A-B", CAKE, rolls=[1, 1])
    play(game, "roll", "move ann a1", "end", "roll", "move bo b1")
    assert game.view(1).positions["bo"] == "b1"
    assert (game.view(1).notepad.sightings, options(game)) == ({}, ["end"])


def test_10_in_cake_a_character_is_only_a_portrait():
    games = [drawn_game("A-.-w-B", CAKE, players=p, rolls=[2]) for p in (2, ["flo", "ed"])]
    first, second = (play(game, "roll").legal_actions() for game in games)
    assert first == second


def test_11_when_the_game_is_over_everyone_sees_the_whole_deal():
    game = drawn_game(rules=TOY)
    assert game.view(0).to_dict()["deal"] is None
    game.play(RIGHT)
    for seat in (0, 1, 2, None):
        assert game.view(seat).to_dict()["deal"] == DEAL
        assert game.view(seat).solutions() == [("cy", "noon", "fig")]


def test_12_a_pawn_on_a_blank_base_is_innocent():
    notepad = peek_turn(drawn_game(), "bo").view(0).notepad
    assert notepad.suspects == ("ann", "cy", "di", "ed", "flo")
    assert len(notepad.whites) == 4
