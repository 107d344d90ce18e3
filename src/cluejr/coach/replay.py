"""A whole game as frames for the page to step through, secrets included."""

from typing import NotRequired, TypedDict

from cluejr.case.case import DieFace
from cluejr.coach.scene import GameOutcome, game_outcome
from cluejr.coach.sheet import Mark, marks
from cluejr.rules.actions import END, Accuse, Move
from cluejr.rules.game import Game, View
from cluejr.rules.notepad import Notepad
from cluejr.rules.state import Event


class ReplayStep(TypedDict):
    seat: int
    roll: DieFace | None
    lifted: str | None
    under: str | None
    pawn: NotRequired[str]
    route: NotRequired[list[str]]
    accusation: NotRequired[list[str]]
    correct: NotRequired[bool | None]


class ReplayFrame(TypedDict):
    turn: int
    step: ReplayStep | None
    positions: dict[str, str]
    notepads: list[int]


class ReplayNotepad(TypedDict):
    marks: dict[str, Mark]
    lifted: list[str]
    solutions: int


class Replay(TypedDict):
    players: list[str]
    outcome: GameOutcome | None
    answer: list[str] | None
    frames: list[ReplayFrame]
    notepads: list[ReplayNotepad]


def replay(game: Game) -> Replay:
    """One frame for the start, and one for each step but the end of a turn.

    A frame names each seat's notepad by its place in `notepads`, as few steps change one.
    """
    deal, last = game.record()["deal"], game.view(None)
    again = Game(game.case, game.players, deal=deal, house_rules=game.house_rules)
    notepads: list[ReplayNotepad] = []
    shown: list[Notepad | None] = [None] * len(game.players)
    places = [0] * len(game.players)

    def frame(turn: int, step: ReplayStep | None) -> ReplayFrame:
        # The last step would show everyone the whole deal, and not what each had found.
        for seat in range(len(places)) if not again.outcome else ():
            if (notepad := again.view(seat).notepad) is not shown[seat]:
                shown[seat], places[seat] = notepad, len(notepads)
                notepads.append(_notepad(notepad))
        positions = again.view(None).positions
        return {"turn": turn, "step": step, "positions": positions, "notepads": [*places]}

    frames = [frame(0, None)]
    for event in last.history:
        turn = again.turn
        again.replay(event.action, event.roll)
        if event.action is not END:
            frames.append(frame(turn, _step(again.view(None), event, deal["under"])))
    return {
        "players": list(last.players),
        "outcome": game_outcome(last),
        "answer": list(last.deal.answer) if last.deal else None,
        "frames": frames,
        "notepads": notepads,
    }


def _notepad(notepad: Notepad) -> ReplayNotepad:
    return {
        "marks": marks(notepad),
        "lifted": list(notepad.sightings),
        "solutions": len(notepad.solutions()),
    }


def _step(after: View, event: Event, under: dict[str, str]) -> ReplayStep:
    action = event.action
    found = event.lifted and under[event.lifted]
    step = ReplayStep(seat=event.seat, roll=event.roll, lifted=event.lifted, under=found)
    if isinstance(action, Move) and event.origin:
        blocked = () if after.case.rules.pass_through else after.positions.values()
        route = [event.origin, *after.case.board.route(event.origin, action.space, blocked)]
        return {**step, "pawn": action.pawn, "route": route}
    if isinstance(action, Accuse):
        return {**step, "accusation": list(action), "correct": event.correct}
    return step
