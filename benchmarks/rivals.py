"""What a rival gains on its fair share, in one seat at a table of `master`s.

    python -m benchmarks.rivals --cases toy --players 2 4 --deals 500

Each rival is `master` with one thing changed. A plain match would need some 10,000 games to show a
gain of one point, so most of the luck is taken out:
- A deal is played once by masters alone. Every rival is tried in every seat, and the game forks
  only where a rival would act differently. Its gain is its result less the master's in that seat.
- A seat's dice and its choices among equals are the same in every fork.
- A guess among n equal answers scores 1/n if the answer is among them. Play goes on with a wrong
  one, for the rest of the weight.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from itertools import product
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time

from cluejr import Game, HouseRules, View, load_case
from cluejr.bots.master import TRUST, best_actions
from cluejr.bots.race import weigh_guess
from cluejr.bots.wrong_guesses import Trust
from cluejr.case.case import Case
from cluejr.rules.actions import END, ROLL, Accuse, Action

TARGET = 0.02

Policy = Callable[[View], Sequence[Action]]
"""The actions among which a player chooses evenly, when it cannot accuse and be sure."""
Trial = tuple[int, Policy]
"""A seat, and how it is played while the field plays the others."""

_weigh = lru_cache(maxsize=1)(partial(weigh_guess, trust=TRUST))


def guesser(first: float, later: float, view: View) -> Sequence[Action]:
    """Values waiting at so many times what `master` does: before any wrong guess, and after one."""
    if view.phase != "end":
        return master(view)
    guess, patience = _weigh(view), later if view.wrong_accusations else first
    return guess.answers if guess and guess.guessing > patience * guess.waiting else [END]


@lru_cache(maxsize=1)
def master(view: View) -> Sequence[Action]:
    return guesser(1, 1, view) if view.phase == "end" else best_actions(view, TRUST)


def reader(trust: Trust, view: View) -> Sequence[Action]:
    """Reads wrong guesses with another degree of trust."""
    return best_actions(view, trust) if view.wrong_accusations else master(view)


def bluffer(most_left: int, view: View) -> Sequence[Action]:
    """With a second chance, names once what it has crossed off, where fewest others have looked."""
    usual, notepad = master(view), view.notepad
    if not view.house_rules.second_chance or usual != [END] or len(view.solutions()) > most_left:
        return usual
    if any(event.seat == view.seat and event.correct is False for event in view.history):
        return usual
    seen = sorted(notepad.sightings, key=lambda piece: sum(piece in hand for hand in view.lifted))
    bases = [notepad.sightings[piece] for piece in seen]
    white = next((base for base in bases if base in view.case.white.labels), notepad.whites[0])
    yellow = next((base for base in bases if base in view.case.yellow.labels), notepad.yellows[0])
    return [Accuse(notepad.suspects[0], white, yellow)]


RIVALS: dict[str, Policy] = {
    "trusting": partial(reader, Trust(wild=0.001, enough=0.65)),
    "bold first": partial(guesser, 0.8, 1),
    "bold later": partial(guesser, 1, 0.8),
    "patient first": partial(guesser, 1.2, 1),
    "patient later": partial(guesser, 1, 1.2),
    "bluffer": partial(bluffer, 8),
}


class Forks:
    """One deal, played in every way that some trial would play it."""

    def __init__(self, case: Case, seats: int, rules: HouseRules, seed: int, field: Policy) -> None:
        characters = Random(f"{seed} characters").sample(case.characters, seats)
        self.opening = Game(case, characters, seed=seed, house_rules=rules)
        deal = self.opening.record()["deal"]
        who = next(pawn for pawn in case.characters if deal["under"][pawn] == case.marker)
        self._answer = Accuse(who, deal["white"], deal["yellow"])
        self._seed, self._field = seed, field

    def wins(self, game: Game, trials: Sequence[Trial], turns: Sequence[int]) -> dict[Trial, float]:
        """Each trial's chance of winning from here. `turns` counts each seat's rolls so far."""
        wins = dict.fromkeys(trials, 0.0)
        while (seat := game.to_move) is not None:
            if not (trials := [trial for trial in trials if trial[0] not in game.out]):
                return wins
            forks = self._forks(game.view(seat), trials)
            if len(forks) > 1 or isinstance(next(iter(forks))[0], Accuse):
                for actions, agreed in forks.items():
                    wins |= self.wins_after(game.copy(), actions, agreed, turns)
                return wins
            turns = self._play(game, next(iter(forks)), turns)
        return wins | {trial: float(trial[0] == game.winner) for trial in trials}

    def wins_after(
        self, game: Game, actions: Sequence[Action], trials: Sequence[Trial], turns: Sequence[int]
    ) -> dict[Trial, float]:
        seat, right = game.to_move, actions.count(self._answer) / len(actions)
        later = dict.fromkeys(trials, 0.0)
        if others := [action for action in actions if action != self._answer]:
            later = self.wins(game, trials, self._play(game, others, turns))
        return {trial: right * (trial[0] == seat) + (1 - right) * later[trial] for trial in trials}

    def _forks(
        self, view: View, trials: Sequence[Trial]
    ) -> Mapping[tuple[Action, ...], list[Trial]]:
        if view.may_accuse and view.notepad.answer:
            return {(view.notepad.answer,): list(trials)}
        if view.phase == "roll":
            return {(ROLL,): list(trials)}
        forks = defaultdict(list)
        for seat, policy in trials:
            forks[tuple((policy if seat == view.seat else self._field)(view))].append(
                (seat, policy)
            )
        return forks

    def _play(self, game: Game, actions: Sequence[Action], turns: Sequence[int]) -> Sequence[int]:
        seat = game.to_move
        if actions[0] is ROLL:
            game.play(ROLL, Random(f"{self._seed} {seat} {turns[seat]}").choice(game.case.die))
            return [count + (other == seat) for other, count in enumerate(turns)]
        if len(actions) > 1:
            actions = [Random(f"{self._seed} {seat} {turns[seat]} ties").choice(actions)]
        game.play(actions[0])
        return turns


def gains(
    case: Case,
    players: int,
    second_chance: bool,
    seeds: range,
    rivals: Mapping[str, Policy] = RIVALS,
    field: Policy = master,
) -> dict[str, list[float]]:
    """For each rival and deal: its chance of winning, over all seats, less its fair share."""
    seats, rules = range(players), HouseRules(second_chance=second_chance)
    trials = [(seat, policy) for seat in seats for policy in rivals.values()]
    found = defaultdict(list)
    for seed in seeds:
        forks = Forks(case, players, rules, seed, field)
        wins = forks.wins(forks.opening, trials, [0] * players)
        for name, policy in rivals.items():
            found[name].append(fmean(wins[seat, policy] for seat in seats) - 1 / players)
    return found


def interval(samples: Sequence[float]) -> tuple[float, float]:
    """The mean, and half the width of its 95% interval."""
    return fmean(samples), 1.96 * stdev(samples) / sqrt(len(samples))


def row(case: Case, players: int, second_chance: bool, seeds: range) -> bool:
    """Prints each rival's gain in points. Gives whether every interval lies below the target."""
    began, samples = process_time(), gains(case, players, second_chance, seeds)
    found = {name: interval(samples[name]) for name in samples}
    cells = (f"{name} {100 * mean:+.1f} ± {100 * half:.1f}" for name, (mean, half) in found.items())
    met = all(mean + half <= TARGET for mean, half in found.values())
    missed = any(mean - half > TARGET for mean, half in found.values())
    print(
        f"{case.id}, {players} players{', second chance' * second_chance}: {', '.join(cells)}; "
        f"{'met' if met else 'MISSED' if missed else 'not settled'} "
        f"({len(seeds)} deals, {process_time() - began:.0f} s)",
        flush=True,
    )
    return met


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cases", nargs="+", default=["toy", "cake"])
    parser.add_argument("--players", nargs="+", type=int, default=[2, 3, 4, 6])
    parser.add_argument("--second-chance", action=argparse.BooleanOptionalAction, help="or both")
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--seed", type=int, default=2000, help="master was tuned on those below")
    asked = parser.parse_args()
    chances = (False, True) if asked.second_chance is None else (asked.second_chance,)
    tables = product(map(load_case, asked.cases), asked.players, chances)
    rows = [row(*table, range(asked.seed, asked.seed + asked.deals)) for table in tables]
    sys.exit(0 if all(rows) else 1)
