"""Every transition of the game.

    head-start ─▶ roll ─┬─ number ─▶ move ─┬──────────────────────▶ end ─▶ the next seat's roll
                        │                  └─ white, any pawn ─┐     ▲
                        ├─ white ──────────────────────▶ peek-pawn ──┤
                        └─ yellow ────────────────▶ peek-furniture ──┘

Invariants:
- A step is pure: the die's face and an accusation's verdict are handed in, and no state changes.
- No state or event holds a secret.
- Until the game is over, the seat to move is in, and has an option that is not an accusation.
- No two pawns share a space.
"""

from collections.abc import Sequence
from typing import Self

from cluejr.case.case import Case, DieFace
from cluejr.rules.actions import NO_ACTIONS, Accuse, Actions, Move, Peek
from cluejr.rules.house_rules import WRONG_ACCUSATION_COST, HouseRules
from cluejr.rules.lookups import lookups_of
from cluejr.rules.state import PHASE, Event, Outcome, Packed, Phase, Standing, State

Transition = tuple[Packed, Event, Actions]
"""The next state, what everyone saw, and the actions that are then legal."""

# A named tuple's own constructor is Python code, and slow.
_make = tuple.__new__


class Referee:
    """The rules, for one case, one set of players and their house rules. It knows no secret."""

    __slots__ = ("_lookups", "_pawns", "case", "house_rules", "players")

    def __init__(self, case: Case, players: Sequence[str], house_rules: HouseRules) -> None:
        self.case = case
        self.players = tuple(players)
        self.house_rules = house_rules
        self._lookups = lookups_of(case)
        self._pawns = [self._lookups.movable[character] for character in players]

    def __reduce__(self) -> tuple[type[Self], tuple[Case, tuple[str, ...], HouseRules]]:
        return type(self), (self.case, self.players, self.house_rules)  # a copy shares the lookups

    def opening(self) -> Packed:
        head_start = enumerate(self.house_rules.head_starts)
        owed = tuple([seat for seat, peeks in head_start for _ in range(peeks)])
        standing = Standing(peeks_owed=owed, last_turn=self.house_rules.turns)
        return _before_first_roll(self.case.starts, ((),) * len(self.players), standing)

    def options(self, state: Packed) -> Actions:
        """Every legal action but the accusations."""
        seat, phase, roll, _, positions, _, _ = state
        if phase != "move":
            return self._lookups.options[phase]
        assert isinstance(roll, int)
        return Actions(self._lookups.moves(self._pawns[seat], roll, positions))

    def legal_actions(self, state: Packed) -> Actions:
        """The state's options, then any accusations."""
        if (phase := state[PHASE]) != "move":
            return self._lookups.legal[phase]
        return Actions(self.options(state) + self._lookups.accusations[phase])

    def may_accuse(self, state: Packed) -> bool:
        return bool(self._lookups.accusations[state[PHASE]])

    def roll(self, state: Packed, face: DieFace) -> Transition:
        seat, _, _, turn, positions, lifted, standing = state
        lookups = self._lookups
        phase: Phase
        if type(face) is not int:
            phase = "peek-furniture" if face == "yellow" else "peek-pawn"
            legal = lookups.legal[phase]
        elif moves := lookups.moves(self._pawns[seat], face, positions):
            phase, join = "move", lookups.with_accusations
            legal = join(tuple(moves)) if join else _make(Actions, moves)
        else:
            phase, legal = "end", lookups.legal["end"]
        state = seat, phase, face, turn, positions, lifted, standing
        return state, lookups.rolled[seat][face], legal

    def move(self, state: Packed, move: Move) -> Transition:
        seat, _, roll, turn, positions, lifted, standing = state
        pawn, space, piece, phase, legal = self._lookups.landings[move]
        if piece and piece not in lifted[seat]:
            lifted = self._show(lifted, seat, piece)
        moved = [*positions]
        moved[pawn] = space
        event = _make(Event, (seat, move, None, positions[pawn], piece, None))
        return (seat, phase, roll, turn, tuple(moved), lifted, standing), event, legal

    def peek(self, state: Packed, peek: Peek) -> Transition:
        seat, phase, roll, turn, positions, lifted, standing = state
        if peek.piece not in lifted[seat]:
            lifted = self._show(lifted, seat, peek.piece)
        event = self._lookups.peeked[seat][peek]
        if phase == "head-start":
            standing = standing._replace(peeks_owed=standing.peeks_owed[1:])
            state = _before_first_roll(positions, lifted, standing)
            return state, event, self.legal_actions(state)
        state = seat, "end", roll, turn, positions, lifted, standing
        return state, event, self._lookups.legal["end"]

    def end(self, state: Packed) -> Transition:
        seat, _, _, turn, positions, lifted, standing = state
        event = self._lookups.ended[seat]
        if standing.last_turn is not None and turn >= standing.last_turn:
            return _over(State(*state), Outcome((), "out-of-turns")), event, NO_ACTIONS
        while True:
            seat = (seat + 1) % len(lifted)
            if seat in standing.resting:
                standing = standing._replace(resting=standing.resting - {seat})
            elif seat not in standing.out:
                state = seat, "roll", None, turn + 1, positions, lifted, standing
                return state, event, self._lookups.legal["roll"]

    def accuse(self, packed: Packed, accusation: Accuse, correct: bool) -> Transition:
        state = State(*packed)
        seat, seats = state.seat, range(len(self.players))
        event = Event(seat, accusation, correct=correct)
        if correct:
            winners = tuple(seats) if self.house_rules.together else (seat,)
            return _over(state, Outcome(winners, "solved")), event, NO_ACTIONS

        lifted = state.lifted
        standing = state.standing._replace(wrong=state.standing.wrong | {accusation})
        if standing.last_turn is not None:
            standing = standing._replace(last_turn=standing.last_turn - WRONG_ACCUSATION_COST + 1)
        elif self.house_rules.second_chance:
            standing = standing._replace(resting=standing.resting | {seat})
        else:
            standing = standing._replace(out=standing.out | {seat})
            event = event._replace(lifted=accusation.who)
            if accusation.who not in lifted[seat]:
                lifted = self._show(lifted, seat, accusation.who)
        state = state._replace(lifted=lifted, standing=standing)
        still_in = tuple(other for other in seats if other not in standing.out)
        if len(still_in) == 1:
            return _over(state, Outcome(still_in, "last-one-in")), event, NO_ACTIONS
        passed_on, _, legal = self.end(state)
        return passed_on, event, legal

    def _show(
        self, lifted: tuple[tuple[str, ...], ...], seat: int, piece: str
    ) -> tuple[tuple[str, ...], ...]:
        seen = (*lifted[seat], piece)
        if self.house_rules.together:
            return (seen,) * len(lifted)
        shown = [*lifted]
        shown[seat] = seen
        return tuple(shown)


def _before_first_roll(
    positions: tuple[str, ...], lifted: tuple[tuple[str, ...], ...], standing: Standing
) -> State:
    if standing.peeks_owed:
        return State(standing.peeks_owed[0], "head-start", None, 0, positions, lifted, standing)
    return State(0, "roll", None, 1, positions, lifted, standing)


def _over(state: State, outcome: Outcome) -> State:
    return state._replace(phase="over", standing=state.standing._replace(outcome=outcome))
