"""Laying the table before a game.

A client sends these again when it hears that it was stale, so they name characters and not
places, and make what sense they can of a table that has changed meanwhile.
"""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace

from cluejr.bots import LEVELS
from cluejr.case.case import Case
from cluejr.table.commands import KEEP, RuleWishes, SeatWishes, SetRules, Sit
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device, Seat, Setting, TableRules

MAX_NAME = 20
_MAX_CHILD_ID = 64
# Controls, line breaks, and the marks that would turn the rest of a sentence round.
_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
# Letters and symbols by their category, which are nevertheless drawn as nothing.
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"


def lay(case: Case, host: Device, rules: TableRules, seats: Iterable[SeatWishes]) -> Setting:
    setting = Setting(host, rules)
    for wishes in seats:
        setting = sit(case, setting, host, wishes, is_host=True)
    return setting


def sit(case: Case, setting: Setting, device: Device, wishes: SeatWishes, is_host: bool) -> Setting:
    free = [character for character in case.characters if setting.find(character) is None]
    if not free:
        raise Refusal("table-full")
    character = free[0] if wishes.character is None else wishes.character
    if character not in free:
        raise Refusal("taken" if character in case.characters else "no-character")
    seat = Seat(character, device, device, head_start=setting.rules.head_start)
    if isinstance(wishes, Sit) and wishes.program:
        seat = seat._replace(program=device)
    return replace(setting, seats=(*setting.seats, _fit(seat, device, wishes, is_host)))


def admit(case: Case, setting: Setting, devices: Iterable[Device]) -> Setting:
    """Seats as many of these as there is room for."""
    for device in sorted(devices)[: len(case.characters) - len(setting.seats)]:
        setting = sit(case, setting, device, SeatWishes(), is_host=False)
    return setting


def change(
    case: Case, setting: Setting, device: Device, character: str, to: SeatWishes, is_host: bool
) -> Setting:
    if (number := setting.find(character)) is None:
        raise Refusal("no-seat")
    if not setting.in_lobby:
        if to.character is not None or to.bot is not KEEP or to.head_start is not None:
            raise Refusal("started")
        return setting.with_seat(number, _fit(setting.own_seat(number, device), device, to, False))
    seat = setting.seat(number) if is_host else setting.own_seat(number, device)
    if to.character is not None:
        if to.character not in case.characters:
            raise Refusal("no-character")
        if (other := setting.find(to.character)) is not None:
            if not is_host and setting.seats[other].device != device:
                raise Refusal("taken")
            setting = setting.with_seat(other, setting.seats[other]._replace(character=character))
        seat = seat._replace(character=to.character)
    return setting.with_seat(number, _fit(seat, device, to, is_host))


def remove(setting: Setting, device: Device, character: str, is_host: bool) -> Setting:
    if (number := setting.find(character)) is not None and not is_host:
        setting.own_seat(number, device)
    return replace(setting, seats=tuple(s for s in setting.seats if s.character != character))


def order(setting: Setting, characters: list[str]) -> Setting:
    """Seats that are not named go last, as they were."""

    def place(seat: Seat) -> int:
        return [*characters, seat.character].index(seat.character)

    return replace(setting, seats=tuple(sorted(setting.seats, key=place)))


def set_rules(setting: Setting, wishes: SetRules) -> Setting:
    seats = setting.seats
    if (peeks := wishes.head_start) is not None:
        if not wishes.keep_own:
            seats = tuple(seat._replace(own_head_start=0) for seat in seats)
        seats = tuple(seat._replace(head_start=max(peeks, seat.own_head_start)) for seat in seats)
    return replace(setting, seats=seats, rules=amend(setting.rules, wishes))


def amend(rules: TableRules, wishes: RuleWishes) -> TableRules:
    given = {key: value for key in rules._fields if (value := getattr(wishes, key)) is not None}
    return rules._replace(**given)


def line_up(setting: Setting, first: str | None) -> Setting:
    """The seats turned round, so that `first` starts."""
    if len(setting.seats) < 2:
        raise Refusal("too-few")
    if (number := 0 if first is None else setting.find(first)) is None:
        raise Refusal("no-seat")
    return replace(setting, seats=setting.seats[number:] + setting.seats[:number])


def _fit(seat: Seat, device: Device, wishes: SeatWishes, is_host: bool) -> Seat:
    if wishes.bot is not KEEP and wishes.bot != seat.bot:
        if not is_host:
            raise Refusal("not-host")
        if wishes.bot is not None and wishes.bot not in LEVELS:
            raise Refusal("no-bot", levels=", ".join(LEVELS))
        holder = None if wishes.bot else device
        seat = seat._replace(bot=wishes.bot, device=holder, first_device=holder, child=None)
    if (peeks := wishes.head_start) is not None:
        seat = seat._replace(head_start=int(peeks), own_head_start=int(peeks))
    if wishes.step:
        seat = seat.at_step(wishes.step)
    return seat._replace(
        name=seat.name if wishes.name is KEEP else read_name(wishes.name or ""),
        marks=wishes.marks or seat.marks,
        help=wishes.help or seat.help,
        child=wishes.child[:_MAX_CHILD_ID] if wishes.child else seat.child,
    )


def read_name(text: str) -> str | None:
    name = text.strip()
    if len(name) > MAX_NAME or _NOT_TEXT.search(name) or (name and not any(map(_shows, name))):
        raise Refusal("bad-name", most=MAX_NAME)
    return name or None


def _shows(character: str) -> bool:
    # An unassigned character may be an emoji that is newer than this Python.
    category = unicodedata.category(character)
    return character not in _FILLERS and category != "Cf" and category[0] not in "MZ"
