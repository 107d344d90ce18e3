"""The opponent to fear: it plans its route, hinders its rivals, and guesses at good odds."""

from collections.abc import Sequence

from cluejr.bots.base import BaseBot
from cluejr.bots.planner import Planner
from cluejr.bots.race import weigh_guess
from cluejr.bots.wrong_guesses import Trust
from cluejr.rules.actions import END, Action
from cluejr.rules.game import View
from cluejr.rules.leads import leads

TRUST = Trust()


class Master(BaseBot):
    def _think(self, view: View) -> Action:
        # A fixed order among equal guesses would tell the others what is on its notepad.
        return self._random.choice(best_actions(view, TRUST))


def best_actions(view: View, trust: Trust) -> Sequence[Action]:
    """The actions that are equally best, for a player who cannot yet accuse and be sure."""
    if view.phase == "end":
        guess = weigh_guess(view, trust)
        return guess.answers if guess and guess.guessing > guess.waiting else [END]
    options = list(view.options())
    if view.phase != "move":
        # A free peek always goes to a needed piece, so every game ends. Where none is needed it
        # goes to a new one, as looking twice would tell the others that this colour is solved.
        options = leads(view.case, options, view.notepad.needed)
        options = leads(view.case, options, view.notepad.unlifted)
    return Planner(view, hinder=True, trust=trust).best(options) if len(options) > 1 else options
