"""A case: one edition of the game, as data. `case_reader` makes one and sees that it is sound."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from itertools import product
from typing import Any, Literal, NamedTuple, NotRequired, Self, TypedDict, cast

from cluejr.case.actions import Accuse, Move, Peek
from cluejr.case.board import Board, Space
from cluejr.case.data import (
    BlankCounts,
    CharacterData,
    DisplayData,
    FurnitureData,
    LabelsData,
    RulesData,
    SpaceData,
    TableRulesData,
    WhiteLabelsData,
)
from cluejr.case.display import Display

FORMAT = 1
MAX_PIECES = 6
"""The most characters that a case may have, and the most furniture."""
MIN_CHARACTERS, MIN_FURNITURE, MIN_LABELS = 3, 2, 3
SPARE_LABELS = {"white": 0, "yellow": 1}
"""How many more labels than pieces there may be: one goes to the middle, and one pawn is marked."""
MAX_HEAD_START = 6
BLANK = "blank"

DieFace = int | Literal["yellow", "white"]


class Rules(NamedTuple):
    """The four rules in which editions differ."""

    move: Literal["any", "own"]
    pass_through: bool
    white_space: Literal["moved", "any"]
    accuse: Literal["end", "anytime"]


class TableRules(NamedTuple):
    """The house rules of a table, whose `head_start` is what each new seat gets."""

    head_start: int = 0
    second_chance: bool = False
    together: bool = False
    endless: bool = False
    """Whether a team plays with no count of turns."""

    def to_dict(self) -> TableRulesData:
        """`endless` is left out when it is off, as a program may compare the whole."""
        data = TableRulesData(
            head_start=self.head_start, second_chance=self.second_chance, together=self.together
        )
        if self.endless:
            data["endless"] = True
        return data


class Labels(NamedTuple):
    """The labels of one colour. One goes to the middle and the rest under the pieces."""

    name: str
    labels: tuple[str, ...]
    blanks: int


class CaseData(TypedDict):
    format: int
    id: str
    title: str
    die: list[DieFace]
    rules: RulesData
    house_rules: NotRequired[TableRulesData]
    white: WhiteLabelsData
    yellow: LabelsData
    characters: list[CharacterData]
    furniture: list[FurnitureData]
    spaces: list[SpaceData]
    display: DisplayData


@dataclass(frozen=True)
class Case:
    id: str
    title: str
    die: tuple[DieFace, ...]
    rules: Rules
    white: Labels
    yellow: Labels
    marker: str
    characters: tuple[str, ...]
    starts: tuple[str, ...]
    """Where each character's pawn begins."""
    furniture: tuple[str, ...]
    board: Board = field(repr=False)
    display: Display = field(default=Display(), repr=False)
    house_rules: TableRules | None = field(default=None, repr=False)

    def __hash__(self) -> int:
        return self._hash

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __getstate__(self) -> dict[str, Any]:
        # The cached properties are cheap to make again, and a hash is good in one process only.
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    @cached_property
    def _hash(self) -> int:
        return hash((self.id, self.die, self.rules, self.white, self.yellow, self.board))

    @cached_property
    def fingerprint(self) -> str:
        """The same for equal cases, in every process."""
        return sha256(repr(self.to_dict()).encode()).hexdigest()[:20]

    @cached_property
    def bare(self) -> Self:
        """The case without its title and display. Cases that play alike share this cache key."""
        return replace(self, id="", title="", display=Display(), house_rules=None)

    @cached_property
    def pieces(self) -> tuple[str, ...]:
        """Everything that can be lifted: the pawns, then the furniture."""
        return self.characters + self.furniture

    @cached_property
    def accusations(self) -> tuple[Accuse, ...]:
        answers = product(self.characters, self.white.labels, self.yellow.labels)
        return tuple(Accuse(*answer) for answer in answers)

    @cached_property
    def peeks(self) -> tuple[Peek, ...]:
        return tuple(map(Peek, self.pieces))

    @cached_property
    def moves(self) -> tuple[Mapping[str, Move], ...]:
        """For each pawn, its move to each space."""
        return tuple({s: Move(pawn, s) for s in self.board.spaces} for pawn in self.characters)

    @property
    def blanks(self) -> BlankCounts:
        return {"white": self.white.blanks, "yellow": self.yellow.blanks}

    def to_dict(self) -> CaseData:
        """The case as a record holds it. Whatever has an order is a list, with an `id` in each."""
        order = {space: index for index, space in enumerate(self.board.spaces)}
        starts = zip(self.characters, self.starts, strict=True)
        house_rules = self.house_rules or TableRules()
        data: CaseData = {
            "format": FORMAT,
            "id": self.id,
            "title": self.title,
            "die": list(self.die),
            "rules": cast(RulesData, self.rules._asdict()),
            "house_rules": {**house_rules.to_dict(), "endless": house_rules.endless},
            "white": {
                "name": self.white.name,
                "marker": self.marker,
                "labels": list(self.white.labels),
            },
            "yellow": {"name": self.yellow.name, "labels": list(self.yellow.labels)},
            "characters": [{"id": id, "start": start} for id, start in starts],
            "furniture": [{"id": id} for id in self.furniture],
            "spaces": [_space_to_dict(space, order) for space in self.board.spaces.values()],
            "display": self.display.to_dict(),
        }
        if self.house_rules is None:
            del data["house_rules"]
        return data


def _space_to_dict(space: Space, order: Mapping[str, int]) -> SpaceData:
    data: SpaceData = {"id": space.id, "at": list(space.at)}
    # A link runs both ways, so it is written once, on the earlier space.
    if later := [other for other in space.next if order[other] > order[space.id]]:
        data["next"] = later
    if space.kind != "plain":
        data["kind"] = space.kind
    if space.furniture:
        data["furniture"] = space.furniture
    return data
