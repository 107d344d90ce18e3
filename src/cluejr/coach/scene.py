"""The public side of a game: what anyone looking at the table can see."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from cluejr.case.case import Case, DieFace
from cluejr.coach.peeks import OpenPeek, open_peeks
from cluejr.coach.recap import Stair, recap
from cluejr.rules.actions import Action, Move, Peek
from cluejr.rules.deal import Deal
from cluejr.rules.game import View
from cluejr.rules.house_rules import MAX_TURNS
from cluejr.rules.leads import glow
from cluejr.rules.state import Phase

Penalty = Literal["none", "team", "rest", "out"]
EndReason = Literal["solved", "last-one-in", "out-of-turns"]


class GameEvent(TypedDict):
    seat: int
    action: str
    roll: DieFace | None
    origin: str | None
    route: list[str] | None
    """The spaces on which a moved pawn stepped."""
    lifted: str | None
    correct: bool | None


class GameOutcome(TypedDict):
    winners: list[int]
    reason: EndReason


class Ending(TypedDict):
    answer: list[str]
    verdict: EndReason | Literal["team"]


class OpenDeal(TypedDict):
    white: str
    yellow: str
    under: dict[str, str]


class Scene(TypedDict):
    """`docs/protocol.md` says what each key means."""

    players: list[str]
    to_move: int | None
    phase: Phase
    roll: DieFace | None
    turn: int
    turns_left: int | None
    peeks_left: int
    positions: dict[str, str]
    lifted: list[list[str]]
    out: list[int]
    resting: list[int]
    wrong_accusations: list[list[str]]
    steps: int
    last: GameEvent | None
    options: list[str]
    glow: list[str]
    lifts: dict[str, str]
    may_accuse: bool
    penalty: Penalty
    last_chance: bool
    looks: list[OpenPeek]
    outcome: GameOutcome | None
    deal: OpenDeal | None
    recap: list[list[Stair]] | None
    ending: Ending | None


def scene(view: View) -> Scene:
    """A spectator's view, with the options of the seat to move and those of them that glow.

    The glow follows which pieces were lifted and not what was under them, so it is safe to show on
    a shared screen.
    """
    if view.seat is not None:
        raise ValueError("A scene goes to everyone, so it is made from a spectator's view.")
    options, positions, deal = view.options(), view.positions, view.deal
    glowing: Sequence[Action] = options
    if len(options) > 1:
        lifted = view.lifted[view.state.seat]
        unlifted = [piece for piece in view.case.pieces if piece not in lifted]
        glowing = glow(view.case, options, unlifted, positions.values())
    return {
        "players": list(view.players),
        "to_move": view.to_move,
        "phase": view.phase,
        "roll": view.roll,
        "turn": view.turn,
        "turns_left": view.turns_left,
        "peeks_left": view.peeks_left,
        "positions": positions,
        "lifted": list(map(list, view.lifted)),
        "out": sorted(view.out),
        "resting": sorted(view.resting),
        "wrong_accusations": sorted(map(list, view.wrong_accusations)),
        "steps": len(view.history),
        "last": _last_event(view),
        "options": list(map(str, options)),
        "glow": list(map(str, glowing)),
        "lifts": {str(it): pawn for it in glowing if (pawn := _pawn_lifted(view.case, it))},
        "may_accuse": view.may_accuse,
        "penalty": _penalty(view),
        "last_chance": view.turns_left == 1 and view.phase == "end" and view.may_accuse,
        "looks": open_peeks(view),
        "outcome": game_outcome(view),
        "deal": _open_deal(deal) if deal else None,
        "recap": recap(view) if deal else None,
        "ending": _ending(view) if deal else None,
    }


def game_outcome(view: View) -> GameOutcome | None:
    if view.outcome is None:
        return None
    return {"winners": list(view.outcome.winners), "reason": view.outcome.reason}


def _last_event(view: View) -> GameEvent | None:
    if not view.history:
        return None
    seat, action, roll, origin, lifted, correct = view.history[-1]
    return {
        "seat": seat,
        "action": str(action),
        "roll": roll,
        "origin": origin,
        "route": _route(view, origin) if origin else None,
        "lifted": lifted,
        "correct": correct,
    }


def _open_deal(deal: Deal) -> OpenDeal:
    return {"white": deal.answer.white, "yellow": deal.answer.yellow, "under": dict(deal.under)}


def _pawn_lifted(case: Case, action: Action) -> str | None:
    if isinstance(action, Move) and case.rules.white_space == "moved":
        return action.pawn if action.space in case.board.white_spaces else None
    return action.piece if isinstance(action, Peek) and action.piece in case.characters else None


def _penalty(view: View) -> Penalty:
    """What a wrong accusation costs."""
    rules = view.house_rules
    if rules.turns == MAX_TURNS:  # a table's way to play with no count of turns
        return "none"
    return "team" if rules.together else "rest" if rules.second_chance else "out"


def _ending(view: View) -> Ending:
    assert view.deal
    assert view.outcome
    winners, reason = view.outcome
    as_team = winners and view.house_rules.together
    return {"answer": list(view.deal.answer), "verdict": "team" if as_team else reason}


def _route(view: View, origin: str) -> list[str]:
    move = view.history[-1].action
    assert isinstance(move, Move)
    blocked = () if view.case.rules.pass_through else view.positions.values()
    return view.case.board.route(origin, move.space, blocked)
