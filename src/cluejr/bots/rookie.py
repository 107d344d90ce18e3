"""The gentle opponent: it wanders and looks twice, as a small child does."""

from random import Random

from cluejr.rules.actions import Action
from cluejr.rules.leads import leads
from cluejr.rules.view import View

_DAYDREAMS = 0.21
"""The share of its choices that it makes with no thought at all."""


class Rookie:
    """Heads for pieces that it has not lifted, when it is paying attention. It never guesses."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def choose(self, view: View) -> Action:
        if view.may_accuse and (answer := view.notepad.answer):
            return answer
        options = view.options()
        if self._random.random() < _DAYDREAMS:
            return self._random.choice(options)
        return self._random.choice(leads(view.case, options, view.notepad.unlifted))
