"""Each case is planned once, only if need be, and in nobody else's way."""

import asyncio
import pickle
from collections import Counter
from dataclasses import replace

import pytest

from cluejr import Game, HouseRules, load_case
from cluejr.app.computer import planning, thinking
from cluejr.app.computer.planning import Planning
from cluejr.bots import make_bot, plans
from cluejr.case.case_reader import read_case
from cluejr.coach import hint
from cluejr.table.change import Opening
from tests.support.drawing import CAKE, case_data

TOY = load_case("toy")
COPIES = [replace(TOY, marker=f"marker-{n}") for n in range(40)]
TEAM = Opening(**dict.fromkeys(Opening._fields))._replace(
    players=TOY.characters[:2], house_rules=HouseRules((0, 0))
)


class Jobs:
    """Pickles as a process would. Home-made planning waits until `go` is set."""

    def __init__(self):
        self.go, self.planned, self.queues = asyncio.Event(), Counter(), []

    async def in_worker(self, queue, work, *arguments):
        self.queues.append(queue)
        if work is thinking.make_plan:
            self.planned[arguments[0].marker] += 1
            if queue == "home-made routes":
                await self.go.wait()
                return thinking.NO_PLAN
        work, arguments = pickle.loads(pickle.dumps((work, arguments)))
        return pickle.loads(pickle.dumps(work(*arguments)))


@pytest.fixture(autouse=True)
def _nothing_kept(monkeypatch):
    monkeypatch.setattr(plans, "_plans", {})
    monkeypatch.setattr(thinking, "_cases", type(thinking._cases)())


def to_move(case, roll=2):
    game = Game(case, 2, seed=1, rolls=[roll])
    game.play("roll")
    return game.view(0)


def run(scenario):
    jobs = Jobs()
    asyncio.run(asyncio.wait_for(scenario(Planning(jobs), jobs), 60))
    return jobs


def test_a_worker_chooses_and_hints_as_this_process_would():
    async def scenario(ours, _):
        for case in (TOY, load_case("cake")):
            game = Game(case, 2, seed=3)
            while game.to_move is not None and game.turn < 8:
                view = game.view(game.to_move)
                action, advice = await ours.choose("master", 5, view), await ours.hint(view)
                plans.adopt(case, planned[case.id])
                assert (action, advice) == (make_bot("master", 5).choose(view), hint(view))
                game.play(action)

    planned = {id: plans.prepare(load_case(id)) for id in ("toy", "cake")}
    assert run(scenario).planned == {TOY.marker: 1}


def test_many_cases_are_each_planned_once():
    async def scenario(ours, jobs):
        jobs.go.set()
        for case in COPIES * 2:
            await ours.choose("master", 1, to_move(replace(case, title="Another table's")))

    assert run(scenario).planned == {case.marker: 1 for case in COPIES}


def test_a_home_made_case_is_not_planned_until_the_master_or_a_hint_needs_it():
    async def scenario(ours, jobs):
        jobs.go.set()
        ours.expect(COPIES[0], master=False)
        await ours.choose("detective", 1, to_move(COPIES[0]))
        await asyncio.sleep(0)
        assert not jobs.planned
        await ours.hint(to_move(COPIES[0]))

    assert run(scenario).planned == {COPIES[0].marker: 1}


def test_a_late_plan_is_done_without(monkeypatch):
    monkeypatch.setattr(planning, "_PLAN_SECONDS", 0.01)

    async def scenario(ours, _):
        assert await ours.hint(to_move(COPIES[0]))

    assert run(scenario).planned == {COPIES[0].marker: 1}


def test_a_late_plan_is_waited_for_only_once(monkeypatch):
    monkeypatch.setattr(planning, "_PLAN_SECONDS", 0.01)

    async def scenario(ours, _):
        await ours.hint(to_move(COPIES[0]))
        monkeypatch.setattr(planning, "_PLAN_SECONDS", 600)
        assert await ours.hint(to_move(COPIES[0]))

    run(scenario)


def test_home_made_cases_share_no_queue_with_built_in_ones():
    def queues_of(case):
        async def scenario(ours, jobs):
            jobs.go.set()
            await ours.hint(to_move(case))
            await ours.choose("master", 1, to_move(case))
            await ours.team_turns(case, TEAM.players, TEAM.house_rules)

        return set(run(scenario).queues)

    assert queues_of(replace(TOY, title="Ours")) == {"choices", "planning"}
    assert queues_of(COPIES[0]) == {"home-made choices", "home-made counts", "home-made routes"}


def test_nobody_waits_for_another_cases_plan(monkeypatch):
    monkeypatch.setattr(planning, "_PLAN_SECONDS", 600)

    async def scenario(ours, jobs):
        for case in COPIES[:3]:
            ours.expect(case, master=True)
        first = asyncio.create_task(ours.choose("master", 1, to_move(COPIES[0])))
        view = to_move(COPIES[2])
        assert await ours.choose("master", 1, view) in view.options()
        assert await ours.hint(to_move(COPIES[3]))
        assert await ours.hint(to_move(TOY))
        assert await ours.team_turns(TOY, TEAM.players, TEAM.house_rules)
        assert (first.done(), jobs.queues.count("home-made routes")) == (False, 1)
        jobs.go.set()
        await first

    run(scenario)


def test_plans_are_forgotten_only_when_their_room_is_full(monkeypatch):
    monkeypatch.setattr(planning, "_PLAN_BYTES", 2 * len(thinking.NO_PLAN))

    async def scenario(ours, jobs):
        jobs.go.set()
        for number in (0, 1, 0, 2, 0, 1):
            await ours.hint(to_move(COPIES[number]))
            await asyncio.sleep(0)

    assert list(run(scenario).planned.values()) == [1, 2, 1]


@pytest.mark.parametrize("level", ["rookie", "detective", "master"])
def test_on_a_vast_board_every_computer_thinks_out_of_the_way(level):
    data = case_data("A-B-C-D-E-F-1-2-3-4-5-6-w", CAKE)
    for n in range(400):
        data["spaces"][f"s{n}"] = {"at": [n, 5], "next": [f"s{n - 1}" if n else "m1"]}
    view = to_move(read_case(data))

    async def scenario(ours, _):
        assert await ours.choose(level, 1, view) in view.options()

    assert set(run(scenario).queues) == {"home-made counts"}
