"""Every transition of the game.

    head-start ─▶ roll ─┬─ number ─▶ move ─┬──────────────────────▶ end ─▶ the next seat's roll
                        │                  └─ white, any pawn ─┐     ▲
                        ├─ white ──────────────────────▶ peek-pawn ──┤
                        └─ yellow ────────────────▶ peek-furniture ──┘

Invariants:
- A step is pure: the die's face and the answer are handed in, and states are never changed.
- No state or event holds a secret. The answer decides only whether an accusation is right.
- Until the game is over, the seat to move is in, and has an option that is not an accusation.
- No two pawns share a space.
"""

from collections.abc import Sequence

from cluejr.rules.actions import END, ROLL, Accuse, Action, Move, Peek
from cluejr.rules.case import BASES, Case, Face
from cluejr.rules.house_rules import WRONG_ACCUSATION_COST, HouseRules
from cluejr.rules.state import Event, Outcome, Phase, Standing, State

Step = tuple[State, Event]

# A named tuple's own constructor is Python code, and took a third of each step's time.
_make = tuple.__new__


class Referee:
    """The rules, for one case, one set of players and their house rules. It knows no secret."""

    __slots__ = ("_accusing", "_fixed", "_pawns", "case", "house_rules", "players")

    def __init__(self, case: Case, players: Sequence[str], house_rules: HouseRules) -> None:
        self.case = case
        self.players = tuple(players)
        self.house_rules = house_rules
        self._pawns = tuple(map(case.characters.index, players))
        self._fixed: dict[Phase, tuple[Action, ...]] = {
            "head-start": case.peeks,
            "roll": (ROLL,),
            "peek-pawn": case.peeks[:BASES],
            "peek-furniture": case.peeks[BASES:],
            "end": (END,),
            "over": (),
        }
        anytime = ("roll", "move", "peek-pawn", "peek-furniture", "end")
        self._accusing = frozenset(anytime if case.rules.accuse == "anytime" else ["end"])

    def opening(self) -> State:
        head_start = enumerate(self.house_rules.head_start)
        owed = tuple(seat for seat, peeks in head_start for _ in range(peeks))
        standing = Standing(peeks_owed=owed, last_turn=self.house_rules.turns)
        return _before_first_roll(self.case.starts, ((),) * len(self.players), standing)

    def options(self, state: State) -> tuple[Action, ...]:
        """Every legal action but the accusations."""
        if state.phase != "move":
            return self._fixed[state.phase]
        case, positions, steps = self.case, state.positions, state.roll
        assert isinstance(steps, int)
        if case.rules.move == "any":
            origins, tables = positions, case.moves
        else:
            pawn = self._pawns[state.seat]
            origins, tables = (positions[pawn],), (case.moves[pawn],)
        walks = case.board.walks(origins, steps, positions, case.rules.pass_through)
        return tuple([to[end] for to, ends in zip(tables, walks, strict=True) for end in ends])

    def may_accuse(self, state: State) -> bool:
        return state.phase in self._accusing

    def roll(self, state: State, face: Face) -> tuple[State, Event, tuple[Action, ...]]:
        """The die shows `face`. Also gives the options that follow, as it had to find them."""
        seat, _, _, turn, positions, lifted, standing = state
        phase = "peek-furniture" if face == "yellow" else "peek-pawn" if face == "white" else "move"
        state = _make(State, (seat, phase, face, turn, positions, lifted, standing))
        if not (options := self.options(state)):
            state, options = state._replace(phase="end"), (END,)
        return state, _make(Event, (seat, ROLL, face, None, None, None)), options

    def move(self, state: State, move: Move) -> Step:
        seat, _, roll, turn, positions, lifted, standing = state
        pawn, space = move
        index = self.case.characters.index(pawn)
        _, _, _, kind, piece = self.case.board.spaces[space]
        phase = "end"
        if kind == "white":
            if self.case.rules.white_space == "moved":
                piece = pawn
            else:
                phase = "peek-pawn"
        if piece and piece not in lifted[seat]:
            lifted = self._show(lifted, seat, piece)
        moved = list(positions)
        moved[index] = space
        return (
            _make(State, (seat, phase, roll, turn, tuple(moved), lifted, standing)),
            _make(Event, (seat, move, None, positions[index], piece, None)),
        )

    def peek(self, state: State, peek: Peek) -> Step:
        seat, phase, roll, turn, positions, lifted, standing = state
        (piece,) = peek
        if piece not in lifted[seat]:
            lifted = self._show(lifted, seat, piece)
        event = _make(Event, (seat, peek, None, None, piece, None))
        if phase == "head-start":
            standing = standing._replace(peeks_owed=standing.peeks_owed[1:])
            return _before_first_roll(positions, lifted, standing), event
        return _make(State, (seat, "end", roll, turn, positions, lifted, standing)), event

    def end(self, state: State) -> Step:
        return self._pass_on(state), _make(Event, (state.seat, END, None, None, None, None))

    def accuse(self, state: State, accusation: Accuse, answer: Accuse) -> Step:
        seat, seats = state.seat, range(len(self.players))
        event = Event(seat, accusation, correct=accusation == answer)
        if event.correct:
            winners = tuple(seats) if self.house_rules.together else (seat,)
            return _over(state, Outcome(winners, "solved")), event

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
            return _over(state, Outcome(still_in, "last-one-in")), event
        return self._pass_on(state), event

    def _show(
        self, lifted: tuple[tuple[str, ...], ...], seat: int, piece: str
    ) -> tuple[tuple[str, ...], ...]:
        seen = (*lifted[seat], piece)
        if self.house_rules.together:
            return (seen,) * len(lifted)
        return (*lifted[:seat], seen, *lifted[seat + 1 :])

    def _pass_on(self, state: State) -> State:
        seat, _, _, turn, positions, lifted, standing = state
        if standing.last_turn is not None and turn >= standing.last_turn:
            return _over(state, Outcome((), "out-of-turns"))
        while True:
            seat = (seat + 1) % len(lifted)
            if seat in standing.resting:
                standing = standing._replace(resting=standing.resting - {seat})
            elif seat not in standing.out:
                return _make(State, (seat, "roll", None, turn + 1, positions, lifted, standing))


def _before_first_roll(
    positions: tuple[str, ...], lifted: tuple[tuple[str, ...], ...], standing: Standing
) -> State:
    if standing.peeks_owed:
        return State(standing.peeks_owed[0], "head-start", None, 0, positions, lifted, standing)
    return State(0, "roll", None, 1, positions, lifted, standing)


def _over(state: State, outcome: Outcome) -> State:
    return state._replace(phase="over", standing=state.standing._replace(outcome=outcome))
