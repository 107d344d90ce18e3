"""Seats and house rules, before a game.

A client sends these again when it hears that it was stale, so they name characters and not
places, and make what sense they can of a table that has changed meanwhile.
"""

import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import replace

from cluejr.bots import LEVELS
from cluejr.case.case import Case, TableRules
from cluejr.case.plain_text import is_plain
from cluejr.learning.ladder import Step
from cluejr.table.commands import KEEP, RuleChoices, SeatChoices, SetRules, Sit
from cluejr.table.person import Person
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device, Queued, Seat, Setting

MAX_NAME = 20
MAX_QUEUE = 12
_MAX_ID = 64
_AT_BEDTIME: Step = 3
"""The highest step at bedtime, which should be short and calm."""
# Controls, line breaks, and the marks that would turn the rest of a sentence round.

# Letters and symbols by their category, which are nevertheless drawn as nothing.
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"


def new_setting(
    case: Case, host: Device, rules: TableRules, seats: Iterable[SeatChoices]
) -> Setting:
    setting = Setting(host, rules)
    for choices in seats:
        setting = sit(case, setting, host, choices, is_host=True)
    return setting


def sit(
    case: Case, setting: Setting, device: Device, choices: SeatChoices, is_host: bool
) -> Setting:
    """The one way in which anyone gets a new seat."""
    free = [character for character in case.characters if setting.find(character) is None]
    if not free:
        raise Refusal("table-full")
    character, person = choices.character, choices.person and _checked(choices.person)
    if character is None:
        character = person.face if person and person.face in free else free[0]
    if character not in free:
        raise Refusal("taken" if character in case.characters else "no-character")
    seat = Seat(character, device, device, head_start=setting.rules.head_start)
    if person:
        seat = seat._replace(child=person.child, name=person.name, step=_step_in(case, person))
        seat = _follow_record(case, seat, person)
    if isinstance(choices, Sit) and choices.program:
        seat = seat._replace(program=device)
    return replace(setting, seats=(*setting.seats, _apply(seat, device, choices, is_host)))


def wait(setting: Setting, device: Device, person: Person | None) -> Setting:
    onlookers = tuple(other for other in setting.onlookers if other != device)
    queue = [other for other in setting.queue if other.device != device]
    if person:
        queue.append(Queued(device, _checked(person)))
    return replace(setting, onlookers=onlookers, queue=tuple(queue[-MAX_QUEUE:]))


def admit(case: Case, setting: Setting, devices: Collection[Device]) -> Setting:
    """Seats as many of these as there is room for, in the order in which they asked."""
    people = dict(setting.queue)
    queue = [it for it in people if it in devices] + sorted(set(devices) - people.keys())
    for device in queue[: len(case.characters) - len(setting.seats)]:
        setting = sit(case, setting, device, SeatChoices(person=people.pop(device, None)), False)
    return replace(setting, queue=tuple(Queued(*left) for left in people.items()))


def change(
    case: Case, setting: Setting, device: Device, character: str, to: SeatChoices, is_host: bool
) -> Setting:
    if (number := setting.find(character)) is None:
        raise Refusal("no-seat")
    if to.person and (hers := setting.seats[number]).first_device == device == hers.device:
        setting = setting.with_seat(number, _follow_record(case, hers, _checked(to.person)))
    if not setting.in_lobby:
        if to.character is not None or to.bot is not KEEP or to.head_start is not None:
            raise Refusal("started")
        return setting.with_seat(
            number, _apply(setting.own_seat(number, device), device, to, False)
        )
    seat = setting.seat(number) if is_host else setting.own_seat(number, device)
    if to.character is not None:
        if to.character not in case.characters:
            raise Refusal("no-character")
        if (other := setting.find(to.character)) is not None:
            if not is_host and setting.seats[other].device != device:
                raise Refusal("taken")
            setting = setting.with_seat(other, setting.seats[other]._replace(character=character))
        seat = seat._replace(character=to.character)
    return setting.with_seat(number, _apply(seat, device, to, is_host))


def remove(setting: Setting, device: Device, character: str, is_host: bool) -> Setting:
    if (number := setting.find(character)) is not None and not is_host:
        setting.own_seat(number, device)
    return replace(setting, seats=tuple(s for s in setting.seats if s.character != character))


def order(setting: Setting, characters: list[str]) -> Setting:
    """Seats that are not named go last, as they were."""

    def place(seat: Seat) -> int:
        return [*characters, seat.character].index(seat.character)

    return replace(setting, seats=tuple(sorted(setting.seats, key=place)))


def set_rules(setting: Setting, choices: SetRules) -> Setting:
    seats = setting.seats
    if (peeks := choices.head_start) is not None:
        if not choices.keep_own:
            seats = tuple(seat._replace(own_head_start=0) for seat in seats)
        seats = tuple(seat._replace(head_start=max(peeks, seat.own_head_start)) for seat in seats)
    return replace(setting, seats=seats, rules=amend(setting.rules, choices))


def amend(rules: TableRules, choices: RuleChoices) -> TableRules:
    given = {key: value for key in rules._fields if (value := getattr(choices, key)) is not None}
    return rules._replace(**given)


def line_up(setting: Setting, first: str | None) -> Setting:
    """The seats turned round, so that `first` starts."""
    if len(setting.seats) < 2:
        raise Refusal("too-few")
    if (number := 0 if first is None else setting.find(first)) is None:
        raise Refusal("no-seat")
    return replace(setting, seats=setting.seats[number:] + setting.seats[:number])


def _step_in(case: Case, person: Person) -> Step:
    return min(person.step, _AT_BEDTIME) if case.display.bedtime else person.step


def _follow_record(case: Case, seat: Seat, person: Person) -> Seat:
    """A step that was chosen for the seat itself holds until the one in her record changes."""
    if person.child != seat.child:
        return seat
    was = seat.record_step or person.step
    if person.step > was and _step_in(case, person) > seat.step:
        seat = seat.at_step(_step_in(case, person))
    elif person.step < min(was, seat.step):
        seat = seat.at_step(person.step)
    return seat._replace(record_step=person.step, thinking=person.thinking)


def _apply(seat: Seat, device: Device, choices: SeatChoices, is_host: bool) -> Seat:
    if choices.bot is not KEEP and choices.bot != seat.bot:
        if not is_host:
            raise Refusal("not-host")
        if choices.bot is not None and choices.bot not in LEVELS:
            raise Refusal("no-bot", levels=", ".join(LEVELS))
        holder = None if choices.bot else device
        seat = seat._replace(bot=choices.bot, device=holder, first_device=holder, child=None)
    if (peeks := choices.head_start) is not None:
        seat = seat._replace(head_start=int(peeks), own_head_start=int(peeks))
    if choices.step:
        seat = seat.at_step(choices.step)
    if choices.name is not KEEP:
        seat = seat._replace(name=read_name(choices.name or ""))
    return seat.with_help(choices.marks or seat.marks, choices.help or seat.help)


def _checked(person: Person) -> Person:
    name, face = read_name(person.name or ""), person.face and person.face[:_MAX_ID]
    return replace(person, child=person.child[:_MAX_ID], name=name, face=face)


def read_name(text: str) -> str | None:
    name = text.strip()
    if len(name) > MAX_NAME or not is_plain(name) or (name and not any(map(_shows, name))):
        raise Refusal("bad-name", most=MAX_NAME)
    return name or None


def _shows(character: str) -> bool:
    # An unassigned character may be an emoji that is newer than this Python.
    category = unicodedata.category(character)
    return character not in _FILLERS and category != "Cf" and category[0] not in "MZ"
