"""The public side of a game: what anyone looking at the table can see."""

from collections.abc import Sequence
from typing import Any, Literal

from cluejr.case.case import Case
from cluejr.coach.looks import standing_looks
from cluejr.coach.recap import recap
from cluejr.rules.actions import Action, Move, Peek
from cluejr.rules.house_rules import MAX_TURNS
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
    glowing: Sequence[Action] = options
    if len(options) > 1:
        lifted = view.lifted[data["to_move"]]
        unlifted = [piece for piece in view.case.pieces if piece not in lifted]
        glowing = glow(view.case, options, unlifted, data["positions"].values())
    data["options"], data["glow"] = list(map(str, options)), list(map(str, glowing))
    data["lifts"] = {str(it): pawn for it in glowing if (pawn := _pawn_lifted(view.case, it))}
    data["may_accuse"] = view.may_accuse
    data["penalty"] = _penalty(view)
    data["last_chance"] = view.turns_left == 1 and view.phase == "end" and view.may_accuse
    data["looks"] = standing_looks(view)
    data["recap"] = data["outcome"] and recap(view)
    data["ending"] = data["outcome"] and _ending(view)
    if last := data["last"]:
        last["route"] = last["origin"] and _route(view, last["origin"])
    return data


def _pawn_lifted(case: Case, action: Action) -> str | None:
    if isinstance(action, Move) and case.rules.white_space == "moved":
        return action.pawn if action.space in case.board.white_spaces else None
    return action.piece if isinstance(action, Peek) and action.piece in case.characters else None


def _penalty(view: View) -> Literal["none", "team", "rest", "out"]:
    """What a wrong accusation costs."""
    rules = view.house_rules
    if rules.turns == MAX_TURNS:  # a table's way to play with no count of turns
        return "none"
    return "team" if rules.together else "rest" if rules.second_chance else "out"


def _ending(view: View) -> dict[str, Any]:
    assert view.deal
    assert view.outcome
    winners, reason = view.outcome
    verdict = "team" if winners and view.house_rules.together else reason
    return {"answer": list(view.deal.answer), "verdict": verdict}


def _route(view: View, origin: str) -> list[str]:
    """The spaces on which the pawn that has just moved stepped."""
    move = view.history[-1].action
    assert isinstance(move, Move)
    blocked = () if view.case.rules.pass_through else view.positions.values()
    return view.case.board.route(origin, move.space, blocked)
