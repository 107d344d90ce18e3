import json
from collections import Counter, defaultdict
from functools import partial
from random import Random

import numpy as np
import pytest
from distributed import Client, LocalCluster

from cluejr import HouseRules
from cluejr.bots import make_bot
from cluejr.files import load_game
from cluejr.lab import simulate, tournament
from cluejr.lab.statistics import is_significant, paired_interval, ratings
from tests.lab.bad_bots import Crashes
from tests.support.drawing import TOY, smallest_case

SMALL = smallest_case(TOY)


class Named:
    def __init__(self, seed, level="random", note=None):
        self.bot = make_bot(level, seed)

    def choose(self, view):
        return self.bot.choose(view)


def test_bots_are_ranked_best_first_with_a_matrix_in_that_order():
    report = tournament("toy", ["random", "master", "detective"], 40, seed=1).to_dict()
    assert [row["bot"] for row in report["bots"]] == ["master", "detective", "random"]
    assert sum(row["rating"] for row in report["bots"]) == pytest.approx(0, abs=0.2)
    for row in report["bots"]:
        assert row["interval"][0] < row["rating"] < row["interval"][1]
    first, matrix = report["pairs"][0], report["matrix"]
    assert (first["bot"], first["rival"], first["games"]) == ("master", "detective", 40)
    assert matrix[0][1] == first["wins"] / 40 == pytest.approx(1 - matrix[1][0])
    assert (report["games"], matrix[1][1]) == (120, None)


def test_every_pair_plays_each_deal_with_the_same_dice_and_the_seats_swapped(tmp_path):
    tournament("toy", ["detective", "rookie", "random"], 3, seed=1, records=tmp_path)
    paths = sorted(tmp_path.iterdir(), key=lambda path: int(path.stem.split("-")[3]))
    records = [load_game(path).record() for path in paths]
    tables = [
        (r["deal"], r["players"], [step["roll"] for step in r["steps"] if step["roll"]][:15])
        for r in records
    ]
    assert tables == [tables[0]] * 6 + [tables[6]] * 6
    assert tables[0] != tables[6]
    assert [path.stem[-6:] for path in paths[:2]] == ["seat-0", "seat-1"]


@pytest.mark.parametrize("players", [2, 3])
def test_a_bot_draws_exactly_with_itself(players):
    report = tournament(SMALL, ["rookie", "rookie"], 30, players=players, seed=1).to_dict()
    assert (report["players"], report["pairs"][0]["wins"]) == (players, 15)


@pytest.mark.parametrize("field", [None, "rookie"])
def test_at_a_larger_table_each_bot_has_one_seat_against_the_field(field):
    seats = defaultdict(set)

    class Counted(Named):
        def choose(self, view):
            seats[view.players].add(view.seat)
            return super().choose(view)

    bots = [Counted, "master", "random"]
    report = tournament("toy", bots, 16, players=4, field=field, seed=1).to_dict()
    assert list(seats.values()) == [{0}, {1}, {2}, {3}] * 2
    assert (report["games"], report["field"]["bot"]) == (24, field or "detective")
    assert (len(report["bots"]), report["bots"][0]["bot"]) == (3, "master")
    best, second, third = report["field"]["bots"]
    assert best["games"] == report["bots"][0]["games"] == 8
    assert best["wins"] > second["wins"] == third["wins"]
    assert report["pairs"][0]["wins"] == 8 + best["wins"] - second["wins"]


@pytest.mark.parametrize(("given", "expected"), [(2, [2, 2, 2]), ((3, 0), [3, 0, 0])])
def test_the_field_has_a_head_start_only_if_everyone_does(given, expected, tmp_path):
    rules = HouseRules(given)
    tournament("toy", ["rookie"] * 2, 2, players=3, house_rules=rules, seed=1, records=tmp_path)
    assert load_game(tmp_path / "seed-1-game-0-seat-0.json").house_rules == HouseRules(expected)


def test_it_stops_once_one_of_two_is_shown_to_be_better_and_not_between_equals():
    report = tournament("toy", ["random", "detective"], 1000, stop_early=True, seed=1).to_dict()
    assert (report["stopped"], report["bots"][0]["bot"]) == ("decided", "detective")
    assert report["games"] <= 30
    assert not tournament(SMALL, ["rookie"] * 2, 100, stop_early=True, seed=1).stopped


def test_looking_after_every_deal_misleads_in_under_one_run_in_20():
    random, misled = Random(1), 0
    for _ in range(400):
        score = [0, 0]
        for _ in range(300):
            score[random.random() < 0.5] += 1
            if is_significant(*score):
                misled += 1
                break
    assert 0 < misled < 20


def test_intervals_cover_the_truth_about_19_times_in_20():
    random, rates, elos = Random(1), 0, 0
    truth = 200 * np.log10(0.6 / 0.4)
    for _ in range(200):
        deals = Counter(random.choices((0, 1, 2), (0.1, 0.6, 0.3), k=80))
        low, high = paired_interval(deals[0], deals[1], deals[2])
        rates += low < 0.6 < high
        _, (low, high) = ratings(2, [(0, 1)], {(s,): n for s, n in deals.items()})[0]
        elos += low < truth < high
    assert 182 <= rates <= 198
    assert 180 <= elos <= 198


def test_ratings_are_elo_points():
    deals = {(2, 2, 2): 64_000, (0, 2, 0): 12_000, (0, 0, 0): 24_000}
    found = [rating for rating, _ in ratings(3, [(0, 1), (0, 2), (1, 2)], deals)]
    assert found == pytest.approx([100, 0, -100], abs=1)


def test_a_deal_with_a_failed_game_counts_for_neither_bot():
    report = tournament("toy", ["rookie", "detective", Crashes], 4, seed=1).to_dict()
    assert report["failed"] == {"crashed": 8}
    games = {row["bot"]: row["games"] for row in report["bots"]}
    assert games == {"rookie": 4, "detective": 4, "Crashes": 0}


def test_a_real_dask_cluster_gives_the_same_standings():
    arguments = "cake", ["detective", "rookie", "random"], 10
    settings = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with LocalCluster(host="127.0.0.1", **settings) as cluster, Client(cluster) as client:
        there = tournament(*arguments, seed=1, executor=client.get_executor())
    assert there.to_dict() == tournament(*arguments, seed=1).to_dict()


def test_bots_take_parameters_by_name_or_by_partial():
    name = f"{__name__}:Named(level='detective', note=[1, ')'])"
    report = tournament(SMALL, [name, partial(Named, level="detective")], 20, seed=1).to_dict()
    assert [row["bot"] for row in report["bots"]] == [name, "Named(level='detective')"]
    assert report["pairs"][0]["wins"] == 10


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"bots": ["rookie"]}, "two or more"),
        ({"bots": ["rookie"] * 3, "stop_early": True}, "two bots"),
        ({"players": 4}, "2 to 3 players"),
        ({"house_rules": HouseRules(together=True)}, "nothing to rank"),
        ({"keep": "losses"}, "needs records"),
        ({"keep": "best", "records": "."}, "all, wins, losses"),
        ({"records": __file__}, "Cannot save"),
        ({"bots": ["rookie", "master(depth=3)"]}, "cannot be built.*depth"),
        *(
            ({"bots": ["rookie", f"master{brackets}"]}, "Cannot read the parameters")
            for brackets in ("(3)", "(a=b)", "(a=print(1))", "(seed=1)", "(a=1", "()()", "(**{})")
        ),
    ],
)
def test_bad_arguments_are_refused_in_words(arguments, words):
    with pytest.raises(ValueError, match=words):
        tournament(**{"case": SMALL, "bots": ["rookie"] * 2, "games": 2, **arguments})


@pytest.mark.parametrize("keep", ["all", "wins", "losses"])
def test_a_simulation_saves_the_games_asked_for(keep, tmp_path):
    report = simulate("toy", ["rookie", "detective"], 12, seed=1, records=tmp_path, keep=keep)
    won = [load_game(path).winner == int(path.stem[-1]) for path in tmp_path.iterdir()]
    wins = report.to_dict()["bots"][0]["wins"]
    assert 0 < wins < 12
    assert won.count(True) == wins * (keep != "losses")
    assert won.count(False) == (12 - wins) * (keep != "wins")
    assert report.to_dict()["saved"] == len(won)


def test_a_later_run_overwrites_no_record(tmp_path):
    for bot in ("rookie", "rookie", "random"):
        simulate("toy", [bot, bot], 1, seed=1, records=tmp_path)
    assert len(list(tmp_path.iterdir())) == 2


def test_numpys_whole_numbers_do_and_the_report_is_still_json():
    one = simulate("toy", ["rookie"] * 2, np.int64(2), seed=np.int64(1)).to_dict()
    assert json.loads(json.dumps(one)) == simulate("toy", ["rookie"] * 2, 2, seed=1).to_dict()
