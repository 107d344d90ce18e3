"""Reading what a client sends, and writing what it is sent."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import from_json

from cluejr.rules.case import Case
from cluejr.store.codec import encode, encode_case
from cluejr.table.commands import Command
from cluejr.table.refusal import Refusal

T = TypeVar("T")
PROTOCOL = 1
ID = re.compile(r"[^\x00-\x1f]{1,128}")


@dataclass(kw_only=True)
class Greeting:
    """The part of `hello` that every protocol will have."""

    type: Literal["hello"]
    protocol: int


@dataclass(kw_only=True)
class Hello:
    token: str
    table: str
    pass_: Annotated[str | None, Field(alias="pass")] = None


@dataclass(kw_only=True)
class Ask:
    type: Literal["look", "hint"]
    id: str
    seat: int


@dataclass(kw_only=True)
class Mark:
    type: Literal["mark"]
    id: str
    seat: int
    picture: str
    mark: Literal["cross", "circle"] | None


@dataclass(kw_only=True)
class Ping:
    type: Literal["ping"]


Message = Annotated[Command, Field(discriminator="do")] | Ask | Mark | Ping
_MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])
_GREETING = TypeAdapter(Greeting)
_HELLO = TypeAdapter(Hello)


def read(shape: TypeAdapter[T], text: str | bytes) -> T:
    try:
        return shape.validate_json(text, strict=True)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        place = ".".join(map(str, first["loc"]))
        cause = f"{place}: {first['msg']}".removeprefix(": ")
        raise Refusal("bad-message", cause=f"{cause[:300]}.") from None


def read_hello(text: str) -> Hello:
    if read(_GREETING, text).protocol != PROTOCOL:
        raise Refusal("protocol")
    return read(_HELLO, text)


def read_message(text: str) -> Message:
    message = read(_MESSAGE, text)
    if not isinstance(message, Ping):
        check_id(message.id)
    return message


def check_id(id: str) -> None:
    if not ID.fullmatch(id):
        raise Refusal("bad-message", cause="id: Give 1 to 128 characters of text.")


def id_in(text: str) -> str | None:
    """The id of a message that may be wrong in every other way."""
    try:
        id = from_json(text).get("id")
    except (ValueError, AttributeError):
        return None
    return id if isinstance(id, str) else None


def frame(type: str, **keys: Any) -> str:
    return encode({"type": type, **keys})


def case_frame(case: Case, ref: str, link: str | None) -> str:
    return f'{frame("case", ref=ref, link=link)[:-1]},"case":{encode_case(case)}}}'
