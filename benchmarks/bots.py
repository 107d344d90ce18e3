"""The figures in docs/bots.md that `cluejr simulate` does not give by itself.

Name the ones wanted, or none for all: python benchmarks/bots.py thinking quick
"""

import sys
from itertools import product
from statistics import fmean
from time import process_time
from typing import Any, ClassVar

from cluejr import HouseRules, load_case
from cluejr.bots import adopt, par, prepare
from cluejr.bots.follower import Follower
from cluejr.bots.master import Master
from cluejr.case.case import Case
from cluejr.lab import simulate
from cluejr.rules.actions import Action
from cluejr.rules.game import View

GAMES, FEWER_GAMES = 4000, 1000
CASES = [load_case("cake"), load_case("toy")]


class Timed(Master):
    seconds: ClassVar[list[tuple[bool, float]]] = []
    """For each action: whether it was a move, and how long it took."""

    def choose(self, view: View) -> Action:
        began = process_time()
        action = super().choose(view)
        self.seconds.append((view.phase == "move", process_time() - began))
        return action


def play(case: Case, bots: list[Any], games: int = GAMES, **house_rules: Any) -> dict[str, Any]:
    rules = HouseRules(**house_rules)
    report = simulate(case, bots, games, seed=1, house_rules=rules).to_dict()
    assert report["finished"] == games, report["failed"]
    return report


def rate(score: dict[str, Any]) -> str:
    low, high = score["interval"]
    return f"{score['win_rate']:.1%} ({low:.1%} to {high:.1%})"


def pars() -> None:
    toy = load_case("toy")
    print(", ".join(f"{character} {par(toy, character):.2f}" for character in toy.characters))


def thinking() -> None:
    for case in CASES:
        began = process_time()
        adopt(case, prepare(case))
        preparing = process_time() - began
        Timed.seconds.clear()
        for seats, second_chance in product((2, 4, 6), (False, True)):
            play(case, [Timed] * seats, games=2, second_chance=second_chance)
        every = [seconds * 1000 for _, seconds in Timed.seconds]
        moves = [seconds * 1000 for is_move, seconds in Timed.seconds if is_move]
        print(
            f"{case.id}: prepares in {preparing:.2f} s; mean {fmean(every):.2f} ms, "
            f"moves alone {fmean(moves):.2f} ms, worst {max(every):.0f} ms"
        )


def rookie() -> None:
    for case in CASES:
        print(f"{case.id}: the glow wins {rate(play(case, [Follower, 'rookie'])['bots'][0])}")


def quick() -> None:
    for case in CASES:
        for peeks in (0, 5, 6):
            games = GAMES if peeks == 6 else FEWER_GAMES
            turns = play(case, [Follower] * 3, games, head_start=(peeks,) * 3)["mean_turns"]
            print(f"{case.id}, a head start of {peeks}: {turns:.1f} turns")


def team() -> None:
    for case in CASES:
        for head_start in ((0, 0), (3, 0), (0, 0, 0, 0), (1, 1, 1, 1, 1, 1)):
            bots = [Follower] * len(head_start)
            report = play(case, bots, FEWER_GAMES, head_start=head_start, together=True)
            print(f"{case.id}, head starts {head_start}: {rate(report['bots'][0])}")


if __name__ == "__main__":
    figures = {f.__name__: f for f in (pars, thinking, rookie, quick, team)}
    if unknown := set(sys.argv[1:]) - figures.keys():
        sys.exit(f"There is no figure called {min(unknown)}. Choose from: {', '.join(figures)}.")
    for name in sys.argv[1:] or figures:
        print(f"# {name}")
        figures[name]()
