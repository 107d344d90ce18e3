"""Where a game's rolls come from. Each source gives the next few faces of a die."""

from hashlib import sha512
from math import floor
from random import Random, SystemRandom
from typing import Protocol, Self

from cluejr.case.case import DieFace

Die = tuple[DieFace, ...]
SYSTEM = SystemRandom()
_FACES = 6


class Dice(Protocol):
    def more(self, die: Die) -> list[DieFace]: ...


class SystemDice:
    """The system's randomness, a roll at a time, so that no copy of a game can know the next."""

    def more(self, die: Die) -> list[DieFace]:
        return [SYSTEM.choice(die)]


class SeededDice:
    """The rolls of `Game(seed=...)`. Every release must give the same ones."""

    def __init__(self, random: Random) -> None:
        self._random = random

    def __deepcopy__(self, memo: object) -> Self:
        twin = Random(0)
        twin.setstate(self._random.getstate())
        return type(self)(twin)

    def more(self, die: Die) -> list[DieFace]:
        draw = self._random.random
        return [die[floor(draw() * _FACES)] for _ in range(24)]


class HashedDice:
    """The rolls of a copy or sample. Seeding a `Random` would cost more than all the rest of it."""

    def __init__(self, seed: int) -> None:
        self._seed, self._block = seed, 0

    def more(self, die: Die) -> list[DieFace]:
        self._block += 1
        digest = sha512(b"%x %x" % (self._seed, self._block)).digest()[:16]
        # The bytes from 252 up would favour the first four faces.
        return [die[byte % _FACES] for byte in digest if byte < 252] or self.more(die)
