"""Backing up all that is a device's, and bringing it back."""

from dataclasses import dataclass
from typing import Any, TypedDict

from cluejr.app.backup.restoring import RestoreReport, restore_backup
from cluejr.app.backup.saving import make_backup
from cluejr.app.state import AppState
from cluejr.app.wire import shapes
from cluejr.app.wire.web import Request, Response, json_response

_BROWSER_LINE = b"\x1e"
"""Begins a line of `BrowserValues` before the file. No JSON begins with this control character."""


@dataclass
class BrowserValues:
    browser: dict[str, Any]
    """All that the page keeps in `localStorage`, by key."""


class BackupProgress(TypedDict):
    done: float | None
    """From 0 to 1, or None while that is not known."""


async def make(state: AppState, request: Request[None]) -> Response[bytes]:
    """Only what the application stores."""
    with state.transfers.begin(request.device) as transfer:
        return Response(await make_backup(state, request.token, {}, transfer))


async def make_with_browser(state: AppState, request: Request[BrowserValues]) -> Response[bytes]:
    with state.transfers.begin(request.device) as transfer:
        browser = await _read_browser(
            state, await state.transfers.receive(transfer, request.chunks)
        )
        return Response(await make_backup(state, request.token, browser, transfer))


async def restore(state: AppState, request: Request[bytes]) -> Response[RestoreReport]:
    with state.transfers.begin(request.device) as transfer:
        state.addresses.count_new_thing(request.address)
        data, browser = await state.transfers.receive(transfer, request.chunks), {}
        if data.startswith(_BROWSER_LINE):
            line, _, data = data.partition(b"\n")
            browser = await _read_browser(state, line.removeprefix(_BROWSER_LINE))
        return json_response(await restore_backup(state, data, browser, transfer))


async def progress(state: AppState, request: Request[None]) -> Response[BackupProgress]:
    return json_response({"done": state.transfers.done(request.device)})


async def _read_browser(state: AppState, data: bytes) -> dict[str, Any]:
    return await state.jobs.in_worker("files", _browser_values, data)


def _browser_values(data: bytes) -> dict[str, Any]:
    return shapes.read(BrowserValues, shapes.parse(data)).browser
