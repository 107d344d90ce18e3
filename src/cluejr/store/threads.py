"""The threads that talk to the database, and how long they are waited for.

A driver's call to a frozen database never returns, and cannot be interrupted. So the event loop
stops waiting for it, and the threads are daemons, which do not keep the process alive.
"""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import Any, Literal, TypeVar

from cluejr.app.ports.storage import Unavailable

T = TypeVar("T")
Role = Literal["reader", "writer"]
_logger = logging.getLogger(__name__)


@dataclass
class _Job:
    work: Callable[[], Any]
    result: Future[Any] = field(default_factory=Future)
    answered_at: float = 0
    given_up: bool = False


class Threads:
    """One thread writes, and `readers` read. With no readers, the writer does both.

    While a job has had no answer for `patience` seconds, all jobs raise `Unavailable` at once.
    """

    def __init__(self, readers: int, patience: float | None) -> None:
        self._patience = patience
        writes = SimpleQueue[_Job | None]()
        self._queues = {"writer": writes, "reader": SimpleQueue() if readers else writes}
        self._roles = ["writer", *["reader"] * readers]
        self._running: dict[int, _Job] = {}
        for role in self._roles:
            threading.Thread(target=self._serve, args=(role,), name=role, daemon=True).start()

    async def run(self, role: Role, work: Callable[[], T]) -> T:
        if self._patience and self._silence() >= self._patience:
            raise Unavailable
        self._queues[role].put(job := _Job(work))
        result: asyncio.Future[T] = asyncio.wrap_future(job.result)
        if self._patience is None:
            return await result
        try:
            while (left := self._patience - self._silence()) > 0:
                await asyncio.wait([result], timeout=left)
                if result.done():
                    return result.result()
            job.given_up = True
            _logger.warning("The database has not answered for %g seconds.", self._patience)
            raise Unavailable
        finally:
            result.cancel()

    def note_answer(self, *_: object) -> None:
        """Call after each statement. It ends a job that was given up, which must not commit."""
        if job := self._running.get(threading.get_ident()):
            if job.given_up:
                raise Unavailable
            job.answered_at = time.monotonic()

    def stop(self) -> None:
        for role in self._roles:
            self._queues[role].put(None)

    def _silence(self) -> float:
        now = time.monotonic()
        return max((now - job.answered_at for job in self._running.copy().values()), default=0)

    def _serve(self, role: Role) -> None:
        while job := self._queues[role].get():
            if job.given_up or not job.result.set_running_or_notify_cancel():
                continue
            job.answered_at = time.monotonic()
            self._running[threading.get_ident()] = job
            try:
                job.result.set_result(job.work())
            except BaseException as error:
                job.result.set_exception(error)
            del self._running[threading.get_ident()], job
