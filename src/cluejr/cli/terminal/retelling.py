"""A whole record, told from the deal to its last step, or to some turn."""

from collections.abc import Iterator

from rich.text import Text

from cluejr.cli.terminal.names import Names
from cluejr.cli.terminal.plain import plain
from cluejr.cli.terminal.story import ending, house_rules, tell, turns
from cluejr.rules.actions import Accuse
from cluejr.rules.game import Game, View
from cluejr.text import say


def retell(game: Game, secrets: bool, until: int | None = None) -> Iterator[Text]:
    """With `secrets`, also what each player found, and how few answers that left them."""
    names, view, deal = Names(game.case), game.view(None), game.record()["deal"]
    yield plain(game.case.title, "bold")
    yield Text("  ").join(map(names.badge, game.players))
    yield from map(Text, house_rules(view))
    yield Text()

    again = Game(game.case, game.players, deal=deal, house_rules=game.house_rules)
    left = [len(game.case.accusations)] * len(game.players)
    for turn in turns(view):
        if until is not None and turn.number > until:
            return
        number = Text(f"{turn.number or '':>3} ", "dim")
        line = Text.assemble(
            number, tell(names, view, turn, deal["under"] if secrets else {}, ids=True)
        )
        for event in turn.events:
            again.replay(event.action, event.roll)
        if secrets and not isinstance(turn.events[-1].action, Accuse) and not again.outcome:
            before, left[turn.seat] = left[turn.seat], len(again.view(turn.seat).solutions())
            if left[turn.seat] < before:
                line.append(f" ({say('terminal.answers_left', count=left[turn.seat])})", "dim")
        yield line

    yield Text()
    yield from ending(names, view)
    if view.to_move is not None:
        who = names.piece(view.players[view.to_move])
        yield Text(say("terminal.unfinished", who=who, count=len(view.history)), "bold")
        if not secrets:
            yield Text(say("terminal.secrets_kept"), "dim")


def after_turn(game: Game, number: int, seat: int | None) -> View:
    """A seat's view as a turn ends. A step that ends the game is left out, as it shows all."""
    events = [
        event for turn in turns(game.view(None)) if turn.number <= number for event in turn.events
    ]
    if game.outcome and len(events) == len(game.view(None).history):
        events.pop()
    again = Game(game.case, game.players, deal=game.record()["deal"], house_rules=game.house_rules)
    for event in events:
        again.replay(event.action, event.roll)
    return again.view(seat)
