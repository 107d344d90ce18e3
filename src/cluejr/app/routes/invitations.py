"""Inviting another device to a table or a class, and joining one."""

from dataclasses import dataclass
from typing import TypedDict

from cluejr.app.joining.invitations import JoinReply
from cluejr.app.state import AppState
from cluejr.app.wire.web import Request, Response, json_response
from cluejr.table.refusal import Refusal


class Invitation(TypedDict):
    path: str
    """The page that its link opens."""
    short_code: str | None
    """None for a device that may not let anyone in."""


@dataclass
class NewcomerAnswer:
    let_in: bool


async def invite_to_table(
    state: AppState, request: Request[None], code: str
) -> Response[Invitation]:
    code, link_code = await state.access.open_table(code, request.device)
    invitation: Invitation = {"path": f"/t/{link_code}", "short_code": None}
    if await state.invitations.may_let_in(code, request.device):
        invitation["short_code"] = await state.invitations.short_code(link_code)
    return json_response(invitation)


async def invite_to_class(state: AppState, request: Request[None]) -> Response[Invitation]:
    link_code = await state.classroom.link_code(request.device)
    short_code = await state.invitations.short_code(link_code)
    return json_response({"path": f"/join/{link_code}", "short_code": short_code})


async def join(state: AppState, request: Request[None], code: str) -> Response[JoinReply]:
    """The table to which any kind of code leads: a table's own, or this device's in a class."""
    reply = await state.invitations.join(code, request.device, request.address)
    return json_response(reply, 200 if reply["code"] else 202)


async def stop_waiting(state: AppState, request: Request[None], code: str) -> Response[None]:
    await state.invitations.stop_waiting(code, request.device)
    return json_response(None)


async def answer_newcomer(
    state: AppState, request: Request[NewcomerAnswer], code: str, id: str
) -> Response[None]:
    answer = await request.read(NewcomerAnswer, state.limits.message_bytes)
    code, _ = await state.access.open_table(code, request.device)
    if not id.isalnum():
        raise Refusal("no-newcomer")
    await state.invitations.answer(code, request.device, id, answer.let_in)
    return json_response(None)
