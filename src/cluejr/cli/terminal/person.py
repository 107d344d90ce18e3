"""A person at the keyboard, asked for one action at a time. Like a bot, it has only a view."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Literal

from rich.text import Text

from cluejr.cli.terminal.keyboard import Choice, Keyboard
from cluejr.cli.terminal.labels import advice, label
from cluejr.cli.terminal.names import Names
from cluejr.cli.terminal.notepad import marked
from cluejr.cli.terminal.plain import plain
from cluejr.rules.actions import Accuse, Action, Move
from cluejr.rules.game import View
from cluejr.rules.leads import glow
from cluejr.text import say

Show = Callable[[View, Mapping[str, int]], None]
"""Draws the screen, with numbers on some spaces."""
_Pick = Action | Literal["guess", "back"]


class Person:
    """The first choice is always sensible: a lead to a clue, or the answer once it is sure."""

    def __init__(self, names: Names, keyboard: Keyboard, show: Show) -> None:
        self._names = names
        self._keyboard = keyboard
        self._show = show

    def choose(self, view: View) -> Action:
        while True:
            pick = self._pick(view)
            if pick == "guess":
                pick = self._accuse(view)
            if not isinstance(pick, str):
                return pick

    def _pick(self, view: View) -> _Pick:
        options, notepad = tuple(view.options()), view.notepad
        pawns = view.positions.values()
        best = glow(view.case, options, notepad.needed, pawns) if notepad.needed else []
        if len(best) == len(options):
            best = []
        options = (*best, *(option for option in options if option not in best))
        choices = [Choice[_Pick](_star(label(self._names, view, o), o in best), o) for o in options]
        if view.phase == "move" and view.case.rules.move == "any":
            return self._pick_pawn_first(view, choices, best)
        question = f"terminal.ask_{view.phase}"
        return self._ask(view, question, self._with_accusing(view, choices), len(options) == 1)

    def _pick_pawn_first(
        self, view: View, moves: Sequence[Choice[_Pick]], best: Sequence[Action]
    ) -> _Pick:
        by_pawn: dict[str, list[Choice[_Pick]]] = {}
        for choice in moves:
            if isinstance(choice.value, Move):
                by_pawn.setdefault(choice.value.pawn, []).append(choice)
        pawns = [
            Choice(_star(self._names.badge(pawn), choices[0].value in best), choices[0].value)
            for pawn, choices in by_pawn.items()
        ]
        pick = self._ask(view, "terminal.ask_pawn", self._with_accusing(view, pawns), numbers=False)
        if not isinstance(pick, Move):
            return pick
        return self._ask(view, "terminal.ask_move", [*by_pawn[pick.pawn], _back()])

    def _with_accusing(self, view: View, choices: list[Choice[_Pick]]) -> list[Choice[_Pick]]:
        if not view.may_accuse:
            return choices
        if answer := view.notepad.answer:
            solve = Text(label(self._names, view, answer).plain, "bold green")
            return [Choice(_star(solve, True), answer), *choices]
        return [*choices, Choice(Text(say("terminal.do_accuse")), "guess")]

    def _accuse(self, view: View) -> _Pick:
        case, names, parts = view.case, self._names, []
        for group, heading, ids, still_open in (
            ("characters", say("terminal.who"), case.characters, view.notepad.suspects),
            ("white", case.white.name, case.white.labels, view.notepad.whites),
            ("yellow", case.yellow.name, case.yellow.labels, view.notepad.yellows),
        ):
            choices = [Choice(marked(names.of(group, id), id, still_open), id) for id in ids]
            self._show(view, {})
            question = plain(say("terminal.ask_part", part=heading), "bold")
            part = self._keyboard.choose(question, [*choices, Choice(_back().label, "")])
            if not part:
                return "back"
            parts.append(part)
        accusation = Accuse(*parts)
        confirm = label(names, view, accusation)
        return self._ask(view, "terminal.ask_sure", [Choice(confirm, accusation), _back()])

    def _ask(
        self,
        view: View,
        key: str,
        choices: Sequence[Choice[_Pick]],
        enter: bool = False,
        numbers: bool = True,
    ) -> _Pick:
        picks = enumerate((choice.value for choice in choices), start=1)
        self._show(view, {pick.space: n for n, pick in picks if numbers and isinstance(pick, Move)})
        question = say(key, roll=view.roll, count=view.peeks_left)
        who = self._names.badge(view.players[view.seat or 0])
        prompt, hint = Text.assemble(who, ", ", question), partial(advice, self._names, view)
        return self._keyboard.choose(prompt, choices, enter=enter, hint=hint)


def _star(text: Text, starred: bool) -> Text:
    return Text.assemble(text, (" ★", "yellow")) if starred else text


def _back() -> Choice[_Pick]:
    return Choice(Text(say("terminal.do_back"), "dim"), "back")
