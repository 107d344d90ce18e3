"""The parts of a case as JSON holds them: in records, in storage and in messages to the page."""

from typing import Literal, NotRequired, TypedDict

Point = list[float]
"""`[x, y]`, with y downward."""
Group = Literal["characters", "furniture", "white", "yellow"]
PawnColour = Literal["red", "yellow", "white", "green", "blue", "purple", "pink", "orange", "brown"]
Theme = Literal["plain", "party", "playroom", "garden", "science", "sea"]
Story = Literal["cake", "toy", "glasses", "volcano", "ship", "bedtime", "cheese"]
"""The openings that we have drawn and written."""

ToyMove = Literal["wiggle", "hop", "spin", "squash", "rock", "shake", "flip", "grow", "float"]
ToySound = Literal[
    "boing", "bell", "drum", "honk", "squeak", "splash", "whoosh", "giggle", "bark", "meow", "snore"
]

Voice = Literal["bright", "booming", "warm", "shy", "grand", "dreamy", "quick", "squeaky", "slow"]
Mood = Literal["surprised", "relieved", "sheepish"]
ActorMove = Literal[
    "tiptoe", "ring", "hop", "shake", "sway", "pop", "drop", "tumble", "vanish", "float"
]


class RulesData(TypedDict):
    move: Literal["any", "own"]
    pass_through: bool
    white_space: Literal["moved", "any"]
    accuse: Literal["end", "anytime"]


class TableRulesData(TypedDict):
    head_start: int
    second_chance: bool
    together: bool
    endless: NotRequired[bool]


class LabelsData(TypedDict):
    name: str
    labels: list[str]


class WhiteLabelsData(LabelsData):
    marker: str


class CharacterData(TypedDict):
    id: str
    start: str


class FurnitureData(TypedDict):
    id: str


class SpaceData(TypedDict):
    id: str
    at: Point
    next: NotRequired[list[str]]
    kind: NotRequired[Literal["white", "yellow"]]
    furniture: NotRequired[str]


class ToyData(TypedDict, total=False):
    move: ToyMove
    sound: ToySound
    surprise: str


class OrnamentData(TypedDict):
    picture: str
    at: Point
    toy: NotRequired[ToyData]


class RoomData(TypedDict):
    name: str
    at: Point
    size: Point
    floor: NotRequired[str]
    ornaments: NotRequired[list[OrnamentData]]


class ActorData(TypedDict):
    picture: str
    at: Point
    size: int
    move: NotRequired[ActorMove]
    mood: NotRequired[Mood]


class EndingSceneData(TypedDict):
    words: str
    scenery: NotRequired[str]
    actors: NotRequired[list[ActorData]]


class ConfessionData(TypedDict, total=False):
    """What a character says on being found out."""

    voice: Voice
    reason: str
    amends: str
    gift: str


class AppearanceData(ConfessionData, total=False):
    name: str
    picture: str
    colour: PawnColour
    at: Point
    toy: ToyData


class SceneryData(TypedDict, total=False):
    """The part of a display that is not about one piece or label."""

    question: str
    answer: str
    who_starts: str
    who_starts_picture: str
    white_plural: str
    yellow_plural: str
    cover: str
    story: Story
    theme: Theme
    bedtime: bool
    boxed: bool
    backdrop: str
    middle: Point
    rooms: list[RoomData]
    ending: list[EndingSceneData]
    translations: dict[str, dict[str, str]]


class DisplayData(SceneryData, total=False):
    characters: dict[str, AppearanceData]
    furniture: dict[str, AppearanceData]
    white: dict[str, AppearanceData]
    yellow: dict[str, AppearanceData]


class BlankCounts(TypedDict):
    """How many bases of each colour have no label."""

    white: int
    yellow: int


class NamedAppearance(ConfessionData):
    name: str
    picture: NotRequired[str]
    colour: NotRequired[PawnColour]
    at: NotRequired[Point]
    toy: NotRequired[ToyData]


class NamedCharacter(ConfessionData):
    name: str
    picture: NotRequired[str]
    colour: PawnColour
    at: NotRequired[Point]
    toy: NotRequired[ToyData]


class NamedDisplay(SceneryData):
    """A display with every name and colour filled in, so that the page makes up none."""

    characters: dict[str, NamedCharacter]
    furniture: dict[str, NamedAppearance]
    white: dict[str, NamedAppearance]
    """The white labels and the marker."""
    yellow: dict[str, NamedAppearance]
