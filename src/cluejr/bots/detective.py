"""The yardstick: sensible, careful, and with no thought for its rivals."""

from math import inf

from cluejr.bots.thinker import Thinker
from cluejr.rules.actions import Action, Peek
from cluejr.rules.leads import leads, steps_to_clue
from cluejr.rules.view import View


class Detective(Thinker):
    """Walks to the nearest clue it needs, peeks at the farthest, and accuses only when sure."""

    def _think(self, view: View) -> Action:
        best = leads(view.case, view.options(), view.notepad.needed)
        peeks = {peek: _steps_away(view, peek.piece) for peek in best if isinstance(peek, Peek)}
        if peeks:
            farthest = max(peeks.values())
            best = [peek for peek, steps in peeks.items() if steps == farthest]
        return self._random.choice(best)


def _steps_away(view: View, piece: str) -> float:
    """The shortest walk by which the seat to move could lift `piece`."""
    case, positions = view.case, view.positions
    pawns = case.characters if case.rules.move == "any" else [view.players[view.to_move or 0]]
    return min(steps_to_clue(case, pawn, [piece]).get(positions[pawn], inf) for pawn in pawns)
