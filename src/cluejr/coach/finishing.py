"""What a seat knows after the game, when it goes on to find the answer for itself."""

from collections.abc import Sequence
from copy import copy

from cluejr.rules.game import View
from cluejr.rules.notepad import Notepad


def finishing_view(over: View, seat: int, pieces: Sequence[str]) -> View:
    """What `seat` knew when the game ended, and what is under `pieces` too.

    `over` is a spectator's view of the end.
    """
    assert over.deal
    deal, view = over.deal, copy(over)
    sightings = {piece: deal.under[piece] for piece in (*over.lifted[seat], *pieces)}
    middle = (deal.answer.white, deal.answer.yellow) if seat in over.out else None
    view.seat, view.deal = seat, None
    view.notepad = Notepad(over.case, sightings, over.wrong_accusations, middle)
    view.state = over.state._replace(standing=over.state.standing._replace(outcome=None))
    return view
