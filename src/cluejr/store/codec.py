"""Values to stored text and back."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from pydantic_core import to_json

from cluejr.rules.case import Case
from cluejr.rules.case_reader import read_case
from cluejr.store.errors import Damaged, Unavailable


def encode(data: object) -> str:
    return to_json(data).decode()


@lru_cache(maxsize=64)
def encode_case(case: Case) -> str:
    return encode(case.to_dict())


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
