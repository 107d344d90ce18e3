"""Inviting guests to a site's table, and removing them. No guest can reach these routes."""

from typing import TypedDict

from cluejr.app.joining.guests import Caller
from cluejr.app.state import AppState
from cluejr.app.tables.listing import CaseCover, cover
from cluejr.app.wire.web import Request, Response, json_response
from cluejr.table.refusal import Refusal


class GuestSeat(TypedDict):
    case: CaseCover
    character: str
    name: str | None


class GuestCard(TypedDict):
    key: str
    table: str
    seat: GuestSeat | None


class Hosting(TypedDict):
    key: str
    """This device's private key. Empty until it has invited someone."""
    secret: str | None
    """Of this table's invitation, while that is open."""
    guests: list[GuestCard]
    """Those of every table."""
    shared: list[str]
    """The codes of the tables that have a guest or an open invitation."""


async def hosting(state: AppState, request: Request[None], code: str) -> Response[Hosting]:
    listed = await state.guests.read()
    guests = [
        GuestCard(key=key, table=hers, seat=await _seat(state, key, hers))
        for key, hers in listed.tables.items()
    ]
    shared = sorted({*listed.invitations, *listed.tables.values()})
    secret = listed.invitations.get(code)
    return json_response(Hosting(key=listed.key, secret=secret, guests=guests, shared=shared))


async def invite(state: AppState, request: Request[None], code: str) -> Response[Hosting]:
    code, _ = await state.access.open_table(code, request.device)
    await state.guests.invite(code)
    return await hosting(state, request, code)


async def close_invitation(state: AppState, request: Request[None], code: str) -> Response[Hosting]:
    await state.guests.close_invitation(code)
    return await hosting(state, request, code)


async def bring(state: AppState, request: Request[None], code: str, key: str) -> Response[Hosting]:
    code, _ = await state.access.open_table(code, request.device)
    await state.guests.bring(key, code)
    return await hosting(state, request, code)


async def remove(state: AppState, request: Request[None], code: str, key: str) -> Response[Hosting]:
    await state.guests.remove(key, request.device)
    return await hosting(state, request, code)


async def _seat(state: AppState, key: str, code: str) -> GuestSeat | None:
    try:
        table = (await state.registry.get(code)).table
    except Refusal:  # deleted
        return None
    seats = (seat for seat in table.setting.seats if seat.device == Caller(key).device)
    seat = next(seats, None)
    return seat and GuestSeat(case=cover(table.case), character=seat.character, name=seat.name)
