"""Backing up all that is a device's, and bringing it back."""

from typing import Any

from cluejr.app import backup
from cluejr.app.state import AppState
from cluejr.app.web import Request, Response, json_response


async def make(state: AppState, request: Request[Any]) -> Response[Any]:
    return json_response(await backup.make(state, request.token))


async def restore(state: AppState, request: Request[Any]) -> Response[Any]:
    device = request.device
    state.addresses.count_new_thing(request.address)
    data = await request.body(state.limits.backup_bytes)
    return json_response(await backup.restore(state, data, device))
