"""Computer players. Each is built as `Class(seed=...)`, and gets a View and nothing else."""

from collections.abc import Callable
from typing import Protocol

from cluejr.bots.detective import Detective
from cluejr.bots.master import Master
from cluejr.bots.pars import par
from cluejr.bots.plans import adopt as adopt
from cluejr.bots.plans import is_prepared as is_prepared
from cluejr.bots.plans import prepare as prepare
from cluejr.bots.rookie import Rookie
from cluejr.rules.actions import Action
from cluejr.rules.view import View

__all__ = ["make_bot", "par"]


class Bot(Protocol):
    def choose(self, view: View) -> Action: ...


LEVELS: dict[str, Callable[..., Bot]] = {"rookie": Rookie, "detective": Detective, "master": Master}


def make_bot(name: str, seed: int | None = None) -> Bot:
    """A built-in bot. The same seed and the same views give the same choices."""
    if name not in LEVELS:
        raise ValueError(f"There is no bot called {name!r}. Choose from: {', '.join(LEVELS)}.")
    return LEVELS[name](seed=seed)
