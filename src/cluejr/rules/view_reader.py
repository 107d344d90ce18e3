"""From `View.to_dict` back to a view. The history is played again, so nothing is taken on trust."""

from collections.abc import Mapping
from typing import Any, TypeVar

from cluejr.case.case import Case
from cluejr.case.fields import quote
from cluejr.rules.actions import END, ROLL, Accuse, Move, Peek, parse_action
from cluejr.rules.arguments import as_face, read_players
from cluejr.rules.deal import Deal
from cluejr.rules.history import History
from cluejr.rules.house_rules import HouseRules
from cluejr.rules.notepad import Notepad
from cluejr.rules.state import Packed, State
from cluejr.rules.turn import Referee, Transition
from cluejr.rules.view import BaseView

V = TypeVar("V", bound=BaseView)


def read_view(cls: type[V], data: Mapping[str, Any], case: Case) -> V:
    """Raises `ValueError`."""
    try:
        if data["case"] != case.id:
            raise ValueError(f"This is a view of {quote(data['case'])}, not of {quote(case.id)}.")
        view = _build(cls, data, case)
        for key, value in view.to_dict().items():
            if data[key] != value:
                raise ValueError(f"This view's {quote(key)} does not follow from its history.")
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError(f"This is not a view, as to_dict gives it ({error!r}).") from error
    return view


def _build(cls: type[V], data: Mapping[str, Any], case: Case) -> V:
    players, seat = read_players(case, data["players"]), data["seat"]
    if seat is not None and not (type(seat) is int and 0 <= seat < len(players)):
        raise ValueError(f"There is no seat {quote(seat)}.")
    referee = Referee(case, players, HouseRules(**data["house_rules"]))
    packed, events = referee.opening(), []
    for step in data["history"]:
        packed, event, _ = _replay(referee, packed, step)
        events.append(event)
    state, history = State(*packed), History(events, len(events))
    if state.phase == "over":
        deal = Deal.checked(case, data["deal"])
        return cls(referee, state, history, seat, deal.notepad(case), deal)

    seen = data["notepad"]["sightings"]
    sightings = {piece: seen[piece] for piece in (() if seat is None else state.lifted[seat])}
    notepad = Notepad(case, sightings, state.standing.wrong)
    possible = not notepad.contradiction()
    if seat in state.standing.out:
        white, yellow = data["notepad"]["middle"]
        possible &= white in notepad.whites and yellow in notepad.yellows
        notepad = Notepad(case, sightings, state.standing.wrong, (white, yellow))
    if not possible or notepad.contradiction():
        raise ValueError("No deal could have shown what this view's notepad holds.")
    return cls(referee, state, history, seat, notepad, None)


def _replay(referee: Referee, state: Packed, step: Mapping[str, Any]) -> Transition:
    action = parse_action(step["action"])
    if action in referee.legal_actions(state):
        if action is ROLL and (face := as_face(referee.case, step["roll"])):
            return referee.roll(state, face)
        if action is END:
            return referee.end(state)
        if isinstance(action, Move):
            return referee.move(state, action)
        if isinstance(action, Peek):
            return referee.peek(state, action)
        if isinstance(action, Accuse):
            return referee.accuse(state, action, correct=step["correct"] is True)
    raise ValueError(f"In this view's history, {quote(str(action))} could not have been played.")
