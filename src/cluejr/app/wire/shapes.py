"""Reading JSON into dataclasses, by their annotations.

No value is converted to fit, and keys that a dataclass does not have are ignored, since a later
release may add some.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import EnumType
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from cluejr.table.refusal import Refusal

T = TypeVar("T")
Reader = Callable[[Any], Any]
_KINDS: Mapping[type, str] = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


class _Wrong(Exception):
    def __init__(self, cause: str) -> None:
        self.cause = cause
        self.place: list[str] = []

    def at(self, key: object) -> "_Wrong":
        self.place.insert(0, str(key))
        return self


def parse(text: str | bytes) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise Refusal("bad-message", cause="This is not valid JSON.") from None


def read(shape: type[T], data: object) -> T:
    """`data` as a `shape`. Raises a `Refusal` that says where it does not fit."""
    try:
        return cast(T, _reader(cast(Any, shape))(data))
    except _Wrong as wrong:
        # A key may hold any text, even such as cannot be encoded.
        place = ".".join(wrong.place)[:200].encode(errors="replace").decode()
        raise Refusal("bad-message", cause=f"{place}: {wrong.cause}".removeprefix(": ")) from None


def tagged(key: str, shapes: Any) -> dict[str, type[Any]]:
    """The dataclasses of a union, by each value that their `key` may have."""
    return {
        tag: shape for shape in get_args(shapes) for tag in get_args(get_type_hints(shape)[key])
    }


def choose(key: str, shapes: Mapping[str, T], data: object) -> T:
    """The one of `shapes` that the `key` of `data` names."""
    tag = data.get(key) if isinstance(data, dict) else None
    if not isinstance(tag, str) or tag not in shapes:
        raise Refusal("bad-message", cause=f"{key}: Give one of {', '.join(shapes)}.")
    return shapes[tag]


@cache
def _reader(shape: Any) -> Reader:
    origin, parts = get_origin(shape), get_args(shape)
    if shape is Any:
        return lambda value: value
    if is_dataclass(shape):
        return _dataclass(shape)
    if origin is Literal:
        return _one_of(parts)
    if origin in (Union, UnionType):
        # An enum in a union stands for a key that was left out.
        (only,) = (p for p in parts if p is not NoneType and not isinstance(p, EnumType))
        return _or_null(_reader(only))
    if origin is list:
        return _list(_reader(parts[0]))
    if origin is tuple:  # of any length
        items = _list(_reader(parts[0]))
        return lambda value: tuple(items(value))
    if origin is dict:
        return _dict(_reader(parts[1]))
    return _text if shape is str else _plain(shape)


def _plain(kind: type) -> Reader:
    allowed = (int, float) if kind is float else (kind,)

    def read(value: Any) -> Any:
        if type(value) not in allowed:
            raise _Wrong(f"Give {_KINDS[kind]}.")
        return value

    return read


def _text(value: Any) -> str:
    # JSON can spell half of a surrogate pair, which no storage or socket would take.
    if type(value) is not str or not (value.isascii() or _is_unicode(value)):
        raise _Wrong(f"Give {_KINDS[str]}.")
    return value


def _is_unicode(text: str) -> bool:
    return text.encode(errors="ignore").decode() == text


def _one_of(options: tuple[Any, ...]) -> Reader:
    def read(value: Any) -> Any:
        if value not in options:
            raise _Wrong(f"Give one of {', '.join(map(str, options))}.")
        return options[options.index(value)]

    return read


def _or_null(inner: Reader) -> Reader:
    return lambda value: None if value is None else inner(value)


def _within(key: object, inner: Reader, value: Any) -> Any:
    try:
        return inner(value)
    except _Wrong as wrong:
        raise wrong.at(key) from None


def _list(inner: Reader) -> Reader:
    whole = _plain(list)
    return lambda items: [_within(at, inner, item) for at, item in enumerate(whole(items))]


def _dict(inner: Reader) -> Reader:
    whole = _plain(dict)
    return lambda pairs: {_text(k): _within(k, inner, v) for k, v in whole(pairs).items()}


def _dataclass(shape: Any) -> Reader:
    hints, whole = get_type_hints(shape), _plain(dict)
    keys = [
        (
            field.name,
            field.name.removesuffix("_"),  # `pass` cannot be a name
            _reader(hints[field.name]),
            field.default is MISSING and field.default_factory is MISSING,
        )
        for field in fields(shape)
    ]

    def read(data: Any) -> Any:
        whole(data)
        values = {}
        try:
            for name, key, inner, required in keys:
                if key in data:
                    values[name] = inner(data[key])
                elif required:
                    raise _Wrong("This key is missing.")
        except _Wrong as wrong:
            raise wrong.at(key) from None
        return shape(**values)

    return read
