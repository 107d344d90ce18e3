"""A stand-in for a child who taps whatever glows. The game's pace is set by how it fares."""

from random import Random

from cluejr.rules.actions import Action
from cluejr.rules.leads import leads
from cluejr.rules.view import View


class Follower:
    """Heads for any piece that it has not lifted, needed or not, and accuses when sure."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def choose(self, view: View) -> Action:
        if view.may_accuse and (answer := view.notepad.answer):
            return answer
        return self._random.choice(leads(view.case, view.options(), view.notepad.unlifted))
