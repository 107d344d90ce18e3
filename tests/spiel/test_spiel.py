import copy
import pickle
from collections import Counter
from functools import partial
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import evaluate_bots, ismcts, mcts
from open_spiel.python.bots.uniform_random import UniformRandomBot

from cluejr import HouseRules, IllegalAction
from cluejr.bots import make_bot
from cluejr.files import case_to_toml
from cluejr.lab import simulate
from cluejr.spiel import FromSpiel, IsMcts, ToSpiel
from tests.support.drawing import smallest_case
from tests.support.random_games import assert_uniform


def load(case="toy", players=2, **more):
    return pyspiel.load_game("python_cluejr", {"case": case, "players": players, **more})


def advanced(game, steps, seed=1):
    """A state after the deal and so many more steps, none an accusation."""
    state, random = game.new_initial_state(), Random(seed)
    while not state.is_dealt() or (steps := steps - 1) >= 0:
        legal = state.legal_actions()
        state.apply_action(
            random.choice([n for n in legal if "accuse" not in state.action_to_string(n)])
        )
    return state


@pytest.mark.parametrize(("case", "players"), [("toy", 2), ("cake", 2), ("cake", 6)])
def test_openspiels_own_test_passes(case, players):
    pyspiel.random_sim_test(load(case, players), num_sims=4, serialize=True, verbose=False)


def test_chance_gives_every_deal_with_the_same_probability(tmp_path):
    (tmp_path / "small.toml").write_text(case_to_toml(smallest_case()))

    def deals(state, chance):
        if state.is_dealt():
            yield str(state), chance
        else:
            for outcome, share in state.chance_outcomes():
                yield from deals(state.child(outcome), chance * share)

    found = dict(deals(load(str(tmp_path / "small.toml")).new_initial_state(), 1))
    assert list(found.values()) == pytest.approx([1 / 108] * 108)


def test_a_roll_is_answered_by_chance_with_the_dies_odds():
    state = advanced(load(), 1)
    odds = {state.action_to_string(n): 6 * chance for n, chance in state.chance_outcomes()}
    assert odds == {"face yellow": 1, "face white": 1, "face 2": 2, "face 3": 1, "face 4": 1}
    assert state.child(state.string_to_action("face 3")).view(0).roll == 3


@pytest.mark.parametrize("steps", [0, 1, 30, 31, 32, 33])
def test_resampling_keeps_what_a_player_knows_and_changes_the_rest(steps):
    game, random = load("cake", 3), Random(2)
    state = advanced(game, steps)
    samples = [state.resample_from_infostate(1, random.random) for _ in range(8)]
    for sample in samples:
        assert sample.information_state_string(1) == state.information_state_string(1)
        assert sample.observation_tensor(1) == state.observation_tensor(1)
        assert sample.current_player() == state.current_player()
        again = game.new_initial_state()
        for action in sample.history():
            again.apply_action(action)
        assert str(again) == str(sample)
    assert len(set(map(str, samples))) == 8


@pytest.mark.parametrize("steps", [0, 1, 31, 32])
def test_the_quick_sample_for_a_search_is_a_resample_but_for_its_history(steps):
    state, random = advanced(load("cake", 3), steps), Random(2)
    samples = [state.sample(1, random) for _ in range(8)]
    for sample in samples:
        assert sample.information_state_string(1) == state.information_state_string(1)
        assert sample.legal_actions() == state.legal_actions()
    assert len({sample.information_state_string(0) for sample in samples}) > 1 or steps < 2


def test_resampling_is_even():
    state, random = advanced(load("cake"), 0), Random(3)
    answers = (state.resample_from_infostate(0, random.random).history()[0] for _ in range(1800))
    assert_uniform(Counter(answers), 150)


def test_a_game_that_is_cut_short_is_drawn():
    state = advanced(load(max_turns=1), 0)
    while not state.is_terminal():
        state.apply_action(state.legal_actions()[0])
    assert state.returns() == [0, 0]


def test_our_bot_plays_its_is_mcts_there():
    game, random = load("cake"), np.random.RandomState(1)
    theirs = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, random), 2, 20)
    bots = [ToSpiel(make_bot("detective", 1)), theirs]
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(random.choice(outcomes, p=odds))
        else:
            state.apply_action(bots[state.current_player()].step(state))
    assert sorted(state.returns()) == [-1, 1]


def test_its_own_loop_plays_our_bots():
    bots = [ToSpiel(make_bot("random", 1)), ToSpiel(make_bot("master", 1))]
    state, random = load().new_initial_state(), np.random.RandomState(1)
    assert evaluate_bots.evaluate_bots(state, bots, random) == [-1, 1]


def test_an_illegal_choice_is_refused_with_its_reason():
    class Hasty:
        def choose(self, view):
            return "end"

    with pytest.raises(IllegalAction, match="has to roll"):
        ToSpiel(Hasty()).step(advanced(load(), 0))


@pytest.mark.parametrize("name", ["Mia, Leo.toml", "a=b (1) 50%.toml", "12"])
def test_a_game_and_its_states_survive_a_pickle_and_a_deep_copy(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).write_text(case_to_toml(smallest_case()))
    game = load(name, head_starts="2,0", second_chance=True, max_solutions=2)
    state = advanced(game, 9)
    for twin in (
        pickle.loads(pickle.dumps(game)),
        copy.deepcopy(game),
        pyspiel.load_game(str(game)),
    ):
        assert advanced(twin, 9).view(0) == state.view(0)
        assert twin.house_rules == HouseRules((2, 0), second_chance=True)
    for twin in (pickle.loads(pickle.dumps(state)), copy.deepcopy(state)):
        assert (twin.view(0), twin.legal_actions()) == (state.view(0), state.legal_actions())


@pytest.mark.parametrize(
    "rules", [{"together": True, "turns": 30}, {"head_start": 2, "max_solutions": 1}]
)
def test_openspiels_own_test_passes_with_house_rules_and_fewer_accusations(rules):
    pyspiel.random_sim_test(load("bedtime", **rules), num_sims=2, serialize=True, verbose=False)


def test_with_max_solutions_only_the_last_few_open_accusations_are_offered():
    counts = set()
    for steps in range(0, 90, 3):
        if (state := advanced(load("bedtime", max_solutions=2), steps)).is_chance_node():
            continue
        view, offered = state.view(state.current_player()), state.legal_actions()
        left = view.solutions() if len(view.solutions()) <= 2 else []
        expected = [*map(str, view.options()), *("accuse " + " ".join(each) for each in left)]
        assert sorted(map(state.action_to_string, offered)) == sorted(expected)
        counts.add(len(left))
    assert counts == {0, 1, 2}


def test_is_mcts_that_is_offered_only_sure_accusations_makes_no_wrong_one():
    bots = [partial(IsMcts, simulations=2, max_solutions=1), "master"]
    report = simulate("bedtime", bots, 4, seed=1).to_dict()
    assert (report["finished"], report["bots"][0]["wrong_accusations"]) == (4, 0)


def uniform(game, seat, seed):
    return UniformRandomBot(seat, np.random.RandomState(seed))


@pytest.mark.parametrize(
    "rules", [HouseRules(), HouseRules((2, 0, 1), second_chance=True), HouseRules(together=True)]
)
def test_its_bots_play_here_and_repeat_from_a_seed(rules):
    bots = ["detective", partial(FromSpiel, uniform), partial(IsMcts, simulations=3)]
    one, two = (simulate(smallest_case(), bots, 3, seed=1, house_rules=rules) for _ in range(2))
    assert one.to_dict()["finished"] == 3
    assert one.to_dict() == two.to_dict()
