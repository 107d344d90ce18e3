"""A puzzle, as a value.

Whatever she can mark is a cell. In a line-up a cell is a suspect, such as `cat`, and one cell is
true. In a grid it is a suspect and a thing, such as `cat ball`, and one cell is true in each row
and each column. A clue rules out some cells, which is all that the solver needs to know of it.
"""

from dataclasses import dataclass
from itertools import permutations
from typing import Literal

Chapter = Literal[1, 2, 3, 4, 5, 6, 7, 8]
Part = Literal[0, 1, 2, 3, 4, 5]
"""A puzzle's place in its chapter. 0 is the worked example."""
PARTS: tuple[Part, ...] = (1, 2, 3, 4, 5)
ClueKind = Literal[
    "not",
    "is",
    "with",
    "without",
    "either",
    "bigger",
    "smaller",
    "next-to",
    "next-to-worn",
    "before",
    "after",
    "between",
    "has",
    "lacks",
    "has-either",
]


def cell_of(suspect: str, thing: str) -> str:
    return f"{suspect} {thing}"


@dataclass(frozen=True)
class Suspect:
    name: str
    """That of its drawing."""
    wears: tuple[str, ...] = ()
    feet: int | None = None
    """Their size, from 1 to 3, where it matters."""

    @property
    def cells(self) -> tuple[str, ...]:
        return (self.name,)


@dataclass(frozen=True)
class Sharing:
    """One way to give a thing to each suspect."""

    cells: tuple[str, ...]


Candidate = Suspect | Sharing


@dataclass(frozen=True)
class PuzzleClue:
    kind: ClueKind
    about: tuple[str, ...]
    """The suspects and things that it names, in the order in which they are said."""
    rules_out: tuple[str, ...]
    witness: str | None = None

    def allows(self, candidate: Candidate) -> bool:
        return set(self.rules_out).isdisjoint(candidate.cells)


@dataclass(frozen=True)
class YesOrNoQuestion:
    reply: PuzzleClue
    """What she would learn by asking it."""
    halves: bool
    """Whether it splits the suspects who are left into two equal groups."""


@dataclass(frozen=True)
class Puzzle:
    suspects: tuple[Suspect, ...]
    things: tuple[str, ...]
    """A grid's columns. A line-up has none."""
    clues: tuple[PuzzleClue, ...]
    solution: tuple[str, ...]
    """The cells that are true."""
    fibs: int
    """How many of the clues are false."""
    rounds: tuple[tuple[YesOrNoQuestion, ...], ...]
    """Where she gets her clues by asking: the questions that she has to choose from, each time."""

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        return candidates_of(self.suspects, self.things)

    @property
    def answer(self) -> Candidate:
        return next(it for it in self.candidates if it.cells == self.solution)


def candidates_of(suspects: tuple[Suspect, ...], things: tuple[str, ...]) -> tuple[Candidate, ...]:
    if not things:
        return suspects
    names = [suspect.name for suspect in suspects]
    return tuple(Sharing(tuple(map(cell_of, names, order))) for order in permutations(things))
