"""The clue cards of a treasure hunt in a real house.

Each picture that is not in the answer is on exactly one card. So the cards leave the answer and
nothing else, and none can be spared.
"""

from collections.abc import Sequence
from itertools import islice, zip_longest
from math import ceil
from random import Random
from typing import TypedDict

from cluejr.case.case import Case
from cluejr.coach.sheet import rows
from cluejr.rules.actions import Accuse

_FEWEST_CARDS, _MOST_CARDS = 3, 10
_MOST_ON_A_CARD = 4


class HuntCard(TypedDict):
    found_at: str | None
    """Where it is hidden. The first card is handed over."""
    crosses: tuple[str, ...]
    """The pictures that it rules out, as `row/id`."""
    leads_to: str
    """Where the next card is hidden; on the last card, the present."""


def hunt_lengths(case: Case) -> range:
    """How many hiding places a hunt may have. There is a card for each."""
    wrong = len(case.characters) + len(case.white.labels) + len(case.yellow.labels) - 3
    return range(max(_FEWEST_CARDS, ceil(wrong / _MOST_ON_A_CARD)), min(_MOST_CARDS, wrong) + 1)


def hunt_cards(case: Case, answer: Accuse, places: Sequence[str]) -> list[HuntCard]:
    """The cards in order. `places` are all different, and `hunt_lengths` allows their number."""
    wrong = _in_order_of_crossing(case, answer)
    each, spare = divmod(len(wrong), len(places))
    left = iter(wrong)
    return [
        HuntCard(
            found_at=found_at,
            crosses=tuple(islice(left, each + (number < spare))),
            leads_to=leads_to,
        )
        for number, (found_at, leads_to) in enumerate(zip([None, *places], places, strict=False))
    ]


def _in_order_of_crossing(case: Case, answer: Accuse) -> list[str]:
    """The rows take turns, and a suspect goes last, so that who did it is the final discovery."""
    # Seeded, so that a lost card can be printed again.
    random = Random(str(answer))
    shuffled = []
    for (row, ids), right in zip(rows(case).items(), answer, strict=False):
        wrong = [f"{row}/{id}" for id in ids if id != right]
        shuffled.append(random.sample(wrong, len(wrong)))
    return [picture for turn in zip_longest(*shuffled) for picture in turn if picture][::-1]
