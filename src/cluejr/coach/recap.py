"""After the game: how each player's possibilities fell."""

from cluejr.rules.actions import END, Accuse
from cluejr.rules.notepad import Notepad
from cluejr.rules.view import View


def recap(view: View) -> list[list[int]]:
    """For each seat, its number of solutions: at the deal, after any head start, and after each
    of its own turns. A wrong accuser's look in the middle is not counted."""
    if view.deal is None:
        raise ValueError("There is no recap until the game is over.")
    case, under, together = view.case, view.deal.under, view.house_rules.together
    team: dict[str, str] = {}
    sightings = [team if together else {} for _ in view.players]
    counts = [[len(case.accusations)] for _ in view.players]
    owed = list(view.house_rules.head_start or [0] * len(view.players))
    wrong: set[Accuse] = set()
    for event in view.history:
        seat = event.seat
        if isinstance(event.action, Accuse):
            wrong.update(() if event.correct else [event.action])
        elif event.lifted:
            sightings[seat][event.lifted] = under[event.lifted]
        owed[seat] -= 1
        if owed[seat] == 0 or event.action is END or isinstance(event.action, Accuse):
            counts[seat].append(len(Notepad(case, sightings[seat], wrong).solutions()))
    return counts
