"""Tables and cases, as lists show them."""

import json
from collections.abc import Iterable
from typing import TypedDict, cast

from cluejr.app.ports.storage import ListedRow
from cluejr.app.wire.codec import Damaged, decode_case, decoding
from cluejr.case.case import Case
from cluejr.case.data import DisplayData, Group, NamedAppearance, NamedDisplay
from cluejr.table.setting import Device, Setting
from cluejr.table.table import Stage
from cluejr.text import say


def named_display(case: Case) -> NamedDisplay:
    display = case.display.to_dict()

    def named(group: Group, ids: Iterable[str]) -> dict[str, NamedAppearance]:
        given = display.get(group, {})
        return {id: {**given.get(id, {}), "name": case.display.name(group, id)} for id in ids}

    colours = case.display.colours(case.characters)
    characters = named("characters", case.characters)
    return {
        **display,
        "characters": {id: {**it, "colour": colours[id]} for id, it in characters.items()},
        "white": named("white", (*case.white.labels, case.marker)),
        "yellow": named("yellow", case.yellow.labels),
        "furniture": named("furniture", case.furniture),
    }


class CaseCover(TypedDict):
    title: str
    display: DisplayData
    characters: list[str]


class ListedSeat(TypedDict):
    character: str
    name: str | None
    bot: str | None
    mine: bool


class TableCard(CaseCover):
    """A damaged table has no characters and no seats."""

    code: str
    seats: list[ListedSeat]
    children: list[str]
    """Which of this device's children sit there."""
    stage: Stage
    updated: int


class ClassTableCard(TypedDict):
    table: TableCard
    number: int
    paused: bool


def cover(case: Case) -> CaseCover:
    display = cast(DisplayData, named_display(case))
    display.pop("rooms", None)
    return {"title": case.title, "display": display, "characters": list(case.characters)}


def seats_of(setting: Setting, device: Device | None) -> list[ListedSeat]:
    return [
        ListedSeat(
            character=seat.character,
            name=seat.name,
            bot=seat.bot,
            mine=device is not None and seat.device == device,
        )
        for seat in setting.seats
    ]


def children_at(setting: Setting, device: Device) -> list[str]:
    return [seat.child for seat in setting.seats if seat.child and seat.first_device == device]


def table_card(row: ListedRow, device: Device | None) -> TableCard:
    case, setting = _read(row) or (None, None)
    damaged = CaseCover(title=say("server.damaged-title"), display={}, characters=[])
    return {
        **(cover(case) if case else damaged),
        "code": row.code,
        "seats": seats_of(setting, device) if setting else [],
        "children": children_at(setting, device) if setting and device else [],
        "stage": "lobby" if row.stage == "prepared" else row.stage,
        "updated": int(row.updated),
    }


def own_cards(rows: Iterable[ListedRow], device: Device) -> list[TableCard]:
    """The cards of the tables that are sound, and that `device` has not left."""
    own = (row for row in rows if (read := _read(row)) and device in read[1].members)
    return [table_card(row, device) for row in own]


def class_table(rows: Iterable[ListedRow], device: Device, since: float) -> ClassTableCard | None:
    """The device's own table in a class, if it has changed since then."""
    for row in sorted(rows, key=lambda row: -row.updated):
        if row.updated > since and (read := _read(row)) and device in read[1].members:
            place = read[1].in_class
            if place and place.teacher != device:
                card = table_card(row, device)
                return {"table": card, "number": place.number, "paused": place.paused}
    return None


def table_of_envelope(rows: Iterable[ListedRow], envelope: str, child: str) -> str | None:
    """The code of the table at which she plays that mystery by post, if she has begun it."""
    for row in rows:
        _, setting = _read(row) or (None, None)
        solo = setting and setting.solo
        if setting and solo and (solo.envelope, setting.seats[0].child) == (envelope, child):
            return row.code
    return None


def _read(row: ListedRow) -> tuple[Case, Setting] | None:
    try:
        with decoding():
            return decode_case(row.case), Setting.from_dict(json.loads(row.setting))
    except Damaged:
        return None
