"""Guessing which word was meant, quickly enough to do it for every problem in a file."""

from collections.abc import Collection
from difflib import get_close_matches
from functools import lru_cache
from heapq import nsmallest

_COMPARED = 64  # characters
_SHORTLIST = 5


def closest(word: str, known: Collection[str]) -> str | None:
    """The known word that `word` is probably a slip for, if there is one."""
    word = _fold(word)
    folded = {_fold(other): other for other in known}
    # difflib can take milliseconds over one pair, so it sees only the likeliest few.
    pairs = _pairs(word)
    likely = nsmallest(_SHORTLIST, folded, key=lambda other: len(pairs ^ _pairs(other)))
    close = get_close_matches(word, likely, n=1)
    return folded[close[0]] if close else None


def _fold(word: str) -> str:
    return word[:_COMPARED].casefold()[:_COMPARED]


@lru_cache(maxsize=2048)
def _pairs(word: str) -> frozenset[str]:
    """Its letters, and its neighbouring pairs of letters."""
    return frozenset(word).union(map(str.__add__, word, word[1:]))
