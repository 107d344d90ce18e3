"""Bytes as the text after a link's `#`, in a form that messaging and mail programs leave whole."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from urllib.parse import unquote

_GROUP = 120
"""Messages on iOS ends a link at a run of about 300 base64 characters, so dots break them up."""


def to_text(data: bytes, mark: str) -> str:
    text = urlsafe_b64encode(data).decode().rstrip("=")
    return mark + ".".join(text[at : at + _GROUP] for at in range(0, len(text), _GROUP))


def from_text(link: str, mark: str) -> bytes:
    """If more of a message follows the link, more bytes follow its own."""
    # Mail programs escape the `=`, and wrap long lines.
    text = re.sub(r"[^A-Za-z0-9_-]", "", unquote(link).partition(mark)[2])
    return urlsafe_b64decode(text + "A" * (-len(text) % 4))


def inflate(packed: bytes, limit: int) -> bytes:
    """What was compressed. Empty unless it is whole, and at most `limit` bytes."""
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(packed, limit)
    except zlib.error:
        return b""
    return data if inflater.eof else b""
