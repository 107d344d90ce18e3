"""A good next action, and why. It uses one seat's view and nothing else.

The master's planning chooses, but only among actions whose point a child can see: it never
guesses, never walks past a clue, and never moves a pawn just to be in someone's way.
"""

from collections.abc import Collection
from math import inf
from typing import Literal, TypedDict

from cluejr.bots.planner import Planner
from cluejr.rules.actions import END, ROLL, Action, Move, Peek
from cluejr.rules.game import View
from cluejr.rules.leads import glow, steps_to_clue

Why = Literal["roll", "end", "sure", "lifts", "white-space", "nearer", "new", "far", "any"]
Advice = tuple[Action, Why, str | None]


class Hint(TypedDict):
    action: str
    why: Why
    piece: str | None


def hint(view: View) -> Hint | None:
    """None for anyone but the seat to move."""
    if view.seat is None or view.seat != view.to_move:
        return None
    action, why, piece = _advise(view)
    return {"action": str(action), "why": why, "piece": piece}


def _advise(view: View) -> Advice:
    if view.may_accuse and (answer := view.notepad.answer):
        return answer, "sure", None
    if view.phase == "roll":
        return ROLL, "roll", None
    if view.phase == "end":
        return END, "end", None
    planner = Planner(view, hinder=False)
    advice = _move(view, planner) if view.phase == "move" else _peek(view, planner)
    if advice:
        return advice
    # Any choice will do, so name one that glows.
    glowing = glow(view.case, view.options(), view.notepad.unlifted, view.positions.values())
    return glowing[0], "any", None


def _peek(view: View, planner: Planner) -> Advice | None:
    pieces = [piece for piece in view.notepad.needed if Peek(piece) in view.options()]
    if not pieces:
        return None
    steps = planner.reach.steps(view.positions)
    best = planner.best([Peek(piece) for piece in pieces])
    piece = max((piece for piece in pieces if Peek(piece) in best), key=steps.__getitem__)
    walks = [steps[other] for other in pieces]
    return Peek(piece), "far" if min(walks) < steps[piece] == max(walks) else "new", piece


def _move(view: View, planner: Planner) -> Advice | None:
    needed = set(view.notepad.needed)
    moves = [move for move in view.options() if isinstance(move, Move)]
    if finds := [move for move in moves if needed.intersection(planner.reach.lifts(*move))]:
        move = _first_of_best(planner, finds)
        piece, *others = planner.reach.lifts(*move)
        return (move, "white-space", None) if others else (move, "lifts", piece)

    aims = {move: aim for move in moves if (aim := _aim(view, move))}
    if not aims:
        return None
    move = _first_of_best(planner, aims)
    return move, "nearer", aims[move]


def _aim(view: View, move: Move) -> str | None:
    """The nearest of the needed pieces to which a move gets nearer, if there is one."""
    origin = view.positions[move.pawn]
    nearer = {}
    for piece in view.notepad.needed:
        steps = steps_to_clue(view.case, move.pawn, [piece])
        # A pawn that stands on the very space has to step off before it can come back.
        if steps and steps[move.space] < (steps[origin] or inf):
            nearer[piece] = steps[move.space]
    return min(nearer, key=nearer.__getitem__, default=None)


def _first_of_best(planner: Planner, moves: Collection[Move]) -> Move:
    best = planner.best(list(moves))
    return next(move for move in moves if move in best)
