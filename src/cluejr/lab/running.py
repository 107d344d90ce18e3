"""Hands out games in batches, and adds up their results in the order of the games.

Each game follows from the seed and its number, and the order of adding is fixed, so a report does
not depend on who played which batch. Few batches are out at once, so memory stays flat.
"""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from contextlib import closing
from typing import TypeVar

from cluejr.lab.match import FinishedGame, Result, play_batch
from cluejr.lab.records import make_folder, save_new
from cluejr.lab.schedule import Schedule, Seating
from cluejr.lab.statistics import interval
from cluejr.lab.tally import Tally
from cluejr.lab.workers import Workers
from cluejr.text import say

PATIENCE = 20.0
_BATCH = 50
_BATCHES_OUT = 512

T = TypeVar("T", bound=Tally)


def run(
    schedule: Schedule,
    games: int,
    report: T,
    executor: Executor | None,
    jobs: int | None,
    patience: float,
    progress: Callable[[T], object],
    records: str | os.PathLike[str] | None,
) -> None:
    """Play a schedule's first `games` into `report`."""
    if not patience > 0:
        raise ValueError(say("lab.bad_patience"))
    if executor and jobs:
        raise ValueError(say("lab.executor_or_jobs"))
    folder = None if records is None else make_folder(records)
    with closing(_results(schedule, games, executor, jobs, patience)) as results:
        try:
            for result in results:
                if folder and isinstance(result, FinishedGame) and result.steps:
                    game = schedule.replay(result.seating, result.steps)
                    save_new(game, folder, _file_name(schedule, report.games, result.seating))
                    report.saved += 1
                report.add(result)
                progress(report)
                if report.is_decided():
                    report.stopped = "decided"
                elif report.games < games and _is_hopeless(report):
                    report.stopped = "too-many-losses"
                if report.stopped:
                    break
        except BrokenExecutor:
            report.stopped = "executor-broke"


def _file_name(schedule: Schedule, number: int, seating: Seating) -> str:
    """A record does not say which bot sat where, so the name gives the first bot's seat."""
    seat = f"-seat-{seating.bots.index(0)}" if 0 in seating.bots else ""
    return f"seed-{schedule.seed}-game-{number}{seat}"


def _is_hopeless(report: Tally) -> bool:
    """Each lost worker costs seconds, so a bot that keeps losing them would hold the run up."""
    losses = report.failed["hung"] + report.failed["died"]
    return losses >= 3 and interval(losses, report.games)[0] > 0.1


def _results(
    schedule: Schedule, games: int, executor: Executor | None, jobs: int | None, patience: float
) -> Generator[Result, None, None]:
    if executor:
        yield from _in_order(executor, play_batch, schedule, games)
    elif jobs:
        jobs = min(jobs, games)
        with ThreadPoolExecutor(jobs) as threads, Workers(jobs, patience) as workers:
            yield from _in_order(threads, workers.play_batch, schedule, games)
    else:
        for numbers in _batches(games):
            yield from play_batch(schedule, numbers)


def _in_order(
    executor: Executor,
    play: Callable[[Schedule, range], list[Result]],
    schedule: Schedule,
    games: int,
) -> Iterator[Result]:
    out: deque[Future[list[Result]]] = deque()
    try:
        for numbers in _batches(games):
            if len(out) == _BATCHES_OUT or (out and out[0].done()):
                yield from out.popleft().result()
            out.append(executor.submit(play, schedule, numbers))
        while out:
            yield from out.popleft().result()
    finally:
        for future in out:
            future.cancel()


def _batches(games: int) -> Iterator[range]:
    """Small at first, so that trouble shows early, and small at last, so that no core idles."""
    start = 0
    while start < games:
        size = max(1, min(_BATCH, start // 8, (games - start) // 8))
        yield range(start, start + size)
        start += size
