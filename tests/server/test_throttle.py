"""New work is let in one caller at a time, and nobody is kept out."""

import asyncio

import pytest

from cluejr.server import throttle
from cluejr.server.throttle import Throttle


class Processor:
    """A CPU clock that runs only while `busy` is set."""

    def __init__(self):
        self.busy, self._seconds = True, 0

    def __call__(self):
        self._seconds += self.busy
        return self._seconds


@pytest.fixture(autouse=True)
def _no_limits(monkeypatch):
    monkeypatch.setattr(throttle, "_GAP_SECONDS", 600)
    monkeypatch.setattr(throttle, "_WAIT_SECONDS", 600)


def run(scenario):
    """Five callers arrive together at a busy server."""

    async def arrive():
        processor, passed = Processor(), []
        ours = Throttle(processor)

        async def call(number):
            await ours.wait()
            passed.append(number)

        callers = [asyncio.create_task(call(number)) for number in range(5)]
        async with asyncio.timeout(60):
            await scenario(processor, callers, passed)
            await asyncio.wait(callers)
        return passed

    return asyncio.run(arrive())


def test_the_first_passes_at_once_and_the_rest_in_order_when_the_server_is_idle():
    async def scenario(processor, _, passed):
        await asyncio.sleep(0.05)
        assert passed == [0]
        processor.busy = False

    assert run(scenario) == [0, 1, 2, 3, 4]


@pytest.mark.parametrize("limit", ["_GAP_SECONDS", "_WAIT_SECONDS"])
def test_a_server_that_is_never_idle_lets_everyone_in(monkeypatch, limit):
    monkeypatch.setattr(throttle, limit, 0.01)
    assert sorted(run(lambda *_: asyncio.sleep(0))) == [0, 1, 2, 3, 4]


def test_a_caller_who_leaves_holds_nobody_up():
    async def scenario(processor, callers, _):
        await asyncio.sleep(0)
        callers[1].cancel()
        processor.busy = False

    assert run(scenario) == [0, 2, 3, 4]
