"""A guided game: a child's first, which she plays in a team with the mouse.

The rules and the log are those of any game. Only chance is arranged, so that a child who follows
the glow finds a clue in every turn, and the culprit last.
"""

from dataclasses import replace
from math import inf

from cluejr.case.case import Case, DieFace, TableRules
from cluejr.learning.ladder import SHOWN, Step
from cluejr.rules.leads import steps_to_clue
from cluejr.table import lobby
from cluejr.table.commands import SeatChoices
from cluejr.table.person import Person
from cluejr.table.setting import Device, Setting, Solo

_ASKED: Step = 3
"""The first step at which she crosses off, finds the one that is left, and names the answer."""


def guided_setting(case: Case, host: Device, person: Person) -> Setting:
    """She taps for both seats. In the mouse's turns a thing is shown, and in hers it is asked."""
    rules = TableRules(together=True, endless=True)
    setting = Setting(host, rules, solo=Solo(quick=False, matched=False, guided=True))
    for who, step in ((replace(person, name=None), SHOWN), (person, _ASKED)):
        setting = lobby.sit(case, setting, host, SeatChoices(person=who, step=step), is_host=True)
    return setting


def culprit(case: Case) -> str:
    """The one with the longest walk to be looked under."""
    starts = dict(zip(case.characters, case.starts, strict=True))
    return max(starts, key=lambda pawn: steps_to_clue(case, pawn, [pawn]).get(starts[pawn], inf))


def faces(case: Case, turn: int) -> tuple[DieFace, ...]:
    """What the die may show: yellow for all the furniture, then a short walk for each innocent."""
    if turn <= len(case.furniture):
        return ("yellow",)
    numbers = sorted(face for face in case.die if isinstance(face, int))
    return (numbers[0],) if numbers and turn < len(case.pieces) else case.die
