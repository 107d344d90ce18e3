"""Reading values that a person typed: forgiving where the meaning is plain, exact where not.

A `Field` never raises. It notes each problem and gives a stand-in, so that one pass finds them all.
"""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Self, TypeVar

from cluejr.case.errors import Problem
from cluejr.case.plain_text import is_plain, made_plain
from cluejr.case.spelling import closest

MAX_ID = 64
MAX_TEXT = 300
MAX_COORDINATE = 10_000
MAX_PROBLEMS = 100

_MISSING = object()
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}(\.[0-9]{1,9})?")
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}

Word = TypeVar("Word", bound=str)


def quote(value: object) -> str:
    """A value from a file, made short and safe to print."""
    if isinstance(value, Mapping):
        return "a table"
    if isinstance(value, list | tuple):
        return "a list"
    if isinstance(value, int) and abs(value) > 10**20:
        return "a huge number"
    text = made_plain(str(value)[: MAX_ID + 1], "\ufffd")
    text = text if len(text) <= MAX_ID else text[:MAX_ID] + "…"
    return f'"{text}"' if isinstance(value, str) else text


def suggest(word: str, known: Collection[str]) -> str:
    """The likely fix for a word that is not among those known."""
    if close := closest(word, known):
        return f"Did you mean {quote(close)}?"
    if 0 < len(known) <= 16:
        return "Use one of: " + ", ".join(known) + "."
    return "Check its spelling." if known else "Remove it."


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


def _keyword(value: object) -> str:
    """Normalises a fixed word: drops capitals, stray spaces and full-width letter forms."""
    if not isinstance(value, str):
        return ""
    return unicodedata.normalize("NFKC", value[:MAX_TEXT]).strip().casefold()


class Field:
    """One value in a file, with its key and the list in which the file's problems gather."""

    def __init__(self, value: object, key: str = "", problems: list[Problem] | None = None) -> None:
        self.value = value
        self.key = key
        self.problems = [] if problems is None else problems

    @property
    def given(self) -> bool:
        return self.value is not _MISSING and self.value is not None

    @property
    def swamped(self) -> bool:
        return len(self.problems) >= MAX_PROBLEMS

    def complain(self, cause: str, fix: str = "") -> None:
        if not self.swamped:
            self.problems.append(Problem(self.key, cause, fix))

    def expected(self, what: str, example: str) -> None:
        if not self.given:
            self.complain("This is missing.", f"Add {what}, such as {example}.")
        else:
            self.complain(f"This should be {what}, not {quote(self.value)}.", f"Try {example}.")

    def table(self, *keys: str) -> dict[str, Self]:
        """A field for each of `keys`, given or not. Any other key is a problem."""
        if not isinstance(self.value, Mapping):
            self.expected("a table", "one with the keys " + ", ".join(keys) if keys else "{}")
            # Its keys are missing too, but that would only say the same thing again.
            return {key: type(self)(_MISSING, key) for key in keys}
        fields = {key: self._child(_MISSING, key) for key in keys}
        strays: dict[str, Self] = {}
        for written, value in self.value.items():
            key = _keyword(written)
            child = self._child(value, written)
            if self.swamped:
                break
            if key not in fields:
                child.complain("There is no such key.", suggest(key, keys))
                strays[key] = child
            elif fields[key].value is not _MISSING:
                child.complain(f"This is {quote(key)} a second time.", "Keep only one.")
            else:
                fields[key] = child
        # Read as it was meant, a misspelt key is one problem, and not also a missing key.
        for key, child in strays.items():
            if (meant := closest(key, keys)) and fields[meant].value is _MISSING:
                fields[meant] = child
        return fields

    def items(self, example: str, most: int) -> list[Self]:
        if not isinstance(self.value, list | tuple):
            self.expected("a list", example)
        elif self._fits(self.value, most):
            return [self._item(item, number) for number, item in enumerate(self.value, start=1)]
        return []

    def entries(self, example: str, most: int) -> dict[str, Self]:
        """Tables by id, in order: from a table of tables, or a list of tables that hold an `id`."""
        entries: dict[str, Self] = {}
        for name, entry in self._named(example, most):
            if (id := name.id()) in entries:
                name.complain(f"{quote(id)} is here twice.", "Give each its own id.")
            elif id:
                entries[id] = entry
        return entries

    def pairs(self, example: str, most: int) -> list[tuple[Self, Self]]:
        """The keys and values of a table whose keys are the writer's own."""
        if isinstance(self.value, Mapping):
            return list(self._named(example, most))
        self.expected("a table", example)
        return []

    def text(self, example: str = '"some words"') -> str:
        if type(self.value) is int and abs(self.value) < 10**9:
            return str(self.value)
        if not isinstance(self.value, str) or not self.value.strip():
            self.expected("text in quotes", example)
        elif len(self.value) > MAX_TEXT or len(text := _tidy(self.value)) > MAX_TEXT:
            self.complain(f"This is longer than {MAX_TEXT} characters.", "Shorten it.")
        elif not is_plain(text):
            self.complain("This holds a control character.", "Type it again as plain text.")
        else:
            return text
        return ""

    def id(self, example: str = '"apple-juice"') -> str:
        text = self.text(example)
        # Many scripts write vowels as combining marks, which `\w` in Python leaves out.
        letters = "".join(c for c in text if not unicodedata.category(c).startswith("M"))
        if text and not (re.fullmatch(r"[\w:-]+", letters) and len(text) <= MAX_ID):
            tidy = re.sub(r"[^\w:-]+", "-", text).strip("-")[:MAX_ID]
            self.complain(
                f"{quote(text)} is not an id: up to {MAX_ID} letters, digits, -, _ and :.",
                f"Try {quote(tidy) if tidy else example}, and put the full name under [display].",
            )
        return text

    def reference(self, known: Collection[str], what: str) -> str:
        """An id that must be one of `known`. The stand-in is the empty string."""
        id = self.text(quote(next(iter(known), "a1")))
        if id and id not in known and not self.swamped:
            self.complain(f"There is no {what} called {quote(id)}.", suggest(id, known))
        return id if id in known else ""

    def word(self, *words: Word) -> Word:
        """One of a few fixed words, in any letter case."""
        written = _keyword(self.value)
        for word in words:
            if written == word:
                return word
        if not written or self.swamped:
            self.expected(" or ".join(map(quote, words)), quote(words[0]))
            return words[0]
        self.complain(f"{quote(self.value)} is not a choice here.", suggest(written, words))
        meant = closest(written, words)
        return next((word for word in words if word == meant), words[0])

    def truth(self) -> bool:
        if isinstance(self.value, bool):
            return self.value
        if (written := _keyword(self.value)) in _TRUTHS:
            return _TRUTHS[written]
        self.expected("true or false", "true")
        return False

    def as_number(self) -> float | None:
        """The number that this is or spells, if any. Notes no problem."""
        value = self.value
        if isinstance(value, str) and _NUMBER.fullmatch(digits := _keyword(value)):
            value = float(digits)
        if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < 10**9:
            return None
        return int(value) if value == int(value) else value

    def whole(self, least: int, most: int) -> int:
        number = self.as_number()
        if isinstance(number, int) and least <= number <= most:
            return number
        self.expected(f"a whole number from {least} to {most}", str(least))
        return least

    def point(self) -> tuple[float, float]:
        if isinstance(self.value, list | tuple) and len(self.value) == 2:
            x, y = (Field(item).as_number() for item in self.value)
            if x is not None and y is not None and max(abs(x), abs(y)) <= MAX_COORDINATE:
                return x, y
        self.expected(f"two numbers, each at most {MAX_COORDINATE}", "[3, 0]")
        return 0, 0

    def _named(self, example: str, most: int) -> Iterator[tuple[Self, Self]]:
        if isinstance(self.value, Mapping):
            for name, value in self.value.items() if self._fits(self.value, most) else ():
                yield self._child(name, name), self._child(value, name)
        elif isinstance(self.value, list | tuple) and not any(
            isinstance(item, str) for item in self.value[:1]
        ):
            for item in self.items(example, most):
                if isinstance(item.value, Mapping) and "id" in item.value:
                    name, rest = item.value["id"], dict(item.value)
                    del rest["id"]
                    yield self._child(name, name), self._child(rest, name)
                else:
                    item.expected("a table with an id", '{ id = "a1" }')
        else:
            self.expected("a table", example)

    def _fits(self, values: Sequence[object] | Mapping[object, object], most: int) -> bool:
        if len(values) > most:
            self.complain(f"There are {len(values):,} of these.", f"The limit is {most:,}.")
        return len(values) <= most

    def _child(self, value: object, name: object) -> Self:
        key = quote(name).strip('"')
        return type(self)(value, f"{self.key}.{key}" if self.key else key, self.problems)

    def _item(self, value: object, number: int) -> Self:
        return type(self)(value, f"{self.key}[{number}]", self.problems)


def read_format(field: Field, known: int, what: str) -> bool:
    """Check a file's `format`. False if it is newer than ours, when nothing else can be judged."""
    number = field.as_number()
    if isinstance(number, int) and number > known:
        field.problems.clear()
        field.complain(
            f"This {what} is in format {number}, from a newer version of cluejr; "
            f"this version reads format {known}.",
            "Upgrade cluejr.",
        )
        return False
    if number != known:
        field.expected("the number of the file format", str(known))
    return True
