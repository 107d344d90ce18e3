"""What the menus call each action. No two places in a menu read alike."""

from rich.text import Text

from cluejr.cli.terminal.names import Names
from cluejr.coach import hint
from cluejr.rules.actions import Accuse, Action, Move, Peek, parse_action
from cluejr.rules.game import View
from cluejr.text import say


def label(names: Names, view: View, action: Action) -> Text:
    if isinstance(action, Peek):
        name, seen = names.piece(action.piece), action.piece in view.notepad.sightings
        return Text(say("terminal.seen", name=name), "dim") if seen else Text(name)
    if isinstance(action, Accuse):
        return Text(say("terminal.do_solve", **names.parts(action)))
    if not isinstance(action, Move):
        return Text(say(f"terminal.do_{action}"))
    board = view.case.board
    space = board.spaces[action.space]
    if space.furniture:
        door = f" {space.id}" * (len(board.spaces_of(space.furniture)) > 1)
        return label(names, view, Peek(space.furniture)) + door
    if space.kind == "white":
        return Text(say("terminal.white_space", space=space.id))
    steps = board.distances(space.id)
    clues = (clue for clue in board.spaces.values() if clue.kind != "plain")
    clue = min(clues, key=lambda clue: steps[clue.id])
    near = names.piece(clue.furniture) if clue.furniture else say("terminal.white")
    return Text(say("terminal.plain_space", space=space.id, steps=steps[clue.id], near=near))


def advice(names: Names, view: View) -> Text:
    """A good action for the seat to move, as the menu calls it, and why."""
    given = hint(view)
    assert given
    action = parse_action(given["action"])
    choice = label(names, view, action).plain
    if isinstance(action, Move) and view.case.rules.move == "any":
        choice = say("terminal.hint_pawn", pawn=names.piece(action.pawn), choice=choice)
    why = say(f"terminal.why_{given['why']}", piece=given["piece"] and names.the(given["piece"]))
    return Text(say("terminal.hint", choice=choice, why=why), "green")
