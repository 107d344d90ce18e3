"""What a player can do, and its notation. `str(action)` and `parse_action` undo each other."""

from enum import Enum
from unicodedata import normalize

from cluejr.case.actions import Accuse, Move, Peek
from cluejr.rules.errors import IllegalAction

__all__ = ["END", "ROLL", "Accuse", "Action", "Actions", "Move", "Peek", "Plain", "parse_action"]


class Plain(Enum):
    """The two actions that name nothing."""

    ROLL = "roll"
    END = "end"

    __hash__ = object.__hash__  # an enum's own is Python code, and slow

    def __str__(self) -> str:
        return self._value_


_LONGEST = 1_000  # characters: several times the longest action that ids can make

ROLL = Plain.ROLL
END = Plain.END

Action = Plain | Move | Peek | Accuse


class Actions(tuple[Action, ...]):
    """Some actions. `in` takes an action or its notation, as `Game.play` does."""

    __slots__ = ()

    def __contains__(self, action: object) -> bool:
        try:
            return super().__contains__(parse_action(action) if isinstance(action, str) else action)
        except IllegalAction:
            return False


NO_ACTIONS = Actions()


def parse_action(notation: str) -> Action:
    """The action that `notation` spells, whether or not it is legal."""
    # An accent can be typed in two ways, and a case's ids are kept in this one.
    match normalize("NFC", notation).split() if len(notation) <= _LONGEST else ():
        case ["roll"]:
            return ROLL
        case ["end"]:
            return END
        case ["move", pawn, space]:
            return Move(pawn, space)
        case ["peek", piece]:
            return Peek(piece)
        case ["accuse", who, white, yellow]:
            return Accuse(who, white, yellow)
    raise IllegalAction(
        f"{notation[:80]!r} is not an action. Write one of: "
        "roll, move PAWN SPACE, peek PIECE, accuse WHO WHITE YELLOW, end."
    )
