"""Computer players. Each is built as `Class(seed=...)`, and gets a View and nothing else."""

from collections.abc import Callable
from random import Random
from typing import Protocol

from cluejr.bots.aimless import Aimless
from cluejr.bots.detective import Detective
from cluejr.bots.master import Master
from cluejr.bots.pars import par
from cluejr.bots.plans import adopt as adopt
from cluejr.bots.plans import is_prepared as is_prepared
from cluejr.bots.plans import prepare as prepare
from cluejr.bots.rookie import Rookie
from cluejr.rules.actions import Action, parse_action
from cluejr.rules.game import View

__all__ = ["make_bot", "par"]


class Bot(Protocol):
    def choose(self, view: View) -> Action: ...


LEVELS: dict[str, Callable[..., Bot]] = {"rookie": Rookie, "detective": Detective, "master": Master}
"""The bots that a table offers."""
BUILT_IN = LEVELS | {"random": Aimless}


def checked_choice(bot: Bot, view: View) -> Action:
    """A bot's choice, as an action. Raises `IllegalAction`, with the reason, if it is not legal."""
    choice: Action | str = bot.choose(view)
    view.sample(Random(0)).play(choice)
    return parse_action(choice) if isinstance(choice, str) else choice


def make_bot(name: str, seed: int | None = None) -> Bot:
    """A built-in bot. The same seed and the same views give the same choices."""
    if name not in BUILT_IN:
        raise ValueError(f"There is no bot called {name!r}. Choose from: {', '.join(BUILT_IN)}.")
    return BUILT_IN[name](seed=seed)
