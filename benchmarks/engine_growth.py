"""Shows that a step and a view cost the same however long a game has been."""

import sys
from random import Random
from statistics import median
from time import process_time

from cluejr import Game, load_case

random = Random(0)


def microseconds(game: Game, steps: int) -> float:
    start = process_time()
    for _ in range(steps):
        game.play(random.choice(game.view(game.to_move).options()))
    return (process_time() - start) / steps * 1e6


def aged(steps: int) -> Game:
    game = Game(load_case("toy"), players=4, seed=0)
    microseconds(game, steps)
    return game


def main() -> None:
    old = aged(500_000)
    laps = [(microseconds(aged(1000), 2000), microseconds(old, 2000)) for _ in range(50)]
    early, late = map(median, zip(*laps, strict=True))
    print(f"A view and a step: {early:.2f} µs after 1,000 steps, {late:.2f} µs after 500,000.")
    sys.exit(0 if late < 1.25 * early else 1)


if __name__ == "__main__":
    main()
