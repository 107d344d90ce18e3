"""What every kind of report holds: how far the run got, and the games in which a bot failed."""

from abc import ABC, abstractmethod
from collections import Counter
from typing import Any, Literal

from cluejr.lab.match import Fault, FinishedGame, Result
from cluejr.lab.schedule import Schedule

FORMAT = 1
RECORDS_KEPT = 3
"""For each bot and kind of failure."""

Stop = Literal["interrupted", "too-many-losses", "executor-broke", "decided"]


class Tally(ABC):
    """The results of games 0 to `games` - 1. A game that failed counts in no rate."""

    def __init__(self, schedule: Schedule) -> None:
        self.games = 0
        self.saved = 0
        self.failed: Counter[str] = Counter()
        self.stopped: Stop | None = None
        self._schedule = schedule
        self._names = schedule.names
        self._failures: list[dict[str, Any]] = []

    def add(self, result: Result) -> None:
        if isinstance(result, Fault):
            self._add_fault(result)
        else:
            self._add_finish(result)
        self.games += 1

    def is_decided(self) -> bool:
        """Whether the rest of the games need not be played."""
        return False

    def to_dict(self) -> dict[str, Any]:
        """The report, ready for JSON."""
        return {
            "format": FORMAT,
            "case": self._schedule.case.id,
            "house_rules": self._schedule.house_rules.to_dict(),
            "seed": self._schedule.seed,
            "games": self.games,
            "finished": self.games - self.failed.total(),
            "saved": self.saved,
            "stopped": self.stopped,
            **self._results(),
            "failed": dict(sorted(self.failed.items())),
            "failures": list(self._failures),
        }

    @abstractmethod
    def _add_finish(self, finish: FinishedGame) -> None: ...

    @abstractmethod
    def _results(self) -> dict[str, Any]: ...

    def _add_fault(self, fault: Fault) -> None:
        self.failed[fault.kind] += 1
        bots = sorted(self._names[fault.seating.bots[seat]] for seat in fault.seats)
        alike = [f for f in self._failures if f["kind"] == fault.kind and f["bots"] == bots]
        if len(alike) < RECORDS_KEPT:
            self._failures.append(
                {
                    "game": self.games,
                    "kind": fault.kind,
                    "bots": bots,
                    "seats": list(fault.seats),
                    "bot_seeds": list(fault.seating.bot_seeds),
                    "message": fault.message,
                    "record": self._schedule.replay(fault.seating, fault.steps).record(),
                }
            )
