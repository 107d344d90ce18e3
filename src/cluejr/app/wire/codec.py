"""Values to JSON text and back."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from functools import lru_cache

from cluejr.case.case import Case
from cluejr.case.case_reader import read_case

Encoder = Callable[[object], str]
encode: Encoder = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=asdict).encode


class Damaged(Exception):
    """What is stored for one table or case makes no sense."""


@lru_cache(maxsize=64)
def encode_case(case: Case) -> str:
    return encode(case.to_dict())


def _decode_case(text: str) -> Case:
    return read_case(json.loads(text))


# One first page lists up to 400 cases, so the cache must hold more than that. Only a few of the
# rare large ones are kept, to bound its memory.
_USUAL_CASE_CHARACTERS = 16_000
_decode_usual_case = lru_cache(maxsize=1024)(_decode_case)
_decode_large_case = lru_cache(maxsize=64)(_decode_case)


def decode_case(text: str) -> Case:
    return (_decode_usual_case if len(text) <= _USUAL_CASE_CHARACTERS else _decode_large_case)(text)


@contextmanager
def decoding() -> Iterator[None]:
    """Stored text may have been cut or edited in any way, so any error at all means damage."""
    try:
        yield
    except Exception as error:
        raise Damaged(type(error).__name__) from None
