"""The game as OpenSpiel knows it: its type, its parameters, and how it is observed."""

import json
from typing import Any, Self

import numpy as np
import pyspiel

from cluejr.observations import ObservationEncoder
from cluejr.rules.game import View
from cluejr.rules.offers import read_max_solutions
from cluejr.spiel.parameters import DEFAULTS, as_kept, opening_view
from cluejr.spiel.state import SpielState

_STEPS_IN_A_TURN = 4


def _game_type(utility: Any) -> Any:
    return pyspiel.GameType(
        short_name="python_cluejr",
        long_name="Python Clue Junior",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=utility,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=6,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=DEFAULTS,
    )


GAME_TYPE = _game_type(pyspiel.GameType.Utility.ZERO_SUM)


class SpielGame(pyspiel.Game):
    def __init__(self, params: dict[str, Any] | None = None, like: View | None = None) -> None:
        """`like` gives the case, characters and house rules, in place of the parameters."""
        params = DEFAULTS | (params or {})
        if params["max_turns"] < 1:
            raise ValueError("max_turns must be 1 or more.")
        table = like or opening_view(params)
        case, seats, rules = table.case, len(table.players), table.house_rules
        encoder = ObservationEncoder(case, seats)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoder.actions),
            max_chance_outcomes=len(case.accusations),
            num_players=seats,
            min_utility=-1.0 if rules.together else -1 / (seats - 1),
            max_utility=1.0,
            utility_sum=None if rules.together else 0.0,
            max_game_length=_STEPS_IN_A_TURN * params["max_turns"] + len(case.pieces) * seats,
        )
        team = _game_type(pyspiel.GameType.Utility.IDENTICAL)
        super().__init__(team if rules.together else GAME_TYPE, info, as_kept(params))
        self.case, self.characters, self.house_rules = case, table.players, rules
        self.encoder, self.max_turns = encoder, params["max_turns"]
        self.max_solutions = read_max_solutions(params["max_solutions"] or None)
        self._arguments = params, table

    def __reduce__(self) -> tuple[type[Self], tuple[dict[str, Any], View]]:
        """OpenSpiel's own pickle keeps none of these attributes."""
        return type(self), self._arguments

    def new_initial_state(self) -> SpielState:
        return SpielState(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: object = None) -> "_Observer":
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params or not kind.public_info or kind.private_info != _OWN_SECRETS:
            raise ValueError("A player observes the public state and their own notepad.")
        return _Observer(self.encoder, kind.perfect_recall)


_OWN_SECRETS = pyspiel.PrivateInfoType.SINGLE_PLAYER


class _Observer:
    """With perfect recall there is only a string, as a history has no fixed length."""

    def __init__(self, encoder: ObservationEncoder, perfect_recall: bool) -> None:
        self._encoder = encoder
        self.tensor = None if perfect_recall else np.zeros(encoder.size, np.float32)
        parts = encoder.layout.items()
        self.dict = {} if self.tensor is None else {name: self.tensor[at] for name, at in parts}

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self._encoder.observe(state.view(player)) if state.is_dealt() else 0

    def string_from(self, state: SpielState, player: int) -> str:
        if not state.is_dealt():
            return f"seat {player}: dealing"
        view, rolling = state.view(player), " rolling" if state.is_chance_node() else ""
        if self.tensor is None:
            return view.key() + rolling
        facts = {"seat": player, "notepad": view.notepad.to_dict(), **view.public_facts()}
        return json.dumps(facts, ensure_ascii=False) + rolling
