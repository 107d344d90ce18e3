"""The yardstick: sensible, careful, and with no thought for its rivals."""

from math import inf

from cluejr.bots.base import BaseBot
from cluejr.bots.prospects import moved, prospects_of
from cluejr.rules.actions import Action, Move, Peek
from cluejr.rules.game import View
from cluejr.rules.leads import glow, steps_to_clue


class Detective(BaseBot):
    """Walks to the nearest clue it needs, peeks at the farthest, and accuses only when sure."""

    def _think(self, view: View) -> Action:
        any_pawn = view.phase == "move" and view.case.rules.move == "any"
        options = _clearing_the_way(view) if any_pawn else view.options()
        best = glow(view.case, options, view.notepad.needed, view.positions.values())
        peeks = {peek: _steps_away(view, peek.piece) for peek in best if isinstance(peek, Peek)}
        if peeks:
            farthest = max(peeks.values())
            best = [peek for peek, steps in peeks.items() if steps == farthest]
        return self._random.choice(best)


def _clearing_the_way(view: View) -> tuple[Action, ...]:
    """The moves; but if no roll could reach a clue, those after which one could."""
    case, options, needed = view.case, view.options(), view.notepad.needed
    prospects, positions = prospects_of(case.bare), view.state.positions
    wanted, pawns = prospects.bits(needed), range(len(positions))
    if not needed or prospects.chance(prospects.of(positions, pawns), wanted):
        return options

    def opens(move: Action) -> bool:
        assert isinstance(move, Move)
        after = moved(positions, case.characters.index(move.pawn), move.space)
        return prospects.chance(prospects.of(after, pawns), wanted) > 0

    return tuple(filter(opens, options)) or options


def _steps_away(view: View, piece: str) -> float:
    """The shortest walk by which the seat to move could lift `piece`."""
    case, positions = view.case, view.positions
    pawns = case.characters if case.rules.move == "any" else [view.players[view.to_move or 0]]
    return min(steps_to_clue(case, pawn, [piece]).get(positions[pawn], inf) for pawn in pawns)
