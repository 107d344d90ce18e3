"""What one device is told of a table. Nothing here names another device or holds its secrets."""

from collections.abc import Mapping
from typing import Literal, TypedDict

from cluejr.case.data import TableRulesData
from cluejr.coach.desk import Desk, desk, due_marks
from cluejr.coach.sheet import Mark
from cluejr.coach.sheet import marks as perfect_marks
from cluejr.learning.child import ThinkingTime
from cluejr.learning.ladder import ASKING, Skill, Step, asks
from cluejr.rules.game import View
from cluejr.table.finishing import (
    FinishingTurn,
    FinishState,
    own_view,
    state_of,
    still_finishing,
    turn_at,
)
from cluejr.table.handover import may_answer
from cluejr.table.in_class import WHOLE_CLASS, may_change_help
from cluejr.table.presence import (
    Presence,
    acts_as_host,
    has_a_say,
    may_autopilot,
    may_react,
    waiting,
    watching,
)
from cluejr.table.quick import QuickPeeks, quick_peeks
from cluejr.table.results import ChildResult, results_at
from cluejr.table.setting import Device, Seat, Setting, Solo
from cluejr.table.table import Table

Marks = Mapping[int, Mapping[str, Mark]]
"""The marks made by hand in this game: notepad, then picture, then mark."""


class SeatView(TypedDict):
    character: str
    name: str | None
    bot: str | None
    program: bool
    head_start: int
    marks: Literal["auto", "hand"]
    help: Literal["full", "low"]
    step: Step
    asks: list[Skill]
    thinking: ThinkingTime
    child: str | None
    record_step: Step | None
    mine: bool
    away: bool
    autopilot: bool
    may_autopilot: bool
    may_reclaim: bool
    played_here: bool
    last_person: bool
    finish: FinishState | None


class ClaimView(TypedDict):
    claim: int
    seat: int
    mine: bool
    may_answer: bool


class PlaceInClass(TypedDict):
    number: int
    teacher: bool
    paused: bool


class SoloGame(TypedDict):
    """What is needed to start another game like this one."""

    ref: str
    quick: bool
    guided: bool
    envelope: str | None


class TeamNotepad(TypedDict):
    marks: dict[str, Mark]
    hiding: list[str]


_WithClass = TypedDict("_WithClass", {"class": PlaceInClass | None})


class NewcomerView(TypedDict):
    id: str
    number: int


class DeviceView(_WithClass):
    """`docs/protocol.md` says what each key means."""

    code: str
    round: int
    host: bool
    house_rules: TableRulesData
    quick_peeks: QuickPeeks
    solo: SoloGame | None
    free_seats: int
    answer_chosen: bool
    may_change_help: bool
    projector: bool
    seats: list[SeatView]
    watchers: int
    waiting: int
    is_waiting: bool
    may_wait: bool
    may_react: bool
    has_a_say: bool
    newcomers: list[NewcomerView]
    computers_only: bool
    shared: bool
    may_speak_secrets: bool
    notepads: list[int | None]
    finishing: FinishingTurn | None
    results: list[ChildResult]
    claims: list[ClaimView]


def device_view(table: Table, device: Device, presence: Presence) -> DeviceView:
    """The people at the table, and what this device may do about them.

    Of a game's steps, only an accusation or the last one changes it.
    """
    setting = table.setting
    mine, out = setting.seats_of(device), table.game.view(None).out if table.game else frozenset()
    people = [number for number, seat in enumerate(setting.seats) if not seat.bot]
    listeners = [number for number in people if not setting.seats[number].is_program]
    playing = {n for n in people if not setting.seats[n].autopilot and n not in out}
    queue = waiting(setting, presence)
    seats = [_as_helped(table, number) for number in range(len(setting.seats))]
    return {
        "code": table.code,
        "round": setting.round,
        "host": acts_as_host(setting, device, presence),
        "house_rules": setting.rules.to_dict(),
        "quick_peeks": quick_peeks(len(table.case.pieces)),
        "solo": setting.solo and _solo_game(table.ref, setting.solo),
        "free_seats": len(table.case.characters) - len(seats),
        "answer_chosen": setting.answer_chosen,
        "class": _place_in_class(setting, device),
        "may_change_help": may_change_help(setting),
        "projector": _is_projector(setting, device),
        "seats": [
            {
                "character": seat.character,
                "name": seat.name,
                "bot": seat.bot,
                "program": seat.is_program,
                "head_start": seat.head_start,
                "marks": seat.marks,
                "help": seat.help,
                "step": seat.step,
                "asks": asks(seat.step),
                "thinking": seat.thinking,
                "child": seat.child if seat.first_device == device else None,
                "record_step": seat.record_step if seat.first_device == device else None,
                "mine": seat.device == device,
                "away": not seat.bot and seat.device not in presence.here,
                "autopilot": seat.autopilot,
                "may_autopilot": may_autopilot(table, number, device, presence),
                "may_reclaim": not setting.in_lobby and seat.first_device == device != seat.device,
                "played_here": seat.device == device and not seat.autopilot,
                "last_person": playing <= {number},
                "finish": state_of(table, number),
            }
            for number, seat in enumerate(seats)
        ],
        "watchers": len(watching(setting, presence)),
        "waiting": len(queue),
        "is_waiting": device in queue,
        "may_wait": device in setting.onlookers
        and device not in setting.members
        and not setting.in_class,
        "may_react": may_react(setting, device, presence),
        "has_a_say": has_a_say(setting, device),
        "newcomers": [
            {"id": id, "number": number}
            for id, number in presence.newcomers
            if has_a_say(setting, device)
        ],
        "computers_only": not playing,
        "shared": len(mine) > 1 and not setting.rules.together,
        "may_speak_secrets": setting.rules.together or len(listeners) == 1,
        "notepads": [_notepad_on_offer(mine, mover, out) for mover in range(len(setting.seats))],
        "finishing": turn_at(table, device),
        "results": results_at(table, device),
        "claims": [
            {
                "claim": claim.id,
                "seat": claim.seat,
                "mine": claim.device == device,
                "may_answer": may_answer(setting, claim, device),
            }
            for claim in setting.claims
        ],
    }


def _solo_game(ref: str, solo: Solo) -> SoloGame:
    return {"ref": ref, "quick": solo.quick, "guided": solo.guided, "envelope": solo.envelope}


def _place_in_class(setting: Setting, device: Device) -> PlaceInClass | None:
    if (place := setting.in_class) is None:
        return None
    return {
        "number": place.number,
        "teacher": device == place.teacher,
        # The teacher may be showing this very table to the class.
        "paused": place.paused and device in setting.members,
    }


def _is_projector(setting: Setting, device: Device) -> bool:
    """Whether this screen is for a roomful to look at, and so shows the notepad large."""
    whole_class = setting.in_class is not None and setting.in_class.number == WHOLE_CLASS
    return whole_class or watches_a_team(setting, device)


def watches_a_team(setting: Setting, device: Device) -> bool:
    return setting.rules.together and not setting.in_lobby and not setting.seats_of(device)


def team_notepad(table: Table, marks: Marks) -> TeamNotepad:
    """For those who watch: a team has no rival to keep it from.

    It is drawn as for the seat that gets least help, so it answers nothing that she will be asked.
    """
    seats = table.setting.seats
    number = max(range(len(seats)), key=lambda n: seats[n].step)
    drawn = desk_of(table, number, marks)["notepad"]
    return {"marks": drawn["marks"], "hiding": drawn["hiding"]}


def _as_helped(table: Table, number: int) -> Seat:
    """A finisher is never left on her own, as nobody would tell her when she knows enough."""
    seat = table.setting.seats[number]
    finishing = state_of(table, number) == "finishing"
    return seat.at_step(min(seat.step, ASKING[-1])) if finishing else seat


def _notepad_on_offer(mine: list[int], mover: int, out: frozenset[int]) -> int | None:
    """The mover's, if that seat is this device's; or else that of its seat which is next."""
    still_in = [number for number in mine if number not in out]
    return next(iter([n for n in still_in if n >= mover] or still_in or mine), None)


def open_seat(table: Table, device: Device) -> int | None:
    """The seat whose desk this device may show unasked. A screen shared by rivals has none.

    In a team it is that of the player who has just looked under a piece, or else plays next, so
    that each is asked and helped at her own step.
    """
    setting, numbers = table.setting, table.setting.seats_of(device)
    if setting.in_lobby or not numbers or (len(numbers) > 1 and not setting.rules.together):
        return None
    if len(numbers) == 1:
        return numbers[0]
    if finishing := [n for n in numbers if state_of(table, n) == "finishing"]:
        return finishing[0]
    history = table.playing().view(None).history
    if history and history[-1].lifted and history[-1].seat in numbers:
        return history[-1].seat
    return _notepad_on_offer(numbers, table.to_move or 0, frozenset())


def notepad_of(setting: Setting, number: int) -> int:
    """Which notepad a seat marks: its own, or the first, which a team shares."""
    return 0 if setting.rules.together else number


def desk_of(table: Table, number: int, marks: Marks) -> Desk:
    finishing = state_of(table, number) == "finishing"
    view = own_view(table, number) if finishing else table.playing().view(number)
    return desk_at(table, view, marks)


def desk_at(table: Table, view: View, marks: Marks) -> Desk:
    """The desk of `view`'s seat, with as much worked out as its step on the ladder allows."""
    assert view.seat is not None
    seat = _as_helped(table, view.seat)
    made = marks.get(notepad_of(table.setting, view.seat), {})
    if seat.marks == "auto":
        # Once nobody is left to ask which one is left, the notepad circles it by itself.
        is_done = table.to_move is None and not still_finishing(table)
        shown = perfect_marks(view.notepad) if is_done else made
        circled = [picture for picture, mark in shown.items() if mark == "circle"]
        return desk(view, deduce=seat.help == "full", circled=circled)
    return desk(view, {**_marked_by_teammates(table, view), **made}, deduce=seat.help == "full")


def _marked_by_teammates(table: Table, view: View) -> dict[str, Mark]:
    """What a teammate finds is marked already, if that teammate's notepad marks itself."""
    if not table.setting.rules.together:
        return {}
    finders = {event.lifted: event.seat for event in reversed(view.history) if event.lifted}
    seats = table.setting.seats
    found = [piece for piece, n in finders.items() if seats[n].marks == "auto"]
    return due_marks(view, found)


def carried_over(table: Table, new: Setting) -> Marks:
    """The marks so far of any notepad that `new` hands over to be marked by hand, in a game."""
    old = table.setting
    if old.in_lobby or new.in_lobby or old.round != new.round:
        return {}
    return {
        notepad_of(old, number): due_marks(own_view(table, number))
        for number, (was, now) in enumerate(zip(old.seats, new.seats, strict=True))
        if (was.marks, now.marks) == ("auto", "hand")
    }
