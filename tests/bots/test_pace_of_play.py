"""How games go for a child who follows the glow."""

import pytest

from cluejr import Game, HouseRules, load_case
from cluejr.bots import make_bot
from cluejr.bots.follower import Follower
from cluejr.coach.recap import recap
from cluejr.lab import simulate
from cluejr.table.quick import quick_peeks

QUICK_HEAD_START = quick_peeks()["rivals"]


@pytest.fixture(params=["cake", "toy"])
def case(request):
    return load_case(request.param)


def play(case, bots, games, **house_rules):
    report = simulate(case, bots, games, seed=2, house_rules=HouseRules(**house_rules)).to_dict()
    assert report["finished"] == games
    return report


def test_the_glow_beats_the_rookie_in_65_to_80_games_of_100(case):
    assert 0.65 <= play(case, [Follower, "rookie"], 900)["bots"][0]["win_rate"] <= 0.80


def test_a_full_game_of_three_takes_about_46_turns(case):
    assert 38 <= play(case, [Follower] * 3, 180)["mean_turns"] <= 50


def test_a_quick_game_of_three_takes_at_most_24_turns(case):
    assert play(case, [Follower] * 3, 900, head_start=(QUICK_HEAD_START,) * 3)["mean_turns"] <= 24


@pytest.mark.parametrize("head_start", [(0, 0), (3, 0), (0, 0, 0, 0), (1,) * 6], ids=str)
def test_a_team_wins_about_four_games_in_five(case, head_start):
    report = play(case, [Follower] * len(head_start), 432, head_start=head_start, together=True)
    assert 0.70 <= report["bots"][0]["win_rate"] <= 0.90


def test_the_glow_never_leads_a_child_up_to_a_pawn_that_she_cannot_pass():
    """Measured by path length alone, one game in six had five or more empty turns in a row."""
    long_droughts = 0
    for seed in range(150):
        game, bots = (
            Game(load_case("cake"), 2, seed=seed),
            [Follower(seed), make_bot("rookie", seed)],
        )
        while (seat := game.to_move) is not None:
            game.play(bots[seat].choose(game.view(seat)))
        turns = "".join("x" if stair["lifted"] else "-" for stair in recap(game.view(None))[0])
        long_droughts += "-----" in turns
    assert long_droughts <= 8
