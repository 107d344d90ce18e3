"""The workers leave the processor and Ctrl-C to the server."""

import asyncio
import os
import signal
from multiprocessing import active_children
from typing import get_args

from cluejr.app.ports.jobs import Queue
from cluejr.server.jobs import ProcessJobs


def test_each_queue_has_a_lower_priority_than_the_server_and_the_queues_before_it():
    async def nicenesses():
        return await asyncio.gather(*(jobs.in_worker(q, os.nice, 0) for q in get_args(Queue)))

    jobs = ProcessJobs()
    try:
        found = [os.nice(0), *asyncio.run(nicenesses())]
    finally:
        jobs.close()
    assert found == sorted(found)
    assert found[0] < found[1] or found[0] == 19  # the lowest that there is


def test_a_worker_that_is_starting_outlives_ctrl_c():
    async def interrupted():
        others = set(active_children())
        job = asyncio.create_task(jobs.in_worker("files", os.getpid))
        await asyncio.sleep(0)
        (worker,) = set(active_children()) - others
        os.kill(worker.pid, signal.SIGINT)
        assert await job == worker.pid

    usual = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    jobs = ProcessJobs()
    try:
        asyncio.run(interrupted())
    finally:
        jobs.close()
        signal.signal(signal.SIGINT, usual)
