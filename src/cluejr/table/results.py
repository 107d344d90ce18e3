"""How a game went for each child who played it."""

from itertools import chain, pairwise
from typing import TypedDict

from cluejr.learning.ladder import Step
from cluejr.learning.log import SolvedCase
from cluejr.table.finishing import state_of
from cluejr.table.setting import Device, Seat
from cluejr.table.table import Table


class ChildResult(TypedDict):
    child: str
    seats: list[int]
    """What was answered at these counts for her."""
    won: bool
    named_answer: bool
    """In the game, or by finishing after it."""
    helped: bool
    """Whether she or her team had any help, or she did not solve it in the game itself."""
    step: Step
    """The lowest that she was on: a game counts at the most help that it had."""
    lowered: bool
    """Whether her step was lowered during the game."""
    matched: bool
    """Whether the computer's level had been chosen to suit her."""
    solved: SolvedCase | None
    """For her casebook, if she or her team named the answer. Winning is not enough."""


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
        played = [_played_as(table, number) for number in hers]
        # A team shares its notepad, so help for one is help for all.
        sharing = range(len(seats)) if table.setting.rules.together else hers
        stood_in = any(seat.autopilot for seat in chain(*played))
        won = any(number in outcome.winners for number in hers)
        named = solved or any(state_of(table, number) == "named" for number in hers)
        return {
            "child": child,
            "seats": hers,
            "won": won,
            "named_answer": named,
            "helped": not solved or any(_had_help(table, number) for number in sharing),
            "step": min(seat.step for seat in chain(*played)),
            "lowered": any(now.step < was.step for each in played for was, now in pairwise(each)),
            "matched": bool(table.setting.solo and table.setting.solo.matched) and not stood_in,
            "solved": _solved(table) if named or (won and table.setting.rules.together) else None,
        }

    return [result(child, hers) for child, hers in children.items()]


def _solved(table: Table) -> SolvedCase:
    deal = table.playing().view(None).deal
    assert deal is not None
    return SolvedCase(table.ref, table.case.fingerprint, list(deal.answer))


def _played_as(table: Table, number: int) -> list[Seat]:
    return table.played_as.get(number) or [table.setting.seats[number]]


def _had_help(table: Table, number: int) -> bool:
    return number in table.hinted or any(
        seat.help == "full" or seat.marks == "auto" or seat.autopilot or seat.bot
        for seat in _played_as(table, number)
    )
