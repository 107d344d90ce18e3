"""Why an action is illegal, in words. It reads a spectator's view, so it can give nothing away."""

from collections.abc import Sequence

from cluejr.case.fields import quote
from cluejr.rules.actions import Accuse, Move, Peek, Plain
from cluejr.rules.state import Phase
from cluejr.rules.view import BaseView

_TO_DO: dict[Phase, str] = {
    "head-start": "peek under any piece, as a head start",
    "roll": "roll",
    "move": "move a pawn",
    "peek-pawn": "peek under a pawn",
    "peek-furniture": "peek under a piece of furniture",
    "end": "end the turn or accuse",
}


def why_not(view: BaseView, action: object) -> str:
    if not isinstance(action, Plain | Move | Peek | Accuse):
        if isinstance(action, tuple | list) and _is_answer(view, action):
            return f'An answer is not an action. To accuse, write "accuse {" ".join(action)}".'
        return f"An action or its notation was expected, not {quote(action)}."
    if not isinstance(action, Plain) and not all(isinstance(id, str) for id in action):
        return "An action names pieces, spaces and labels by their ids, which are text."
    refusal = f"{quote(str(action))} is not legal"
    if view.phase == "over":
        return f"{refusal}: the game is over."
    if isinstance(action, Move) and view.phase == "move":
        return f"{refusal}: {_why_not_move(view, action)}."
    if isinstance(action, Accuse) and view.may_accuse:
        return f"{refusal}: name a character, a white label and a yellow label of this case."
    return f"{refusal} now: seat {view.to_move} has to {_TO_DO[view.phase]}."


def _is_answer(view: BaseView, parts: Sequence[object]) -> bool:
    return all(isinstance(part, str) for part in parts) and tuple(parts) in view.case.accusations


def _why_not_move(view: BaseView, move: Move) -> str:
    case, positions = view.case, view.positions
    if move.pawn not in case.characters:
        return "there is no such pawn"
    if move.space not in case.board.spaces:
        return "there is no such space"
    if case.rules.move == "own" and view.players[view.to_move or 0] != move.pawn:
        return "players move only their own pawn"
    if move.space == positions[move.pawn]:
        return "a pawn may not finish where it began"
    if move.space in positions.values():
        return "another pawn is there"
    steps = case.board.distances(positions[move.pawn])[move.space]
    if isinstance(view.roll, int) and steps > view.roll:
        return f"that is {steps} steps away, and the die shows {view.roll}"
    return "another pawn is in the way"
