"""Slow thinking, done in worker processes: in a thread it would hold up every table."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from cluejr.bots import adopt, is_prepared, prepare
from cluejr.rules.case import Case
from cluejr.rules.countdown import team_turns
from cluejr.table.change import Opening

T = TypeVar("T")
_WORKERS = 2  # so that a team need not wait for the master's plans
_KEPT = 32


class Planner:
    def __init__(self) -> None:
        self._context = multiprocessing.get_context("spawn")
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline, self._held = self._context.Pipe(duplex=False)
        self._jobs: OrderedDict[tuple[Any, ...], asyncio.Future[Any]] = OrderedDict()

    async def ready(self, case: Case) -> None:
        """Returns once the master, and so a hint, can choose at once in this case."""
        if not is_prepared(case):
            adopt(case, await self._result(prepare, case.bare))

    async def team_turns(self, case: Case, opening: Opening) -> int:
        head_start = opening.house_rules.head_start
        return await self._result(team_turns, case.bare, opening.players, head_start)

    def close(self) -> None:
        self._held.close()
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._lifeline.close()

    async def _result(self, work: Callable[..., T], *arguments: Any) -> T:
        try:
            return await self._once(work, *arguments)
        except BrokenProcessPool:  # a worker was killed: the next job gets new ones
            return await self._once(work, *arguments)

    async def _once(self, work: Callable[..., T], *arguments: Any) -> T:
        key = work, *arguments
        job = self._jobs.get(key)
        if job is None or (job.done() and job.exception()):
            job = self._jobs[key] = asyncio.wrap_future(self._submit(work, *arguments))
            # Whoever asked may have gone, and asyncio would log a failure that nobody saw.
            job.add_done_callback(lambda done: done.cancelled() or done.exception())
            if len(self._jobs) > _KEPT:
                self._jobs.popitem(last=False)
        result: T = await asyncio.shield(job)
        return result

    def _submit(self, work: Callable[..., T], *arguments: Any) -> Future[T]:
        if self._pool:
            try:
                return self._pool.submit(work, *arguments)
            except BrokenProcessPool:
                self._pool.shutdown(wait=False)
        self._pool = ProcessPoolExecutor(_WORKERS, self._context, _settle_in, (self._lifeline,))
        return self._pool.submit(work, *arguments)


def _settle_in(lifeline: Connection) -> None:
    """A worker gives way to the server, and ends with it, even if that is killed."""

    def watch() -> None:
        try:
            lifeline.recv()
        finally:
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=watch, daemon=True).start()
