"""One game between bots, played to its end or to the first thing that goes wrong."""

import traceback
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from cluejr.bots import Bot
from cluejr.case.case import Case
from cluejr.lab.loading import BotClass, find_bot
from cluejr.lab.schedule import Schedule, Seating
from cluejr.rules.actions import Accuse
from cluejr.rules.game import View
from cluejr.text import say

MAX_ROUNDS = 300
"""On any sound case the die's colours alone solve the mystery in a fraction of this."""

Kind = Literal["crashed", "cheated", "unfinished", "hung", "died"]
Watcher = Callable[[View], None]
"""Shown each view just before a bot is."""


class FinishedGame(NamedTuple):
    seating: Seating
    winners: tuple[int, ...]
    reason: str
    turns: int
    wrong_accusers: tuple[int, ...]
    steps: str
    """As a fault's, if the game is to be saved. Otherwise empty."""


class Fault(NamedTuple):
    seating: Seating
    kind: Kind
    seats: tuple[int, ...]
    """Who is to blame."""
    message: str
    steps: str
    """One action to a line. With the seating's seed, that is the whole game."""


Result = FinishedGame | Fault


def play_batch(schedule: Schedule, numbers: range) -> list[Result]:
    schedule, classes = unpack(schedule)
    return [play_match(schedule, classes, number) for number in numbers]


def unpack(schedule: Schedule) -> tuple[Schedule, list[BotClass]]:
    """A schedule from another process, with the case whose lookups this one has filled."""
    classes = [find_bot(bot) for bot in schedule.bots]
    return schedule._replace(case=_first_equal(schedule.case)), classes


def play_match(
    schedule: Schedule, classes: Sequence[BotClass], number: int, watch: Watcher = lambda view: None
) -> Result:
    seating = schedule.seating(number)
    game = schedule.deal(seating)
    last_turn = game.house_rules.turns or MAX_ROUNDS * len(seating.bots)
    bots: dict[int, Bot] = {}

    def fault(kind: Kind, seats: Sequence[int], message: str) -> Fault:
        return Fault(seating, kind, tuple(seats), message, _steps(game.view(None)))

    while (seat := game.to_move) is not None:
        view = game.view(seat)
        if view.turn > last_turn:
            still_in = [other for other in range(len(seating.bots)) if other not in view.out]
            return fault("unfinished", still_in, say("lab.no_end", turns=last_turn))
        watch(view)
        try:
            if seat not in bots:
                bots[seat] = classes[seating.bots[seat]](seed=seating.bot_seeds[seat])
            action = bots[seat].choose(view)
        except (Exception, SystemExit) as error:
            return fault("crashed", [seat], trace_of(error))
        try:
            game.play(action)
        except Exception as error:  # a made-up action can fail before it is even refused
            return fault("cheated", [seat], str(error))

    view = game.view(None)
    assert view.outcome
    wrong = (e.seat for e in view.history if isinstance(e.action, Accuse) and not e.correct)
    steps = _steps(view) if schedule.keeps(seating, view.outcome.winners) else ""
    return FinishedGame(seating, *view.outcome, view.turn, tuple(wrong), steps)


def _steps(view: View) -> str:
    return "\n".join(str(event.action) for event in view.history)


@lru_cache(maxsize=8)
def _first_equal(case: Case) -> Case:
    return case


def trace_of(error: BaseException) -> str:
    """The traceback, from the bot's own code down."""
    below = error.__traceback__ and error.__traceback__.tb_next
    trace = "".join(traceback.format_exception(type(error), error, below, limit=-10)).strip()
    could_not_be_called = isinstance(error, TypeError) and not below
    return f"{trace}\n{say('lab.how_called')}" if could_not_be_called else trace
