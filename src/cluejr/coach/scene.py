"""The public side of a game: what anyone looking at the table can see."""

from typing import Any

from cluejr.coach.recap import recap
from cluejr.rules.actions import Move
from cluejr.rules.leads import glow
from cluejr.rules.view import View


def scene(view: View) -> dict[str, Any]:
    """A spectator's view, with the options of the seat to move and those of them that glow.

    The glow follows which pieces were lifted and not what was under them, so it is safe to show on
    a shared screen.
    """
    if view.seat is not None:
        raise ValueError("A scene goes to everyone, so it is made from a spectator's view.")
    data, options = view.public_facts(), view.options()
    data["options"] = data["glow"] = list(map(str, options))
    if len(options) > 1:
        lifted = view.lifted[data["to_move"]]
        unlifted = [piece for piece in view.case.pieces if piece not in lifted]
        glowing = glow(view.case, options, unlifted, data["positions"].values())
        data["glow"] = list(map(str, glowing))
    data["may_accuse"] = view.may_accuse
    data["recap"] = data["outcome"] and recap(view)
    if last := data["last"]:
        last["route"] = last["origin"] and _route(view, last["origin"])
    return data


def _route(view: View, origin: str) -> list[str]:
    """The spaces on which the pawn that has just moved stepped."""
    move = view.history[-1].action
    assert isinstance(move, Move)
    blocked = () if view.case.rules.pass_through else view.positions.values()
    return view.case.board.route(origin, move.space, blocked)
