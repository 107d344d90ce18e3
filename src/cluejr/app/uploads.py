"""Reading a file that a person has chosen to open."""

from collections.abc import AsyncIterator
from dataclasses import replace

from cluejr.app.web import Request
from cluejr.case.errors import FileError
from cluejr.files.text_files import refuse_other_kinds


async def read_upload(request: Request[bytes], limit: int, error: type[FileError]) -> bytes:
    """Raises `error` for a picture or the like, which would otherwise only be "too large"."""
    first = await anext(request.chunks, b"")
    refuse_other_kinds(first, error)

    async def chunks() -> AsyncIterator[bytes]:
        yield first
        async for chunk in request.chunks:
            yield chunk

    return await replace(request, chunks=chunks()).body(limit)
