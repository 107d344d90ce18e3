import json
from collections import Counter
from concurrent.futures import (
    BrokenExecutor,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)
from multiprocessing import active_children, get_context

import pytest

from cluejr import Game, HouseRules, load_case
from cluejr.lab import running, simulate
from cluejr.lab.schedule import Schedule
from cluejr.lab.statistics import interval
from cluejr.lab.tally import RECORDS_KEPT
from tests.lab import bad_bots

CAKE, TOY = load_case("cake"), load_case("toy")


def report(bots, games, case=TOY, seed=1, **options):
    return simulate(case, bots, games, seed=seed, **options).to_dict()


def test_a_seed_gives_the_same_report_whoever_plays_the_games():
    bots = ["detective", "rookie", "tests.lab.bad_bots:Guesses"]
    here = report(bots, 40)
    assert here["finished"] == 40
    assert report(bots, 40, jobs=1) == report(bots, 40, jobs=3) == here
    with ThreadPoolExecutor(3) as threads:
        assert report(bots, 40, executor=threads) == here
    with ProcessPoolExecutor(2, get_context("spawn")) as processes:
        assert report(bots, 40, executor=processes) == here
    assert report(bots, 40, seed=2)["lengths"] != here["lengths"]


def test_a_run_without_a_seed_reports_one_that_repeats_it():
    first = report(["detective"] * 2, 6, seed=None)
    assert report(["detective"] * 2, 6, seed=first["seed"]) == first


@pytest.mark.parametrize("seats", range(2, 7))
def test_in_a_block_every_bot_has_every_seat_with_every_character_once(seats):
    schedule = Schedule(TOY, ("detective",) * seats, 1, HouseRules())
    block = [schedule.seating(number) for number in range(6 * seats, 12 * seats)]
    places = Counter(
        (seat, s.bots[seat], s.characters[seat]) for s in block for seat in range(seats)
    )
    assert len(places) == seats * seats * 6
    assert set(places.values()) == {1}


def test_a_head_start_follows_its_bot_from_seat_to_seat():
    schedule = Schedule(TOY, ("rookie", "master", "master"), 1, HouseRules(head_start=(4, 0, 1)))
    for seating in map(schedule.seating, range(6)):
        head_start = schedule.deal(seating).house_rules.head_start
        assert [head_start[seating.bots.index(bot)] for bot in range(3)] == [4, 0, 1]


def test_wins_and_wrong_accusations_go_to_whoever_made_them():
    result = json.loads(json.dumps(report([bad_bots.Guesses, "detective"], 24, CAKE)))
    guesser, detective = result["bots"]
    assert (guesser["bot"], guesser["wins"], guesser["wrong_accusations"]) == ("Guesses", 0, 24)
    assert (detective["win_rate"], detective["wrong_accusations"]) == (1, 0)
    assert [(seat["games"], seat["wins"]) for seat in result["seats"]] == [(24, 12)] * 2
    assert [(who["games"], who["wins"]) for who in result["characters"]] == [(8, 4)] * 6
    assert result["lengths"] == [{"turns": 1, "games": 12}, {"turns": 2, "games": 12}]
    assert (result["endings"], result["mean_turns"]) == ({"last-one-in": 24}, 1.5)


def test_a_team_wins_or_loses_as_one():
    result = report(["detective"] * 2, 30, house_rules=HouseRules(together=True, turns=14))
    assert [bot["bot"] for bot in result["bots"]] == ["detective", "detective #2"]
    assert [bot["wins"] for bot in result["bots"]] == [result["endings"]["solved"]] * 2
    assert 0 < result["endings"]["out-of-turns"] < 30


@pytest.mark.parametrize(
    ("wins", "games", "ends"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_intervals_are_wilsons(wins, games, ends):
    assert interval(wins, games) == pytest.approx(ends, abs=1e-4)


@pytest.mark.parametrize(
    ("bot", "kind", "words", "jobs"),
    [
        ("Crashes", "crashed", "ZeroDivisionError", None),
        ("Exits", "crashed", "SystemExit: enough", None),
        ("LoadsTheDie", "cheated", "'roll 4' is not an action", None),
        ("ReturnsNothing", "cheated", "An action or its notation", None),
        ("Dies", "died", "status 7", 1),
        ("Hangs", "hung", "no choice in 1 s", 2),
    ],
)
def test_a_failing_bot_is_reported_with_the_game_up_to_its_fault(bot, kind, words, jobs):
    name, others = f"tests.lab.bad_bots:{bot}", set(active_children())
    result = report([name, "detective"], 2, jobs=jobs, patience=1)
    assert (result["failed"], result["finished"]) == ({kind: 2}, 0)
    for failure in result["failures"]:
        game = Game.from_record(failure["record"])
        assert failure["bots"] == [name]
        assert words in failure["message"]
        assert [game.to_move] == failure["seats"]
        assert (game.view(None).turn, game.view(None).phase) == (5 + game.to_move, "roll")
    assert set(active_children()) <= others


def test_a_bot_that_cannot_be_built_is_reported_too():
    (failure,) = report([bad_bots.TakesNoSeed, "detective"], 1)["failures"]
    assert (failure["kind"], failure["bots"]) == ("crashed", ["TakesNoSeed"])


def test_a_game_that_nobody_ends_is_cut_off():
    (failure,) = report([bad_bots.NeverAccuses] * 2, 1)["failures"]
    assert (failure["kind"], failure["seats"]) == ("unfinished", [0, 1])
    assert Game.from_record(failure["record"]).view(None).turn == 601


def test_the_run_goes_on_after_a_worker_is_lost():
    result = report([bad_bots.SometimesDies, "detective"], 60, jobs=2)
    assert result["failed"]["died"] > 0
    assert (result["games"], result["stopped"]) == (60, None)
    assert result == report([bad_bots.SometimesDies, "detective"], 60, jobs=1)


def test_a_bot_that_loses_every_worker_ends_the_run_early():
    result = report([bad_bots.Dies, "detective"], 1_000_000, jobs=2)
    assert (result["games"], result["stopped"]) == (3, "too-many-losses")


def test_a_bot_that_takes_no_seed_is_told_what_to_write():
    def says_how(bot):
        return "__init__(self, seed" in str(report([bot, "detective"], 2)["failures"][0])

    assert says_how(bad_bots.TakesNoSeed)
    assert not says_how(bad_bots.Crashes)


def test_every_failure_is_counted_but_few_are_kept():
    result = report([bad_bots.Crashes, "detective"], 20)
    assert result["failed"] == {"crashed": 20}
    assert [failure["game"] for failure in result["failures"]] == list(range(RECORDS_KEPT))


class Lazy(Executor):
    """Plays a batch only when asked for its result, and breaks after some."""

    def __init__(self, lasts):
        self.lasts, self.out, self.most_out = lasts, 0, 0

    def submit(self, play, *arguments):
        self.out += 1
        self.most_out = max(self.most_out, self.out)

        def result():
            self.out, self.lasts = self.out - 1, self.lasts - 1
            if self.lasts < 0:
                raise BrokenExecutor
            return play(*arguments)

        future = Future()
        future.result = result
        return future


def test_a_long_run_has_few_batches_out_and_keeps_its_results_if_the_executor_breaks():
    executor = Lazy(lasts=10)
    result = report(["detective"] * 2, 10**9, executor=executor)
    assert (result["finished"], result["stopped"]) == (10, "executor-broke")
    assert executor.most_out == running._BATCHES_OUT


@pytest.mark.parametrize(
    ("bots", "options", "words"),
    [
        (["detective"], {}, "2 to 6 bots"),
        ("detective,detective", {}, "2 to 6 bots"),
        (["detective", "sherlock"], {}, "no bot called 'sherlock'"),
        (["detective", "no_such.module:Bot"], {}, "No module named 'no_such'"),
        (["detective", "json:Bot"], {}, "no attribute 'Bot'"),
        (["detective", "json:JSONDecoder"], {}, "is not a bot"),
        (["detective"] * 2, {"games": 0}, "games must be"),
        (["detective"] * 2, {"jobs": 0}, "jobs must be"),
        (["detective"] * 2, {"patience": 0}, "patience must be"),
        (["detective"] * 2, {"jobs": 1, "executor": Executor()}, "not both"),
        (["detective"] * 2, {"house_rules": HouseRules((1,))}, "each of the 2 bots"),
    ],
)
def test_bad_arguments_are_refused_before_any_game(bots, options, words):
    with pytest.raises(ValueError, match=words):
        report(bots, **{"games": 1, **options})
