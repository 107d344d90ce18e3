"""Choosing a case's answer, seeing it, and discarding it."""

from dataclasses import dataclass
from typing import TypedDict

from cluejr.app.state import AppState
from cluejr.app.tables.listing import CaseCover, cover
from cluejr.app.wire.web import Request, Response, json_response
from cluejr.table.dealing import answer_rows, read_answer
from cluejr.table.setting import Device


@dataclass
class AnswerChoice:
    answer: list[str]


class WaitingAnswer(CaseCover):
    ref: str
    answer: list[str | None]
    """Who, white and yellow. A part that the case no longer has is None, and is left to chance."""


class WaitingAnswers(TypedDict):
    answers: list[WaitingAnswer]


async def waiting(state: AppState, request: Request[None]) -> Response[WaitingAnswers]:
    return await _waiting(state, request.device)


async def choose(
    state: AppState, request: Request[AnswerChoice], ref: str
) -> Response[WaitingAnswers]:
    device = request.device
    wanted = await request.read(AnswerChoice, state.limits.message_bytes)
    answer = read_answer((await state.library.find(ref)).case, wanted.answer)
    state.addresses.count_new_thing(request.address)
    await state.answers.choose(device, ref, answer)
    return await _waiting(state, device)


async def discard(state: AppState, request: Request[None], ref: str) -> Response[WaitingAnswers]:
    await state.answers.choose(request.device, ref, None)
    return await _waiting(state, request.device)


async def _waiting(state: AppState, device: Device) -> Response[WaitingAnswers]:
    answers: list[WaitingAnswer] = []
    for ref, answer in sorted((await state.answers.of(device)).items()):
        if await state.library.has(ref):
            case = (await state.library.find(ref)).case
            rows = zip(answer, answer_rows(case), strict=True)
            parts = [part if part in row else None for part, row in rows]
            answers.append({**cover(case), "ref": ref, "answer": parts})
    return json_response(WaitingAnswers(answers=answers))
