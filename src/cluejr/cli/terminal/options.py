"""The options that `play` and `simulate` share."""

from typing import Annotated

import typer

from cluejr.files import BUILT_IN
from cluejr.rules.house_rules import HouseRules
from cluejr.text import say

CASE_HELP = f"{', '.join(BUILT_IN)} or a case file."
_PANEL = "House rules"

HeadStart = Annotated[
    str,
    typer.Option(
        metavar="3,0",
        help="Free peeks before the first roll: a number for each player, in the order named.",
        rich_help_panel=_PANEL,
        show_default=False,
    ),
]
SecondChance = Annotated[
    bool,
    typer.Option(
        "--second-chance",
        help="A wrong accuser misses a turn and stays in.",
        rich_help_panel=_PANEL,
    ),
]
Together = Annotated[
    bool,
    typer.Option(
        "--together", help="All share a notepad, and win or lose as a team.", rich_help_panel=_PANEL
    ),
]


def split(names: str) -> list[str]:
    return names.replace(",", " ").split()


def house_rules(head_start: str, second_chance: bool, together: bool) -> HouseRules:
    """Raises `ValueError`."""
    if not all(peeks.isdecimal() for peeks in split(head_start)):
        raise ValueError(say("terminal.bad_head_start"))
    return HouseRules(tuple(map(int, split(head_start))), second_chance, together)
