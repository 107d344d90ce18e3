"""The options that several commands share."""

import os
import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from cluejr.case.case import Case as LoadedCase
from cluejr.case.case import TableRules
from cluejr.files import BUILT_IN
from cluejr.rules.house_rules import HouseRules
from cluejr.text import say

CASE_HELP = f"{', '.join(BUILT_IN)} or a case file."
BOT_HELP = (
    "random, rookie, detective, master, or your own: module:Class or ./file.py:Class(key=value)."
)
FAILURES = Path("cluejr-failures")
_PANEL = "House rules (left out, each is as the case has it)"

Case = Annotated[str, typer.Option(help=CASE_HELP)]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same report.")]
Jobs = Annotated[
    int | None, typer.Option(min=1, help="Worker processes.", show_default="one to a core")
]
Json = Annotated[bool, typer.Option("--json", help="Print the report as JSON.")]
Patience = Annotated[float, typer.Option(help="Seconds that a bot may take to choose.")]
Failures = Annotated[
    Path, typer.Option(help="The folder for records of games in which a bot failed.")
]
Records = Annotated[Path | None, typer.Option(help="A folder in which to save the games.")]
Keep = Annotated[
    str, typer.Option(help="Which games to save: all, or the first bot's wins or losses.")
]

HeadStart = Annotated[
    str,
    typer.Option(
        metavar="3,0",
        help="Free peeks before the first roll: one number for all, or one for each player.",
        rich_help_panel=_PANEL,
        show_default=False,
    ),
]
SecondChance = Annotated[
    bool | None,
    typer.Option(
        "--second-chance/--no-second-chance",
        show_default=False,
        help="A wrong accuser misses a turn and stays in.",
        rich_help_panel=_PANEL,
    ),
]
Together = Annotated[
    bool | None,
    typer.Option(
        "--together/--no-together",
        show_default=False,
        help="All share a notepad, and win or lose as a team.",
        rich_help_panel=_PANEL,
    ),
]


def split(names: str) -> list[str]:
    return names.replace(",", " ").split()


def look_here_for(bots: str) -> None:
    """A bot's module may be in the current folder."""
    if ":" in bots and os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())


def bots(names: str) -> list[str]:
    """Like `split`, but a bot's parameters stay with it, and a file's path may have spaces."""
    look_here_for(names)
    found, depth, spaces_split = [""], 0, ".py:" not in names
    for token in re.findall(r"""'[^']*'|"[^"]*"|.""", names, re.DOTALL):
        depth += (token == "(") - (token == ")")
        if depth <= 0 and (token == "," or (token.isspace() and spaces_split)):
            found.append("")
        else:
            found[-1] += token
    return [name.strip() for name in found if name.strip()]


def house_rules(
    case: LoadedCase, head_start: str, second_chance: bool | None, together: bool | None
) -> HouseRules:
    """The case's rules, as changed by the options that were given. Raises `ValueError`."""
    rules = case.house_rules or TableRules()
    if not all(peeks.isdecimal() for peeks in split(head_start)):
        raise ValueError(say("terminal.bad_head_start"))
    peeks = tuple(map(int, split(head_start))) or (rules.head_start,)
    return HouseRules(
        peeks[0] if len(peeks) == 1 else peeks,
        rules.second_chance if second_chance is None else second_chance,
        rules.together if together is None else together,
        endless=rules.endless,
    )
