"""The actions that name a case's own ids. `rules/actions.py` adds the rest, and parses them."""

from typing import NamedTuple


class Move(NamedTuple):
    pawn: str
    space: str

    def __str__(self) -> str:
        return f"move {self.pawn} {self.space}"


class Peek(NamedTuple):
    piece: str

    def __str__(self) -> str:
        return f"peek {self.piece}"


class Accuse(NamedTuple):
    who: str
    white: str
    yellow: str

    def __str__(self) -> str:
        return f"accuse {self.who} {self.white} {self.yellow}"
