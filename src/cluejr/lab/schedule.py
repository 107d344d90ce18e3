"""What a run will play. Each game follows from the schedule and its number alone."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Literal, NamedTuple, get_args

from cluejr.case.case import Case
from cluejr.lab.loading import BotClass, name_of
from cluejr.rules.errors import IllegalAction
from cluejr.rules.game import Game
from cluejr.rules.house_rules import HouseRules

Keep = Literal["all", "wins", "losses"]
"""Which games are saved. Wins and losses are the first bot's."""
KEEP = get_args(Keep)


class Seating(NamedTuple):
    """One game's table, in seat order."""

    bots: tuple[int, ...]
    """Places in the schedule's list of bots."""
    characters: tuple[str, ...]
    bot_seeds: tuple[int, ...]
    game_seed: int


class Schedule(NamedTuple):
    case: Case
    bots: tuple[str | BotClass, ...]
    seed: int
    house_rules: HouseRules
    """Its head starts are in the order of the bots, and follow them from seat to seat."""
    keep: Keep | None = None
    tables: tuple[tuple[int, ...], ...] = ()
    """In a tournament: the bots at each table, by seat. Otherwise all the bots sit at one."""
    has_field: bool = False
    """Whether the last bot is not ranked, but fills all the seats but one at each table."""

    @property
    def names(self) -> list[str]:
        """What to call each bot. A second of the same kind is `name #2`."""
        names: list[str] = []
        seen: Counter[str] = Counter()
        for bot in self.bots:
            name = name_of(bot)
            seen[name] += 1
            names.append(name if seen[name] == 1 else f"{name} #{seen[name]}")
        return names

    def seating(self, number: int) -> Seating:
        return self._paired(number) if self.tables else self._rotated(number)

    def deal(self, seating: Seating) -> Game:
        rules = self.house_rules
        if peeks := rules.head_starts:
            rules = replace(rules, head_start=tuple(peeks[bot] for bot in seating.bots))
        return Game(self.case, seating.characters, seed=seating.game_seed, house_rules=rules)

    def replay(self, seating: Seating, steps: str) -> Game:
        """A game again, from its actions. The seed gives the same deal and dice."""
        game = self.deal(seating)
        with suppress(IllegalAction):  # a bot that tampered with the game may have spoilt its end
            for action in steps.splitlines():
                game.play(action)
        return game

    def keeps(self, seating: Seating, winners: Sequence[int]) -> bool:
        """Whether a finished game is to be saved."""
        if self.keep in (None, "all"):
            return self.keep == "all"
        won = any(seating.bots[seat] == 0 for seat in winners)
        return 0 in seating.bots and won == (self.keep == "wins")

    def _rotated(self, number: int) -> Seating:
        """In each block of games, every bot has every seat with every character once."""
        seats, pawns = len(self.bots), len(self.case.characters)
        block, place = divmod(number, pawns * seats)
        character_shift, bot_shift = divmod(place, seats)
        shuffler = Random(f"{self.seed} block {block}")
        bots, characters = shuffler.sample(range(seats), seats), list(self.case.characters)
        if not self.house_rules.together:  # a team's count of turns is costly for each new table
            shuffler.shuffle(characters)
        seeder = Random(f"{self.seed} game {number}")
        return Seating(
            tuple(bots[(seat + bot_shift) % seats] for seat in range(seats)),
            tuple(characters[(seat + character_shift) % pawns] for seat in range(seats)),
            tuple(seeder.getrandbits(31) for _ in range(seats)),
            seeder.getrandbits(64),
        )

    def _paired(self, number: int) -> Seating:
        """Every table plays each deal, with the same dice and the same characters in its seats."""
        deal, table = divmod(number, len(self.tables))
        bots, seeder = self.tables[table], Random(f"{self.seed} deal {deal}")
        if self.has_field:  # the ranked bot has each seat in turn
            bots = tuple(bots[(seat - deal) % len(bots)] for seat in range(len(bots)))
        characters = seeder.sample(self.case.characters, len(bots))
        seeds = [seeder.getrandbits(31) for _ in bots]
        return Seating(bots, tuple(characters), tuple(seeds), seeder.getrandbits(64))
