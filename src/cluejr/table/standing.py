"""How one table of a class is getting on, for its teacher."""

from typing import Literal, TypedDict

from cluejr.coach.desk import Slip
from cluejr.coach.sheet import Mark
from cluejr.rules.game import View
from cluejr.rules.notepad import Notepad
from cluejr.table.device_view import Marks, desk_at
from cluejr.table.finishing import own_view, still_finishing
from cluejr.table.presence import Presence
from cluejr.table.table import Table

Status = Literal["playing", "sure", "finishing", "done", "away", "idle", "guessing"]
_STUCK: tuple[Status, ...] = ("idle", "guessing")
_GUESSES, _RECENT_STEPS = 2, 20
"""This many wrong accusations within this many actions is guessing."""


class TeachersNotepad(TypedDict):
    characters: list[str]
    progress: float
    marks: dict[str, Mark]
    slips: list[Slip]


class TableStanding(TypedDict):
    code: str
    round: int
    status: Status
    stuck: bool
    solved: bool
    notepads: list[TeachersNotepad]


def standing(table: Table, own_marks: Marks, presence: Presence, idle: bool) -> TableStanding:
    setting, views = table.setting, _views(table)
    status = _status(table, views, presence, idle)
    return {
        "code": table.code,
        "round": setting.round,
        "status": status,
        "stuck": status in _STUCK,
        # Another game can only follow one that was solved.
        "solved": status == "done" or setting.round > 1,
        "notepads": [_notepad(table, view, own_marks) for view in views],
    }


def notepads(table: Table, own_marks: Marks) -> list[TeachersNotepad]:
    return [_notepad(table, view, own_marks) for view in _views(table)]


def _notepad(table: Table, view: View, own_marks: Marks) -> TeachersNotepad:
    setting, drawn = table.setting, desk_at(table, view, own_marks)["notepad"]
    return {
        "characters": [
            seat.character
            for number, seat in enumerate(setting.seats)
            if setting.rules.together or number == view.seat
        ],
        "progress": _progress(view.notepad),
        "marks": drawn["marks"],
        "slips": [{"picture": slip["picture"], "slip": slip["slip"]} for slip in drawn["slips"]],
    }


def _views(table: Table) -> list[View]:
    """One for each notepad. A team has one."""
    count = 1 if table.setting.rules.together else len(table.setting.seats)
    return [own_view(table, number) for number in range(count)]


def _status(table: Table, views: list[View], presence: Presence, idle: bool) -> Status:
    setting, view, over = table.setting, views[0], table.to_move is None
    if over and not still_finishing(table):
        return "done"
    if not setting.members & presence.here:
        return "away"
    if idle and not (setting.in_class and setting.in_class.paused):
        return "idle"
    if over:
        return "finishing"
    if sum(event.correct is False for event in view.history[-_RECENT_STEPS:]) >= _GUESSES:
        return "guessing"
    return "sure" if any(each.notepad.answer for each in views) else "playing"


def _progress(notepad: Notepad) -> float:
    """How many of the wrong pictures its clues rule out, from 0 to 1."""
    case = notepad.case
    rows = case.characters, case.white.labels, case.yellow.labels
    wrong = sum(len(row) - 1 for row in rows)
    return round(1 - sum(len(left) - 1 for left in notepad.rows[: len(rows)]) / wrong, 2)
