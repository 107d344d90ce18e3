"""Which moves or peeks are best. `master` and the hints both ask here."""

from collections.abc import Sequence
from functools import cached_property

from cluejr.bots.beliefs import Beliefs
from cluejr.bots.lookahead import Lookahead
from cluejr.bots.piles import SOLVED
from cluejr.bots.plans import plan_for
from cluejr.bots.race import rivals
from cluejr.bots.reach import Reach
from cluejr.bots.routes import Routes, SearchStage
from cluejr.bots.wrong_guesses import Trust
from cluejr.rules.actions import Action, Move, Peek
from cluejr.rules.game import View
from cluejr.rules.leads import leads

_MOST_OPTIONS = 80
_TIE = 1e-9


class Planner:
    """Weighs the options of the seat to move. With `hinder`, it also gets in its rivals' way."""

    def __init__(self, view: View, *, hinder: bool, trust: Trust | None = None) -> None:
        self._view, self._case = view, view.case
        self._player = view.players[view.to_move or 0]
        self._beliefs = Beliefs(view, trust)
        self._rivals = rivals(view) if hinder and view.case.rules.move == "any" else []

    @cached_property
    def reach(self) -> Reach:
        return Reach(self._case, self._player)

    def best(self, options: Sequence[Action]) -> list[Action]:
        """Those of the moves or peeks that are worth the most."""
        needed = self._beliefs.needed
        if len(options) > _MOST_OPTIONS:
            options = leads(self._case, options, needed)[:_MOST_OPTIONS]
        if routes := plan_for(self._case).routes:
            return _most(options, [-self._turns_after(option, routes) for option in options])
        best = _most(options, Lookahead(self._view, self._beliefs, self._rivals).worth(options))
        # Looking ahead does not see far, so of equal moves take those that head for a clue.
        return leads(self._case, best, needed)

    def _turns_after(self, option: Action, routes: Routes) -> float:
        """Exact, for a player who has the board to themselves."""
        if isinstance(option, Move):
            pieces: Sequence[str | None] = self.reach.lifts(*option)
            return min(self._by_route(piece, option.space, routes) for piece in pieces or [None])
        assert isinstance(option, Peek)
        return self._by_route(option.piece, self._view.positions[self._player], routes)

    def _by_route(self, piece: str | None, space: str, routes: Routes) -> float:
        case, lifted = self._case, {*self._beliefs.lifted, *([piece] if piece else ())}
        unlifted = sum(1 << n for n, other in enumerate(case.furniture) if other not in lifted)
        white = case.rules.white_space == "any" or self._player not in lifted
        place = list(case.board.spaces).index(space)
        turns = 0.0
        for chance, (pawns, furniture) in self._beliefs.piles(lifted):
            stage = SearchStage(
                pawns, furniture, unlifted * (furniture != SOLVED), white and pawns != SOLVED
            )
            turns += chance * routes[stage][place]
        return turns


def _most(options: Sequence[Action], worths: Sequence[float]) -> list[Action]:
    enough = max(worths) - _TIE
    return [option for option, worth in zip(options, worths, strict=True) if worth >= enough]
