"""A case and its house rules as text for a link. This is a stored format: links are kept."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from urllib.parse import unquote

from cluejr.app.cases.library import LibraryCase
from cluejr.app.wire.codec import encode
from cluejr.table.refusal import Refusal

_MARK = "#case="
_GROUP = 120
"""Messages on iOS ends a link at a run of about 300 base64 characters, so dots break them up."""


def pack(entry: LibraryCase) -> str:
    """The end of a link, from its `#`."""
    data = encode({"case": entry.case.to_dict(), "house_rules": entry.house_rules.to_dict()})
    text = urlsafe_b64encode(zlib.compress(data.encode(), 9)).decode().rstrip("=")
    return _MARK + ".".join(text[at : at + _GROUP] for at in range(0, len(text), _GROUP))


def unpack(link: str, limit: int) -> bytes:
    """The JSON that was packed, if it is whole and at most `limit` bytes."""
    # Mail programs escape the `=`, and wrap long lines.
    text = re.sub(r"[.\s]", "", unquote(link).partition(_MARK)[2])
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(urlsafe_b64decode(text + "=="), limit)
    except (ValueError, zlib.error):
        raise Refusal("bad-link") from None
    if not inflater.eof:
        raise Refusal("bad-link")
    return data
