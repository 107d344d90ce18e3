"""The first page: the cases on offer, and this device's games."""

import time
from collections.abc import Iterable, Mapping
from typing import Literal, TypedDict

from cluejr.app.cases.library import LibraryCase, fixed_cases
from cluejr.app.state import AppState
from cluejr.app.tables.listing import (
    CaseCover,
    ClassTableCard,
    TableCard,
    class_table,
    cover,
    named_display,
    own_cards,
)
from cluejr.app.tables.messages import PROTOCOL
from cluejr.app.wire.web import Request, Response, json_response
from cluejr.case.case import Case, CaseData
from cluejr.case.data import NamedDisplay
from cluejr.coach.story import StoryPicture, story
from cluejr.files import BUILT_IN

_FIRST_CASE, _NEXT_CASES = "cheese", ("cake", "toy")
_LESSON_SECONDS = 3 * 3600
"""A lesson that nobody ended must not keep its tablets from other games for ever."""


Way = Literal["alone", "quick", "guided", "together"]


class CaseCard(CaseCover):
    ref: str
    mine: bool
    built_in: bool


class OfferedCase(CaseCard):
    ways: list[Way]
    """The ways to play that its cover offers. A child is led to the first."""
    unfinished: list[str]
    """The codes of its games among the page's `tables`."""


class CaseStory(TypedDict):
    case: CaseData
    display: NamedDisplay
    story: list[StoryPicture]


class HomePage(TypedDict):
    protocol: int
    cases: list[OfferedCase]
    first_case: str
    """The ref of the one that a new child is led to."""
    next_cases: list[str]
    """The refs of those that she is led to afterwards."""
    stories: dict[str, CaseStory]
    """By ref. Only on a first visit to a site, which tells a story while Python loads."""
    owner: bool
    address: str | None
    tables: list[TableCard]
    in_class: ClassTableCard | None
    teaching: bool


class RemovedTable(TypedDict):
    pass


async def home(state: AppState, request: Request[None]) -> Response[HomePage]:
    device, directory = request.device_if_any, state.storage.directory
    page = _with_only(await state.library.offered_to(device))
    page["owner"], page["address"] = state.is_owner(request.owner_token), state.address
    if device:
        going = await directory.unfinished(device, state.limits.listed_tables)
        page["tables"] = await state.jobs.in_thread(own_cards, going, device)
        listed = {table["code"] for table in page["tables"]}
        for card in page["cases"]:
            codes = (row.code for row in going if row.ref == card["ref"])
            card["unfinished"] = [code for code in codes if code in listed]
        if classes := state.storage.classes:
            over = await directory.finished(device, state.limits.listed_results)
            since = time.time() - _LESSON_SECONDS
            page["in_class"] = await state.jobs.in_thread(class_table, going + over, device, since)
            page["teaching"] = await classes.of_teacher(device) is not None
    return json_response(page)


def first_visit(extra: Mapping[str, Case]) -> HomePage:
    """What `home` gives while nothing is stored. A site holds it, to draw before Python starts."""
    offered = fixed_cases(extra).values()
    stories = {
        ref: CaseStory(case=case.to_dict(), display=named_display(case), story=story(case))
        for ref, case, _, _ in offered
    }
    return {**_with_only(offered), "stories": stories}


async def hide_table(state: AppState, request: Request[None], code: str) -> Response[RemovedTable]:
    await state.access.remove_from_list(code, request.device)
    await state.guests.forget_table(code)
    return json_response(RemovedTable())


def _with_only(offered: Iterable[LibraryCase]) -> HomePage:
    return {
        "protocol": PROTOCOL,
        "cases": [
            {
                **cover(case),
                "ref": ref,
                "mine": maker is not None,
                "built_in": ref in BUILT_IN,
                "ways": _ways(ref, case),
                "unfinished": [],
            }
            for ref, case, _, maker in offered
        ],
        "first_case": _FIRST_CASE,
        "next_cases": list(_NEXT_CASES),
        "stories": {},
        "owner": False,
        "address": None,
        "tables": [],
        "in_class": None,
        "teaching": False,
    }


def _ways(ref: str, case: Case) -> list[Way]:
    """The first case and a bedtime one are quick already."""
    if ref == _FIRST_CASE:
        return ["guided", "together"]
    return ["alone", "together"] if case.display.bedtime else ["alone", "quick", "together"]
