"""After the game: how each player's possibilities fell, and what they found to make them fall."""

from typing import TypedDict

from cluejr.rules.actions import END, Accuse
from cluejr.rules.game import View
from cluejr.rules.notepad import Notepad


class Stair(TypedDict):
    left: int
    """How many solutions were left."""
    lifted: list[str]
    """The pieces that this seat had just lifted for the first time."""
    known: list[str | None]
    """Each part of the answer, if this seat had worked it out."""


def recap(view: View) -> list[list[Stair]]:
    """For each seat: at the deal, after any head start, and after each of its own turns.

    A wrong accuser's look in the middle is not counted. In a team, each seat ends up knowing all
    that the team does.
    """
    if view.deal is None:
        raise ValueError("There is no recap until the game is over.")
    case, under, together = view.case, view.deal.under, view.house_rules.together
    team: dict[str, str] = {}
    sightings = [team if together else {} for _ in view.players]
    stairs = [[_stair(Notepad(case, {}), [])] for _ in view.players]
    owed = list(view.house_rules.head_starts or [0] * len(view.players))
    wrong: set[Accuse] = set()
    lifted: list[str] = []
    for event in view.history:
        seat = event.seat
        if isinstance(event.action, Accuse):
            wrong.update(() if event.correct else [event.action])
        elif event.lifted and event.lifted not in sightings[seat]:
            sightings[seat][event.lifted] = under[event.lifted]
            lifted.append(event.lifted)
        owed[seat] -= 1
        if owed[seat] == 0 or event.action is END or isinstance(event.action, Accuse):
            stairs[seat].append(_stair(Notepad(case, sightings[seat], wrong), lifted))
            lifted = []
    if together:
        known = _known(Notepad(case, team, wrong))
        for own in stairs:
            own[-1]["known"] = known
    return stairs


def _stair(notepad: Notepad, lifted: list[str]) -> Stair:
    return Stair(left=len(notepad.solutions()), lifted=lifted, known=_known(notepad))


def _known(notepad: Notepad) -> list[str | None]:
    return [row[0] if len(row) == 1 else None for row in notepad.rows]
