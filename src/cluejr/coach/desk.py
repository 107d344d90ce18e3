"""The private side of a game: one seat's notepad, and where a child's own marks have slipped."""

from collections.abc import Mapping
from typing import Any

from cluejr.case.case import Case
from cluejr.coach.clues import ideas
from cluejr.coach.sheet import lessons, marks, rows, sheet
from cluejr.rules.actions import Accuse
from cluejr.rules.view import View


def desk(
    view: View,
    own_marks: Mapping[str, str] | None = None,
    *,
    deduce: bool = True,
    circle: bool = True,
) -> dict[str, Any]:
    """One seat's secrets.

    `own_marks` are those made by hand, if the seat marks its own notepad. Without `deduce`, what
    is drawn and told leaves the player to see that a row is down to one. Without `circle`, that
    is among the clues, but the player draws the circle.
    """
    notepad = view.notepad
    data = {"seat": view.seat, **sheet(notepad), "own_marks": None, "slips": []}
    data["middle"] = list(notepad.middle) if notepad.middle else None
    if own_marks is not None:
        data["own_marks"] = dict(own_marks)
        data["slips"] = _slips(view, data["marks"], own_marks)
    data["notepad"] = _as_drawn(view, data["marks"], own_marks, data["slips"], deduce and circle)
    # In the first round a head start may still be waiting to be seen.
    seen = [] if view.outcome else list(notepad.sightings)
    recent = seen if view.turn <= len(view.players) else seen[-1:]
    data["clues"] = {piece: ideas(notepad, piece, deduce=deduce) for piece in recent}
    data["accusation"] = notepad.middle and _accusation(view, notepad.middle)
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


def _as_drawn(
    view: View,
    right: Mapping[str, str],
    own: Mapping[str, str] | None,
    slips: list[dict[str, str]],
    deduce: bool,
) -> dict[str, Any]:
    """The three rows of the answer as the page draws them, where a cross means "not the answer"."""
    notepad, case = view.notepad, view.case
    drawn = {at: mark for at, mark in (right if own is None else own).items() if _in_answer(at)}
    slips = [slip for slip in slips if _in_answer(slip["picture"])]
    caught = None
    for lesson in lessons(notepad):
        picture = f"{lesson['row']}/{lesson['id']}"
        if lesson["why"] == "marker":
            caught = picture
        elif lesson["why"] == "last-one" and deduce and not slips:
            drawn.setdefault(picture, "circle")
        elif lesson["why"] == "last-one" and own is None:
            del drawn[picture]
    return {
        "marks": drawn,
        "slips": [{**slip, "piece": _evidence(view, slip["picture"])} for slip in slips],
        "caught": caught,
        "evidence": {picture: _evidence(view, picture) for picture in own or ()},
        "hiding": [
            pawn
            for pawn in case.characters
            if pawn not in notepad.suspects and pawn not in notepad.sightings
        ],
    }


def _in_answer(picture: str) -> bool:
    return not picture.startswith("furniture/")


def _evidence(view: View, picture: str) -> str | None:
    """The piece whose lifting settled this picture, if one did."""
    row, _, id = picture.partition("/")
    sightings = view.notepad.sightings
    if row == "characters":
        return id if id in sightings else None
    pieces = view.case.characters if row == "white" else view.case.furniture
    return next((piece for piece in pieces if sightings.get(piece) == id), None)


def _accusation(view: View, middle: tuple[str, str]) -> list[dict[str, Any]] | None:
    """For a seat that is out: each part that it named, and what was really there."""
    for seat, action, *_ in view.history:
        if seat == view.seat and isinstance(action, Accuse):
            found = (view.notepad.sightings.get(action.who), *middle)
            wanted = (view.case.marker, action.white, action.yellow)
            parts = zip(action, found, wanted, strict=True)
            return [{"said": said, "found": it, "right": it == want} for said, it, want in parts]
    return None


def _slips(view: View, right: Mapping[str, str], own: Mapping[str, str]) -> list[dict[str, str]]:
    """Marks that nothing seen supports, then marks that are due and are not there."""
    wrong = [picture for picture, mark in own.items() if right.get(picture) != mark]
    missed = [picture for picture in due_marks(view) if picture not in own]
    return [
        *({"picture": picture, "slip": "wrong"} for picture in wrong),
        *({"picture": picture, "slip": "missed"} for picture in missed),
    ]
