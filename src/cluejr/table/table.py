"""A table as its log has left it."""

from copy import copy
from typing import Literal

from cluejr.case.case import Case
from cluejr.rules.game import Game
from cluejr.table.change import Change, News, Reset, Step
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Setting

Stage = Literal["lobby", "game", "over"]
AUTOPILOT = "detective"


class Table:
    def __init__(self, code: str, ref: str, case: Case, version: int, first: Reset) -> None:
        """The table at `version`, whose change was `first`: its making, or the start of a game."""
        self.code = code
        self.ref = ref
        self.case = case
        self.version = version - 1
        self.setting: Setting = first.setting
        self.news: News | None = None
        self.game: Game | None = None
        self.apply(first)

    def apply(self, change: Change) -> None:
        """The only way in which a table changes, whether live, loaded or told by another server."""
        if isinstance(change, Step):
            self.playing().replay(change.action, change.roll)
            self.news = None
        else:
            if change.opening:
                self.game = change.opening.game(self.case)
            elif change.setting.in_lobby:
                self.game = None
            self.setting, self.news = change.setting, change.news
        self.version += 1

    def playing(self) -> Game:
        if self.game is None:
            raise Refusal("not-started")
        return self.game

    @property
    def to_move(self) -> int | None:
        return self.game.to_move if self.game else None

    @property
    def bot_to_move(self) -> str | None:
        """The level of the computer, if the move is the computer's."""
        if (number := self.to_move) is None:
            return None
        seat = self.setting.seats[number]
        return AUTOPILOT if seat.autopilot else seat.bot

    @property
    def people_are_done(self) -> bool:
        """Whether the game is over, or no person is left in it."""
        view = self.playing().view(None)
        seats = enumerate(self.setting.seats)
        return view.outcome is not None or all(seat.bot or n in view.out for n, seat in seats)

    def stage_after(self, change: Change) -> Stage | None:
        """The stage to which `change` would bring the table, if it is a new one."""
        if isinstance(change, Step):
            return "over" if self._would_end(change) else None
        return "game" if change.opening else "lobby" if change.setting.in_lobby else None

    def _would_end(self, step: Step) -> bool:
        game = self.playing()
        last_turn = game.house_rules.together and game.view(None).turns_left == 1
        if not (step.action.startswith("accuse") or last_turn):
            return False
        # Only the rules can say, and the real game must not move yet: so ask a copy.
        trial = copy(game)
        trial.replay(*step)
        return trial.outcome is not None
