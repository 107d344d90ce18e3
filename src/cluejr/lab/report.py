"""What a simulation's games showed. It holds only counts, so it does not grow with the run."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from cluejr.lab.match import FinishedGame
from cluejr.lab.schedule import Schedule
from cluejr.lab.statistics import interval
from cluejr.lab.tally import Tally


@dataclass
class Score:
    games: int = 0
    wins: int = 0
    wrong_accusations: int = 0

    def to_dict(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "wins": self.wins,
            "win_rate": round(self.wins / self.games, 6) if self.games else None,
            "interval": [abs(round(end, 6)) for end in interval(self.wins, self.games)],
            "wrong_accusations": self.wrong_accusations,
        }


class Report(Tally):
    def __init__(self, schedule: Schedule) -> None:
        super().__init__(schedule)
        self._bots = {name: Score() for name in self._names}
        self._seats = {seat: Score() for seat in range(len(schedule.bots))}
        self._characters = {character: Score() for character in schedule.case.characters}
        self._endings: Counter[str] = Counter()
        self._lengths: Counter[int] = Counter()

    def __repr__(self) -> str:
        wins = ", ".join(f"{name} {score.wins}" for name, score in self._bots.items())
        return f"<Report of {self.games} games, {self.failed.total()} failed; wins: {wins}>"

    def _add_finish(self, finish: FinishedGame) -> None:
        seating = finish.seating
        for seat, (bot, character) in enumerate(zip(seating.bots, seating.characters, strict=True)):
            name = self._names[bot]
            for score in (self._bots[name], self._seats[seat], self._characters[character]):
                score.games += 1
                score.wins += seat in finish.winners
                score.wrong_accusations += finish.wrong_accusers.count(seat)
        self._endings[finish.reason] += 1
        self._lengths[finish.turns] += 1

    def _results(self) -> dict[str, Any]:
        finished = self._lengths.total()
        turns = sum(length * games for length, games in self._lengths.items())
        return {
            "bots": _rows("bot", self._bots),
            "seats": _rows("seat", self._seats),
            "characters": _rows("character", self._characters),
            "endings": dict(sorted(self._endings.items())),
            "mean_turns": round(turns / finished, 4) if finished else None,
            "lengths": [{"turns": t, "games": games} for t, games in sorted(self._lengths.items())],
        }


def _rows(column: str, scores: dict[Any, Score]) -> list[dict[str, Any]]:
    return [{column: key, **score.to_dict()} for key, score in scores.items()]
