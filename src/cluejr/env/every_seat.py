"""The PettingZoo environment, in which an agent plays every seat."""

from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from pettingzoo import AECEnv

from cluejr.env.episodes import MAX_TURNS, Episodes, reward
from cluejr.observations import Bits
from cluejr.rules.arguments import CaseSource
from cluejr.rules.game import Game, View
from cluejr.rules.house_rules import GivenRules


class EverySeatEnv(Episodes, AECEnv[str, Any, Any]):
    """Agent `player_N` has seat N. An illegal action raises `IllegalAction` and changes nothing."""

    metadata = {  # noqa: RUF012 (PettingZoo declares it so)
        "name": "ClueJunior-v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        case: CaseSource = "cake",
        players: int | Sequence[str] = 2,
        *,
        house_rules: GivenRules = None,
        max_turns: int = MAX_TURNS,
        max_solutions: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__(case, players, house_rules, max_turns, max_solutions, render_mode)
        self._seats = {f"player_{seat}": seat for seat in range(len(self._characters))}
        self._random = Random()
        self._acting: str | None = None
        """The selected agent, unless it is selected only to leave."""
        self.possible_agents = list(self._seats)
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=self._observation_box(),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed fixes the deal and dice of this episode, and of those that follow without one."""
        if seed is not None:
            self._random.seed(int(seed))
        game_seed = self._random.getrandbits(64)
        self._dealt = Game(
            self.case, self._characters, seed=game_seed, house_rules=self._house_rules
        )
        self.agents = list(self._seats)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self._acting = self.possible_agents[self._dealt.to_move or 0]

    def view(self, agent: str) -> View:
        """What the agent knows, as a bot wants it."""
        return self._game.view(self._seats[agent])

    def observe(self, agent: str) -> dict[str, Bits]:
        game, seat, encoder = self._dealt or self._game, self._seats[agent], self._encoder
        state, notepad = game.known_to(seat)
        return {
            "observation": encoder.observe_parts(seat, self._characters, state, notepad),
            "action_mask": self._mask_for(seat, agent == self._acting),
        }

    def step(self, action: int | None) -> None:
        game = self._dealt or self._game
        if not self._acting:
            self._leave(action)
            return
        game.play(self._encoder.action(action))
        if (seat := game.to_move) is not None:
            self.agent_selection = self._acting = self.possible_agents[seat]
        if seat is None or game.out or game.turn > self._max_turns:
            self._retire(game.view(None))

    def render(self) -> str | None:
        return self._last_step()

    def close(self) -> None:
        """There is nothing to release."""

    def _retire(self, view: View) -> None:
        """An agent is rewarded once, as it leaves, so there is never a reward to clear."""
        for agent in self.agents:
            self.rewards[agent] = reward(view, self._seats[agent])
            self.terminations[agent] = self.rewards[agent] != 0
            self.truncations[agent] = view.turn > self._max_turns and not self.terminations[agent]
        self._accumulate_rewards()
        self._deads_step_first()
        self._select()

    def _leave(self, action: int | None) -> None:
        if not self.agents:
            raise ResetNeeded("The episode is over: call reset().")
        self._was_dead_step(action)
        self._select()

    def _select(self) -> None:
        agent = self.agent_selection
        stays = agent in self.agents and not (self.terminations[agent] or self.truncations[agent])
        self._acting = agent if stays else None
