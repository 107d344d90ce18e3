"""What one look under a piece teaches, as a list of ideas to be shown one at a time."""

from typing import Literal, TypedDict

from cluejr.case.case import BLANK
from cluejr.coach.sheet import Row, conclusions, rows
from cluejr.rules.notepad import Notepad

IdeaKind = Literal["label", "nothing", "marker", "innocent", "culprit", "last-one"]


class Idea(TypedDict):
    kind: IdeaKind
    """`label` and `innocent` rule their picture out; `culprit` and `last-one` name it as part of
    the answer; `nothing` and `marker` only show what was found."""
    picture: str | None
    """The `row/id` on the notepad that it is about."""
    left: list[str]
    """What is still in that row's line-up, afterwards."""


def ideas(
    notepad: Notepad, piece: str, *, deduce: bool = True, by_hand: bool = False
) -> list[Idea]:
    """What `piece` added to the sightings before it.

    `deduce`: also say when one is left. `by_hand`: the player crosses off every pawn that she
    lifts, and so is told why even when the culprit is known.
    """
    case, seen = notepad.case, list(notepad.sightings.items())
    place = list(notepad.sightings).index(piece)
    # The latest look is judged with wrong accusations too, as the notepad on show is.
    after = notepad if place == len(seen) - 1 else Notepad(case, dict(seen[: place + 1]))
    before = Notepad(case, dict(seen[:place]))
    left = dict(zip(rows(case), after.rows, strict=False))

    def about(kind: IdeaKind, row: Row, id: str) -> Idea:
        return Idea(kind=kind, picture=f"{row}/{id}", left=list(left[row]))

    under, is_pawn = notepad.sightings[piece], piece in case.characters
    if under == case.marker and is_pawn:
        marker = Idea(kind="marker", picture=None, left=[])
        # She was asked who did it when this one was the last left. By hand she is not asked again,
        # and may still need the reason for her circle.
        named = deduce and not by_hand and len(before.suspects) == 1
        return [marker] if named else [marker, about("culprit", "characters", piece)]
    crossed: list[tuple[Row, str]] = []
    if under != BLANK:
        crossed.append(("white" if is_pawn else "yellow", under))
    if is_pawn and (by_hand or piece in before.suspects or under == BLANK):
        crossed.append(("characters", piece))

    solved = {it["row"]: it["id"] for it in conclusions(after)}
    known = {it["row"] for it in conclusions(before)}
    found = []
    for row, id in crossed:
        found.append(about("innocent" if row == "characters" else "label", row, id))
        if deduce and row in solved.keys() - known:
            found.append(about("last-one", row, solved[row]))
    return found or [Idea(kind="nothing", picture=None, left=[])]
