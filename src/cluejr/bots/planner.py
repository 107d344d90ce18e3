"""What each move or peek is worth, in turns still to play. `master` and the hints both ask here."""

from collections.abc import Collection, Mapping, Sequence
from math import exp

from cluejr.bots.hunches import Hunches
from cluejr.bots.pace import pace_of
from cluejr.bots.piles import SOLVED
from cluejr.bots.plans import plan_for
from cluejr.bots.race import rivals
from cluejr.bots.reach import Reach
from cluejr.bots.routes import Hunt
from cluejr.rules.actions import Action, Move, Peek
from cluejr.rules.leads import leads
from cluejr.rules.view import View

_MOST_OPTIONS = 80
_TIE = 1e-9

# What one wasted roll on the way to a piece counts for, in turns, shared among the pieces wanted.
# A rival's counts for more than one's own, as the rival plays first. Found by trial in play.
_OWN_DELAY, _RIVAL_DELAY, _SHARED_WITH = 0.6, 2.0, 3
_CLOSE_RACE = 2.0
"""A rival who is this many turns behind another is feared about a third as much."""


class Planner:
    """Weighs the options of the seat to move. With `hinder`, it also gets in its rivals' way."""

    def __init__(self, view: View, *, hinder: bool) -> None:
        self._view, self._case = view, view.case
        self._player = view.players[view.to_move or 0]
        self._positions = view.positions
        self._routes = plan_for(view.case).routes
        self._pace = pace_of(view.case.bare)
        self._hunches = Hunches(view)
        self.reach = Reach(view.case, self._player)
        self._threats = self._weigh_rivals() if hinder and view.case.rules.move == "any" else {}
        self._outlooks: dict[str | None, tuple[float, dict[str, float]]] = {}

    def best(self, options: Sequence[Action]) -> list[Action]:
        """Those of the moves or peeks that leave the least to do."""
        if len(options) > _MOST_OPTIONS:
            options = leads(self._case, options, self._view.notepad.needed)[:_MOST_OPTIONS]
        costs = [self._cost(option) for option in options]
        least = min(costs) + _TIE
        return [option for option, cost in zip(options, costs, strict=True) if cost <= least]

    def _cost(self, option: Action) -> float:
        positions = self._positions
        pieces: Sequence[str | None] = [option.piece] if isinstance(option, Peek) else ()
        if isinstance(option, Move):
            positions = {**positions, option.pawn: option.space}
            pieces = self.reach.lifts(*option)
        pieces = pieces or [None]
        if self._routes:
            return min(self._by_route(piece, positions[self._player]) for piece in pieces)
        steps = self.reach.steps(positions)
        delays = {piece: self._pace.delay(far) for piece, far in steps.items()}
        own = min(self._by_pace(piece, delays) for piece in pieces)
        return own - _weighted(self._threats, delays)

    def _by_route(self, piece: str | None, space: str) -> float:
        """Exact, for a player who has the board to themselves."""
        assert self._routes
        case, lifted = self._case, self._lifted_after(piece)
        unlifted = sum(1 << n for n, other in enumerate(case.furniture) if other not in lifted)
        white = case.rules.white_space == "any" or self._player not in lifted
        place = list(case.board.spaces).index(space)
        turns = 0.0
        for chance, (pawns, furniture) in self._hunches.piles(lifted):
            hunt = Hunt(
                pawns, furniture, unlifted * (furniture != SOLVED), white and pawns != SOLVED
            )
            turns += chance * self._routes[hunt][place]
        return turns

    def _by_pace(self, piece: str | None, delays: Mapping[str, float]) -> float:
        """An estimate: the usual turns for what is left, and more if it lies far off."""
        if piece not in self._outlooks:
            lifted = self._lifted_after(piece)
            self._outlooks[piece] = self._turns(lifted), self._stakes(lifted, _OWN_DELAY)
        turns, stakes = self._outlooks[piece]
        return turns + _weighted(stakes, delays)

    def _weigh_rivals(self) -> dict[str, float]:
        """For each piece, what it is worth to keep it far from the rivals, the leader above all."""
        hands = [self._view.lifted[seat] for seat in rivals(self._view)]
        fears = [exp(-self._turns(lifted) / _CLOSE_RACE) for lifted in hands]
        threats = dict.fromkeys(self._case.pieces, 0.0)
        for lifted, fear in zip(hands, fears, strict=True):
            for piece, stake in self._stakes(lifted, _RIVAL_DELAY * fear / sum(fears)).items():
                threats[piece] += stake
        return threats

    def _turns(self, lifted: Collection[str]) -> float:
        return sum(chance * self._pace.turns(left) for chance, left in self._hunches.piles(lifted))

    def _stakes(self, lifted: Collection[str], weight: float) -> dict[str, float]:
        """The fewer pieces a player wants, the more it matters how far off each one is."""
        wants = self._hunches.wants(lifted)
        each = weight / (sum(wants.values()) + _SHARED_WITH)
        return {piece: each * chance for piece, chance in wants.items()}

    def _lifted_after(self, piece: str | None) -> set[str]:
        return {*self._view.notepad.sightings, *([piece] if piece else ())}


def _weighted(stakes: Mapping[str, float], delays: Mapping[str, float]) -> float:
    return sum([stake * delays[piece] for piece, stake in stakes.items()])
