"""`Game`: a thin shell round the referee, which owns the secrets (deal and dice) and the log.

`View` is here too, because a game gives views and a view samples games.
"""

from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from numbers import Integral
from random import Random
from typing import Any, Self

from cluejr.case.case import Case, DieFace
from cluejr.case.errors import Problem
from cluejr.case.fields import quote
from cluejr.rules.actions import END, ROLL, Accuse, Action, Actions, Move, Peek, parse_action
from cluejr.rules.arguments import (
    CaseSource,
    as_case,
    as_face,
    no_such_face,
    read_players,
    read_rolls,
    read_seed,
)
from cluejr.rules.countdown import team_turns
from cluejr.rules.deal import Deal
from cluejr.rules.diagram import draw
from cluejr.rules.dice import SYSTEM, Dice, HashedDice, SeededDice, SystemDice
from cluejr.rules.errors import IllegalAction, RecordError
from cluejr.rules.history import History
from cluejr.rules.house_rules import GivenRules, HouseRules, rules_for
from cluejr.rules.notepad import Notepad
from cluejr.rules.record import Record, RecordData, step_error
from cluejr.rules.refusals import why_not
from cluejr.rules.state import LIFTED, PHASE, SEAT, STANDING, TURN, Event, Outcome, Packed, State
from cluejr.rules.turn import Referee
from cluejr.rules.view import BaseView
from cluejr.rules.view_reader import read_view

_make = tuple.__new__  # a named tuple's own constructor is slow
_among = tuple.__contains__  # without the reading of notation that `Actions` adds
_SYSTEM_DICE = SystemDice()
_NO_ROLLS = ()


class View(BaseView):
    """All that one seat may know, and nothing else."""

    __slots__ = ()

    @classmethod
    def from_dict(cls, data: Mapping[str, Any], case: CaseSource) -> Self:
        """The view that `to_dict` gave. Raises `ValueError`."""
        return read_view(cls, data, as_case(case))

    def sample(self, rng: Random) -> "Game":
        """A game at this position, with any deal that this seat cannot rule out, and new dice."""
        if not isinstance(rng, Random):
            raise ValueError("rng must be a random.Random.")
        deal = self.deal or Deal.agreeing_with(self.notepad, rng)
        return Game.resumed(self._referee, self.state, self.history, deal, rng.getrandbits(64))

    def _repr_svg_(self) -> str:
        """How a notebook shows it."""
        return draw(self)


class Game:
    """One game, from the deal to the last accusation.

    `players` is a number, or the characters in seat order; seat 0 starts. Without a `seed`, deal
    and dice come from the system's randomness. `deal` and `rolls` script the deal and first rolls.
    Without `house_rules`, those of the case apply.
    """

    def __init__(
        self,
        case: CaseSource,
        players: int | Sequence[str],
        *,
        seed: int | None = None,
        deal: Mapping[str, Any] | None = None,
        rolls: Iterable[DieFace] = _NO_ROLLS,
        house_rules: GivenRules = None,
    ) -> None:
        case = as_case(case)
        characters = read_players(case, players)
        random = None if seed is None else Random(read_seed(seed))
        scripted = [] if rolls is _NO_ROLLS else read_rolls(case, rolls)
        dealt = Deal.shuffled(case, random or SYSTEM) if deal is None else Deal.checked(case, deal)
        referee = Referee(case, characters, _settle(case, characters, house_rules))
        dice = SeededDice(random) if random else _SYSTEM_DICE
        self._start(referee, referee.opening(), None, dealt, dice)
        self._rolls += reversed(scripted)

    def _start(
        self,
        referee: Referee,
        state: Packed,
        earlier: History | None,
        deal: Deal,
        dice: Dice,
        legal: Actions | None = None,
    ) -> None:
        self._referee, self._state, self._deal, self._dice = referee, state, deal, dice
        self._legal = legal or referee.legal_actions(state)
        self._rolls: list[DieFace] = []
        """The next rolls, last first."""
        self._earlier = earlier
        """What had happened when this game was copied or sampled. `_log` has the rest."""
        self._log: list[Event] = []
        self._notepads: dict[int | None, tuple[object, object, Notepad]] = {}
        """Each seat's notepad, made again only when it has learnt something."""

    @classmethod
    def resumed(
        cls, referee: Referee, state: State, history: History, deal: Deal, seed: int
    ) -> Self:
        """For `View.sample`: a game that goes on from `state`."""
        game = object.__new__(cls)
        game._start(referee, state, history, deal, HashedDice(seed))
        return game

    @classmethod
    def from_record(cls, record: object) -> Self:
        """The game that a record tells of, ready to go on with fresh dice."""
        case, players, house_rules, deal, steps = Record.read(record)
        try:
            game = cls(case, players, deal=deal.to_dict(), house_rules=house_rules)
        except ValueError as error:
            raise RecordError(Problem("players", str(error))) from error
        for number, (action, roll) in enumerate(steps, start=1):
            try:
                game.replay(action, roll)
            except IllegalAction as error:
                raise step_error(number, str(error)) from error
        return game

    @property
    def case(self) -> Case:
        return self._referee.case

    @property
    def players(self) -> tuple[str, ...]:
        return self._referee.players

    @property
    def house_rules(self) -> HouseRules:
        return self._referee.house_rules

    @property
    def to_move(self) -> int | None:
        """The seat to move, or None once the game is over."""
        return self._state[SEAT] if self._legal else None

    @property
    def turn(self) -> int:
        return self._state[TURN]

    @property
    def out(self) -> frozenset[int]:
        return self._state[STANDING].out

    @property
    def outcome(self) -> Outcome | None:
        return self._state[STANDING].outcome

    @property
    def winner(self) -> int | None:
        """The sole winner, if there is one."""
        outcome = self.outcome
        return outcome.winners[0] if outcome and len(outcome.winners) == 1 else None

    def legal_actions(self) -> Actions:
        """Every legal action, accusations last."""
        return self._legal

    def chance_outcomes(self) -> list[tuple[DieFace, float]]:
        """Where `roll` is legal: each different face of the die, and its probability."""
        die = self.case.die if self._state[PHASE] == "roll" else ()
        return [(face, die.count(face) / len(die)) for face in dict.fromkeys(die)]

    def play(self, action: Action | str, face: DieFace | None = None) -> None:
        """Play an action or its notation. If it is illegal, raise and change nothing.

        With `face`, a roll shows that, and the dice keep their own rolls for later.
        """
        if face is not None:
            self._choose_face(action, face)
        referee, state, legal = self._referee, self._state, self._legal
        if action is ROLL and state[PHASE] == "roll":
            transition = referee.roll(state, self._rolls.pop() if self._rolls else self._throw())
        elif action is END and state[PHASE] == "end":
            transition = referee.end(state)
        elif type(action) is Move and _among(legal, action):
            transition = referee.move(state, action)
        elif type(action) is Peek and _among(legal, action):
            transition = referee.peek(state, action)
        elif type(action) is Accuse and _among(legal, action):
            transition = referee.accuse(state, action, action == self._deal.answer)
        elif isinstance(action, str):
            self.play(parse_action(action))
            return
        else:
            raise IllegalAction(why_not(self.view(None), action))
        self._state, event, self._legal = transition
        self._log.append(event)

    def replay(self, action: Action | str, roll: DieFace | None) -> None:
        """Play one stored step: like `play`, but a roll comes up as it did the first time."""
        if isinstance(action, str):
            action = parse_action(action)
        if action is ROLL and ROLL in self._legal and roll not in self.case.die:
            faces = ", ".join(map(str, dict.fromkeys(self.case.die)))
            raise IllegalAction(f"A roll must say which face came up: {faces}.")
        self.play(action, roll)

    def copy(self, seed: int | None = None) -> Self:
        """A game that goes on from here by itself, with the same deal and dice of its own."""
        seed = read_seed(seed)
        return self._twin(_SYSTEM_DICE if seed is None else HashedDice(seed))

    def view(self, seat: int | None) -> View:
        """All that `seat` may know. None is a spectator."""
        state = _make(State, self._state)
        if seat is not None and not (type(seat) is int and 0 <= seat < len(state.lifted)):
            if isinstance(seat, Integral) and not isinstance(seat, int):
                return self.view(int(seat))
            raise ValueError(f"There is no seat {seat!r}: seats are 0 to {len(state.lifted) - 1}.")
        deal = None if self._legal else Deal(self._deal.answer, dict(self._deal.under))
        return View(self._referee, state, self._history(), seat, self.known_to(seat)[1], deal)

    def known_to(self, seat: int | None) -> tuple[Packed, Notepad]:
        """The public state and a seat's notepad: the parts of a view, at less cost than one."""
        state = self._state
        if not self._legal:
            return state, self._deal.notepad(self.case)
        lifted, standing = () if seat is None else state[LIFTED][seat], state[STANDING]
        kept = self._notepads.get(seat)
        if kept and kept[0] is lifted and kept[1] is standing:
            return state, kept[2]
        sightings = {piece: self._deal.under[piece] for piece in lifted}
        middle = self._deal.answer[1:] if seat in standing.out else None
        notepad = Notepad(self.case, sightings, standing.wrong, middle)
        self._notepads[seat] = lifted, standing, notepad
        return state, notepad

    def record(self) -> RecordData:
        """The whole game so far, secrets included, ready for JSON."""
        steps = [(str(event.action), event.roll) for event in self._history()]
        return Record(self.case, self.players, self.house_rules, self._deal, steps).to_dict()

    def __copy__(self) -> Self:
        """Like `copy`, but a seeded game's twin will roll just as it will."""
        twin = self._twin(deepcopy(self._dice))
        vars(twin).update(vars(self) | vars(twin), _rolls=self._rolls.copy())  # a subclass's too
        return twin

    def _repr_svg_(self) -> str:
        """How a notebook shows it: as a spectator sees it."""
        return self.view(None)._repr_svg_()

    def __repr__(self) -> str:
        return f"<Game of {self.case.id}: {', '.join(self.players)}; turn {self.turn}>"

    def _twin(self, dice: Dice) -> Self:
        twin = object.__new__(type(self))
        twin._start(self._referee, self._state, self._history(), self._deal, dice, self._legal)
        return twin

    def _history(self) -> History:
        if self._log or self._earlier is None:
            return History(self._log, len(self._log), self._earlier)
        return self._earlier

    def _throw(self) -> DieFace:
        """Called when `_rolls` has run out."""
        self._rolls += reversed(self._dice.more(self._referee.case.die))
        return self._rolls.pop()

    def _choose_face(self, action: Action | str, face: object) -> None:
        """Have the next roll show `face`, if `action` is a legal roll."""
        if isinstance(action, str):
            action = parse_action(action)
        if action is not ROLL:
            raise IllegalAction(f"Only a roll has a face, and this is {quote(str(action))}.")
        if ROLL in self._legal:
            if (known := as_face(self.case, face)) is None:
                raise IllegalAction(no_such_face(self.case, face))
            self._rolls.append(known)


def _settle(case: Case, players: tuple[str, ...], given: GivenRules) -> HouseRules:
    """The house rules, checked against the table, with a team's count of turns filled in."""
    rules = rules_for(case, given).for_seats(len(players))
    if rules.together and rules.turns is None:
        return replace(rules, turns=team_turns(case.bare, players, rules.head_starts))
    return rules
