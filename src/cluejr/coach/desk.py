"""The private side of a game: one seat's notepad, and where a child's own marks have slipped."""

from collections.abc import Collection, Mapping
from typing import Literal, TypedDict

from cluejr.case.case import Case
from cluejr.coach.clues import Idea, ideas
from cluejr.coach.sheet import Mark, Sheet, conclusions, marks, rows, sheet
from cluejr.rules.actions import Accuse
from cluejr.rules.game import View


class Slip(TypedDict):
    """A mark by hand that nothing seen supports, or one that is due and is not there."""

    picture: str
    slip: Literal["wrong", "missed"]


class ExplainedSlip(Slip):
    piece: str | None
    """The piece whose lifting settled the picture, if one did."""


class DrawnNotepad(TypedDict):
    """The three rows of the answer as the page draws them, where a cross means "not the answer"."""

    marks: dict[str, Mark]
    slips: list[ExplainedSlip]
    caught: str | None
    """The picture of the character who was found with the marker."""
    evidence: dict[str, str | None]
    """For each picture that is marked, the piece that settled it."""
    hiding: list[str]
    """The characters who are crossed off, but have not been lifted."""


class AccusedPart(TypedDict):
    said: str
    found: str | None
    right: bool


class Desk(Sheet):
    seat: int
    middle: list[str] | None
    own_marks: dict[str, Mark] | None
    slips: list[Slip]
    notepad: DrawnNotepad
    clues: dict[str, list[Idea]]
    accusation: list[AccusedPart] | None


def desk(
    view: View,
    own_marks: Mapping[str, Mark] | None = None,
    *,
    deduce: bool = True,
    circled: Collection[str] = (),
) -> Desk:
    """One seat's secrets.

    `own_marks` are those made by hand, if the seat marks its own notepad. Without `deduce`, what
    is drawn and told leaves the player to see that a row is down to one. With it, that
    is among the clues, and she is asked which one: so a notepad that marks itself draws that
    circle only once it is among those that she has `circled`, or the game has moved on.
    """
    assert view.seat is not None
    notepad, known = view.notepad, sheet(view.notepad)
    slips = [] if own_marks is None else _slips(view, known["marks"], own_marks)
    # In the first round a head start may still be waiting to be seen.
    seen = [] if view.outcome else list(notepad.sightings)
    recent = seen if view.turn <= len(view.players) else seen[-1:]
    by_hand = own_marks is not None
    clues = {piece: ideas(notepad, piece, deduce=deduce, by_hand=by_hand) for piece in recent}
    asked = {it["picture"] for told in clues.values() for it in told if it["kind"] == "last-one"}
    last_ones = {f"{it['row']}/{it['id']}" for it in known["lessons"] if it["why"] == "last-one"}
    withheld = asked.difference(circled) if deduce else last_ones
    automatic = {at: mark for at, mark in known["marks"].items() if at not in withheld}
    return {
        **known,
        "seat": view.seat,
        "middle": list(notepad.middle) if notepad.middle else None,
        "own_marks": None if own_marks is None else dict(own_marks),
        "slips": slips,
        "notepad": _as_drawn(view, automatic, own_marks, slips),
        "clues": clues,
        "accusation": _accusation(view, notepad.middle) if notepad.middle else None,
    }


def is_mark(case: Case, picture: str) -> bool:
    """Whether `picture` is the `row/id` of a picture on this case's notepad."""
    row, _, id = picture.partition("/")
    return any(row == name and id in ids for name, ids in rows(case).items())


def due_marks(view: View, pieces: Collection[str] | None = None) -> dict[str, Mark]:
    """The marks that a seat's sightings, or those of `pieces`, call for. None is deduced."""
    right, due = marks(view.notepad), []
    for piece, under in view.notepad.sightings.items():
        if pieces is not None and piece not in pieces:
            continue
        pawn = piece in view.case.characters
        due.append(f"{'white' if pawn else 'yellow'}/{under}")
        due.append(f"{'characters' if pawn else 'furniture'}/{piece}")
    return {picture: right[picture] for picture in due if picture in right}


def _as_drawn(
    view: View, automatic: Mapping[str, Mark], own: Mapping[str, Mark] | None, slips: list[Slip]
) -> DrawnNotepad:
    notepad, case = view.notepad, view.case
    made = automatic if own is None else own
    slips = [slip for slip in slips if _in_answer(slip["picture"])]
    caught = [f"characters/{it['id']}" for it in conclusions(notepad) if it["why"] == "marker"]
    return {
        "marks": {at: mark for at, mark in made.items() if _in_answer(at)},
        "slips": [{**slip, "piece": _evidence(view, slip["picture"])} for slip in slips],
        "caught": caught[0] if caught else None,
        "evidence": {picture: _evidence(view, picture) for picture in made},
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


def _accusation(view: View, middle: tuple[str, str]) -> list[AccusedPart] | None:
    """For a seat that is out: each part that it named, and what was really there."""
    for seat, action, *_ in view.history:
        if seat == view.seat and isinstance(action, Accuse):
            found = (view.notepad.sightings.get(action.who), *middle)
            wanted = (view.case.marker, action.white, action.yellow)
            parts = zip(action, found, wanted, strict=True)
            return [{"said": said, "found": it, "right": it == want} for said, it, want in parts]
    return None


def _slips(view: View, right: Mapping[str, Mark], own: Mapping[str, Mark]) -> list[Slip]:
    wrong = [Slip(picture=at, slip="wrong") for at, mark in own.items() if right.get(at) != mark]
    return wrong + [Slip(picture=at, slip="missed") for at in due_marks(view) if at not in own]
