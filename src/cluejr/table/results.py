"""How a game went for each child who played it."""

from typing import TypedDict

from cluejr.learning.ladder import Step
from cluejr.table.finishing import state_of
from cluejr.table.setting import Device
from cluejr.table.table import Table


class ChildResult(TypedDict):
    child: str
    seats: list[int]
    won: bool
    named_answer: bool
    """In the game, or by finishing after it."""
    helped: bool
    """Whether she had a hint, or did not solve it in the game itself."""
    step: Step
    matched: bool
    """Whether the computer's level had been chosen to suit her."""


def results_at(table: Table, device: Device) -> list[ChildResult]:
    """For the children of this device, once the game is over. Finishing can still change it."""
    if table.game is None or (outcome := table.game.outcome) is None:
        return []
    last, seats = table.game.view(None).history[-1], table.setting.seats
    children: dict[str, list[int]] = {}
    for number, seat in enumerate(seats):
        if seat.child and seat.first_device == seat.device == device:
            children.setdefault(seat.child, []).append(number)

    def result(child: str, hers: list[int]) -> ChildResult:
        solved = bool(last.correct) and last.seat in hers and not seats[last.seat].autopilot
        return {
            "child": child,
            "seats": hers,
            "won": any(number in outcome.winners for number in hers),
            "named_answer": solved or any(state_of(table, number) == "named" for number in hers),
            "helped": not solved or not table.hinted.isdisjoint(hers),
            "step": seats[hers[0]].step,
            "matched": bool(table.setting.solo and table.setting.solo.matched),
        }

    return [result(child, hers) for child, hers in children.items()]
