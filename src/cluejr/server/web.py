"""What all routes share: reading a request, and answering it."""

import re
from typing import Any

from fastapi import Request, Response
from pydantic_core import to_json

from cluejr.server.tokens import device_of
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device

_STATUSES = {
    400: ("bad-host", "bad-message"),
    401: ("bad-token",),
    403: ("bad-origin", "not-maker", "not-owner"),
    404: ("no-case", "no-record", "no-table", "not-found"),
    409: ("no-address", "no-network", "start-address"),
    413: ("too-large",),
    429: ("too-fast", "too-many-cases", "too-many-guesses", "too-many-tables"),
    500: ("damaged", "fault"),
    503: ("storage",),
}
_STATUS = {error: status for status, errors in _STATUSES.items() for error in errors}
UNCACHED = {"cache-control": "no-store"}


def json_response(data: Any, status: int = 200) -> Response:
    return Response(to_json(data), status, UNCACHED, "application/json")


def refusal_response(refusal: Refusal, **more: Any) -> Response:
    return json_response(refusal.to_dict() | more, _STATUS.get(refusal.error, 422))


def download(text: str, name: str, media_type: str) -> Response:
    plain = re.sub(r"[^A-Za-z0-9.-]", "_", name)
    headers = {**UNCACHED, "content-disposition": f'attachment; filename="{plain}"'}
    return Response(text, headers=headers, media_type=media_type)


def device(request: Request) -> Device:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return device_of(token if scheme.lower() == "bearer" else "")


def device_if_any(request: Request) -> Device | None:
    try:
        return device(request)
    except Refusal:
        return None


async def body(request: Request, limit: int) -> bytes:
    """The body, refused as soon as it is known to be too large."""
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > limit:
            raise Refusal("too-large", kilobytes=limit // 1024)
    return bytes(data)
