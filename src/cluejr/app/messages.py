"""Reading what a client sends, and writing what it is sent."""

import re
from dataclasses import dataclass
from typing import Any, Literal

from cluejr.app.codec import encode, encode_case
from cluejr.app.listing import named_display
from cluejr.app.shapes import choose, parse, read, tagged
from cluejr.case.case import Case
from cluejr.coach.story import story
from cluejr.table.commands import Command
from cluejr.table.refusal import Refusal
from cluejr.text import say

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
    pass_: str | None = None


@dataclass(kw_only=True)
class Ask:
    type: Literal["look", "hint", "view"]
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


@dataclass
class _Identified:
    id: str


Message = Command | Ask | Mark | Ping
_COMMANDS = tagged("do", Command)
_TYPES = {"command": None, **tagged("type", Ask | Mark | Ping)}


def read_hello(text: str) -> Hello:
    data = parse(text)
    if read(Greeting, data).protocol != PROTOCOL:
        raise Refusal("protocol")
    return read(Hello, data)


def read_message(text: str) -> Message:
    data = parse(text)
    message: Message = read(choose("type", _TYPES, data) or choose("do", _COMMANDS, data), data)
    if not isinstance(message, Ping):
        check_id(message.id)
    return message


def check_id(id: str) -> None:
    if not ID.fullmatch(id):
        raise Refusal("bad-message", cause="id: Give 1 to 128 characters of text.")


def id_in(text: str) -> str | None:
    """The id of a message that may be wrong in every other way."""
    try:
        return read(_Identified, parse(text)).id
    except Refusal:
        return None


def frame(type: str, **keys: Any) -> str:
    return encode({"type": type, **keys})


def case_frame(case: Case, ref: str, link: str | None, notice: str | None) -> str:
    """`notice` is a key in the catalogue."""
    told = {"notice": notice and say(notice), "notice_key": notice}
    head = frame("case", ref=ref, link=link, **told, display=named_display(case), story=story(case))
    return f'{head[:-1]},"case":{encode_case(case)}}}'
