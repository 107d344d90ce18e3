"""How much is left to find, with the names of the labels forgotten: they make no odds."""

from functools import cache
from typing import NamedTuple

from cluejr.case.case import Case


class Pile(NamedTuple):
    """What is still hidden under the pieces of one colour. Once they can tell no more, nothing."""

    labels: int
    blanks: int
    markers: int

    @property
    def size(self) -> int:
        return self.labels + self.blanks + self.markers

    @property
    def solutions(self) -> int:
        """In how many ways this colour's part of the answer could turn out."""
        return (self.labels + 1) * (self.size if self.markers else 1)


SOLVED = Pile(0, 0, 0)

Piles = tuple[Pile, Pile]
"""The pawns' pile and the furniture's: all that stands between one player and the answer."""


def pile(labels: int, blanks: int, markers: int) -> Pile:
    left = Pile(labels, blanks, markers)
    return left if left.solutions > 1 else SOLVED


def solutions(piles: Piles) -> int:
    return piles[0].solutions * piles[1].solutions


def overheard(listener: Piles, accuser: Piles) -> Piles:
    """What is left to someone who takes from a wrong guess all that the accuser was sure of."""
    (pawns, furniture), (their_pawns, their_furniture) = listener, accuser
    if not their_pawns.markers:
        pawns = SOLVED if their_pawns == SOLVED else pile(pawns.labels, pawns.blanks, 0)
    return pawns, SOLVED if their_furniture == SOLVED else furniture


def full_piles(case: Case) -> Piles:
    """The pawns and the furniture, as dealt."""
    return (
        Pile(len(case.white.labels) - 1, case.white.blanks, 1),
        Pile(len(case.yellow.labels) - 1, case.yellow.blanks, 0),
    )


@cache
def draws(hidden: Pile) -> tuple[tuple[float, Pile], ...]:
    """What one more peek may leave, and with what chance."""
    labels, blanks, markers = hidden
    outcomes = (
        (labels, (labels - 1, blanks, markers)),
        (blanks, (labels, blanks - 1, markers)),
        (markers, (labels, blanks, 0)),
    )
    return tuple((count / hidden.size, pile(*left)) for count, left in outcomes if count)
