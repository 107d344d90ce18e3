"""The rules of both games, one test to a rule."""

from collections import Counter

import pytest

from cluejr import Game, IllegalAction, load_case
from tests.support.drawing import (
    ANSWERS,
    CAKE,
    FURNITURE,
    PAWNS,
    RIGHT,
    TOY,
    WRONG,
    drawn_case,
    drawn_game,
    options,
    peek_turn,
    play,
    reach,
)

both_games = pytest.mark.parametrize("rules", [CAKE, TOY], ids=["cake", "toy"])
BOXED_FURNITURE = ("pool-table", "desk", "chair", "piano", "plant", "dining-table")


def test_the_missing_cake_has_the_pieces_and_rules_of_its_box():
    case = load_case("cake")
    assert case.characters == ("scarlet", "mustard", "white", "green", "peacock", "plum")
    assert case.furniture == BOXED_FURNITURE
    assert case.white.labels == ("1:00", "2:00", "3:00", "4:00", "5:00")
    assert case.yellow.labels == ("apple-juice", "chocolate-milk", "cola", "water", "lemonade")
    assert (case.marker, case.white.blanks, case.yellow.blanks) == ("crumbs", 1, 2)
    assert case.rules._asdict() == CAKE
    assert len(Game(case, 2).view(0).solutions()) == 150


def test_the_broken_toy_has_the_pieces_and_rules_of_its_box():
    case = load_case("toy")
    assert case.characters == ("scarlet", "mustard", "orchid", "green", "peacock", "plum")
    assert case.furniture == BOXED_FURNITURE
    assert case.white.labels == ("t-rex", "race-car", "teddy-bear", "potato", "xylophone", "ball")
    assert case.yellow.labels == ("11:00", "12:00", "1:00", "2:00", "3:00", "4:00", "5:00")
    assert (case.marker, case.white.blanks, case.yellow.blanks) == ("toy-chest", 0, 0)
    assert case.rules._asdict() == TOY
    assert len(Game(case, 2).view(0).solutions()) == 252


def test_one_label_of_each_colour_is_in_the_middle_and_the_rest_are_under_the_pieces():
    case = drawn_case()
    for seed in range(50):
        deal = Game(case, 2, seed=seed).record()["deal"]
        whites = [deal["white"], *(deal["under"][pawn] for pawn in case.characters)]
        yellows = [deal["yellow"], *(deal["under"][piece] for piece in case.furniture)]
        assert Counter(whites) == Counter([*case.white.labels, "smudge", "blank", "blank"])
        assert Counter(yellows) == Counter([*case.yellow.labels, *["blank"] * 4])
        assert not {deal["white"], deal["yellow"]} & {"smudge", "blank"}


def test_all_six_pawns_begin_on_their_starts_however_many_play():
    game = drawn_game("F-E-D-C-B-A", players=2)
    starts = {"flo": "a1", "ed": "b1", "di": "c1", "cy": "d1", "bo": "e1", "ann": "f1"}
    assert game.view(None).positions == starts


def test_play_passes_in_seat_order():
    game = drawn_game(players=["flo", "ann", "di"])
    assert [game.to_move] + [peek_turn(game).to_move for _ in range(4)] == [0, 1, 2, 0, 1]


@both_games
def test_a_turn_begins_with_a_roll(rules):
    assert options(drawn_game(rules=rules)) == ["roll"]


@both_games
def test_yellow_looks_under_any_furniture(rules):
    game = play(drawn_game(rules=rules, rolls=["yellow"]), "roll")
    assert options(game) == [f"peek {piece}" for piece in FURNITURE.values()]
    assert play(game, "peek bed").view(0).notepad.sightings == {"bed": "pear"}
    assert options(game) == ["end"]


@both_games
def test_white_looks_under_any_pawn(rules):
    game = play(drawn_game(rules=rules, rolls=["white"]), "roll")
    assert options(game) == [f"peek {pawn}" for pawn in PAWNS.values()]
    assert play(game, "peek di").view(0).notepad.sightings == {"di": "dusk"}
    assert options(game) == ["end"]


@both_games
def test_a_number_moves_a_pawn_from_one_space_up_to_that_many(rules):
    game = play(drawn_game("A-.-.-.-.", rules, rolls=[3]), "roll")
    assert reach(game, "ann") == {"b1", "c1", "d1"}


@both_games
def test_a_pawn_keeps_to_the_paths(rules):
    board = """
        A-.
          |
        .-.
    """
    assert reach(play(drawn_game(board, rules, rolls=[2]), "roll"), "ann") == {"b1", "b2"}


@both_games
def test_a_pawn_may_not_finish_on_another(rules):
    assert reach(play(drawn_game("A-.-B", rules, rolls=[2]), "roll"), "ann") == {"b1"}


@both_games
def test_a_pawn_may_not_finish_where_it_began(rules):
    board = """
        A-.
        | |
        .-.
    """
    assert reach(play(drawn_game(board, rules, rolls=[4]), "roll"), "ann") == {"b1", "a2", "b2"}


@both_games
def test_a_yellow_space_looks_under_its_furniture_as_part_of_the_move(rules):
    game = play(drawn_game("A-1-3", rules, rolls=[2]), "roll", "move ann c1")
    assert game.view(0).notepad.sightings == {"bed": "pear"}
    assert options(game) == ["end"]


@both_games
def test_a_plain_space_shows_nothing_even_after_passing_clues(rules):
    game = play(drawn_game("A-1-w-.", rules, rolls=[3]), "roll", "move ann d1")
    assert game.view(0).notepad.sightings == {}
    assert game.view(0).positions["ann"] == "d1"
    assert options(game) == ["end"]


def test_in_cake_any_of_the_six_pawns_may_be_moved():
    game = play(drawn_game("A-.-F", CAKE, players=2, rolls=[1]), "roll")
    assert reach(game, "ann") == reach(game, "flo") == {"b1"}


def test_in_toy_only_your_own_pawn_may_be_moved():
    game = play(drawn_game("A-.-F", TOY, players=["flo", "ann"], rolls=[1]), "roll")
    assert (reach(game, "ann"), reach(game, "flo")) == (set(), {"b1"})


def test_in_cake_a_pawn_must_go_round_another():
    board = """
        A-B-.
        |   |
        .-.-.
    """
    assert reach(play(drawn_game(board, CAKE, rolls=[3]), "roll"), "ann") == {"a2", "b2", "c2"}
    assert "c1" in reach(play(drawn_game(board, CAKE, rolls=[4]), "roll"), "ann")


def test_in_cake_a_white_space_looks_under_the_pawn_that_was_moved():
    game = play(drawn_game("A-w-D", CAKE, rolls=[1]), "roll", "move di b1")
    assert game.view(0).notepad.sightings == {"di": "dusk"}
    assert options(game) == ["end"]


def test_in_toy_a_white_space_looks_under_any_pawn():
    game = play(drawn_game("A-w", TOY, rolls=[1]), "roll", "move ann b1")
    assert options(game) == [f"peek {pawn}" for pawn in PAWNS.values()]
    assert play(game, "peek ed").view(0).notepad.sightings == {"ed": "night"}


@pytest.mark.parametrize(
    ("rules", "counts"),
    [(CAKE, [0, 0, ANSWERS]), (TOY, [ANSWERS] * 3)],
    ids=["cake-at-the-end", "toy-at-any-time"],
)
def test_when_in_a_turn_you_may_accuse(rules, counts):
    game = drawn_game("A-.", rules, rolls=[1])
    for action, count in zip(["roll", "move ann b1", "end"], counts, strict=True):
        assert len(game.legal_actions()) - len(options(game)) == count
        game.play(action)


def test_a_label_that_is_seen_is_not_the_answer_and_its_pawn_is_innocent():
    notepad = peek_turn(drawn_game(), "ann").view(0).notepad
    assert notepad.whites == ("noon", "dusk", "night")
    assert notepad.suspects == ("bo", "cy", "di", "ed", "flo")
    assert peek_turn(drawn_game(), "sofa").view(0).notepad.yellows == ("pear", "fig")


def test_a_blank_under_furniture_crosses_off_only_the_piece():
    view = peek_turn(drawn_game(), "lamp").view(0)
    assert len(view.solutions()) == ANSWERS
    assert "lamp" not in view.notepad.unlifted


def test_the_marker_shows_who_did_it():
    assert peek_turn(drawn_game(), "cy").view(0).notepad.suspects == ("cy",)


@both_games
def test_all_three_right_wins(rules):
    game = peek_turn(peek_turn(drawn_game(rules=rules)), then=RIGHT)
    assert (game.winner, game.to_move, game.outcome) == (1, None, ((1,), "solved"))
    assert not game.legal_actions()


@pytest.mark.parametrize("guess", ["bo noon fig", "cy dawn fig", "cy noon pear"])
def test_one_part_wrong_puts_you_out(guess):
    game = peek_turn(drawn_game(), then=f"accuse {guess}")
    assert [game.to_move] + [peek_turn(game).to_move for _ in range(3)] == [1, 2, 1, 2]


def test_a_wrong_accuser_alone_sees_the_middle_and_under_the_accused():
    game = play(drawn_game(rules=TOY), WRONG)
    accuser, other = game.view(0).notepad, game.view(1).notepad
    assert (accuser.middle, accuser.sightings) == (("noon", "fig"), {"ann": "dawn"})
    assert (other.middle, other.sightings) == (None, {})


def test_in_cake_the_last_player_left_wins():
    game = peek_turn(peek_turn(drawn_game(rules=CAKE), then=WRONG), then=WRONG)
    assert game.outcome == ((2,), "last-one-in")


def test_no_action_can_name_the_result_of_the_die():
    with pytest.raises(IllegalAction):
        drawn_game().play("roll 4")
