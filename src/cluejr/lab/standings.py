"""What a tournament's games showed: each pair's score, and the ratings that follow."""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations
from typing import Any

from cluejr.lab.loading import name_of
from cluejr.lab.match import FinishedGame, Result
from cluejr.lab.schedule import Schedule
from cluejr.lab.statistics import (
    DealScores,
    Pair,
    interval,
    is_significant,
    paired_interval,
    ratings,
)
from cluejr.lab.tally import Tally


class Standings(Tally):
    """A deal counts for a pair once both of its games have finished.

    Against a field, a pair's two games are those that each played from the same seat. The one who
    alone won is counted as winning both, and otherwise they have one each.
    """

    def __init__(self, schedule: Schedule, stop_early: bool) -> None:
        super().__init__(schedule)
        self._stop_early = stop_early
        self._ranked = len(schedule.bots) - schedule.has_field
        self._pairs = list(combinations(range(self._ranked), 2))
        self._played: Counter[int] = Counter()
        self._won: Counter[int] = Counter()
        """Against a field: each bot's games, and its wins."""
        self._scores = [[0, 0, 0] for _ in self._pairs]
        """For each pair: the deals in which its first bot won no game, one, and both."""
        self._deals: Counter[DealScores] = Counter()
        self._winners: dict[int, int] = {}
        """In the deal under way: the winning bot at each table."""

    def add(self, result: Result) -> None:
        super().add(result)
        if self.games % len(self._schedule.tables) == 0:
            self._close_deal()

    def is_decided(self) -> bool:
        lost, _, won = self._scores[0]
        return self._stop_early and is_significant(lost, won)

    def __repr__(self) -> str:
        rows = ", ".join(f"{row['bot']} {row['rating']:+.0f}" for row in self._results()["bots"])
        return f"<Standings after {self.games} games, {self.failed.total()} failed: {rows}>"

    def _add_finish(self, finish: FinishedGame) -> None:
        (winner,) = finish.winners
        self._winners[self.games % len(self._schedule.tables)] = finish.seating.bots[winner]
        self._played.update(set(finish.seating.bots))
        self._won[finish.seating.bots[winner]] += 1

    def _close_deal(self) -> None:
        scores = tuple(map(self._score, range(len(self._pairs))))
        for counts, score in zip(self._scores, scores, strict=True):
            if score is not None:
                counts[score] += 1
        self._deals[scores] += 1
        self._winners.clear()

    def _score(self, number: int) -> int | None:
        """How many of this deal's two games a pair's first bot won. None if one of them failed."""
        first, second = self._pairs[number]
        tables = (first, second) if self._schedule.has_field else (2 * number, 2 * number + 1)
        winners = [self._winners.get(table) for table in tables]
        if None in winners:
            return None
        if self._schedule.has_field:
            return 1 + (first in winners) - (second in winners)
        return winners.count(first)

    def _results(self) -> dict[str, Any]:
        scores = dict(zip(self._pairs, self._scores, strict=True))
        scores |= {(b, a): counts[::-1] for (a, b), counts in scores.items()}
        rated = ratings(self._ranked, self._pairs, self._deals)
        played = {bot for (bot, _), counts in scores.items() if any(counts)}
        order = sorted(range(len(rated)), key=lambda bot: (bot not in played, -rated[bot][0]))
        pairs = {(a, b): self._pair(a, b, *scores[a, b]) for a in order for b in order if a != b}
        return {
            "players": len(self._schedule.tables[0]),
            "field": self._field(order) if self._schedule.has_field else None,
            "bots": [
                {
                    "bot": self._names[bot],
                    "rating": round(rated[bot][0], 1),
                    "interval": [round(end, 1) for end in rated[bot][1]],
                    "games": self._total("games", bot, pairs),
                    "wins": self._total("wins", bot, pairs),
                }
                for bot in order
            ],
            "matrix": [[None if a == b else pairs[a, b]["win_rate"] for b in order] for a in order],
            "pairs": [pair for (a, b), pair in pairs.items() if order.index(a) < order.index(b)],
        }

    def _total(self, key: str, bot: int, pairs: Mapping[Pair, Mapping[str, Any]]) -> int:
        """A bot's games or wins. Against a field, all of its pairs share the same games."""
        total: int = sum(pair[key] for (first, _), pair in pairs.items() if first == bot)
        if total and self._schedule.has_field:
            return {"games": self._played, "wins": self._won}[key][bot]
        return total

    def _field(self, order: list[int]) -> dict[str, Any]:
        rows = [
            {
                "bot": self._names[bot],
                "games": games,
                "wins": wins,
                "win_rate": round(wins / games, 6) if games else None,
                "interval": [round(end, 6) for end in interval(wins, games)],
            }
            for bot in order
            for games, wins in [(self._played[bot], self._won[bot])]
        ]
        return {"bot": name_of(self._schedule.bots[-1]), "bots": rows}

    def _pair(self, bot: int, rival: int, lost: int, split: int, won: int) -> dict[str, Any]:
        games, wins = 2 * (lost + split + won), split + 2 * won
        return {
            "bot": self._names[bot],
            "rival": self._names[rival],
            "games": games,
            "wins": wins,
            "win_rate": round(wins / games, 6) if games else None,
            "interval": [round(end, 6) for end in paired_interval(lost, split, won)],
        }
