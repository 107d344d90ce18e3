"""Turning whatever went wrong into plain words, and into a log line that gives nothing away."""

import asyncio
import logging
import traceback
from collections.abc import Coroutine
from typing import Any

from cluejr.store.errors import Conflict, Damaged, Unavailable
from cluejr.table.refusal import Refusal

_logger = logging.getLogger(__name__)


def as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case Unavailable() | Conflict():
            return Refusal("storage")
        case Damaged():
            _logger.warning("A table is damaged: %s", error)
            return Refusal("damaged")
    report(error)
    return Refusal("fault")


def report(error: BaseException) -> None:
    """Where it happened and of what kind it is, but not its message, which may quote a secret."""
    where = "".join(traceback.format_tb(error.__traceback__))
    _logger.error("Unexpected %s:\n%s", type(error).__name__, where)


class Chores:
    """Tasks that nobody waits for. A failure in one is reported, and harms no other."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, chore: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(chore)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and isinstance(error := task.exception(), Exception):
            as_refusal(error)
