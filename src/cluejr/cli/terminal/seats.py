"""Who plays each seat: a person, or a bot. A record does not say, so resuming asks."""

from collections.abc import Callable
from random import Random

from rich.text import Text

from cluejr.bots import BUILT_IN, LEVELS, Bot, checked_choice, make_bot
from cluejr.case.case import MAX_PIECES
from cluejr.cli.terminal.keyboard import Choice, Keyboard
from cluejr.cli.terminal.names import Names
from cluejr.cli.terminal.options import bots
from cluejr.lab.loading import find_bot
from cluejr.lab.match import trace_of
from cluejr.rules.actions import Action
from cluejr.rules.game import Game, View
from cluejr.text import say

PERSON = "human"
_KINDS = (PERSON, *LEVELS)


def read_seats(players: str) -> list[str]:
    """A list such as `human,master`, or a number: one person and rookies. Raises `ValueError`."""
    seats = [seat if ":" in seat else seat.casefold() for seat in bots(players)]
    if len(seats) == 1 and seats[0] in map(str, range(MAX_PIECES + 1)):
        seats = [PERSON] + ["rookie"] * (int(seats[0]) - 1)
    known = (":" in seat or seat == PERSON or seat in BUILT_IN for seat in seats)
    if not 2 <= len(seats) <= MAX_PIECES or not all(known):
        raise ValueError(say("terminal.bad_players", most=MAX_PIECES, kinds=", ".join(_KINDS)))
    for seat in seats:
        if seat != PERSON:
            find_bot(seat)
    return seats


def ask_seats(game: Game, keyboard: Keyboard) -> list[str]:
    if game.outcome:
        return []
    names = Names(game.case)
    choices = [Choice(Text(kind), kind) for kind in _KINDS]
    questions = (say("terminal.ask_seat", who=names.piece(who)) for who in game.players)
    return [keyboard.choose(Text(question), choices) for question in questions]


def make_bots(seats: list[str], seed: int | None, warn: Callable[[str], None]) -> list[Bot | None]:
    seeds = Random(None if seed is None else f"{seed} bots")
    return [
        None if kind == PERSON else _Covered(kind, seeds.getrandbits(31), warn) for kind in seats
    ]


class _Covered:
    """A bot whose seat goes to the computer if it crashes or chooses an illegal action."""

    def __init__(self, name: str, seed: int, warn: Callable[[str], None]) -> None:
        self._name, self._seed, self._warn = name, seed, warn
        self._bot: Bot | None = None

    def choose(self, view: View) -> Action:
        try:
            if self._bot is None:
                self._bot = find_bot(self._name)(seed=self._seed)
            return checked_choice(self._bot, view)
        except (Exception, SystemExit) as error:
            self._warn(f"{trace_of(error)}\n{say('terminal.handed_over', name=self._name)}")
        self._bot = make_bot("detective", self._seed)
        return self._bot.choose(view)
