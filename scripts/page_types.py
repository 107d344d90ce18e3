"""Writes the page's types for every message and reply, from Python's own.

With `--check` it writes nothing, and fails if they are stale.
"""

import json
import sys
from collections import abc
from dataclasses import MISSING, fields, is_dataclass
from enum import EnumType
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    NewType,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from cluejr.app.routes import ROUTES
from cluejr.app.tables import messages
from cluejr.app.wire.web import Request
from cluejr.case.case import CaseData
from cluejr.case.data import NamedDisplay

TARGET = Path(__file__).parents[1] / "web" / "src" / "host" / "types.ts"
_HEADING = "// Generated from Python's types by `python -m scripts.page_types`. Do not edit."
_PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    bytes: "Blob",
    None: "null",
    NoneType: "null",
    object: "unknown",
    Any: "unknown",
}
_LISTS = (list, set, frozenset, abc.Sequence, abc.Collection)


class Declarations:
    """Spells types in TypeScript, and keeps an interface for each class that it meets."""

    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}
        self._classes: dict[str, type] = {}

    def spell(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(it for it in dict.fromkeys(map(self.spell, parts)) if it != "never")
        if origin in _LISTS or (origin is tuple and parts[-1] is ...):
            item = self.spell(parts[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(map(self.spell, parts))}]"
        if origin in (dict, abc.Mapping):
            key, value = map(self.spell, parts)
            record = f"Record<{key}, {value}>"
            return record if key in ("string", "number") else f"Partial<{record}>"
        return self._spell_class(hint)

    def _spell_class(self, hint: Any) -> str:
        if hint in _PLAIN:
            return _PLAIN[hint]
        if isinstance(hint, NewType):
            return self.spell(hint.__supertype__)
        if isinstance(hint, EnumType):
            # A member that JSON cannot hold stands for a key that was left out.
            values = (it.value for it in hint.__members__.values())
            return " | ".join(json.dumps(it) for it in values if isinstance(it, str)) or "never"
        if hasattr(hint, "_fields"):  # JSON has a named tuple as an array
            return f"[{', '.join(map(self.spell, get_type_hints(hint).values()))}]"
        if is_typeddict(hint):
            return self._declare(hint, hint.__optional_keys__)
        if is_dataclass(hint):
            optional = (
                it.name
                for it in fields(hint)
                if it.default is not MISSING or it.default_factory is not MISSING
            )
            return self._declare(hint, set(optional))
        raise SystemExit(f"JSON cannot hold {hint!r}.")

    def _declare(self, shape: Any, optional: abc.Set[str]) -> str:
        name: str = shape.__name__.removeprefix("_")
        if self._classes.setdefault(name, shape) is not shape:
            raise SystemExit(f"{shape!r} and {self._classes[name]!r} need different names.")
        if name not in self.interfaces:
            self.interfaces[name] = ""  # so that a class can hold itself
            keys = "".join(
                f"  {_key(key)}{'?' * (key in optional)}: {self.spell(hint)};\n"
                for key, hint in get_type_hints(shape).items()
            )
            self.interfaces[name] = f"export interface {name} {{\n{keys}}}"
        return name

    def route(self, answer: abc.Callable[..., Any]) -> str:
        hints = get_type_hints(answer)
        [request] = (it for it in hints.values() if get_origin(it) is Request)
        [body], [reply] = get_args(request), get_args(hints["return"])
        sent = "" if body is NoneType else self.spell(body)
        return f"{{ body: [{sent}]; reply: {self.spell(reply)} }}"


def _key(name: str) -> str:
    """A field that would be a Python keyword ends in `_`."""
    return name.removesuffix("_") if name.isidentifier() else json.dumps(name)


def page_types() -> str:
    known = Declarations()
    routes = "".join(f'  "{key}": {known.route(answer)};\n' for key, answer in ROUTES.items())
    unions = {
        "ClientMessage": messages.Message,
        "ServerMessage": messages.ServerMessage,
    }
    parts = [_HEADING, f"export interface Routes {{\n{routes}}}"]
    parts += (f"export type {name} = {known.spell(hint)};" for name, hint in unions.items())
    for shape in (messages.Hello, CaseData, NamedDisplay):
        known.spell(shape)
    parts += (text for _, text in sorted(known.interfaces.items()))
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    if sys.argv[1:] != ["--check"]:
        TARGET.write_text(page_types(), encoding="utf-8", newline="\n")
    elif TARGET.read_text(encoding="utf-8") != page_types():
        raise SystemExit("The page's types are stale. Run: .venv/bin/python -m scripts.page_types")
