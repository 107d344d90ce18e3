"""A game's history in words, one line to a turn."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from rich.text import Text

from cluejr.cli.terminal.names import Names
from cluejr.cli.terminal.plain import plain
from cluejr.rules.actions import END, Accuse, Move
from cluejr.rules.game import View
from cluejr.rules.state import Event
from cluejr.text import say


class Turn(NamedTuple):
    number: int
    """A seat's head start is told as turn 0."""
    seat: int
    events: list[Event]


def turns(view: View) -> list[Turn]:
    found: list[Turn] = []
    head_start, number = sum(view.house_rules.head_starts), 1
    for step, event in enumerate(view.history):
        key = (0 if step < head_start else number, event.seat)
        if not found or found[-1][:2] != key:
            found.append(Turn(*key, []))
        found[-1].events.append(event)
        number += event.action is END or isinstance(event.action, Accuse)
    return found


def tell(
    names: Names, view: View, turn: Turn, secrets: Mapping[str, str], ids: bool = False
) -> Text:
    """One turn. What was under a piece is told only if it is among `secrets`.

    With `ids`, a move names its spaces.
    """
    line = names.badge(view.players[turn.seat])
    clauses = list(_clauses(names, view, turn, secrets, ids))
    return Text.assemble(line, " ", Text(", ").join(clauses), ".")


def ending(names: Names, view: View) -> Iterator[Text]:
    if view.outcome and view.deal:
        winners, reason = view.outcome
        key = "team_solved" if len(winners) > 1 else reason
        who = names.piece(view.players[winners[0]]) if winners else ""
        yield plain(say(f"terminal.ending_{key}", who=who), "bold green" if winners else "bold red")
        yield plain(names.answer(view.deal.answer), "bold")


def house_rules(view: View) -> Iterable[str]:
    rules = view.house_rules
    if any(rules.head_starts):
        yield say("terminal.rule_head_start", peeks=", ".join(map(str, rules.head_starts)))
    if rules.together:
        yield say("terminal.rule_together", count=rules.turns)
    elif rules.second_chance:
        yield say("terminal.rule_second_chance")


def _clauses(
    names: Names, view: View, turn: Turn, secrets: Mapping[str, str], ids: bool
) -> Iterator[Text]:
    last_roll = None
    for event in turn.events:
        action = event.action
        if isinstance(action, Accuse):
            yield Text(say(_verdict(view, event), **names.parts(action)))
            return
        if event.roll is not None:
            face = event.roll if isinstance(event.roll, int) else say(f"terminal.{event.roll}")
            yield Text(say("terminal.rolls", face=face))
        elif action is END and isinstance(last_roll, int):
            yield Text(say("terminal.cannot_move"))
        elif isinstance(action, Move):
            own = view.case.rules.move == "own"
            key = "terminal.walks" if own else "terminal.moves"
            where = say("terminal.from_to", origin=event.origin, end=action.space)
            yield Text(say(key, pawn=names.piece(action.pawn)) + f" {where}" * ids)
        if piece := event.lifted:
            if piece in secrets:
                label = (names.under(piece, secrets[piece]), "bold magenta")
                yield Text.assemble(say("terminal.finds", piece=names.the(piece)), " ", label)
            else:
                yield Text(say("terminal.looks", piece=names.the(piece)))
        last_roll = event.roll


def _verdict(view: View, event: Event) -> str:
    if event.correct:
        return "terminal.accuses_rightly"
    if view.house_rules.together:
        return "terminal.accuses_for_team"
    return (
        "terminal.accuses_and_rests" if view.house_rules.second_chance else "terminal.accuses_out"
    )
