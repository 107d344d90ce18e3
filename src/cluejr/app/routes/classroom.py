"""A class. Each route acts on the class that the asking device teaches."""

from dataclasses import dataclass
from typing import TypedDict

from cluejr.app.joining.classroom import ClassDetails, ClassOverview
from cluejr.app.routes.tables import FoundTable
from cluejr.app.state import AppState
from cluejr.app.wire.web import Body, Request, Response, json_response
from cluejr.table.in_class import ClassRules
from cluejr.table.standing import TeachersNotepad


@dataclass
class NewClass:
    case: str
    lesson: ClassRules


@dataclass
class Pause:
    paused: bool


ClassState = TypedDict("ClassState", {"class": ClassOverview | None})


class SolvedNotepads(TypedDict):
    notepads: list[TeachersNotepad]


async def begin(state: AppState, request: Request[NewClass]) -> Response[ClassState]:
    teacher = request.device
    wanted = await request.read(NewClass, state.limits.message_bytes)
    found = await state.library.find(wanted.case)
    state.addresses.count_new_thing(request.address)
    await state.classroom.begin(teacher, found.ref, found.case, wanted.lesson)
    return await _class_state(state, request)


async def overview(state: AppState, request: Request[None]) -> Response[ClassState]:
    return await _class_state(state, request)


async def details(state: AppState, request: Request[None]) -> Response[ClassDetails]:
    return json_response(await state.classroom.details(request.device))


async def pause(state: AppState, request: Request[Pause]) -> Response[ClassState]:
    wanted = await request.read(Pause, state.limits.message_bytes)
    await state.classroom.pause(request.device, wanted.paused)
    return await _class_state(state, request)


async def whole_class_game(state: AppState, request: Request[None]) -> Response[FoundTable]:
    return json_response({"code": await state.classroom.whole_class_game(request.device)})


async def solved_notepads(
    state: AppState, request: Request[None], code: str
) -> Response[SolvedNotepads]:
    return json_response({"notepads": await state.classroom.solved_notepads(request.device, code)})


async def remove_table(state: AppState, request: Request[None], code: str) -> Response[ClassState]:
    await state.classroom.remove_table(request.device, code)
    return await _class_state(state, request)


async def end(state: AppState, request: Request[None]) -> Response[ClassState]:
    await state.classroom.end(request.device)
    await state.library.photos.sweep()
    return await _class_state(state, request)


async def _class_state(state: AppState, request: Request[Body]) -> Response[ClassState]:
    found = await state.classroom.overview(request.device)
    return json_response({"class": found})
