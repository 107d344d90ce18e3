"""Finishing: after a game, a child who did not solve it lifts what she still needs, and names it.

The step that ends the game names the finishers, and each thing that they then do is in the log.
The game itself, its winner and its record do not change.
"""

from typing import Literal, TypedDict

from cluejr.coach.finishing import finishing_view
from cluejr.coach.peeks import OpenPeek
from cluejr.rules.actions import Peek
from cluejr.rules.game import View
from cluejr.table.change import FinishStep
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device, Setting
from cluejr.table.table import Table

GIVE_UP = "give-up"
FinishState = Literal["finishing", "named", "gave-up"]


class FinishingTurn(TypedDict):
    """What a finisher may do now. Its keys mean what a scene's do."""

    seat: int
    steps: int
    """The game's steps, and this seat's since the end."""
    lifted: list[str]
    options: list[str]
    may_accuse: bool
    looks: list[OpenPeek]


def finishers(setting: Setting, end: View) -> tuple[int, ...]:
    """Every remembered child, and anyone else who is being helped, but for whoever solved it.

    A team's device names the answer once, and that falls to whoever's turn would be next.
    """
    last = end.history[-1]
    solver = last.seat if last.correct else None
    helped = [
        number
        for number, seat in enumerate(setting.seats)
        if not (seat.bot or seat.is_program or seat.autopilot)
        and (seat.child or seat.help == "full")
    ]
    if not setting.rules.together:
        return tuple(number for number in helped if number != solver)
    in_turn = sorted(helped, key=lambda number: (number <= last.seat, number))
    first = {setting.seats[number].device: number for number in reversed(in_turn)}
    if solver is not None and not setting.seats[solver].autopilot:
        first.pop(setting.seats[solver].device, None)
    return tuple(sorted(first.values()))


def state_of(table: Table, number: int) -> FinishState | None:
    """None for a seat that has nothing to finish."""
    if number not in table.finishers:
        return None
    last = next((it.finish for it in reversed(table.finish_steps) if it.seat == number), "")
    return "gave-up" if last == GIVE_UP else "named" if last.startswith("accuse") else "finishing"


def still_finishing(table: Table) -> list[int]:
    return [number for number in table.finishers if state_of(table, number) == "finishing"]


def own_view(table: Table, number: int) -> View:
    """What a seat has found for itself. The game's own view shows everything once it is over."""
    game = table.playing()
    if game.outcome is None:
        return game.view(number)
    pieces = [
        it.finish.removeprefix("peek ")
        for it in table.finish_steps
        if it.finish.startswith("peek ") and (it.seat == number or table.setting.rules.together)
    ]
    return finishing_view(game.view(None), number, pieces)


def turn_at(table: Table, device: Device) -> FinishingTurn | None:
    """The finishers on one device go one after another."""
    seats = table.setting.seats
    number = next((n for n in still_finishing(table) if seats[n].device == device), None)
    if number is None:
        return None
    view = own_view(table, number)
    pieces = [it.finish.removeprefix("peek ") for it in table.finish_steps if it.seat == number]
    steps = len(view.history) + len(pieces)
    return {
        "seat": number,
        "steps": steps,
        "lifted": list(view.notepad.sightings),
        "options": [str(Peek(piece)) for piece in view.notepad.needed],
        "may_accuse": view.notepad.answer is not None,
        "looks": [
            OpenPeek(step=steps, seat=number, piece=piece, kind="peek", again=False)
            for piece in pieces[-1:]
        ],
    }


def step(table: Table, device: Device, number: int, action: str) -> FinishStep:
    """Finishing is no guess: the only accusation allowed is the one that she has worked out."""
    table.setting.own_seat(number, device)
    if state_of(table, number) != "finishing":
        raise Refusal("not-your-turn")
    notepad = own_view(table, number).notepad
    wanted = [notepad.answer] if notepad.answer else map(Peek, notepad.needed)
    if action not in (GIVE_UP, *map(str, wanted)):
        raise Refusal("not-finishing")
    return FinishStep(number, action)
