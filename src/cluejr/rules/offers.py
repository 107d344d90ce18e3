"""Fewer accusations, for programs that learn by trying what they are offered.

Nearly every legal action is an accusation, so such a program would guess at once, and never meet
the rest of the game. The rules do not change: an accusation that is not offered can still be made.
"""

from collections.abc import Sequence

from cluejr.rules.actions import Accuse, Action
from cluejr.rules.arguments import as_whole
from cluejr.rules.notepad import Notepad


def read_max_solutions(most: object) -> int | None:
    if most is not None and (as_whole(most) or 0) < 1:
        raise ValueError(f"max_solutions must be a whole number, 1 or more, not {most!r}.")
    return as_whole(most)


def offered(legal: Sequence[Action], notepad: Notepad, most: int | None) -> Sequence[Action]:
    """The legal actions, with only the accusations still open, and those only if few are."""
    if most is None or not legal or type(legal[-1]) is not Accuse:
        return legal
    options, left = legal[: -len(notepad.case.accusations)], notepad.solutions()
    return [*options, *map(Accuse._make, left)] if len(left) <= most else options
