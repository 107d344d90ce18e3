"""The gentle opponent: it wanders and looks twice, as a small child does."""

from cluejr.bots.follower import Follower
from cluejr.rules.actions import Action
from cluejr.rules.game import View

_DAYDREAMS = 0.21
"""The share of its moves and peeks made with no thought. It loses about 7 in 10 to the glow."""


class Rookie(Follower):
    """Follows the glow when it is paying attention. It never guesses."""

    def _think(self, view: View) -> Action:
        if not view.notepad.answer and self._random.random() < _DAYDREAMS:
            return self._random.choice(view.options())
        return super()._think(view)
