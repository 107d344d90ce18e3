"""A table as its log has left it."""

from copy import copy
from typing import Literal

from cluejr.case.case import Case
from cluejr.rules.game import Game, View
from cluejr.table.change import Change, FinishStep, GameStep, Reset, SeatEvent
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Seat, Setting

Stage = Literal["prepared", "lobby", "game", "over"]
"""`prepared` is the lobby of a table that was made with an answer for its first game."""
AUTOPILOT = "detective"


def lobby_stage(setting: Setting) -> Stage | None:
    if not setting.in_lobby:
        return None
    return "prepared" if setting.answer and setting.round == 0 else "lobby"


class Table:
    def __init__(self, code: str, ref: str, case: Case, version: int, first: Reset) -> None:
        """The table at `version`, whose change was `first`: its making, or the start of a game."""
        self.code = code
        self.ref = ref
        self.case = case
        self.version = version - 1
        self.setting: Setting = first.setting
        self.news: SeatEvent | None = None
        self.game: Game | None = None
        self.hinted: frozenset[int] = frozenset()
        """The seats that have had a hint in this game."""
        self.played_as: dict[int, list[Seat]] = {}
        """By seat: how it was set up at its first action in this game, and after each change."""
        self.finishers: tuple[int, ...] = ()
        """The seats that had yet to name the answer when this game ended."""
        self.finish_steps: tuple[FinishStep, ...] = ()
        self.apply(first)

    def apply(self, change: Change) -> None:
        """The only way in which a table changes, whether live, loaded or told by another server."""
        if isinstance(change, GameStep):
            if (number := self.to_move) is not None:
                self.played_as.setdefault(number, [self.setting.seats[number]])
                if change.hinted:
                    self.hinted |= {number}
            self.playing().replay(change.action, change.roll)
            self.finishers, self.news = change.finishers, None
        elif isinstance(change, FinishStep):
            self.finish_steps, self.news = (*self.finish_steps, change), None
        else:
            if change.opening or change.setting.in_lobby:
                self.game = change.opening.game(self.case) if change.opening else None
                self.hinted, self.finishers, self.finish_steps = frozenset(), (), ()
                self.played_as = {}
            elif self.to_move is not None:
                for number, so_far in self.played_as.items():
                    if change.setting.seats[number] != so_far[-1]:
                        so_far.append(change.setting.seats[number])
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
        if isinstance(change, GameStep):
            return "over" if self.end_after(change) else None
        if isinstance(change, FinishStep):
            return None
        return "game" if change.opening else lobby_stage(change.setting)

    def end_after(self, step: GameStep) -> View | None:
        """A spectator's view of the end, if `step` would end the game."""
        game = self.playing()
        last_turn = game.house_rules.together and game.view(None).turns_left == 1
        if not (step.action.startswith("accuse") or last_turn):
            return None
        # Only the rules can say, and the real game must not move yet: so ask a copy.
        trial = copy(game)
        trial.replay(step.action, step.roll)
        return trial.view(None) if trial.outcome else None
