"""Reading what a client sends, and writing what it is sent."""

import re
from dataclasses import dataclass
from typing import Literal, NotRequired, TypedDict

from cluejr.app.tables.listing import named_display
from cluejr.app.wire.codec import encode
from cluejr.app.wire.shapes import choose, parse, read, tagged
from cluejr.case.case import Case, CaseData
from cluejr.case.data import NamedDisplay
from cluejr.coach.desk import Desk
from cluejr.coach.hints import Hint
from cluejr.coach.scene import Scene
from cluejr.coach.story import StoryPicture, story
from cluejr.rules.view import ViewData
from cluejr.table.commands import Command
from cluejr.table.device_view import DeviceView, TeamNotepad
from cluejr.table.refusal import Refusal, RefusalReply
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


ReactionPicture = Literal["wave", "cheer", "hmm"]


@dataclass(kw_only=True)
class React:
    type: Literal["react"]
    id: str
    picture: ReactionPicture


@dataclass(kw_only=True)
class Ping:
    type: Literal["ping"]


@dataclass
class _Identified:
    id: str


class CaseMessage(TypedDict):
    type: Literal["case"]
    ref: str
    link: str | None
    notice: str | None
    notice_key: str | None
    display: NamedDisplay
    story: list[StoryPicture]
    case: CaseData


class SeatNews(TypedDict):
    what: Literal["moved", "claim-refused", "autopilot-on", "autopilot-off"]
    seat: int


class TableMessage(DeviceView):
    type: Literal["table"]
    version: int
    news: SeatNews | None
    game: Scene | None
    desk: Desk | None
    team_notepad: NotRequired[TeamNotepad]


class DoneMessage(TypedDict):
    type: Literal["done"]
    id: str
    version: int


class RefusedMessage(RefusalReply):
    type: Literal["refused"]
    id: str | None


class ByeMessage(RefusalReply):
    type: Literal["bye"]


class DeskMessage(TypedDict):
    type: Literal["desk"]
    id: str
    desk: Desk


class HintMessage(TypedDict):
    type: Literal["hint"]
    id: str
    hint: Hint | None


class ViewMessage(TypedDict):
    """For bots. The page never asks for it."""

    type: Literal["view"]
    id: str
    view: ViewData


class ReactionMessage(TypedDict):
    type: Literal["reaction"]
    id: str
    seat: int | None
    picture: ReactionPicture


class PongMessage(TypedDict):
    type: Literal["pong"]


ServerMessage = (
    CaseMessage
    | TableMessage
    | DoneMessage
    | RefusedMessage
    | ByeMessage
    | DeskMessage
    | HintMessage
    | ViewMessage
    | ReactionMessage
    | PongMessage
)
Message = Command | Ask | Mark | React | Ping
_COMMANDS = tagged("do", Command)
_TYPES = {"command": None, **tagged("type", Ask | Mark | React | Ping)}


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


def frame(message: ServerMessage) -> str:
    return encode(message)


def case_frame(case: Case, ref: str, link: str | None, notice: str | None) -> str:
    """`notice` is a key in the catalogue."""
    return frame(
        {
            "type": "case",
            "ref": ref,
            "link": link,
            "notice": notice and say(notice),
            "notice_key": notice,
            "display": named_display(case),
            "story": story(case),
            "case": case.to_dict(),
        }
    )
