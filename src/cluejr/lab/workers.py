"""Worker processes that can be lost without losing the run.

A bot may loop for ever, or take its process down with it. So each worker keeps its progress in
shared memory: the seat that is thinking, and the steps so far. A worker whose progress stops
is killed, and the progress of a dead one becomes the record of its last game.
"""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from multiprocessing.connection import Connection
from queue import LifoQueue
from typing import Self

from cluejr.lab.match import Fault, Kind, Result, play_match, unpack
from cluejr.lab.schedule import Schedule
from cluejr.rules.game import View
from cluejr.text import say

# Forking is unsafe beside threads, and is not to be had everywhere.
_PROCESSES = multiprocessing.get_context("spawn")
_POLL_SECONDS = 0.1
_NOBODY = -1


class SharedProgress(ctypes.Structure):
    _fields_ = (
        ("number", ctypes.c_int64),
        ("seat", ctypes.c_int),
        ("size", ctypes.c_int),
        ("steps", ctypes.c_ubyte * 2**20),
    )


class Workers:
    """Up to `jobs` processes, started when needed. `play_batch` is called from as many threads."""

    def __init__(self, jobs: int, patience: float) -> None:
        self._all = [_Worker(patience) for _ in range(jobs)]
        self._idle: LifoQueue[_Worker] = LifoQueue()
        for worker in self._all:
            self._idle.put(worker)

    def play_batch(self, schedule: Schedule, numbers: range) -> list[Result]:
        worker = self._idle.get()
        try:
            results: list[Result] = []
            while len(results) < len(numbers):
                results += worker.play(schedule, numbers[len(results) :])
            return results
        finally:
            self._idle.put(worker)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        for worker in self._all:
            worker.dismiss()


class _Worker:
    def __init__(self, patience: float) -> None:
        self._patience = patience
        self._shared: SharedProgress = _PROCESSES.RawValue(SharedProgress)
        self._process: multiprocessing.process.BaseProcess | None = None
        self._dismissed = False
        self._lock = threading.Lock()

    def play(self, schedule: Schedule, numbers: range) -> list[Result]:
        """The games' results, up to and including one that costs the process its life."""
        results: list[Result] = []
        try:
            self._start().send((schedule, numbers))
            while len(results) < len(numbers):
                if not self._answers():
                    return [*results, self._lose(schedule, numbers[len(results)], "hung")]
                results.append(self._pipe.recv())
        except (EOFError, OSError):
            results.append(self._lose(schedule, numbers[len(results)], "died"))
        return results

    def dismiss(self) -> None:
        with self._lock:
            self._dismissed = True
        self._kill()

    def _start(self) -> Connection:
        with self._lock:
            if self._dismissed:
                raise RuntimeError("The run is over.")
            if self._process is None:
                self._shared.seat = _NOBODY
                self._pipe, far_end = _PROCESSES.Pipe()
                process = _PROCESSES.Process(
                    target=_work, args=(far_end, self._shared), daemon=True
                )
                process.start()
                far_end.close()
                self._process = process
            return self._pipe

    def _answers(self) -> bool:
        """Wait for a result, for as long as the game keeps moving."""
        shared, seen, polls = self._shared, None, 0
        # Counted in polls and not by the clock, so that a suspended run blames nobody.
        while not self._pipe.poll(_POLL_SECONDS):
            polls += 1
            if shared.seat == _NOBODY or (shared.number, shared.size) != seen:
                seen, polls = (shared.number, shared.size), 0
            elif polls * _POLL_SECONDS > self._patience:
                return False
        return True

    def _kill(self, grace: float = 0) -> int | None:
        with self._lock:
            process, self._process = self._process, None
        if process is None:
            return None
        process.join(grace)
        process.kill()
        process.join()
        return process.exitcode

    def _lose(self, schedule: Schedule, number: int, kind: Kind) -> Fault:
        status, shared = self._kill(grace=1 if kind == "died" else 0), self._shared
        if shared.seat == _NOBODY or shared.number != number:
            raise ChildProcessError(say("lab.worker_failed", status=status))
        message = say(f"lab.{kind}_how", seconds=f"{self._patience:g}", status=status)
        steps = bytes(shared.steps)[: shared.size].decode()
        return Fault(schedule.seating(number), kind, (shared.seat,), message, steps)


def _work(pipe: Connection, shared: SharedProgress) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to deal with
    os.dup2(2, 1)  # what a bot prints must not spoil a report on standard output
    sys.stdout = sys.stderr  # nor wait in a buffer, as a worker is ended by a kill
    threading.Thread(target=_end_with_parent, daemon=True).start()
    buffer = memoryview(shared.steps).cast("B")

    def watch(view: View) -> None:
        if history := view.history:
            line = f"{history[-1].action}\n".encode()
            if (end := shared.size + len(line)) <= len(buffer):
                buffer[shared.size : end] = line
                shared.size = end
        shared.seat = view.seat

    while True:
        try:
            schedule, numbers = pipe.recv()
        except EOFError:
            return
        schedule, classes = unpack(schedule)
        for number in numbers:
            shared.number, shared.size = number, 0
            result = play_match(schedule, classes, number, watch)
            shared.seat = _NOBODY
            pipe.send(result)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
