"""The first page: the cases on offer, and this device's games."""

import time
from collections.abc import Iterable, Mapping
from typing import Any

from cluejr.app.library import LibraryCase, fixed_cases
from cluejr.app.listing import class_table, cover, own_cards
from cluejr.app.messages import PROTOCOL
from cluejr.app.state import AppState
from cluejr.app.web import Request, Response, json_response
from cluejr.case.case import Case
from cluejr.files import BUILT_IN

_LESSON_SECONDS = 3 * 3600
"""A lesson that nobody ended must not keep its tablets from other games for ever."""


async def home(state: AppState, request: Request[Any]) -> Response[Any]:
    device, directory = request.device_if_any, state.storage.directory
    page = _offering(await state.library.offered_to(device))
    page |= {"owner": state.is_owner(request.owner_token), "address": state.address}
    if device:
        going = await directory.unfinished(device, state.limits.listed_tables)
        page["tables"] = await state.jobs.in_thread(own_cards, going, device)
        over = await directory.finished(device, state.limits.listed_results)
        page["finished"] = await state.jobs.in_thread(own_cards, over, device)
        if classes := state.storage.classes:
            since = time.time() - _LESSON_SECONDS
            page["in_class"] = await state.jobs.in_thread(class_table, going + over, device, since)
            page["teaching"] = await classes.of_teacher(device) is not None
    return json_response(page)


def first_visit(extra: Mapping[str, Case]) -> dict[str, Any]:
    """What `home` gives while nothing is stored. A site holds it, to draw before Python starts."""
    return _offering(fixed_cases(extra).values())


async def hide_table(state: AppState, request: Request[Any], code: str) -> Response[Any]:
    await state.access.remove_from_list(code, request.device)
    return json_response({})


def _offering(offered: Iterable[LibraryCase]) -> dict[str, Any]:
    cases = [
        {"ref": ref, **cover(case), "mine": maker is not None, "built_in": ref in BUILT_IN}
        for ref, case, _, maker in offered
    ]
    nobodys: dict[str, Any] = {"owner": False, "address": None, "tables": [], "finished": []}
    nobodys |= {"in_class": None, "teaching": False}
    return {"protocol": PROTOCOL, "cases": cases, **nobodys}
