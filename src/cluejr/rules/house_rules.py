"""Ways to even out a game between a small child and an adult. All are off by default."""

from dataclasses import dataclass, replace
from typing import Any, NotRequired, Self, TypedDict

from cluejr.case.case import MAX_HEAD_START, Case, TableRules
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
    head_start: tuple[int, ...] | int = ()
    """How many pieces each seat lifts before the first roll: a number for each, or one for all."""
    second_chance: bool = False
    """A wrong accuser sees nothing, misses a turn and stays in."""
    together: bool = False
    """All share one notepad, and win or lose as a team. It overrides `second_chance`."""
    turns: int | None = None
    """How many turns the team has. Left out, a game sets it to suit the case and head start."""
    endless: bool = False
    """A team has no count of turns. It is another way to write `turns=MAX_TURNS`."""

    def __post_init__(self) -> None:
        given: Any = self.head_start
        listed = isinstance(given, list | tuple) or getattr(given, "ndim", 0) > 0
        peeks = tuple(map(as_whole, given if listed else [given]))
        if not all(count in range(MAX_HEAD_START + 1) for count in peeks):
            raise ValueError(f"head_start must give each seat 0 to {MAX_HEAD_START} peeks.")
        object.__setattr__(self, "head_start", peeks if listed else peeks[0] or ())
        if not all(type(on) is bool for on in (self.second_chance, self.together, self.endless)):
            raise ValueError("second_chance, together and endless must be True or False.")
        if self.endless and self.together:
            if self.turns not in (None, MAX_TURNS):
                raise ValueError("An endless game has no count of turns: leave one of them out.")
            object.__setattr__(self, "turns", MAX_TURNS)
        if self.turns is not None:
            object.__setattr__(self, "turns", as_whole(self.turns))
            if not 1 <= (self.turns or 0) <= MAX_TURNS:
                raise ValueError(f"turns must be a whole number from 1 to {MAX_TURNS}.")
            if not self.together:
                raise ValueError("turns counts the turns of a team, so it needs together=True.")
        object.__setattr__(self, "endless", self.turns == MAX_TURNS)

    @property
    def head_starts(self) -> tuple[int, ...]:
        """One for each seat, or none at all. A game's rules always have them in this form."""
        if isinstance(self.head_start, int):
            raise ValueError("These rules are for any number of seats: call for_seats first.")
        return self.head_start

    def for_seats(self, seats: int) -> Self:
        """The same rules, with the head start spelt out for each seat. Raises `ValueError`."""
        if isinstance(self.head_start, int):
            return replace(self, head_start=(self.head_start,) * seats)
        if len(self.head_start) not in (0, seats):
            raise ValueError(f"head_start must have one number for each of the {seats} seats.")
        return self

    @classmethod
    def read(cls, field: Field) -> Self:
        """The house rules that `field` spells. Only to be trusted if the field notes no problem."""
        if not field.given:
            return cls()
        table = field.table("head_start", "second_chance", "together", "turns")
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
            "head_start": list(self.head_starts),
            "second_chance": self.second_chance,
            "together": self.together,
        }
        if self.turns:
            data["turns"] = self.turns
        return data


_NONE = HouseRules()

GivenRules = HouseRules | TableRules | None
"""What a program may pass as `house_rules`. None stands for those of the case."""


def rules_for(case: Case, given: GivenRules) -> HouseRules:
    """The rules that were given, which replace the case's entirely; or else the case's."""
    match case.house_rules if given is None else given:
        case None:
            return _NONE
        case HouseRules() as rules:
            return rules
        case TableRules() as rules:
            return HouseRules(**rules._asdict())
    raise ValueError("house_rules must be a HouseRules.")
