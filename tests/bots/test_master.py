import pytest

from cluejr import Game, load_case
from cluejr.bots import make_bot, race
from cluejr.bots.beliefs import SILENT, Beliefs
from cluejr.lab import simulate
from cluejr.rules.actions import END, Accuse, Peek
from tests.support.drawing import CAKE, DEAL, TOY, drawn_game, peek_turn, play

ALL_BUT_THE_BED = ["ann", "cy", "di", "ed", "sofa"]
"""With these lifted, only the bed's label is missing, and two answers are left."""
NO_HELP = ["bo"] * 5


def choices(game):
    return {make_bot("master", seed).choose(game.view(game.to_move)) for seed in range(8)}


def lift(game, *hands):
    """Each seat lifts its pieces, turn about."""
    for pieces in zip(*hands, strict=True):
        for piece in pieces:
            peek_turn(game, piece)
    return game


def at_the_end_of_a_turn(game, piece="sofa"):
    game.replay("roll", "yellow")
    return play(game, f"peek {piece}")


@pytest.mark.parametrize(
    ("case", "rivals", "games", "target"),
    [("toy", 1, 480, 0.70), ("toy", 3, 480, 0.48), ("cake", 1, 144, 0.70), ("cake", 3, 144, 0.38)],
)
def test_the_master_beats_detectives(case, rivals, games, target):
    report = simulate(load_case(case), ["master", *["detective"] * rivals], games, seed=1).to_dict()
    assert report["finished"] == games
    assert report["bots"][0]["win_rate"] >= target


def test_it_spends_a_free_peek_on_the_furniture_that_is_out_of_its_way():
    game = drawn_game("A-1-2-3-4-5-w-.-.-.-.-.-.-.-6-B", TOY, rolls=["yellow"])
    assert choices(play(game, "roll")) == {Peek("shelf")}


def test_with_nothing_to_gain_it_moves_a_pawn_away_from_what_a_rival_needs():
    #  Only ann's pawn is near the bed. This seat has lifted it, and its rival needs nothing else.
    game = drawn_game(".-.-.-.-.-A-.-3-.-.-.-.-.-.-.-B", CAKE, players=2)
    mine = ["bed", "bo", "bo", "bo", "bo", "bo", "bo", "bo", "bo"]
    lift(game, mine, [*ALL_BUT_THE_BED, "lamp", "rug", "stool", "shelf"])
    game.replay("roll", 4)
    (choice,) = {str(choice) for choice in choices(game)}
    assert choice in ("move ann b1", "move ann h1")


def test_it_takes_an_even_guess_when_a_rival_is_about_to_win():
    game = drawn_game("A-.-.-.-.-.-.-.-.-.-.-.-3-B", TOY, players=2)
    rest = ["lamp", "rug", "stool", "shelf"]
    lift(game, ALL_BUT_THE_BED + rest, ALL_BUT_THE_BED + rest)
    view = at_the_end_of_a_turn(game).view(0)
    one, two = ([make_bot("master", seed).choose(view) for seed in range(100)] for _ in range(2))
    assert one == two
    assert set(one) == set(view.solutions())
    assert 35 <= one.count(one[0]) <= 65  # a fixed order would give its notepad away


def test_it_does_not_guess_while_its_rivals_are_far_behind():
    game = lift(drawn_game("A-.-3-B", TOY, players=2), ALL_BUT_THE_BED, NO_HELP)
    assert len(game.view(0).solutions()) == 2
    assert choices(at_the_end_of_a_turn(game)) == {END}


def test_a_second_chance_makes_it_bolder():
    def guesses(**house_rules):
        game = drawn_game("A-.-.-.-.-.-.-.-.-.-.-.-3-B", TOY, players=2, **house_rules)
        lift(game, [*ALL_BUT_THE_BED, "lamp"], [*ALL_BUT_THE_BED[:-1], "lamp", "rug"])
        return choices(at_the_end_of_a_turn(game)) != {END}

    assert guesses(second_chance=True)
    assert not guesses()


def test_in_a_team_it_guesses_on_the_last_turn_and_no_sooner():
    game = drawn_game(players=2, together=True, turns=2)
    assert choices(at_the_end_of_a_turn(game)) == {END}
    assert set(map(type, choices(at_the_end_of_a_turn(play(game, "end"))))) == {Accuse}


def test_against_one_rival_it_guesses_first_if_the_rival_would_guess_next(monkeypatch):
    """Its own last clue is a step away, but a rival who finds nothing will take even odds."""
    game = drawn_game("A-3-.-.-.-B", TOY, players=2)
    hand = [*ALL_BUT_THE_BED, "lamp", "rug", "stool", "shelf"]
    assert set(map(type, choices(at_the_end_of_a_turn(lift(game, hand, hand))))) == {Accuse}
    monkeypatch.setattr(race, "_BOLD", 0)
    assert choices(game) == {END}


def test_it_waits_for_a_rival_who_was_sure_and_did_not_accuse():
    game = drawn_game("A-.-.-.-.-.-.-.-.-.-.-.-3-B", TOY, players=2)
    rest = ["lamp", "rug", "stool", "shelf"]
    mine, theirs = [*ALL_BUT_THE_BED, *rest, "bo", "flo", "bo"], game.case.pieces
    at_the_end_of_a_turn(lift(game, mine, theirs))
    assert Beliefs(game.view(0)).habits(1)[1] == pytest.approx(1)
    assert choices(game) == {END}


@pytest.mark.parametrize("seed", [32, 118])
def test_it_takes_no_long_shot_against_a_rival_who_never_accuses(seed):
    game = Game("toy", 2, seed=seed)
    bots = [make_bot("detective", seed), make_bot("master", seed)]
    while (seat := game.to_move) is not None:
        action = bots[seat].choose(view := game.view(seat))
        game.play(view.options()[0] if seat == 0 and isinstance(action, Accuse) else action)
    assert game.outcome == ((1,), "solved")


def test_it_waits_for_a_rival_who_is_close_but_wastes_most_peeks():
    game = drawn_game("A-.-.-.-.-.-.-.-.-.-.-.-3-B", TOY, players=2)
    hand = [*ALL_BUT_THE_BED, "lamp", "rug", "stool", "shelf"]
    careless = ["ann"] * 60 + hand
    assert choices(at_the_end_of_a_turn(lift(game, hand[:1] * 60 + hand, careless))) == {END}


def guilt_of_the_sixth_pawn(*rivals_peeks):
    toy = load_case("toy")
    under = [*toy.white.labels[1:], toy.marker, *toy.yellow.labels[1:]]
    deal = {**DEAL, "under": dict(zip(toy.pieces, under, strict=True))}
    deal |= {"white": toy.white.labels[0], "yellow": toy.yellow.labels[0]}
    game = Game(toy, 2, deal=deal)
    lift(game, ["desk"] * len(rivals_peeks), rivals_peeks)
    return Beliefs(game.view(0)).guilt("plum")


FIVE_PAWNS = ["scarlet", "mustard", "orchid", "green", "peacock"]


def test_a_rival_who_stops_looking_under_pawns_casts_suspicion_but_proves_nothing():
    assert guilt_of_the_sixth_pawn(*FIVE_PAWNS) == pytest.approx(1 / 6)
    assert 0.6 < guilt_of_the_sixth_pawn(*FIVE_PAWNS, "green") < 0.99


def test_a_rival_who_does_not_accuse_has_probably_not_seen_enough():
    furniture = load_case("toy").furniture
    odds = SILENT / 5  # one to five, but only a silent rival would have kept it quiet
    assert guilt_of_the_sixth_pawn(*furniture, *FIVE_PAWNS) == pytest.approx(odds / (1 + odds))


def test_little_is_read_into_a_rival_who_always_looks_twice():
    careless = [pawn for pawn in FIVE_PAWNS for _ in range(2)]
    assert guilt_of_the_sixth_pawn(*careless) < 0.3
