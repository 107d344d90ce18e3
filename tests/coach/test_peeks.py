from cluejr.coach.peeks import open_peeks
from tests.support.drawing import TOY, WRONG, drawn_game, peek_turn, play


def looks(game, *keys):
    return [tuple(look[key] for key in keys) for look in open_peeks(game.view(None))]


def test_a_turns_look_stands_until_the_turn_ends():
    game = play(drawn_game(rolls=["yellow"]), "roll", "peek sofa")
    assert looks(game, "step", "seat", "piece", "kind") == [(2, 0, "sofa", "peek")]
    assert looks(play(game, "end")) == []


def test_a_move_to_a_yellow_space_earns_a_look():
    game = play(drawn_game("A-1", rolls=[1]), "roll", "move ann b1")
    assert looks(game, "piece", "kind") == [("sofa", "move")]


def test_a_head_start_stands_while_others_play_and_until_its_own_seat_does():
    game = drawn_game(players=2, head_start=(0, 2), rolls=["yellow"] * 2)
    play(game, "peek sofa", "peek sofa", "roll", "peek bed", "end")
    assert looks(game, "step", "kind", "again") == [
        (1, "head-start", False),
        (2, "head-start", True),
    ]
    assert looks(play(game, "roll")) == []


def test_a_wrong_accusers_look_stands_for_good():
    game = peek_turn(play(drawn_game(rules=TOY), WRONG), "sofa")
    assert looks(game, "step", "seat", "piece", "kind") == [(1, 0, "ann", "wrong")]


def test_a_second_chance_earns_no_look():
    assert looks(play(drawn_game(rules=TOY, second_chance=True), WRONG)) == []


def test_a_piece_is_old_to_a_team_once_anyone_has_lifted_it():
    for rules, again in ({}, False), ({"together": True, "turns": 9}, True):
        game = drawn_game(players=2, rolls=["yellow"] * 2, **rules)
        play(game, "roll", "peek sofa", "end", "roll", "peek sofa")
        assert looks(game, "again") == [(again,)]
