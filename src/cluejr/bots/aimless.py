"""`random`: the floor under every ranking. It is not offered at the table."""

from cluejr.bots.base import BaseBot
from cluejr.rules.actions import Action
from cluejr.rules.game import View


class Aimless(BaseBot):
    """Moves and peeks at random. It accuses only when sure, or it would be out at once."""

    def _think(self, view: View) -> Action:
        return self._random.choice(view.options())
