"""A request and its answer, as plain values that any host can make."""

import re
import unicodedata
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar
from urllib.parse import quote

from cluejr.app.wire import shapes
from cluejr.app.wire.codec import encode
from cluejr.app.wire.faults import as_refusal
from cluejr.app.wire.tokens import device_of
from cluejr.case.errors import CaseError
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device

Body = TypeVar("Body")
Reply = TypeVar("Reply")
_STATUSES = {
    400: ("bad-host", "bad-message"),
    401: ("bad-token",),
    403: ("bad-origin", "class-table", "not-let-in", "not-maker", "not-owner", "not-seated"),
    404: ("no-case", "no-class", "no-newcomer", "no-record", "no-table", "not-found"),
    409: ("no-address", "no-network", "start-address"),
    413: ("backup-too-large", "too-large"),
    429: (
        "class-full",
        "too-fast",
        "too-many-cases",
        "too-many-guesses",
        "too-many-newcomers",
        "too-many-tables",
    ),
    500: ("damaged", "fault"),
    503: ("storage",),
}
_STATUS = {error: status for status, errors in _STATUSES.items() for error in errors}
UNCACHED = {"cache-control": "no-store"}


@dataclass
class Request(Generic[Body]):
    """`Body` is what its JSON is read as: None if it has none, and `bytes` if it is a file."""

    method: str
    path: str
    """Decoded, such as `/api/cases/söck`."""
    chunks: AsyncIterator[bytes]
    token: str = ""
    owner_token: str = ""
    address: str = ""
    """Where it comes from, as far as limits are concerned."""

    @property
    def device(self) -> Device:
        return device_of(self.token)

    @property
    def device_if_any(self) -> Device | None:
        try:
            return self.device
        except Refusal:
            return None

    async def body(self, limit: int) -> bytes:
        """The body, refused as soon as it is known to be too large."""
        data = bytearray()
        async for chunk in self.chunks:
            data += chunk
            if len(data) > limit:
                raise Refusal("too-large", kilobytes=limit // 1024)
        return bytes(data)

    async def read(self, shape: type[Body], limit: int) -> Body:
        return shapes.read(shape, shapes.parse(await self.body(limit)))


class Response(NamedTuple, Generic[Reply]):
    """`Reply` is what its JSON was made from. The page's types are generated from it."""

    text: str
    status: int = 200
    media_type: str = "application/json"
    headers: Mapping[str, str] = UNCACHED


def json_response(data: Reply, status: int = 200) -> Response[Reply]:
    return Response(encode(data), status)


def error_response(error: Exception) -> Response[Any]:
    if isinstance(error, CaseError):
        problems = [problem._asdict() for problem in error.problems]
        return json_response(Refusal("bad-case").to_dict() | {"problems": problems}, 422)
    refusal = as_refusal(error)
    return json_response(refusal.to_dict(), _STATUS.get(refusal.error, 422))


def download(text: str, name: str, media_type: str) -> Response[bytes]:
    """A name beyond ASCII is given twice, as in RFC 6266: some programs read only the plain one."""
    unaccented = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    stem, _, ending = re.sub(r"[^\w.-]", "-", unaccented).rpartition(".")
    plain = f"{stem.strip('-') or 'cluejr'}.{ending}"
    disposition = f'attachment; filename="{plain}"'
    if plain != name:
        disposition += f"; filename*=UTF-8''{quote(name, safe='')}"
    return Response(text, 200, media_type, UNCACHED | {"content-disposition": disposition})
