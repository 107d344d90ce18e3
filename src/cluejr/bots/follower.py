"""A stand-in for a child who taps whatever glows. The game's pace is set by how it fares."""

from cluejr.bots.base import BaseBot
from cluejr.rules.actions import Action
from cluejr.rules.game import View
from cluejr.rules.leads import glow


class Follower(BaseBot):
    """Heads for any piece that it has not lifted, needed or not, and accuses when sure."""

    def _think(self, view: View) -> Action:
        unlifted, pawns = view.notepad.unlifted, view.positions.values()
        return self._random.choice(glow(view.case, view.options(), unlifted, pawns))
