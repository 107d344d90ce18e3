"""The Gymnasium environment: one seat learns, and bots play the others."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from cluejr.bots import Bot
from cluejr.env.episodes import MAX_TURNS, Episodes, reward
from cluejr.lab.loading import BotClass, find_bot
from cluejr.observations import Bits
from cluejr.rules.arguments import CaseSource
from cluejr.rules.errors import IllegalAction
from cluejr.rules.game import Game, View
from cluejr.rules.house_rules import GivenRules

_Step = tuple[Bits, float, bool, bool, dict[str, Any]]


class OneSeatEnv(Episodes, gymnasium.Env[Bits, np.int64]):
    """The learner is the case's first character, in `seat` or else in a random one each episode.

    Head starts are the learner's, then the opponents'. An illegal action loses the episode, as
    Gymnasium's tools expect to be able to take any action of the space.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 (as Gymnasium has it)

    def __init__(
        self,
        case: CaseSource = "cake",
        opponents: Sequence[str | BotClass] = ("detective",),
        *,
        seat: int | None = None,
        house_rules: GivenRules = None,
        max_turns: int = MAX_TURNS,
        max_solutions: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        if isinstance(opponents, str):
            raise ValueError(f"opponents must be a list of bots, such as [{opponents!r}].")
        super().__init__(
            case, len(opponents) + 1, house_rules, max_turns, max_solutions, render_mode
        )
        if seat is not None and seat not in range(len(opponents) + 1):
            raise ValueError(f"There is no seat {seat!r}: seats are 0 to {len(opponents)}.")
        self._opponents = list(map(find_bot, opponents))
        for opponent in self._opponents:
            opponent(
                seed=0
            )  # a bot that cannot be built is better refused now than at the first reset
        self._fixed_seat = seat
        self._seat, self._done = 0, True
        self._bots: dict[int, Bot] = {}
        self.action_space = gymnasium.spaces.Discrete(len(self.actions))
        self.observation_space = self._observation_box()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Bits, dict[str, Any]]:
        super().reset(seed=seed)
        # A bot's lucky guess can end a game before the learner has had a say: deal another.
        for _ in range(1000):
            self._deal()
            observation, _, terminated, truncated, info = self._play_the_bots()
            if not (terminated or truncated):
                return observation, info
        raise ValueError("These games end before the learner's first move.")

    def step(self, action: np.int64) -> _Step:
        if self._done:
            raise ResetNeeded("There is no episode under way: call reset().")
        try:
            self._game.play(self._encoder.action(action))
        except IllegalAction as error:
            self._done = True
            info = {"action_mask": self._mask(), "illegal": str(error)}
            return self._encoder.observe(self.view()), -1.0, True, False, info
        return self._play_the_bots()

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are offered now."""
        return self._mask().astype(bool)

    def view(self) -> View:
        """What the learner knows, as a bot wants it."""
        return self._game.view(self._seat)

    def render(self) -> Any:
        return self._last_step()

    def _deal(self) -> None:
        seats, random, rules = len(self._characters), self.np_random, self._house_rules
        self._seat = int(random.integers(seats) if self._fixed_seat is None else self._fixed_seat)
        order = [(seat - self._seat) % seats for seat in range(seats)]
        if peeks := rules.head_starts:
            rules = replace(rules, head_start=tuple(peeks[n] for n in order))
        characters = [self._characters[n] for n in order]
        self._dealt = Game(
            self.case, characters, seed=int(random.integers(2**63)), house_rules=rules
        )
        self._bots = {
            seat: self._opponents[n - 1](seed=int(random.integers(2**31)))
            for seat, n in enumerate(order)
            if n
        }

    def _play_the_bots(self) -> _Step:
        game, view = self._game, self.view()
        while not (earned := reward(view, self._seat)) and view.turn <= self._max_turns:
            if (seat := view.to_move) is None or seat == self._seat:
                break
            game.play(self._bots[seat].choose(game.view(seat)))
            view = self.view()
        terminated = earned != 0
        truncated = not terminated and view.turn > self._max_turns
        self._done = terminated or truncated
        info = {"action_mask": self._mask()}
        return self._encoder.observe(view), earned, terminated, truncated, info

    def _mask(self) -> Bits:
        return self._mask_for(self._seat, not self._done)
