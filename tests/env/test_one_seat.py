import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from cluejr import Game, HouseRules
from cluejr.bots import make_bot
from cluejr.env import OneSeatEnv, env
from tests.lab.bad_bots import Guesses, NeverAccuses


def episode(table, seed, bot):
    """Play as `bot` would, and give the last step's reward, terminated and truncated."""
    _, info = table.reset(seed=seed)
    while True:
        legal = {table.actions[n] for n in np.flatnonzero(table.action_masks())}
        assert legal == set(table.view().legal_actions())
        assert (info["action_mask"] == table.action_masks()).all()
        _, *end, info = table.step(table.actions.index(bot.choose(table.view())))
        if any(end):
            assert not table.action_masks().any()
            return tuple(end)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("case", ["cake", "toy"])
def test_it_passes_gymnasiums_own_test(case):
    table = gymnasium.make("cluejr/OneSeat-v0", case=case, opponents=["rookie", "detective"])
    check_env(table.unwrapped)
    assert table.observation_space.contains(table.reset(seed=1)[0])


def test_the_learner_keeps_its_character_and_head_start_in_any_seat_and_is_paid_for_winning():
    table = OneSeatEnv("toy", ["detective"] * 2, house_rules=HouseRules((2, 0, 0)))
    seats, rewards = set(), set()
    for seed in range(12):
        reward, terminated, _ = episode(table, seed, make_bot("detective", seed))
        game, seat = Game.from_record(table.record()), table.view().seat
        assert (game.players[seat], game.house_rules.head_start[seat]) == ("scarlet", 2)
        assert (reward, terminated) == (1 if game.winner == seat else -1, True)
        seats.add(seat)
        rewards.add(reward)
    assert (seats, rewards) == ({0, 1, 2}, {1, -1})


def test_a_seed_fixes_the_opponents_too():
    table, records = OneSeatEnv("cake", ["rookie"]), []
    for seed in (1, 2, 1):
        episode(table, seed, make_bot("detective", 0))
        records.append(table.record())
    assert records[0] == records[2] != records[1]


def test_the_episode_ends_when_the_learner_is_out_though_the_game_goes_on():
    table = OneSeatEnv("toy", ["detective"] * 2, seat=0)
    assert episode(table, 1, Guesses(0)) == (-1, True, False)
    assert len(table.record()["steps"]) == 1


def test_a_game_that_drags_on_is_truncated():
    table = OneSeatEnv("toy", [NeverAccuses], max_turns=9)
    assert episode(table, 1, NeverAccuses(0)) == (0, False, True)


def test_a_game_that_ends_before_the_learner_moves_is_dealt_again():
    table = OneSeatEnv("toy", [Guesses])
    for seed in range(6):
        table.reset(seed=seed)
        assert table.view().seat == table.view().to_move == 0


def test_an_illegal_action_loses_the_episode_and_says_why():
    table = OneSeatEnv("cake")
    table.reset(seed=1)
    _, reward, terminated, _, info = table.step(1)
    assert (reward, terminated) == (-1, True)
    assert "has to roll" in info["illegal"]
    with pytest.raises(ResetNeeded):
        table.step(0)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"opponents": "master"}, "must be a list"),
        ({"opponents": []}, "2 to 6 players"),
        ({"opponents": ["sherlock"]}, "no bot called"),
        ({"seat": 2}, "no seat 2"),
        ({"max_turns": 0}, "max_turns"),
        ({"render_mode": "human"}, "render_mode"),
    ],
)
def test_bad_arguments_are_refused_at_once(options, words):
    with pytest.raises(ValueError, match=words):
        OneSeatEnv(**options)


def test_gymnasium_make_hides_none_of_the_documented_helpers():
    table = gymnasium.make("cluejr/OneSeat-v0", case="toy", seat=0)
    with pytest.raises(gymnasium.error.ResetNeeded):
        table.step(0)
    observation, _ = table.reset(seed=1)
    legal = [table.actions[number] for number in table.action_masks().nonzero()[0]]
    assert legal == list(table.view().legal_actions())
    assert observation[table.layout["suspects"]].all()
    assert table.record()["steps"] == []


def test_with_max_solutions_both_environments_offer_only_the_last_few_open_accusations():
    def check(table, view, mask):
        left = view.solutions() if len(view.solutions()) <= 2 else []
        assert {table.actions[n] for n in np.flatnonzero(mask)} == {*view.options(), *left}
        counts.add(len(left))
        return random.choice(np.flatnonzero(mask)[: len(view.options()) + (len(left) == 1)])

    counts, random = set(), np.random.default_rng(1)
    one, every = OneSeatEnv("bedtime", ["random"], max_solutions=2), env("bedtime", max_solutions=2)
    for seed in range(12):
        (_, info), done = one.reset(seed=seed), False
        while not done:
            _, _, done, _, info = one.step(check(one, one.view(), info["action_mask"]))
        every.reset(seed=seed)
        for agent in every.agent_iter():
            seen, _, done, _, _ = every.last()
            every.step(None if done else check(every, every.view(agent), seen["action_mask"]))
    assert counts == {0, 1, 2}
    with pytest.raises(ValueError, match="max_solutions"):
        env(max_solutions=0)
