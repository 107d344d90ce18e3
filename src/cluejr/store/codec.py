"""Values to stored text and back."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from cluejr.rules.case import Case
from cluejr.rules.case_reader import read_case
from cluejr.store.errors import Damaged, Unavailable

encode = json.JSONEncoder(separators=(",", ":")).encode


@lru_cache(maxsize=64)
def decode_case(text: str) -> Case:
    return read_case(json.loads(text))


@contextmanager
def decoding() -> Iterator[None]:
    """Stored text may have been cut or edited in any way, so any error at all means damage."""
    try:
        yield
    except Unavailable:
        raise
    except Exception as error:
        raise Damaged(type(error).__name__) from None
