"""OpenSpiel's own algorithms, with and without `max_solutions`. Needs the extra `spiel`.

python benchmarks/learners.py q-learning
python benchmarks/learners.py is-mcts toy 20
"""

import sys
from functools import partial
from random import Random

import numpy as np
import pyspiel
from open_spiel.python.algorithms.tabular_qlearner import QLearner
from open_spiel.python.rl_environment import StepType, TimeStep

from cluejr.bots import make_bot
from cluejr.lab import tournament
from cluejr.lab.statistics import interval
from cluejr.spiel import IsMcts, ToSpiel

TARGET = 0.7
LESSONS, TESTS = 2000, 1000
PARTS = ("needed", "phase")
"""The parts of an observation that the learner is shown. A table cannot hold the whole."""


def episode(game: pyspiel.Game, learner: QLearner, random: Random, testing: bool) -> bool:
    """Whether the learner beats `random`, from a seat drawn by lot."""
    state, seat, observer = game.new_initial_state(), random.randrange(2), game.make_py_observer()
    rival = ToSpiel(make_bot("random", random.getrandbits(31)))

    def step() -> int:
        observer.set_from(state, seat)
        seen = {
            "info_state": [b"".join(observer.dict[part].tobytes() for part in PARTS)],
            "legal_actions": [state.legal_actions()],
        }
        kind = StepType.LAST if state.is_terminal() else StepType.MID
        chosen = learner.step(TimeStep(seen, [state.returns()[seat]], None, kind), testing)
        return chosen and chosen.action

    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(*random.choices(*zip(*state.chance_outcomes(), strict=True)))
        else:
            state.apply_action(step() if state.current_player() == seat else rival.step(state))
    step()
    return state.returns()[seat] > 0


def q_learning() -> bool:
    for most in (0, 1):
        game = pyspiel.load_game("python_cluejr", {"case": "bedtime", "max_solutions": most})
        learner, random = QLearner(0, game.num_distinct_actions()), Random(1)
        np.random.seed(1)
        for lessons in (0, LESSONS):
            for _ in range(lessons):
                episode(game, learner, random, testing=False)
            wins = sum(episode(game, learner, random, testing=True) for _ in range(TESTS))
            low, high = interval(wins, TESTS)
            print(
                f"max_solutions={most or 'off'}, after {lessons} games: "
                f"wins {wins / TESTS:.1%} ({low:.1%} to {high:.1%}) of {TESTS}",
                flush=True,
            )
    return low >= TARGET


def is_mcts(case: str = "toy", games: str = "20", simulations: str = "100") -> bool:
    rival = partial(IsMcts, simulations=int(simulations), max_solutions=2)
    (pair,) = tournament(case, ["master", rival], int(games), seed=1).to_dict()["pairs"]
    low, high = pair["interval"]
    rate = f"{pair['win_rate']:.1%} ({low:.1%} to {high:.1%})"
    print(f"{case}: {pair['bot']} wins {rate} of {pair['games']}")
    return pair["bot"] == "master" and pair["win_rate"] >= TARGET


if __name__ == "__main__":
    name, *arguments = sys.argv[1:] or ["q-learning"]
    sys.exit(0 if {"q-learning": q_learning, "is-mcts": is_mcts}[name](*arguments) else 1)
