"""The private side of a game: one seat's notepad, and where a child's own marks have slipped."""

from collections.abc import Mapping
from typing import Any

from cluejr.coach.sheet import marks, rows, sheet
from cluejr.rules.case import Case
from cluejr.rules.view import View


def desk(view: View, own_marks: Mapping[str, str] | None = None) -> dict[str, Any]:
    """One seat's secrets. `own_marks` are those made by hand, if the seat marks its own notepad."""
    notepad = view.notepad
    data = {"seat": view.seat, **sheet(notepad), "own_marks": None, "slips": []}
    data["middle"] = list(notepad.middle) if notepad.middle else None
    if own_marks is not None:
        data["own_marks"] = dict(own_marks)
        data["slips"] = _slips(view, data["marks"], own_marks)
    return data


def is_mark(case: Case, picture: str) -> bool:
    """Whether `picture` is the `row/id` of a picture on this case's notepad."""
    row, _, id = picture.partition("/")
    return id in rows(case).get(row, ())


def due_marks(view: View) -> dict[str, str]:
    """The marks that a seat's sightings call for, in order. What is deduced is not among them."""
    right, due = marks(view.notepad), []
    for piece, under in view.notepad.sightings.items():
        pawn = piece in view.case.characters
        due.append(f"{'white' if pawn else 'yellow'}/{under}")
        due.append(f"{'characters' if pawn else 'furniture'}/{piece}")
    return {picture: right[picture] for picture in due if picture in right}


def _slips(view: View, right: Mapping[str, str], own: Mapping[str, str]) -> list[dict[str, str]]:
    """Marks that nothing seen supports, then marks that are due and are not there."""
    wrong = [picture for picture, mark in own.items() if right.get(picture) != mark]
    missed = [picture for picture in due_marks(view) if picture not in own]
    return [
        *({"picture": picture, "slip": "wrong"} for picture in wrong),
        *({"picture": picture, "slip": "missed"} for picture in missed),
    ]
