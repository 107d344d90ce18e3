"""Our bots in OpenSpiel's games, and its bots in ours."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from cluejr.bots import Bot, checked_choice
from cluejr.rules.actions import Action
from cluejr.rules.game import View
from cluejr.rules.offers import read_max_solutions
from cluejr.spiel.game import SpielGame
from cluejr.spiel.state import SpielState, sampled_state


class ToSpiel(pyspiel.Bot):
    """One of our bots, as a `pyspiel.Bot`. It is shown only its own view."""

    def __init__(self, bot: Bot) -> None:
        super().__init__()
        self._bot = bot

    def step(self, state: SpielState) -> int:
        action = checked_choice(self._bot, state.view(state.current_player()))
        return int(state.get_game().encoder.number[action])

    def restart_at(self, state: SpielState) -> None:
        """A view holds all that has happened."""


class FromSpiel:
    """An OpenSpiel bot, as one of ours. `make(game, seat, seed)` builds it.

    At each step it is given a sample of its view, so it cannot read the real deal.
    """

    def __init__(
        self,
        make: Callable[[Any, int, int], Any],
        seed: int | None = None,
        max_solutions: int | None = None,
    ) -> None:
        self._params = {
            "max_turns": 100_000,
            "max_solutions": read_max_solutions(max_solutions) or 0,
        }
        self._make, self._random = make, Random(seed)
        self._table: object = None

    def choose(self, view: View) -> Action:
        if view.seat is None or view.seat != view.to_move:
            raise ValueError("A bot can choose only from the view of the seat that is to move.")
        if (table := (view.case, view.players, view.house_rules, view.seat)) != self._table:
            self._table, self._game = table, SpielGame(self._params, like=view)
            self._bot = self._make(self._game, view.seat, self._random.getrandbits(31))
        state = sampled_state(self._game, view, self._random)
        return self._game.encoder.action(self._bot.step(state))


class IsMcts(FromSpiel):
    """OpenSpiel's information-set Monte Carlo tree search, with one random rollout to a leaf."""

    def __init__(
        self,
        seed: int | None = None,
        simulations: int = 1000,
        exploration: float = 2.0,
        max_solutions: int | None = None,
    ) -> None:
        def make(game: Any, seat: int, seed: int) -> Any:
            random = np.random.RandomState(seed)
            rollouts = mcts.RandomRolloutEvaluator(1, random)
            bot = ismcts.ISMCTSBot(game, rollouts, exploration, simulations, random_state=random)
            # Its own sampler has no seed, and rebuilds a history that the search never reads.
            bot.set_resampler(partial(SpielState.sample, random=Random(seed)))
            return bot

        super().__init__(make, seed, max_solutions)
