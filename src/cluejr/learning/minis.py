"""Mini mysteries: a line-up and a few clues, with exactly one answer and no needless clue.

1. Five things, and four are ruled out.
2. "It was someone with a hat."
3. "It was not someone with glasses."
4. Two such clues, of which neither is enough alone.
"""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple, TypedDict

from cluejr.learning.child import MiniLevel

WEARS = ("hat", "glasses", "scarf", "balloon")
PEOPLE = tuple(f"kid-{number}" for number in range(1, 7))
THINGS = {
    "drinks": ("apple-juice", "chocolate-milk", "cola", "water", "lemonade"),
    "toys": ("t-rex", "race-car", "teddy-bear", "potato", "xylophone", "ball"),
    "snacks": ("carrot", "cheese", "strawberry", "biscuit", "banana", "watermelon"),
    "places": ("boot", "teapot", "hat", "sock", "umbrella", "basket"),
}
_IN_A_ROW = 5
_SUSPECTS = 4


class Suspect(NamedTuple):
    picture: str
    wears: tuple[str, ...] = ()


class Clue(NamedTuple):
    kind: Literal["not", "with", "without"]
    about: str
    """A suspect's picture for `not`, and otherwise something to wear."""

    def allows(self, suspect: Suspect) -> bool:
        if self.kind == "not":
            return suspect.picture != self.about
        return (self.about in suspect.wears) == (self.kind == "with")


class MiniSuspect(TypedDict):
    picture: str
    wears: list[str]
    against: int | None
    """The number of the first clue that rules it out; None for the answer."""


class MiniClue(TypedDict):
    kind: Literal["not", "with", "without"]
    about: str


class MiniData(TypedDict):
    level: MiniLevel
    about: str
    suspects: list[MiniSuspect]
    clues: list[MiniClue]


class Mini(NamedTuple):
    level: MiniLevel
    about: str
    """`people`, or a key of `THINGS`."""
    suspects: tuple[Suspect, ...]
    clues: tuple[Clue, ...]

    def to_dict(self) -> MiniData:
        return MiniData(
            level=self.level,
            about=self.about,
            suspects=[
                MiniSuspect(
                    picture=each.picture, wears=list(each.wears), against=self._against(each)
                )
                for each in self.suspects
            ],
            clues=[MiniClue(kind=clue.kind, about=clue.about) for clue in self.clues],
        )

    def _against(self, suspect: Suspect) -> int | None:
        return next((n for n, clue in enumerate(self.clues) if not clue.allows(suspect)), None)


def make_mini(level: MiniLevel, random: Random) -> Mini:
    if level == 1:
        about = random.choice(list(THINGS))
        things = random.sample(THINGS[about], _IN_A_ROW)
        clues = tuple(Clue("not", thing) for thing in random.sample(things, _IN_A_ROW - 1))
        return Mini(level, about, tuple(map(Suspect, things)), clues)
    while True:  # about one draw in ten is good
        suspects, clues = _dress(random), _clues(level, random)
        if _is_good(suspects, clues):
            return Mini(level, "people", suspects, clues)


def _dress(random: Random) -> tuple[Suspect, ...]:
    return tuple(
        Suspect(person, tuple(sorted(random.sample(WEARS, random.randint(1, 2)), key=WEARS.index)))
        for person in random.sample(PEOPLE, _SUSPECTS)
    )


def _clues(level: MiniLevel, random: Random) -> tuple[Clue, ...]:
    one, other = random.sample(WEARS, 2)
    if level < 4:
        return (Clue("with" if level == 2 else "without", one),)
    return Clue("with", one), Clue(random.choice(("with", "without")), other)


def _is_good(suspects: Sequence[Suspect], clues: Sequence[Clue]) -> bool:
    def left(clues: Sequence[Clue]) -> int:
        return sum(all(clue.allows(suspect) for clue in clues) for suspect in suspects)

    fewer = ([other for other in clues if other != clue] for clue in clues)
    return left(clues) == 1 and all(left(others) > 1 for others in fewer)
