"""What the built-in bots have in common."""

from abc import ABC, abstractmethod
from random import Random

from cluejr.rules.actions import Action
from cluejr.rules.arguments import read_seed
from cluejr.rules.game import View


class BaseBot(ABC):
    """It accuses as soon as it is sure. It remembers nothing between one call and the next."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(read_seed(seed))

    def choose(self, view: View) -> Action:
        if view.seat is None or view.seat != view.to_move:
            raise ValueError("A bot can choose only from the view of the seat that is to move.")
        if view.may_accuse and (answer := view.notepad.answer):
            return answer
        return self._think(view)

    @abstractmethod
    def _think(self, view: View) -> Action:
        """Any other choice."""
