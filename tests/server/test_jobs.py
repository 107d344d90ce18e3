"""The workers leave the processor to the server."""

import asyncio
import os
from typing import get_args

from cluejr.app.jobs import Queue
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
