"""A whole screen of the game, drawn from one view: a spectator's shows no secret."""

from collections.abc import Iterator, Mapping

from rich.console import ConsoleDimensions, Group, RenderableType
from rich.table import Table
from rich.text import Text

from cluejr.cli.terminal.board import WHITE_SPACE, board_width, draw_board
from cluejr.cli.terminal.names import Names
from cluejr.cli.terminal.notepad import NOTEPAD_WIDTH, draw_notepad
from cluejr.cli.terminal.plain import plain
from cluejr.cli.terminal.story import ending, tell, turns
from cluejr.rules.game import View
from cluejr.text import say

_WIDEST_NOTEPAD = 40
_ROOMY = 30
"""Rows enough for blank lines, and for a whole round of news."""


def screen(
    names: Names, view: View, size: ConsoleDimensions, numbers: Mapping[str, int]
) -> Iterator[RenderableType]:
    roomy = size.height >= _ROOMY
    gap = [""] * roomy
    yield _title(view, size.width)
    yield from gap
    yield board_and_notepad(names, view, size.width, numbers)
    yield from gap
    whole_round = roomy or view.phase in ("roll", "head-start")
    yield from _news(names, view, len(view.players) if whole_round else 2)
    yield from gap


def _title(view: View, width: int) -> Text:
    facts = [say("terminal.turn", turn=view.turn) if view.turn else say("terminal.head_start")]
    if view.turns_left is not None and not view.outcome:
        facts.append(say("terminal.turns_left", count=view.turns_left))
    title = Text.assemble(plain(view.case.title, "bold"), (f" · {' · '.join(facts)}", "dim"))
    question = plain(f" · {view.case.display.question}", "dim")
    if view.case.display.question and title.cell_len + question.cell_len <= width:
        title.append(question)
    return title


def board_and_notepad(
    names: Names, view: View, width: int, numbers: Mapping[str, int], ids: bool = False
) -> RenderableType:
    key = Text.assemble(WHITE_SPACE, " ", (say("terminal.key"), "dim"))
    board = Group(draw_board(names, view.positions, width, numbers, ids), *([] if ids else [key]))
    if view.seat is None:
        return board
    spare = width - board_width(names, width) - 1
    if spare < NOTEPAD_WIDTH:
        return Group(draw_notepad(names, view.notepad, _WIDEST_NOTEPAD), board)
    margin = min(spare - NOTEPAD_WIDTH, 2)
    table = Table.grid()
    table.add_column(width=width - spare + margin)
    table.add_column(width=min(spare - margin, _WIDEST_NOTEPAD))
    table.add_row(board, draw_notepad(names, view.notepad, _WIDEST_NOTEPAD))
    return table


def _news(names: Names, view: View, count: int) -> Iterator[Text]:
    """The last few turns, with what this seat saw for itself."""
    for turn in turns(view)[-count:]:
        mine = turn.seat == view.seat or view.house_rules.together or view.outcome
        yield tell(names, view, turn, view.notepad.sightings if mine else {})
    yield from ending(names, view)
