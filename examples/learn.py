"""Learn to play the Broken Toy, by REINFORCE with a linear policy. Needs the extra `rl`.

    python examples/learn.py [EPISODES]

The rival moves at random and accuses when sure. The learner also accuses when sure; where to walk
and what to lift it learns from nothing.
"""

import sys
from collections import defaultdict
from random import Random

import numpy as np

from cluejr.env import OneSeatEnv

LEARNING_RATE = 0.05
DISCOUNT = 0.8
TEST_GAMES = 200


class Wanderer:
    def __init__(self, seed=None):
        self.random = Random(seed)

    def choose(self, view):
        if view.may_accuse and view.notepad.answer:
            return view.notepad.answer
        return self.random.choice(view.options())


env = OneSeatEnv("toy", opponents=[Wanderer])
env.reset(seed=0)
random = np.random.default_rng(0)
accusations = len(env.case.accusations)
needed = env.layout["needed"]  # the part of the notepad that says which pieces are worth a look


def play(weights):
    """One episode: whether it was won, and each real choice with the reward that followed it."""
    observation, _ = env.reset()
    choices, rewards = [], []
    while True:
        features = observation[needed].astype(float)
        legal = np.flatnonzero(env.action_masks()[:-accusations])
        notepad = env.view().notepad
        if notepad.answer:
            action = env.actions.index(notepad.answer)
        elif len(legal) == 1:
            action = legal[0]
        else:
            scores = weights[legal] @ features
            odds = np.exp(scores - scores.max())
            odds /= odds.sum()
            action = random.choice(legal, p=odds)
            choices.append((legal, np.outer((legal == action) - odds, features)))
            rewards.append(0.0)
        observation, reward, terminated, truncated, _ = env.step(action)
        if rewards:  # the game's own reward, and a little for a clue
            rewards[-1] += reward + (observation[needed].sum() < features.sum())
        if terminated or truncated:
            return reward > 0, choices, rewards


def train(weights, episodes):
    baseline = defaultdict(float)  # the usual return after an episode's nth choice
    for _ in range(episodes):
        _, choices, rewards = play(weights)
        gain = 0.0
        for n in reversed(range(len(choices))):
            legal, gradient = choices[n]
            gain = rewards[n] + DISCOUNT * gain
            weights[legal] += LEARNING_RATE * (gain - baseline[n]) * gradient
            baseline[n] += 0.02 * (gain - baseline[n])


def win_rate(weights):
    return sum(play(weights)[0] for _ in range(TEST_GAMES)) / TEST_GAMES


episodes = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
weights = np.zeros((len(env.actions), len(env.case.pieces)))
print(f"Before training it wins {win_rate(weights):.0%} of {TEST_GAMES} games.")
train(weights, episodes)
print(f"After {episodes} episodes it wins {win_rate(weights):.0%} of {TEST_GAMES} games.")
