"""Ways to even out a game between a small child and an adult. All are off by default."""

from dataclasses import dataclass, fields
from typing import NotRequired, Self, TypedDict

from cluejr.case.case import MAX_HEAD_START
from cluejr.case.fields import Field
from cluejr.rules.arguments import as_whole

MAX_TURNS = 10_000
WRONG_ACCUSATION_COST = 3
"""Turns that a team loses by a wrong accusation, the turn in which it is made included."""


class HouseRulesData(TypedDict):
    head_start: list[int]
    second_chance: bool
    together: bool
    turns: NotRequired[int]


@dataclass(frozen=True)
class HouseRules:
    head_start: tuple[int, ...] = ()
    """For each seat, how many pieces it lifts before the first roll."""
    second_chance: bool = False
    """A wrong accuser sees nothing, misses a turn and stays in."""
    together: bool = False
    """All share one notepad, and win or lose as a team. It overrides `second_chance`."""
    turns: int | None = None
    """How many turns the team has. Left out, a game sets it to suit the case and head start."""

    def __post_init__(self) -> None:
        listed = isinstance(self.head_start, list | tuple) or getattr(self.head_start, "ndim", 0)
        peeks = tuple(map(as_whole, self.head_start)) if listed else (None,)
        if not all(count in range(MAX_HEAD_START + 1) for count in peeks):
            raise ValueError(f"head_start must give each seat 0 to {MAX_HEAD_START} peeks.")
        object.__setattr__(self, "head_start", peeks)
        if not isinstance(self.second_chance, bool) or not isinstance(self.together, bool):
            raise ValueError("second_chance and together must be True or False.")
        if self.turns is not None:
            object.__setattr__(self, "turns", as_whole(self.turns))
            if not 1 <= (self.turns or 0) <= MAX_TURNS:
                raise ValueError(f"turns must be a whole number from 1 to {MAX_TURNS}.")
            if not self.together:
                raise ValueError("turns counts the turns of a team, so it needs together=True.")

    @classmethod
    def read(cls, field: Field) -> Self:
        """The house rules that `field` spells. Only to be trusted if the field notes no problem."""
        if not field.given:
            return cls()
        table = field.table(*(rule.name for rule in fields(cls)))
        peeks = table["head_start"].items("[3, 0, 0]", 6) if table["head_start"].given else []
        together = table["together"].given and table["together"].truth()
        if table["turns"].given and not together:
            table["turns"].complain("Only a team has a count of turns.", "Remove it.")
        return cls(
            head_start=tuple(item.whole(0, MAX_HEAD_START) for item in peeks),
            second_chance=table["second_chance"].given and table["second_chance"].truth(),
            together=together,
            turns=table["turns"].whole(1, MAX_TURNS) if together and table["turns"].given else None,
        )

    def to_dict(self) -> HouseRulesData:
        data: HouseRulesData = {
            "head_start": list(self.head_start),
            "second_chance": self.second_chance,
            "together": self.together,
        }
        if self.turns:
            data["turns"] = self.turns
        return data
