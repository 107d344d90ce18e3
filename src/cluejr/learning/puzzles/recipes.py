"""What each puzzle of each chapter is made of. A chapter's first is its worked example."""

from typing import NamedTuple

from cluejr.learning.puzzles.cast import DRINKS, ODDMENTS, PETS, SNACKS, SUSPECTS, TOYS
from cluejr.learning.puzzles.puzzle import Chapter, ClueKind
from cluejr.learning.puzzles.solver import Reasoning

Kinds = tuple[ClueKind, ...]


class Recipe(NamedTuple):
    grade: Reasoning
    """The hardest reasoning that the solver must need."""
    size: int
    """How many suspects there are."""
    clues: tuple[Kinds, ...] = ()
    """For each clue, the kinds that it may be of."""
    cast: tuple[str, ...] = SUSPECTS
    wears: int = 2
    """How many things each suspect wears. Where she asks, how many she can ask about."""
    things: tuple[str, ...] = ()
    """What a grid's columns are drawn from."""


NOT: Kinds = ("not",)
WITH: Kinds = ("with",)
WITHOUT: Kinds = ("without",)
WORN: Kinds = ("with", "without")
NAMED: Kinds = ("is", "not")
EITHER: Kinds = ("either",)
FEET: Kinds = ("bigger", "smaller")
NEXT_TO: Kinds = ("next-to",)
NEXT_TO_WORN: Kinds = ("next-to-worn",)
ORDER: Kinds = ("before", "after")
# The answer is at an end of the row as often as anywhere, and there it is between nobody.
BETWEEN: Kinds = ("between", "between", "between", "between", "next-to-worn")
HAS: Kinds = ("has",)
LACKS: Kinds = ("lacks",)
HAS_EITHER: Kinds = ("has-either",)


def _ruling_out(size: int, cast: tuple[str, ...]) -> Recipe:
    return Recipe(Reasoning.RULING_OUT, size, (NOT,) * (size - 1), cast, wears=0)


def _grid(size: int, things: tuple[str, ...], *clues: Kinds) -> Recipe:
    return Recipe(Reasoning.WHO_HAS_WHAT, size, clues, PETS, wears=0, things=things)


RECIPES: dict[Chapter, tuple[Recipe, ...]] = {
    1: (
        _ruling_out(3, TOYS),
        _ruling_out(4, SNACKS),
        _ruling_out(4, DRINKS),
        _ruling_out(5, TOYS),
        _ruling_out(6, ODDMENTS),
        _ruling_out(6, PETS),
    ),
    2: (
        Recipe(Reasoning.WITH_AND_WITHOUT, 3, (WITH,), wears=1),
        Recipe(Reasoning.WITH_AND_WITHOUT, 4, (WITH,)),
        Recipe(Reasoning.WITH_AND_WITHOUT, 5, (WITH,)),
        Recipe(Reasoning.WITH_AND_WITHOUT, 4, (WITHOUT,)),
        Recipe(Reasoning.WITH_AND_WITHOUT, 5, (WITHOUT,), wears=3),
        Recipe(Reasoning.WITH_AND_WITHOUT, 6, (WITHOUT,), wears=3),
    ),
    3: (
        Recipe(Reasoning.CLUES_TOGETHER, 6, (WITH, WITH)),
        Recipe(Reasoning.CLUES_TOGETHER, 6, (WITH, WITH)),
        Recipe(Reasoning.CLUES_TOGETHER, 7, (WITH, WITHOUT)),
        Recipe(Reasoning.CLUES_TOGETHER, 7, (WITH, WORN, WORN), wears=3),
        Recipe(Reasoning.CLUES_TOGETHER, 8, (WORN, WORN, WITHOUT)),
        Recipe(Reasoning.CLUES_TOGETHER, 9, (WORN, WORN, WORN), wears=3),
    ),
    4: (
        Recipe(Reasoning.COMPARING, 4, (FEET, EITHER), wears=1),
        Recipe(Reasoning.COMPARING, 5, (FEET, WITH)),
        Recipe(Reasoning.COMPARING, 5, (EITHER, WORN)),
        Recipe(Reasoning.COMPARING, 6, (FEET, WITHOUT)),
        Recipe(Reasoning.COMPARING, 6, (FEET, EITHER)),
        Recipe(Reasoning.COMPARING, 7, (FEET, EITHER, WORN)),
    ),
    5: (
        Recipe(Reasoning.PLACE_AND_ORDER, 4, (ORDER, NEXT_TO), wears=0),
        Recipe(Reasoning.PLACE_AND_ORDER, 5, (NEXT_TO, WORN)),
        Recipe(Reasoning.PLACE_AND_ORDER, 5, (ORDER, WORN)),
        Recipe(Reasoning.PLACE_AND_ORDER, 6, (BETWEEN, WORN)),
        Recipe(Reasoning.PLACE_AND_ORDER, 6, (NEXT_TO_WORN, ORDER)),
        Recipe(Reasoning.PLACE_AND_ORDER, 6, (BETWEEN, NEXT_TO_WORN, WORN)),
    ),
    6: (
        _grid(3, TOYS, HAS, LACKS),
        _grid(3, SNACKS, HAS, LACKS),
        _grid(3, DRINKS, LACKS, LACKS, LACKS),
        _grid(3, TOYS, HAS_EITHER, HAS_EITHER, LACKS),
        _grid(4, ODDMENTS, HAS, HAS_EITHER, LACKS, LACKS),
        _grid(4, TOYS, HAS_EITHER, HAS_EITHER, LACKS, LACKS, LACKS),
    ),
    7: (
        Recipe(Reasoning.SUPPOSING, 3, (NAMED, WORN, WORN), PETS),
        Recipe(Reasoning.SUPPOSING, 3, (NAMED, WORN, WORN), PETS),
        Recipe(Reasoning.SUPPOSING, 4, (WORN, WORN, WORN), PETS),
        Recipe(Reasoning.SUPPOSING, 4, (NAMED, WORN, WORN, WORN), PETS),
        Recipe(Reasoning.SUPPOSING, 5, (WORN, WORN, WORN, WORN), PETS),
        Recipe(Reasoning.SUPPOSING, 6, (WORN, WORN, WORN, WORN), PETS),
    ),
    8: (
        Recipe(Reasoning.ASKING, 4, wears=3),
        Recipe(Reasoning.ASKING, 4, wears=4),
        Recipe(Reasoning.ASKING, 4, wears=5),
        Recipe(Reasoning.ASKING, 8, wears=4),
        Recipe(Reasoning.ASKING, 8, wears=5),
        Recipe(Reasoning.ASKING, 8, wears=5),
    ),
}
