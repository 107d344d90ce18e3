"""A game written down: enough to play it again, step for step. It never holds a seed."""

from collections.abc import Sequence
from typing import NamedTuple, Self, TypedDict

from cluejr.case.case import MAX_PIECES, Case, CaseData, DieFace
from cluejr.case.case_reader import read_case, read_face
from cluejr.case.errors import CaseError, Problem
from cluejr.case.fields import Field, read_format
from cluejr.rules.deal import Deal, DealData
from cluejr.rules.errors import RecordError
from cluejr.rules.house_rules import HouseRules, HouseRulesData

FORMAT = 1
MAX_STEPS = 1_000_000


class RecordStep(TypedDict):
    action: str
    roll: DieFace | None


class RecordData(TypedDict):
    format: int
    case: CaseData
    players: list[str]
    house_rules: HouseRulesData
    deal: DealData
    steps: list[RecordStep]


class Record(NamedTuple):
    case: Case
    players: tuple[str, ...]
    house_rules: HouseRules
    deal: Deal
    steps: Sequence[tuple[str, DieFace | None]]
    """Each action's notation and, for a roll, the face that came up."""

    @classmethod
    def read(cls, data: object) -> Self:
        """Checks every part by itself. Whether the steps were legal shows when they are played."""
        file = Field(data)
        top = file.table("format", *cls._fields)
        if not read_format(top["format"], FORMAT, "record") or not top["case"].given:
            if not file.problems:
                top["case"].expected("the whole case", "the one in a downloaded game")
            raise RecordError(*file.problems)
        try:
            case = read_case(top["case"].value, stored=True)
        except CaseError as error:
            inside = (p._replace(key=f"case.{p.key}".rstrip(".")) for p in error.problems)
            raise RecordError(*file.problems, *inside) from error
        seats = top["players"].items('["plum", "green"]', MAX_PIECES)
        record = cls(
            case,
            tuple(seat.reference(case.characters, "character") for seat in seats),
            HouseRules.read(top["house_rules"]),
            Deal.read(case, top["deal"]),
            [_read_step(step, n) for n, step in enumerate(top["steps"].items("[]", MAX_STEPS), 1)],
        )
        if seats and len(record.house_rules.head_starts) not in (0, len(seats)):
            top["house_rules"].complain(
                f"head_start does not match the {len(seats)} players.", "Give each one number."
            )
        if file.problems:
            raise RecordError(*file.problems)
        return record

    def to_dict(self) -> RecordData:
        return {
            "format": FORMAT,
            "case": self.case.to_dict(),
            "players": list(self.players),
            "house_rules": self.house_rules.to_dict(),
            "deal": self.deal.to_dict(),
            "steps": [{"action": action, "roll": roll} for action, roll in self.steps],
        }


def step_error(number: int, cause: str) -> RecordError:
    return RecordError(Problem(f"step {number}", cause))


def _read_step(field: Field, number: int) -> tuple[str, DieFace | None]:
    if field.swamped:
        return "", None
    field.key = f"step {number}"
    step = field.table("action", "roll")
    verb, space, rest = step["action"].text('"roll"').partition(" ")
    return verb.casefold() + space + rest, read_face(step["roll"]) if step["roll"].given else None
