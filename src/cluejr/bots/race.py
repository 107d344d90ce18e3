"""Whether to guess: the odds of being right, against the odds of winning by playing on."""

from collections.abc import Sequence
from itertools import pairwise
from math import prod
from typing import NamedTuple

from cluejr.bots.beliefs import Beliefs
from cluejr.bots.duel import duel_of
from cluejr.bots.pace import Chances, Outcomes, Pace, pace_of
from cluejr.bots.piles import SOLVED, Piles, solutions
from cluejr.bots.prospects import prospects_of
from cluejr.rules.actions import Accuse
from cluejr.rules.game import View

MOST_SOLUTIONS = 24
"""A longer shot than this is not worth the thought."""
_ROUNDS = 8
"""How far ahead the race is followed."""
_PATIENCE = 1.1
"""Playing on is worth more than the model says: one sees how the race goes before guessing."""
_UNDISTURBED = 0.6
"""Where any pawn may be moved: how much of a position outlasts another player's turn."""
_BOLD = 0.75
"""The share of players who guess when the odds favour it."""


class Rival(NamedTuple):
    outcomes: Outcomes
    resting: bool = False
    careless: float = 0.0
    """The share of their turns that they waste."""
    silent: float = 0.0
    """The chance that they do not accuse even when sure."""


def rivals(view: View) -> list[int]:
    """The seats that could still beat the seat to move, in the order in which they play."""
    if view.house_rules.together:
        return []
    seat, seats = view.to_move or 0, len(view.players)
    return [rival for n in range(1, seats) if (rival := (seat + n) % seats) not in view.out]


def guess(view: View) -> Accuse | None:
    """The accusation to make at the end of this turn, if that wins more often than waiting."""
    if view.house_rules.together:
        # The game is everyone's, so it is gambled only when there is nothing left to lose.
        return Accuse(*view.solutions()[0]) if view.turns_left == 1 else None
    if len(left := view.solutions()) > MOST_SOLUTIONS:
        return None
    beliefs = Beliefs(view)
    guilt = {pawn: beliefs.guilt(pawn) for pawn in view.notepad.suspects}
    best = max(left, key=lambda solution: guilt[solution[0]])
    right = guilt[best[0]] / sum(guilt[who] for who, _, _ in left)

    others = [
        Rival(_next_turn(view, beliefs, seat, place), seat in view.resting, *beliefs.habits(seat))
        for place, seat in enumerate(rivals(view))
    ]
    race = Race(pace_of(view.case.bare), others)
    mine = _next_turn(view, beliefs, view.to_move or 0, len(others))
    if not view.house_rules.second_chance:
        return Accuse(*best) if race.favours(right, mine) else None
    if_wrong = race.open_at[2] if len(left) == 2 else race.playing_on(mine, from_round=2)
    guessing = right + (1 - right) * if_wrong
    return Accuse(*best) if guessing > _PATIENCE * race.playing_on(mine, from_round=1) else None


class Race:
    """The race as it stands at the end of a turn. Round 1 ends with this seat's next turn."""

    def __init__(self, pace: Pace, rivals: Sequence[Rival]) -> None:
        self._pace, self._rivals = pace, rivals
        self.open_at = list(map(prod, zip(*map(self._has_not_won, rivals), strict=True)))
        """For each round, the chance that no rival has won before this seat plays in it."""
        self._worth: dict[tuple[Piles, int], float] = {}

    def favours(self, right: float, mine: Outcomes) -> bool:
        """Whether a guess that is right so often, and else loses, is better than playing on."""
        waiting = _PATIENCE * self.playing_on(mine, from_round=1)
        rival, *others = self._rivals
        if not others and all(solutions(left) <= MOST_SOLUTIONS for _, left in rival.outcomes):
            bold = _BOLD * (1 - rival.silent) * (1 - rival.careless)
            # The bold are among those who accuse, so the worth of outwaiting the silent stands.
            accuses = Race(self._pace, [rival._replace(silent=0)])
            unhurried = _PATIENCE * accuses.playing_on(mine, from_round=1)
            waiting += bold * (duel_of(self._pace).playing_on(mine, rival.outcomes) - unhurried)
        return right > waiting

    def playing_on(self, mine: Outcomes, from_round: int) -> float:
        """The chance of winning, for a player who guesses later if that is best."""
        return sum(chance * self._best(piles, from_round) for chance, piles in mine)

    def _best(self, piles: Piles, round: int) -> float:
        if (piles, round) not in self._worth:
            worth = self.open_at[round] / solutions(piles)
            if round < _ROUNDS:
                outcomes = self._pace.turn(piles)
                worth = max(worth, sum(p * self._best(left, round + 1) for p, left in outcomes))
            self._worth[piles, round] = worth
        return self._worth[piles, round]

    def _has_not_won(self, rival: Rival) -> list[float]:
        unsure = [1.0] + [
            sum(chance * self._pace.still_unsure(left, turns) for chance, left in rival.outcomes)
            for turns in range(_ROUNDS)
        ]
        rounds = [1.0] * (1 + rival.resting)
        while len(rounds) <= _ROUNDS:
            # A wasted turn leaves the rival as far from the end as before.
            waste = rival.careless
            unsure = [waste * now + (1 - waste) * later for now, later in pairwise(unsure)]
            rounds.append(rival.silent + (1 - rival.silent) * unsure[0])
        return rounds


def _next_turn(view: View, beliefs: Beliefs, seat: int, turns_between: int) -> Outcomes:
    """What a seat may have left after its next turn, from where the pawns really stand."""
    case, pace, lifted = view.case, pace_of(view.case.bare), view.lifted[seat]
    now = _in_reach(view, seat)
    kept = _UNDISTURBED**turns_between if case.rules.move == "any" else 1
    possible = beliefs.piles(lifted)
    if beliefs.has_passed(seat):  # had they been sure, only a silent player would not have said so
        possible = [(p, piles) for p, piles in possible if piles != (SOLVED, SOLVED)] or possible
    total = sum(chance for chance, _ in possible)
    outcomes = []
    for chance, piles in possible:
        usual = pace.usual_chances(piles)
        white, yellow = (kept * a + (1 - kept) * b for a, b in zip(now, usual, strict=True))
        outcomes += [(chance / total * p, left) for p, left in pace.turn(piles, (white, yellow))]
    return outcomes


def _in_reach(view: View, seat: int) -> Chances:
    prospects = prospects_of(view.case.bare)
    prospect = prospects.of(view.state.positions, prospects.movers(view.players[seat]))
    unlifted = ~prospects.bits(view.lifted[seat])
    return (
        prospects.chance(prospect, prospects.pawns & unlifted),
        prospects.chance(prospect, prospects.furniture & unlifted),
    )
