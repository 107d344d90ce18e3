"""Case files: TOML, built in or on disk."""

import json
import os
import re
import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from cluejr.case.case import Case
from cluejr.case.case_reader import read_case
from cluejr.case.errors import CaseError, Problem
from cluejr.case.fields import quote
from cluejr.files.text_files import COPY_AGAIN, CUT_SHORT, decode, read_bytes, syntax_hint
from cluejr.files.toml_size import check_size

BUILT_IN = ("cake", "toy", "glasses", "volcano", "ship", "bedtime", "cheese")
MAX_CASE_BYTES = 2**20


def load_case(source: str | os.PathLike[str] | Mapping[str, Any]) -> Case:
    """A built-in case by its id, the case in a file, or the `case` of a record or a message.

    Raises `CaseError`.
    """
    if isinstance(source, Mapping):
        return read_case(dict(source), stored=True)
    if isinstance(source, str) and source in BUILT_IN:
        return _built_in(source)
    if not isinstance(source, str | os.PathLike):
        raise CaseError(Problem("", f"A case is named by an id or a path, not {quote(source)}."))
    if not os.path.exists(source):
        cause = f"There is no case or file called {os.fspath(source)!r}."
        raise CaseError(Problem("", cause, f"The built-in cases are: {', '.join(BUILT_IN)}."))
    return case_from_bytes(read_bytes(Path(source), MAX_CASE_BYTES, CaseError))


def case_from_bytes(data: bytes) -> Case:
    # The added line end gives a fault on the last line a line number like any other.
    text = decode(data, MAX_CASE_BYTES, CaseError) + "\n"
    check_size(text)
    try:
        table = tomllib.loads(text)
    except ValueError as error:
        raise CaseError(_syntax_problem(str(error), text)) from error
    return read_case(table)


def case_to_toml(case: Case) -> str:
    """The case as a file, laid out as a person would write it: one line to a piece or space."""
    data: dict[str, Any] = dict(case.to_dict())
    display = data.pop("display")
    for group in ("characters", "furniture", "spaces"):
        data[group] = {entry.pop("id"): entry for entry in data[group]}
    return "\n".join(_section("", data) + (_section("display", display) if display else []))


@cache
def _built_in(id: str) -> Case:
    return case_from_bytes(files("cluejr").joinpath("cases", f"{id}.toml").read_bytes())


def _syntax_problem(message: str, text: str) -> Problem:
    found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", message, re.DOTALL)
    if not found and "integer string conversion" in message:
        return Problem("", "The file holds a number that is far too long.")
    if not found:
        fix = f"{COPY_AGAIN} If it is whole, close the quote or bracket that is left open."
        return Problem("", CUT_SHORT, fix)
    lines, number = text.removesuffix("\n").split("\n"), int(found[2])
    line = lines[number - 1]
    # A heading that has lost its end can also look like an earlier one.
    if re.search("overwrite|twice|Duplicate", found[1]) and not re.match(r"\s*\[[^]]*$", line):
        cause, fix = f"{quote(line.strip())} repeats a key.", "Keep only one, or rename it."
    elif number == len(lines) and not syntax_hint(line):
        cause = f"{CUT_SHORT} It ends with {quote(line.strip())}, which is not valid TOML."
        fix = f"{COPY_AGAIN} If it is whole, mend that line."
    else:
        cause = f"{quote(line.strip())} is not valid TOML: {quote(found[1])}."
        fix = 'Put text, and keys with accents or colons, in "quotes"; check commas and brackets.'
    return Problem(f"line {number}", cause, syntax_hint(line) or fix)


# TOML writers spread every list over many lines, and are not in the standard library.


def _section(name: str, table: dict[str, Any]) -> list[str]:
    prefix = f"{name}." if name else ""
    head = [f"[{name}]"] if name else []
    rest: list[str] = []
    for key, value in table.items():
        if isinstance(value, dict):
            rest += [f"[{prefix}{key}]", *_pairs(value), ""]
        elif isinstance(value, list) and isinstance(value[0], dict):
            for item in value:
                rest += [f"[[{prefix}{key}]]", *_pairs(item), ""]
        else:
            head += _pairs({key: value})
    return [*head, "", *rest]


def _pairs(table: dict[str, Any]) -> list[str]:
    return [f"{_key(key)} = {_inline(value)}" for key, value in table.items()]


def _key(key: str) -> str:
    return key if re.fullmatch("[A-Za-z0-9_-]+", key) else _inline(key)


def _inline(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(_pairs(value)) + " }" if value else "{}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_inline, value)) + "]"
    # JSON spells text, truths and finite numbers as TOML does, given no control characters.
    return json.dumps(value, ensure_ascii=False)
