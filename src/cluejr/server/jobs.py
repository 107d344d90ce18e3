"""`Jobs` in worker processes: in a thread, slow thinking would hold up every table."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from cluejr.app.ports.jobs import Queue
from cluejr.server.throttle import Throttle

T = TypeVar("T")
_NICENESS: dict[Queue, int] = {
    "choices": 3,
    "planning": 4,
    "files": 7,
    "home-made choices": 12,
    "home-made counts": 13,
    "home-made routes": 17,
}


class ProcessJobs:
    """One worker to a queue, started when it is first needed."""

    def __init__(self) -> None:
        self._context = multiprocessing.get_context("spawn")
        self._pools: dict[Queue, ProcessPoolExecutor] = {}
        self._lifeline, self._held = self._context.Pipe(duplex=False)
        self._throttle = Throttle()

    async def in_worker(self, queue: Queue, work: Callable[..., T], *arguments: Any) -> T:
        try:
            return await asyncio.wrap_future(self._submit(queue, work, *arguments))
        except BrokenProcessPool:  # the worker was killed: the next job gets a new one
            return await asyncio.wrap_future(self._submit(queue, work, *arguments))

    async def in_thread(self, work: Callable[..., T], *arguments: Any) -> T:
        return await asyncio.to_thread(work, *arguments)

    async def give_way(self) -> None:
        await self._throttle.wait()

    def close(self) -> None:
        self._held.close()
        for pool in self._pools.values():
            pool.shutdown(cancel_futures=True)
        self._lifeline.close()

    def _submit(self, queue: Queue, work: Callable[..., T], *arguments: Any) -> Future[T]:
        if pool := self._pools.get(queue):
            try:
                return pool.submit(work, *arguments)
            except BrokenProcessPool:
                pool.shutdown(wait=False)
        others = set(multiprocessing.active_children())
        self._pools[queue] = ProcessPoolExecutor(1, self._context, _init_worker, (self._lifeline,))
        with _interrupts_blocked():
            job = self._pools[queue].submit(work, *arguments)
        for worker in set(multiprocessing.active_children()) - others:
            _lower_priority(worker.pid, _NICENESS[queue])
        return job


@contextmanager
def _interrupts_blocked() -> Iterator[None]:
    """A new worker inherits this, so Ctrl-C during its imports prints no traceback."""
    if not hasattr(signal, "pthread_sigmask"):  # Windows
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _lower_priority(pid: int | None, niceness: int) -> None:
    """From here, since a worker's imports would otherwise take half of the server's core."""
    if pid and hasattr(os, "setpriority"):
        with suppress(OSError):  # it has died already, and its job will say so
            os.setpriority(os.PRIO_PROCESS, pid, os.nice(0) + niceness)


def _init_worker(lifeline: Connection) -> None:
    """A worker ends with the server, even if that is killed."""

    def watch() -> None:
        try:
            lifeline.recv()
        finally:
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
