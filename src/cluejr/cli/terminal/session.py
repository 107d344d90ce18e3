"""A game at one keyboard. With several people at it, the screen is covered between their turns."""

import sys
from collections.abc import Mapping
from contextlib import nullcontext
from pathlib import Path

from rich.console import Console, Group
from rich.text import Text

from cluejr.cli.terminal.keyboard import Keyboard, Quit
from cluejr.cli.terminal.names import Names
from cluejr.cli.terminal.person import Person
from cluejr.cli.terminal.plain import make_console, plain, plain_lines
from cluejr.cli.terminal.saving import Saver
from cluejr.cli.terminal.screen import screen
from cluejr.cli.terminal.seats import ask_seats, make_bots
from cluejr.rules.game import Game, View
from cluejr.text import say


def run(game: Game, seats: list[str] | None, seed: int | None, path: Path | None) -> None:
    """Play until the game ends or is left. Without `seats`, ask who plays."""
    console = make_console()
    if reconfigure := getattr(sys.stdin, "reconfigure", None):
        reconfigure(errors="replace")  # a stray byte is one more typo
    saver = Saver(game, path, console)
    try:
        seats = seats or ask_seats(game, Keyboard(console, saver.save_and_say))
        _Session(game, seats, seed, console, saver).play()
    except (Quit, EOFError, KeyboardInterrupt):
        console.line()
        saver.part(seats)
    else:
        if saver.path:
            console.print(plain(say("terminal.kept", path=saver.path)), soft_wrap=True)


class _Session:
    def __init__(
        self, game: Game, seats: list[str], seed: int | None, console: Console, saver: Saver
    ) -> None:
        self._game, self._console, self._saver = game, console, saver
        self._bots = make_bots(seats, seed, self._warn)
        """None in each person's seat."""
        self._names = Names(game.case)
        self._keyboard = Keyboard(console, saver.save_and_say)
        self._person = Person(self._names, self._keyboard, self._show)
        self._shared = self._bots.count(None) > 1 and not game.house_rules.together
        self._looking: int | None = None
        """The seat whose secrets may be on the screen."""

    def play(self) -> None:
        """Play to the end. However the game is left, nothing secret stays on a shared screen."""
        game = self._game
        # The alternate screen has no scroll-back in which to find an earlier player's notepad.
        with self._console.screen(hide_cursor=False) if self._shared else nullcontext():
            try:
                while (seat := game.to_move) is not None:
                    self._step(seat)
            finally:
                if self._shared:
                    self._clear()
        self._show(game.view(0), {})

    def _step(self, seat: int) -> None:
        game, bot = self._game, self._bots[seat]
        if bot is None and self._shared and self._looking != seat:
            self._show(game.view(None), {})
            self._wait(seat, "terminal.hand_over")
            self._looking = seat
        game.play((bot or self._person).choose(game.view(seat)))
        self._saver.keep_up()
        view = game.view(seat)
        # A last head-start peek, or a wrong accusation, passes play on before it has been seen.
        last = view.history[-1]
        unseen = last.lifted or last.correct is False
        if bot is None and unseen and view.to_move not in (seat, None):
            self._show(view, {})
            self._wait(seat, "terminal.you_are_out" if seat in view.out else "terminal.have_a_look")

    def _warn(self, message: str) -> None:
        make_console(stderr=True).print(plain_lines(message, "red"), soft_wrap=True)
        if self._console.is_terminal and None in self._bots:  # the next screen would wipe it out
            self._keyboard.wait(Text())

    def _wait(self, seat: int, key: str) -> None:
        who = self._names.badge(self._game.players[seat])
        self._keyboard.wait(Text.assemble(who, ", ", say(key)))

    def _show(self, view: View, numbers: Mapping[str, int]) -> None:
        self._clear()
        self._console.print(Group(*screen(self._names, view, self._console.size, numbers)))

    def _clear(self) -> None:
        console = self._console
        if console.is_terminal and not console.is_dumb_terminal:
            console.clear()
        else:
            console.line(console.height if self._shared else 1)
