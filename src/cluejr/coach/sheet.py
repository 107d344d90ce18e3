"""A notepad as it is drawn: its crosses and circles, and the reason for each circle."""

from collections.abc import Mapping
from typing import Literal, TypedDict

from cluejr.case.case import Case
from cluejr.rules.notepad import Contradiction, Notepad

Mark = Literal["cross", "circle"]
Row = Literal["characters", "white", "yellow", "furniture"]


class Conclusion(TypedDict):
    """A row that is down to one picture: which, and why."""

    row: Row
    id: str
    why: Literal["marker", "middle", "last-one"]
    crossed: int


class Sheet(TypedDict):
    sightings: dict[str, str]
    marks: dict[str, Mark]
    """By `row/id`."""
    lessons: list[Conclusion]
    answer: list[str] | None


class BoxedSheet(Sheet):
    contradiction: None


class ImpossibleSheet(TypedDict):
    contradiction: Contradiction | Literal["no-such-piece"]


def rows(case: Case) -> dict[Row, tuple[str, ...]]:
    """The pictures in each of the notepad's four rows."""
    return {
        "characters": case.characters,
        "white": case.white.labels,
        "yellow": case.yellow.labels,
        "furniture": case.furniture,
    }


def marks(notepad: Notepad) -> dict[str, Mark]:
    """The marks of a perfectly kept notepad, by `row/id`."""
    found: dict[str, Mark] = {}
    for (row, pictures), left in zip(rows(notepad.case).items(), notepad.rows, strict=False):
        found.update({f"{row}/{id}": "cross" for id in pictures if id not in left})
        if len(left) == 1:
            found[f"{row}/{left[0]}"] = "circle"
    lifted = (piece for piece in notepad.case.furniture if piece in notepad.sightings)
    found.update({f"furniture/{piece}": "cross" for piece in lifted})
    return found


def conclusions(notepad: Notepad) -> list[Conclusion]:
    case = notepad.case
    return [
        {"row": row, "id": left[0], "why": _why(notepad, row), "crossed": len(pictures) - 1}
        for (row, pictures), left in zip(rows(case).items(), notepad.rows, strict=False)
        if len(left) == 1
    ]


def sheet(notepad: Notepad) -> Sheet:
    answer = notepad.answer
    return {
        "sightings": dict(notepad.sightings),
        "marks": marks(notepad),
        "lessons": conclusions(notepad),
        "answer": list(answer) if answer else None,
    }


def boxed_sheet(case: Case, sightings: Mapping[str, str]) -> BoxedSheet | ImpossibleSheet:
    """The sheet for sightings made in a real box, or the reason why they are impossible."""
    if not sightings.keys() <= set(case.pieces):
        return {"contradiction": "no-such-piece"}
    notepad = Notepad(case, sightings)
    if contradiction := notepad.contradiction():
        return {"contradiction": contradiction}
    return {"contradiction": None, **sheet(notepad)}


def _why(notepad: Notepad, row: str) -> Literal["marker", "middle", "last-one"]:
    if row == "characters":
        found = notepad.sightings.get(notepad.suspects[0]) == notepad.case.marker
        return "marker" if found else "last-one"
    return "middle" if notepad.middle else "last-one"
