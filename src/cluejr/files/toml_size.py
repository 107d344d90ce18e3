"""Counting a TOML file's tables before it is parsed, as the parser spends a kilobyte on each name.

A sound case names at most about 3,300 tables and lists, nearly all for its 1,000 spaces. With 200
ornaments in each of 200 rooms, it has under 42,000 tables in all.
"""

import re
import tomllib
from contextlib import suppress

from cluejr.case.errors import CaseError, Problem

MAX_NAMED = 10_000
MAX_TABLES = 50_000

# A string is matched even if it is never closed, so that no text is read twice.
_PART = re.compile(r"""[A-Za-z0-9_-]++|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?""")
_TOKEN = re.compile(
    r'''"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}'''
    r"""|'''(?:[^']|'(?!''))*+'{0,5}|#[^\n]*+"""
    rf"|(?P<key>(?:{_PART.pattern})(?:[ \t]*+\.[ \t]*+(?:{_PART.pattern}))*+)"
    r"(?P<assigned>[ \t]*+=[ \t]*+)?|(?P<bracket>[][{}])"
)

_Key = tuple[str, ...]


def check_size(text: str) -> None:
    """Raises `CaseError` as soon as there is more than any sound case can hold."""
    count = _Count()
    for token in _TOKEN.finditer(text):
        if token["bracket"]:
            count.bracket(token["bracket"], token.start())
        elif token["assigned"]:
            count.assignment(_parts(token["key"]), token.end(), text)
        elif token["key"] and count.in_header:
            count.header(_parts(token["key"]), token.start())
        if len(count.named) > MAX_NAMED or len(count.tables) > MAX_TABLES:
            raise CaseError(Problem("", "The file holds far more tables than any case can."))


class _Count:
    def __init__(self) -> None:
        self.named: set[_Key] = set()
        """The full key of each table and list that is not inside another value."""
        self.tables: set[tuple[int, _Key]] = set()
        """Each table: where its nearest header or brace is in the text, and its key from there."""
        self.in_header = False
        self._header: _Key = ()
        self._header_at = self._value_at = -1
        self._open: list[int] = []

    def bracket(self, bracket: str, at: int) -> None:
        if bracket in "]}":
            del self._open[-1:]
            self.in_header = False
            return
        if not self._open:
            self.in_header = at != self._value_at
        self._open.append(at)
        if bracket == "{":
            self.tables.add((at, ()))

    def header(self, key: _Key, at: int) -> None:
        self._header, self._header_at = key, at
        self.named.update(_prefixes(key))
        self.tables.add((at, ()))

    def assignment(self, key: _Key, value_at: int, text: str) -> None:
        self._value_at = value_at
        owner = self._open[-1] if self._open else self._header_at
        self.tables.update((owner, prefix) for prefix in _prefixes(key[:-1]))
        if not self._open:
            containers = key if text.startswith(("[", "{"), value_at) else key[:-1]
            self.named.update(self._header + prefix for prefix in _prefixes(containers))


def _prefixes(key: _Key) -> list[_Key]:
    return [key[: length + 1] for length in range(len(key))]


def _parts(key: str) -> _Key:
    """The same however the key is spelt."""
    return tuple(map(_unquoted, _PART.findall(key)))


def _unquoted(part: str) -> str:
    if "\\" in part:
        with suppress(ValueError):
            return str(tomllib.loads(f"part = {part}")["part"])
    return part[1:-1] if part[0] in "\"'" else part
