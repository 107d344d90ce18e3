"""The computer's thinking, kept off the event loop, and a table's out of the others' way.

A case is planned once, however many tables ask. Home-made cases are planned one at a time, and a
table whose plan is late, or behind another's, does not wait: the master looks ahead instead, as it
does in cases that have no routes.
"""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable
from functools import cache, partial
from typing import Any, Generic, TypeVar

from cluejr.app.computer import thinking
from cluejr.app.ports.jobs import Jobs, Queue
from cluejr.bots.reach import count_links
from cluejr.case.case import Case
from cluejr.coach.hints import Hint, hint
from cluejr.files import BUILT_IN, load_case
from cluejr.rules.actions import Action
from cluejr.rules.countdown import team_turns
from cluejr.rules.game import View
from cluejr.rules.house_rules import HouseRules

T = TypeVar("T")
_ORDINARY_LINKS = 300
"""Counted from both ends. A boxed board has 86."""
_PLAN_BYTES = 64 * 2**20
"""A plan for a boxed board takes 250 kB."""
_PLAN_SECONDS = 2
_KEPT = 4096


class Planning:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._plans = _Results[bytes](len, _PLAN_BYTES)
        self._counts = _Results[int](lambda _: 1, _KEPT)
        self._one_at_a_time = asyncio.Lock()
        self._being_planned: Case | None = None
        self._late_at = 0.0
        self._waking: asyncio.Task[None] | None = None

    def expect(self, case: Case, master: bool) -> None:
        """A game is starting. Its plan is begun if the master plays, or if all tables share it."""
        if self._waking is None:  # so that the first hint need not wait for a worker to start
            self._waking = asyncio.create_task(self._jobs.in_worker("choices", thinking.wake))
            self._waking.add_done_callback(lambda done: done.cancelled() or done.exception())
        if _has_routes(case) and (master or _is_built_in(case)):
            self._begin_plan(case)

    async def choose(self, level: str, seed: int, view: View) -> Action:
        question, planned = partial(thinking.choose, level, seed), level == "master"
        if view.phase == "roll" or not (planned or _is_vast(view.case)):
            return question(view)
        return await self._ask(question, view, planned and _needs_plan(view))

    async def hint(self, view: View) -> Hint | None:
        return await self._ask(hint, view, planned=True) if _needs_plan(view) else hint(view)

    async def team_turns(self, case: Case, players: tuple[str, ...], rules: HouseRules) -> int:
        team = players, rules.head_starts
        queue: Queue = "planning" if _is_built_in(case) else "home-made counts"
        count = partial(self._jobs.in_worker, queue, team_turns, case.bare, *team)
        return await asyncio.shield(self._counts.begin((case.bare.fingerprint, team), count))

    async def _ask(self, question: Callable[[View], T], view: View, planned: bool) -> T:
        case = view.case.bare
        plan = await self._plan(case) if planned and _has_routes(case) else thinking.NO_PLAN
        name = f"{case.fingerprint} {plan != thinking.NO_PLAN}"
        queue = _queue_for_choices(case)
        job = partial(thinking.answer, question, thinking.pack_view(view, name), name)
        answer = await self._jobs.in_worker(queue, job)
        if isinstance(answer, thinking.CaseNeeded):
            answer = await self._jobs.in_worker(queue, job, (case, plan))
        assert not isinstance(answer, thinking.CaseNeeded)
        return answer

    async def _plan(self, case: Case) -> bytes:
        plan = self._begin_plan(case)
        await asyncio.sleep(0)  # so that a new plan has taken its place in the queue
        if not plan.done() and _is_built_in(case):
            await asyncio.wait([plan])
        elif not plan.done() and self._being_planned == case:
            await asyncio.wait([plan], timeout=max(0, self._late_at - time.monotonic()))
        return plan.result() if plan.done() else thinking.NO_PLAN

    def _begin_plan(self, case: Case) -> asyncio.Task[bytes]:
        return self._plans.begin(case.bare.fingerprint, partial(self._make_plan, case))

    async def _make_plan(self, case: Case) -> bytes:
        if _is_built_in(case):
            return await self._jobs.in_worker("planning", thinking.make_plan, case.bare)
        async with self._one_at_a_time:
            self._being_planned, self._late_at = case.bare, time.monotonic() + _PLAN_SECONDS
            return await self._jobs.in_worker("home-made routes", thinking.make_plan, case.bare)


class _Results(Generic[T]):
    """Jobs by key. Past `room`, the results that have been unused for longest are forgotten."""

    def __init__(self, size_of: Callable[[T], int], room: int) -> None:
        self._size_of = size_of
        self._room = room
        self._tasks: dict[Hashable, asyncio.Task[T]] = {}
        self._sizes: OrderedDict[Hashable, int] = OrderedDict()

    def begin(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, T]]) -> asyncio.Task[T]:
        if key in self._sizes:
            self._sizes.move_to_end(key)
        elif key not in self._tasks:
            self._tasks[key] = asyncio.create_task(work())
            self._tasks[key].add_done_callback(partial(self._keep, key))
        return self._tasks[key]

    def _keep(self, key: Hashable, task: asyncio.Task[T]) -> None:
        if task.cancelled() or task.exception():
            del self._tasks[key]
            return
        self._sizes[key] = self._size_of(task.result())
        while len(self._sizes) > _KEPT or sum(self._sizes.values()) > self._room:
            del self._tasks[self._sizes.popitem(last=False)[0]]


def _needs_plan(view: View) -> bool:
    """Whether there is a move or a peek to choose."""
    return view.seat == view.to_move and view.phase not in ("roll", "end")


def _has_routes(case: Case) -> bool:
    return case.rules.move == "own"


def _is_vast(case: Case) -> bool:
    return count_links(case) > _ORDINARY_LINKS


def _queue_for_choices(case: Case) -> Queue:
    if _is_built_in(case):
        return "choices"
    return "home-made counts" if _is_vast(case) else "home-made choices"


def _is_built_in(case: Case) -> bool:
    return case.bare.fingerprint in _built_in()


@cache
def _built_in() -> frozenset[str]:
    return frozenset(load_case(id).bare.fingerprint for id in BUILT_IN)
