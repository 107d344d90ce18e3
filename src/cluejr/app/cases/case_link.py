"""A case and its house rules as text for a link. This is a stored format: links are kept."""

import zlib

from cluejr.app.cases.library import LibraryCase
from cluejr.app.cases.link_text import from_text, inflate, to_text
from cluejr.app.wire.codec import encode
from cluejr.table.refusal import Refusal

_MARK = "#case="


def pack(entry: LibraryCase) -> str:
    """The end of a link, from its `#`."""
    data = encode({"case": entry.case.to_dict(), "house_rules": entry.house_rules.to_dict()})
    return to_text(zlib.compress(data.encode(), 9), _MARK)


def unpack(link: str, limit: int) -> bytes:
    """The JSON that was packed, if it is whole and at most `limit` bytes."""
    if not (data := inflate(from_text(link, _MARK), limit)):
        raise Refusal("bad-link")
    return data
