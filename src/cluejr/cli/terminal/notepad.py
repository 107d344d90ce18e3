"""One seat's notepad, marked for them."""

from collections.abc import Collection, Mapping

from rich.console import Group
from rich.constrain import Constrain
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from cluejr.cli.terminal.names import Names
from cluejr.cli.terminal.plain import plain
from cluejr.rules.notepad import Notepad
from cluejr.text import say

NOTEPAD_WIDTH = 32


def draw_notepad(names: Names, notepad: Notepad, width: int) -> Constrain:
    case = names.case
    who = _list(
        say("terminal.who"), {id: names.piece(id) for id in case.characters}, notepad.suspects
    )
    whites = _list(case.white.name, _labels(names, "white", case.white.labels), notepad.whites)
    yellows = _list(case.yellow.name, _labels(names, "yellow", case.yellow.labels), notepad.yellows)
    # Furniture is never the answer: it is crossed off as it is lifted.
    furniture = {id: names.piece(id) for id in case.furniture}
    unlifted = _list(say("terminal.furniture"), furniture, notepad.unlifted, circle=False)
    sheet = Table.grid(padding=(0, 1), expand=True)
    sheet.add_column(no_wrap=True)
    sheet.add_column(no_wrap=True)
    sheet.add_row(who, whites)
    sheet.add_row(yellows, unlifted)
    left = say("terminal.answers_left", count=len(notepad.solutions()))
    title = Text.assemble((say("terminal.notepad"), "bold"), " · ", left)
    return Constrain(Group(Rule(title, style="yellow"), sheet), width)


def marked(name: str, id: str, still_open: Collection[str], circle: bool = True) -> Text:
    if id not in still_open:
        return Text.assemble(("✗ ", "red"), (name, "dim strike"))
    if circle and len(still_open) == 1:
        return Text(f"✓ {name}", "bold green")
    return Text.assemble(("· ", "dim"), name)


def _labels(names: Names, group: str, ids: Collection[str]) -> dict[str, str]:
    return {id: names.of(group, id) for id in ids}


def _list(
    heading: str, entries: Mapping[str, str], still_open: Collection[str], circle: bool = True
) -> Group:
    lines = (marked(name, id, still_open, circle) for id, name in entries.items())
    return Group(plain(heading.upper(), "bold cyan"), *lines)
