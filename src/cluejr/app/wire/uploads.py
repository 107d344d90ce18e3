"""Reading a file that a person has chosen to open."""

from collections.abc import AsyncIterator
from dataclasses import replace

from cluejr.app.wire.web import Request
from cluejr.case.errors import FileError
from cluejr.files.text_files import check_start_is_text
from cluejr.table.refusal import Refusal


async def read_upload(request: Request[bytes], limit: int, error: type[FileError]) -> bytes:
    """Raises `error` for a large picture or the like, which would otherwise be "too large"."""
    first = await anext(request.chunks, b"")

    async def chunks() -> AsyncIterator[bytes]:
        yield first
        async for chunk in request.chunks:
            yield chunk

    try:
        return await replace(request, chunks=chunks()).body(limit)
    except Refusal:
        check_start_is_text(first, error)
        raise
