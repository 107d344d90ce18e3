"""Which looks under a piece are still worth showing to the seat that took them.

It goes by public facts alone. A look stays open until its seat plays on, so a page that has been
reloaded can show it again.
"""

from typing import Literal, TypedDict

from cluejr.rules.actions import Accuse, Peek
from cluejr.rules.game import View


class OpenPeek(TypedDict):
    step: int
    """How many steps the game had once it was taken."""
    seat: int
    piece: str
    kind: Literal["head-start", "peek", "move", "wrong"]
    """What earned it. `wrong` is a wrong accuser's look under the pawn that they named."""
    again: bool
    """Whether that seat, or its team, had lifted the piece before."""


def open_peeks(view: View) -> list[OpenPeek]:
    """Head starts until their seat's first turn, wrong accusations, and this turn's look."""
    steps = _head_starts(view) if view.turn <= len(view.players) else []
    if view.out:
        steps += [n for n, event in enumerate(view.history, 1) if event.correct is False]
    if view.phase == "end" and view.history[-1].lifted:
        steps.append(len(view.history))
    return [_peek(view, step) for step in steps]


def _head_starts(view: View) -> list[int]:
    count = sum(view.house_rules.head_starts)
    playing = {event.seat for event in view.history[count:]} if count else set()
    return [n for n, event in enumerate(view.history[:count], 1) if event.seat not in playing]


def _peek(view: View, step: int) -> OpenPeek:
    seat, action, _, _, piece, _ = view.history[step - 1]
    assert piece
    together = view.house_rules.together
    again = any(
        event.lifted == piece and (together or event.seat == seat)
        for _, event in zip(range(step - 1), view.history, strict=False)
    )
    look = OpenPeek(step=step, seat=seat, piece=piece, kind="move", again=again)
    if isinstance(action, Accuse):
        look["kind"] = "wrong"
    elif isinstance(action, Peek):
        look["kind"] = "head-start" if step <= sum(view.house_rules.head_starts) else "peek"
    return look
