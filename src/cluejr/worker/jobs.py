"""`Jobs` in a second Web Worker."""

import pickle
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from cluejr.app.ports.jobs import Queue

T = TypeVar("T")
_DONE_HERE: tuple[Queue, ...] = ("choices", "home-made choices", "files")
"""They are short, no other table waits, and a worker is slow to start."""


class WorkerJobs:
    def __init__(self, send: Callable[[str], Awaitable[str]]) -> None:
        """`send` has the other worker call `do_job`."""
        self._send = send

    async def in_worker(self, queue: Queue, work: Callable[..., T], *arguments: Any) -> T:
        if queue in _DONE_HERE:
            return work(*arguments)
        result: T = _unpack(await self._send(_pack((work, arguments))))
        return result

    async def in_thread(self, work: Callable[..., T], *arguments: Any) -> T:
        return work(*arguments)

    async def give_way(self) -> None:
        """One device has no other tables to give way to."""


def do_job(job: str) -> str:
    work, arguments = _unpack(job)
    return _pack(work(*arguments))


def _pack(value: object) -> str:
    return b64encode(pickle.dumps(value)).decode()


def _unpack(text: str) -> Any:
    return pickle.loads(b64decode(text))
