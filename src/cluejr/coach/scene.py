"""The public side of a game: what anyone looking at the table can see."""

from typing import Any

from cluejr.coach.recap import recap
from cluejr.rules.actions import Move
from cluejr.rules.leads import leads
from cluejr.rules.view import View


def scene(view: View) -> dict[str, Any]:
    """A spectator's view, with the options of the seat to move and those of them that glow.

    The glow follows which pieces were lifted and not what was under them, so it is safe to show on
    a shared screen.
    """
    if view.seat is not None:
        raise ValueError("A scene goes to everyone, so it is made from a spectator's view.")
    data = view.to_dict()
    del data["seat"], data["case"], data["notepad"], data["house_rules"]
    options = view.options()
    lifted = view.lifted[view.to_move or 0]
    unlifted = [piece for piece in view.case.pieces if piece not in lifted]
    data["options"] = list(map(str, options))
    data["glow"] = list(map(str, leads(view.case, options, unlifted)))
    data["may_accuse"] = view.may_accuse
    data["recap"] = recap(view) if view.outcome else None
    if view.history:
        data["last"]["route"] = _route(view)
    return data


def _route(view: View) -> list[str] | None:
    """The spaces on which the last pawn to move stepped."""
    event = view.history[-1]
    if not isinstance(event.action, Move) or event.origin is None:
        return None
    blocked = () if view.case.rules.pass_through else view.positions.values()
    return view.case.board.route(event.origin, event.action.space, blocked)
