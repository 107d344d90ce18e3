"""Whether to guess: the odds of being right, against the odds of winning by playing on."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import pairwise, product
from math import log, prod
from operator import mul
from typing import NamedTuple

from cluejr.bots.beliefs import Beliefs
from cluejr.bots.duel import duel_of
from cluejr.bots.pace import Chances, Outcomes, Pace, pace_of
from cluejr.bots.piles import SOLVED, Piles, overheard, solutions
from cluejr.bots.prospects import prospects_of
from cluejr.bots.wrong_guesses import Trust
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
_LISTENS = 0.85
"""The share of players who learn from the wrong guesses of others."""
_TIE = 1e-9


class _Temper(NamedTuple):
    """What the model of the race has to allow for, at one kind of table."""

    bold: float
    """How likely each rival is to guess before they are sure."""
    patience: float
    """Multiplies the worth of waiting."""


# These were set in play, so that no bolder or more patient rival gains: see benchmarks/rivals.py.
# The first of a pair holds until a rival has guessed wrongly, which speeds everyone up.
_DUEL = _Temper(0, 1), _Temper(0, 0.68)
_CROWD = {
    "own": (_Temper(0.4, 1), _Temper(0.7, 0.68)),
    "any": (_Temper(0.4, 0.9), _Temper(0.7, 0.62)),
}
"""By which pawns may be moved: where any may, the others hinder whoever is ahead."""
_SECOND_CHANCE_DUEL = _Temper(0, 1.05), _Temper(0.25, 1.03)
"""Any more, and a rival could bluff this seat into guessing too soon."""
_SECOND_CHANCE_CROWD = _Temper(0, 1.05), _Temper(0.8, 0.97)


class Rival(NamedTuple):
    outcomes: Outcomes
    resting: bool = False
    careless: float = 0.0
    """The share of their turns that they waste."""
    silent: float = 0.0
    """The chance that they do not accuse even when sure."""
    bold: float = 0.0
    """The chance that they guess before they are sure."""


def rivals(view: View) -> list[int]:
    """The seats that could still beat the seat to move, in the order in which they play."""
    if view.house_rules.together:
        return []
    seat, seats = view.to_move or 0, len(view.players)
    return [rival for n in range(1, seats) if (rival := (seat + n) % seats) not in view.out]


class Guess(NamedTuple):
    answers: list[Accuse]
    """The likeliest, which are all as good as each other."""
    guessing: float
    """The chance of winning for a player who names one of them now."""
    waiting: float


def weigh_guess(view: View, trust: Trust) -> Guess | None:
    """The choice at the end of a turn. None if a guess is not worth the thought."""
    if view.house_rules.together:
        # The game is everyone's, so it is gambled only when there is nothing left to lose.
        left = [Accuse(*solution) for solution in view.solutions()]
        return Guess(left, 1 / len(left), 0) if view.turns_left == 1 else None
    if not view.wrong_accusations and len(view.solutions()) > MOST_SOLUTIONS:
        return None
    beliefs = Beliefs(view, trust)
    odds = beliefs.odds()
    if (right := max(odds.values())) < 1 / MOST_SOLUTIONS - _TIE:
        return None
    answers = [answer for answer, chance in odds.items() if chance >= right - _TIE]

    seats, temper = rivals(view), _temper(view, beliefs)
    held = beliefs.piles(beliefs.lifted)
    mine = _next_turn(view, held, view.to_move or 0, beliefs.lifted, len(seats))
    # Wrong guesses make the odds uneven, so the best guess beats one in so many, now and later.
    even = sum(chance / solutions(piles) for chance, piles in held)
    doubt = min(1, log(right) / log(even)) if beliefs.wrong_guesses and even < 1 - _TIE else 1

    def race(*own_guess: Outcomes) -> Race:
        others = (_rival(view, beliefs, seat, n, own_guess) for n, seat in enumerate(seats))
        return Race(pace_of(view.case.bare), [r._replace(bold=temper.bold) for r in others], doubt)

    if not view.house_rules.second_chance:
        return Guess(answers, right, temper.patience * race().waiting(mine))
    # A wrong guess costs a turn, and tells the others what this seat was sure of.
    after_a_miss = race(held)
    next_best = sorted(odds.values())[-2] / (1 - right) if right < 1 else 1
    if_wrong = max(next_best * after_a_miss.open_at[2], after_a_miss.playing_on(mine, from_round=2))
    waiting = temper.patience * race().playing_on(mine, from_round=1)
    return Guess(answers, right + (1 - right) * if_wrong, waiting)


def _temper(view: View, beliefs: Beliefs) -> _Temper:
    heard = any(guess.seat != view.seat for guess in beliefs.wrong_guesses)
    crowd = len(rivals(view)) > 1
    if view.house_rules.second_chance:
        return (_SECOND_CHANCE_CROWD if crowd else _SECOND_CHANCE_DUEL)[heard]
    return (_CROWD[view.case.rules.move] if crowd else _DUEL)[heard]


class Race:
    """The race as it stands at the end of a turn. Round 1 ends with this seat's next turn.

    A guess among n answers is taken to be right one time in n to the power of `doubt`.
    """

    def __init__(self, pace: Pace, rivals: Sequence[Rival], doubt: float = 1) -> None:
        self._pace, self._rivals, self._doubt = pace, rivals, doubt
        self.open_at = list(map(prod, zip(*map(self._has_not_won, rivals), strict=True)))
        """For each round, the chance that no rival has won before this seat plays in it."""
        self._worth: dict[tuple[Piles, int], float] = {}

    def waiting(self, mine: Outcomes) -> float:
        """How likely a guess must be, if a wrong one loses, to be better than playing on."""
        waiting = _PATIENCE * self.playing_on(mine, from_round=1)
        rival, *others = self._rivals
        if not others and all(solutions(left) <= MOST_SOLUTIONS for _, left in rival.outcomes):
            bold = _BOLD * (1 - rival.silent) * (1 - rival.careless)
            # The bold are among those who accuse, so the worth of outwaiting the silent stands.
            accuses = Race(self._pace, [rival._replace(silent=0)], self._doubt)
            unhurried = _PATIENCE * accuses.playing_on(mine, from_round=1)
            waiting += bold * (duel_of(self._pace).playing_on(mine, rival.outcomes) - unhurried)
        return waiting

    def playing_on(self, mine: Outcomes, from_round: int) -> float:
        """The chance of winning, for a player who guesses later if that is best."""
        return sum(chance * self._best(piles, from_round) for chance, piles in mine)

    def _best(self, piles: Piles, round: int) -> float:
        if (piles, round) not in self._worth:
            worth = self.open_at[round] / solutions(piles) ** self._doubt
            if round < _ROUNDS:
                outcomes = self._pace.turn(piles)
                worth = max(worth, sum(p * self._best(left, round + 1) for p, left in outcomes))
            self._worth[piles, round] = worth
        return self._worth[piles, round]

    def _has_not_won(self, rival: Rival) -> list[float]:
        chances = [chance for chance, _ in rival.outcomes]
        rows = (_without_a_win(self._pace, left, rival.bold) for _, left in rival.outcomes)
        unsure = [1.0] + [sum(map(mul, chances, column)) for column in zip(*rows, strict=True)]
        rounds = [1.0] * (1 + rival.resting)
        while len(rounds) <= _ROUNDS:
            # A wasted turn leaves the rival as far from the end as before.
            waste = rival.careless
            unsure = [waste * now + (1 - waste) * later for now, later in pairwise(unsure)]
            rounds.append(rival.silent + (1 - rival.silent) * unsure[0])
        return rounds


@lru_cache(maxsize=4096)
def _without_a_win(pace: Pace, left: Piles, bold: float) -> list[float]:
    """After each number of turns: the chance that a rival is not sure, and has no lucky guess."""
    return [
        (1 - bold) * pace.still_unsure(left, turns) + bold * (1 - pace.guess_right(left, turns))
        for turns in range(_ROUNDS)
    ]


def _rival(
    view: View, beliefs: Beliefs, seat: int, turns_between: int, own_guess: Sequence[Outcomes]
) -> Rival:
    """A rival who has heard the wrong guesses so far, and any that this seat is thinking of."""
    held: Outcomes = beliefs.piles(view.lifted[seat])
    if beliefs.has_passed(seat):  # had they been sure, only a silent player would not have said so
        held = [(p, piles) for p, piles in held if piles != (SOLVED, SOLVED)] or held
    heard = [beliefs.piles(guess.lifted) for guess in beliefs.wrong_guesses if guess.seat != seat]
    if accusers := [*heard, *own_guess]:
        held = _having_heard(held, accusers)
    outcomes = _next_turn(view, held, seat, view.lifted[seat], turns_between)
    return Rival(outcomes, seat in view.resting, *beliefs.habits(seat))


def _having_heard(held: Outcomes, accusers: Sequence[Outcomes]) -> Outcomes:
    """What a rival has left, who may have learnt from these accusers' wrong guesses."""
    learnt = held
    for accuser in accusers:
        # The guess was wrong, so the accuser was not sure.
        unsure = [(p, piles) for p, piles in accuser if piles != (SOLVED, SOLVED)]
        total = sum(p for p, _ in unsure)
        merged: dict[Piles, float] = defaultdict(float)
        for (p, own), (q, theirs) in product(learnt, unsure):
            merged[overheard(own, theirs)] += p * q / total
        learnt = [(p, piles) for piles, p in merged.items()] or learnt
    return [(p * _LISTENS, piles) for p, piles in learnt] + [
        (p * (1 - _LISTENS), piles) for p, piles in held
    ]


def _next_turn(
    view: View, held: Outcomes, seat: int, lifted: Collection[str], turns_between: int
) -> Outcomes:
    """What a seat may have left after its next turn, from where the pawns really stand."""
    case, pace = view.case, pace_of(view.case.bare)
    now = _in_reach(view, seat, lifted)
    kept = _UNDISTURBED**turns_between if case.rules.move == "any" else 1
    total = sum(chance for chance, _ in held)
    outcomes: dict[Piles, float] = defaultdict(float)
    for chance, piles in held:
        usual = pace.usual_chances(piles)
        white, yellow = (kept * a + (1 - kept) * b for a, b in zip(now, usual, strict=True))
        for p, left in pace.turn(piles, (white, yellow)):
            outcomes[left] += chance / total * p
    return [(chance, left) for left, chance in outcomes.items()]


def _in_reach(view: View, seat: int, lifted: Collection[str]) -> Chances:
    prospects = prospects_of(view.case.bare)
    prospect = prospects.of(view.state.positions, prospects.movers(view.players[seat]))
    unlifted = ~prospects.bits(lifted)
    return (
        prospects.chance(prospect, prospects.pawns & unlifted),
        prospects.chance(prospect, prospects.furniture & unlifted),
    )
