"""What both environments share: the case, the encoder, and the game in hand."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded

from cluejr.observations import Bits, ObservationEncoder
from cluejr.rules.arguments import CaseSource, as_case, as_whole
from cluejr.rules.game import Game, View
from cluejr.rules.house_rules import GivenRules, rules_for
from cluejr.rules.offers import offered, read_max_solutions
from cluejr.rules.record import RecordData

MAX_TURNS = 1000


class Episodes:
    def __init__(
        self,
        case: CaseSource,
        players: int | Sequence[str],
        house_rules: GivenRules,
        max_turns: int,
        max_solutions: int | None,
        render_mode: str | None,
    ) -> None:
        if (as_whole(max_turns) or 0) < 1:
            raise ValueError(f"max_turns must be a whole number, 1 or more, not {max_turns!r}.")
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode must be None or 'ansi', not {render_mode!r}.")
        self.case = as_case(case)
        self.render_mode = render_mode
        self._characters = Game(self.case, players, house_rules=house_rules).players
        self._house_rules = rules_for(self.case, house_rules).for_seats(len(self._characters))
        self._max_solutions = read_max_solutions(max_solutions)
        self._max_turns = int(max_turns)
        self._encoder = ObservationEncoder(self.case, len(self._characters))
        self._dealt: Game | None = None
        self.actions = self._encoder.actions
        """The action for which each number stands."""
        self.layout = self._encoder.layout
        """Each named part's slice of an observation."""

    def record(self) -> RecordData:
        """The episode so far, secrets included."""
        return self._game.record()

    def _last_step(self) -> str | None:
        if self.render_mode is None:
            return None
        view = self._game.view(None)
        line = f"turn {view.turn}, {view.phase}"
        if not view.history:
            return line
        last = view.history[-1]
        return f"{line}; {view.players[last.seat]}: {last.action} {last.roll or ''}".rstrip()

    @property
    def _game(self) -> Game:
        if self._dealt is None:
            raise ResetNeeded("Call reset() first.")
        return self._dealt

    def _mask_for(self, seat: int, acting: bool) -> Bits:
        game = self._dealt or self._game
        legal = game.legal_actions() if acting else ()
        if self._max_solutions is None:
            return self._encoder.mask(legal)
        return self._encoder.mask_of(offered(legal, game.known_to(seat)[1], self._max_solutions))

    def _observation_box(self) -> spaces.Space[Any]:
        return spaces.Box(0, 1, (self._encoder.size,), np.int8)


def reward(view: View, seat: int) -> float:
    """1 for a win, -1 for a loss or for being out, and 0 while the seat plays on."""
    if view.outcome:
        return 1.0 if seat in view.outcome.winners else -1.0
    return -1.0 if seat in view.out else 0.0
