"""A class. Each route acts on the class that the asking device teaches."""

from dataclasses import dataclass
from typing import Any

from cluejr.app.state import AppState
from cluejr.app.web import Request, Response, json_response
from cluejr.table.lesson import Lesson


@dataclass
class ClassWishes:
    case: str
    lesson: Lesson


@dataclass
class Pause:
    paused: bool


async def begin(state: AppState, request: Request[Any]) -> Response[Any]:
    teacher = request.device
    wanted = await request.read(ClassWishes, state.limits.message_bytes)
    entry = await state.library.find(wanted.case)
    state.addresses.count_new_thing(request.address)
    await state.classroom.begin(teacher, entry.ref, entry.case, wanted.lesson)
    return await overview(state, request)


async def overview(state: AppState, request: Request[Any]) -> Response[Any]:
    found = await state.classroom.overview(request.device)
    return json_response({"class": found, "address": state.address})


async def lesson(state: AppState, request: Request[Any]) -> Response[Any]:
    return json_response(await state.classroom.lesson(request.device))


async def pause(state: AppState, request: Request[Any]) -> Response[Any]:
    wanted = await request.read(Pause, state.limits.message_bytes)
    await state.classroom.pause(request.device, wanted.paused)
    return await overview(state, request)


async def whole_class_game(state: AppState, request: Request[Any]) -> Response[Any]:
    return json_response({"code": await state.classroom.whole_class_game(request.device)})


async def solved_notepads(state: AppState, request: Request[Any], code: str) -> Response[Any]:
    return json_response({"notepads": await state.classroom.solved_notepads(request.device, code)})


async def remove_table(state: AppState, request: Request[Any], code: str) -> Response[Any]:
    await state.classroom.remove_table(request.device, code)
    return await overview(state, request)


async def end(state: AppState, request: Request[Any]) -> Response[Any]:
    await state.classroom.end(request.device)
    return await overview(state, request)
