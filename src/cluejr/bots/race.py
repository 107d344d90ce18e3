"""Whether to guess: the odds of being right, against the odds of winning by playing on."""

from math import prod

from cluejr.bots.hunches import Hunches
from cluejr.bots.pace import pace_of
from cluejr.bots.piles import SOLVED, Piles
from cluejr.bots.reach import Reach
from cluejr.rules.actions import Accuse
from cluejr.rules.view import View

_MOST_SOLUTIONS = 24
"""A longer shot than this is not worth the thought."""
_ROUNDS = 8
"""How far ahead the race is followed."""
_PATIENCE = 1.1
"""Playing on is worth more than the model says: one sees how the race goes before guessing."""
_UNDISTURBED = 0.6
"""Where any pawn may be moved: how much of a position outlasts another player's turn."""


def rivals(view: View) -> list[int]:
    """The seats that could still beat the seat to move, in the order in which they play."""
    if view.house_rules.together:
        return []
    seat, seats = view.to_move or 0, len(view.players)
    return [rival for n in range(1, seats) if (rival := (seat + n) % seats) not in view.out]


def guess(view: View) -> Accuse | None:
    """The accusation to make at the end of this turn, if that wins more often than waiting."""
    solutions = view.solutions()
    if view.house_rules.together:
        # The game is everyone's, so it is gambled only when there is nothing left to lose.
        return Accuse(*solutions[0]) if view.turns_left == 1 else None
    if len(solutions) > _MOST_SOLUTIONS:
        return None
    hunches = Hunches(view)
    guilt = {pawn: hunches.guilt(pawn) for pawn in view.notepad.suspects}
    best = max(solutions, key=lambda solution: guilt[solution[0]])
    right = guilt[best[0]] / sum(guilt[who] for who, _, _ in solutions)

    race = _Race(view, hunches)
    if not view.house_rules.second_chance:
        if_wrong = 0.0
    elif len(solutions) == 2:
        if_wrong = race.open_at[2]
    else:
        if_wrong = race.playing_on(from_round=2)
    guessing = right + (1 - right) * if_wrong
    return Accuse(*best) if guessing > _PATIENCE * race.playing_on(from_round=1) else None


class _Race:
    """The race as it stands at the end of a turn. Round 1 ends with this seat's next turn."""

    def __init__(self, view: View, hunches: Hunches) -> None:
        self._view, self._hunches, self._pace = view, hunches, pace_of(view.case.bare)
        others = rivals(view)
        unsure = [self._still_unsure(seat, place) for place, seat in enumerate(others)]
        self.open_at = [prod(chances) for chances in zip(*unsure, strict=True)]
        """For each round, the chance that no rival has won before this seat plays in it."""
        self._mine = self._next_turn(view.to_move or 0, len(others))
        self._worth: dict[tuple[Piles, int], float] = {}

    def playing_on(self, from_round: int) -> float:
        """The chance of winning, for a player who guesses later if that is best."""
        return sum(chance * self._best(piles, from_round) for chance, piles in self._mine)

    def _best(self, piles: Piles, round: int) -> float:
        if (piles, round) not in self._worth:
            worth = self.open_at[round] / prod(pile.solutions for pile in piles)
            if round < _ROUNDS:
                outcomes = self._pace.turn(piles)
                worth = max(worth, sum(p * self._best(left, round + 1) for p, left in outcomes))
            self._worth[piles, round] = worth
        return self._worth[piles, round]

    def _still_unsure(self, seat: int, place: int) -> list[float]:
        outcomes = self._next_turn(seat, place)
        first = 2 if seat in self._view.resting else 1
        return [1.0] * first + [
            1 - sum(p * (1 - self._pace.still_unsure(left, turns)) for p, left in outcomes)
            for turns in range(_ROUNDS + 1 - first)
        ]

    def _next_turn(self, seat: int, turns_between: int) -> list[tuple[float, Piles]]:
        """What a seat may have left after its next turn, from where the pawns really stand."""
        view, pace = self._view, self._pace
        case, lifted = view.case, view.lifted[seat]
        steps = Reach(case, view.players[seat]).steps(view.positions)
        now = [
            max((pace.chance_to_walk(steps[p]) for p in pieces if p not in lifted), default=0)
            for pieces in (case.characters, case.furniture)
        ]
        kept = _UNDISTURBED**turns_between if case.rules.move == "any" else 1
        # Had they been sure, they would have said so.
        unsure = [(p, piles) for p, piles in self._hunches.piles(lifted) if piles != (SOLVED,) * 2]
        total = sum(chance for chance, _ in unsure)
        outcomes = []
        for chance, piles in unsure:
            usual = pace.usual_chances(piles)
            white, yellow = (kept * a + (1 - kept) * b for a, b in zip(now, usual, strict=True))
            outcomes += [
                (chance / total * p, left) for p, left in pace.turn(piles, (white, yellow))
            ]
        return outcomes
