"""The opponent to fear: it plans its route, hinders its rivals, and guesses at good odds."""

from cluejr.bots.base import BaseBot
from cluejr.bots.planner import Planner
from cluejr.bots.race import guess
from cluejr.rules.actions import END, Action
from cluejr.rules.game import View
from cluejr.rules.leads import leads


class Master(BaseBot):
    def _think(self, view: View) -> Action:
        if view.phase == "end":
            return guess(view) or END
        options = list(view.options())
        if view.phase != "move":
            # A free peek always goes to a needed piece, so every game ends. Where none is needed it
            # goes to a new one, as looking twice would tell the others that this colour is solved.
            options = leads(view.case, options, view.notepad.needed)
            options = leads(view.case, options, view.notepad.unlifted)
        if len(options) > 1:
            options = Planner(view, hinder=True).best(options)
        return self._random.choice(options)
