"""A bot's stay at a table. What it does next follows from the latest `table` message alone, so
after a lost connection there is nothing to send again."""

import time
from collections.abc import Callable
from contextlib import suppress
from random import Random

from cluejr.bots import Bot, checked_choice
from cluejr.cli.remote.link import Link, Lost, Unwelcome
from cluejr.lab.loading import BotClass
from cluejr.lab.match import trace_of
from cluejr.rules.game import View
from cluejr.text import say

_LONGEST_PAUSE = 5.0


class BotFailed(Exception):
    """With the traceback, or why the action was illegal."""


class Guest:
    def __init__(
        self,
        link: Link,
        build: BotClass,
        name: str,
        character: str | None,
        seed: int | None,
        tell: Callable[[str], object],
    ) -> None:
        self._link, self._build, self._name, self._character = link, build, name, character
        self._seeds, self._tell = Random(seed), tell
        self._bot: Bot | None = None
        self._round: int | None = None
        """The game that `_bot` plays, once it has moved."""
        self._chosen: tuple[View, str] | None = None
        self._has_sat = False
        self._status = ""

    def play(self) -> None:
        """Ends only by raising: `BotFailed`, `Unwelcome` or `KeyboardInterrupt`."""
        self._bot, pause = self._first_bot(), None
        while True:
            try:
                with self._link.connected():
                    pause = 0.25
                    self._stay()
            except Lost as error:
                if pause is None:  # a wrong address is better refused than waited for
                    cause = say("terminal.no_server", address=self._link.address, cause=error)
                    raise Unwelcome(cause) from error
                self._report(say("terminal.reconnecting"))
                time.sleep(pause)
                pause = min(2 * pause, _LONGEST_PAUSE)

    def _first_bot(self) -> Bot:
        """Built before it sits, so that nobody starts a game with a bot that cannot play."""
        try:
            return self._build(seed=self._seeds.getrandbits(31))
        except (Exception, SystemExit) as error:
            raise BotFailed(trace_of(error)) from error

    def _stay(self) -> None:
        try:
            self._set_autopilot(False)
            while True:
                self._step()
        except (BotFailed, KeyboardInterrupt):
            with suppress(Lost):
                self._leave()
            raise

    def _step(self) -> None:
        link, seat = self._link, self._seat()
        table, game = link.table, link.table["game"]
        if seat is None:
            self._sit()
            return
        self._has_sat = True
        if game is None:
            self._report(say("terminal.seated", name=self._name))
        elif game["outcome"]:
            won = seat in game["outcome"]["winners"]
            self._report(say("terminal.won" if won else "terminal.lost", round=table["round"]))
        else:
            self._report(say("terminal.playing", round=table["round"], who=game["players"][seat]))
            if game["to_move"] == seat:
                self._set_autopilot(False)
                self._move(seat)
                return
        link.wait()

    def _sit(self) -> None:
        if self._has_sat:
            raise Unwelcome(say("terminal.unseated"))
        if self._character not in (None, *self._link.case.characters):  # before any long wait
            characters = ", ".join(self._link.case.characters)
            raise Unwelcome(say("terminal.no_such_character", characters=characters))
        if self._link.table["game"]:
            self._report(say("terminal.under_way"))
            self._link.wait()
            return
        answer = self._link.command("sit", name=self._name, character=self._character, program=True)
        if answer.get("error") not in (None, "stale"):
            raise Unwelcome(answer["message"])

    def _move(self, seat: int) -> None:
        link = self._link
        version, answer = link.table["version"], link.ask({"type": "view", "seat": seat})
        if answer.get("error") == "bad-message":
            raise Unwelcome(say("terminal.old_server"))
        if answer["type"] != "view" or link.table["version"] != version:
            return
        if (view := View.from_dict(answer["view"], link.case)).to_move != seat:
            link.wait()
            return
        # A command that is refused as stale is made again, but the bot is asked only once.
        if not self._chosen or self._chosen[0] != view or self._round != link.table["round"]:
            self._chosen = view, self._choose(view)
        link.command("play", seat=seat, action=self._chosen[1])

    def _choose(self, view: View) -> str:
        try:
            if self._bot is None or self._round not in (None, self._link.table["round"]):
                self._bot = self._build(seed=self._seeds.getrandbits(31))
            self._round = self._link.table["round"]
            return str(checked_choice(self._bot, view))
        except (Exception, SystemExit) as error:
            handed = say("terminal.handed_over", name=self._name)
            raise BotFailed(f"{trace_of(error)}\n{handed}") from error

    def _leave(self) -> None:
        """Nobody is left waiting for a bot that has gone."""
        while (seat := self._seat()) is not None and self._link.table["game"] is None:
            character = self._link.table["seats"][seat]["character"]
            if self._link.command("remove", character=character).get("error") != "stale":
                return
        self._set_autopilot(True)

    def _set_autopilot(self, on: bool) -> None:
        link = self._link
        while (seat := self._seat()) is not None and link.table["seats"][seat]["autopilot"] != on:
            if link.command("autopilot", seat=seat, on=on).get("error") not in (None, "stale"):
                return

    def _seat(self) -> int | None:
        return next((n for n, seat in enumerate(self._link.table["seats"]) if seat["mine"]), None)

    def _report(self, status: str) -> None:
        if status != self._status:
            self._status = status
            self._tell(status)
