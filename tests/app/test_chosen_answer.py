"""A grown-up fixes the answer of a table's first game, and no device is told it."""

import asyncio
import json
from random import Random

import pytest

from cluejr import load_case
from cluejr.case.case import TableRules
from cluejr.rules.actions import Accuse
from cluejr.rules.deal import Deal
from cluejr.table.dealing import next_deal
from cluejr.table.setting import Setting
from tests.support.device import Device, play_on
from tests.support.disk import FlakyDisk
from tests.support.server import ServerThread
from tests.support.worker import Tab

ANSWER = ["plum", "2:00", "cola"]


@pytest.mark.parametrize("name", ["cake", "toy", "bedtime"])
def test_only_the_first_deal_is_made_around_the_answer_and_the_rest_of_it_is_chance(name):
    case, random = load_case(name), Random(1)
    answer = Accuse(case.characters[-1], case.white.labels[1], case.yellow.labels[0])
    first, second = (Setting("host", TableRules(), round=n, answer=answer) for n in (0, 1))
    deals = [next_deal(case, first, random).to_dict() for _ in range(30)]
    assert {Deal.checked(case, deal).answer for deal in deals} == {answer}
    assert len({json.dumps(deal) for deal in deals}) > 1
    assert len({next_deal(case, second, random).answer for _ in range(30)}) > 1


def test_it_lasts_through_a_restart_and_devices_are_told_only_that_it_was_chosen(tmp_path):
    def told(device, code):
        """With what differs between any two tables left out."""
        said = [device.join(code).greeting, device.table, device.get("/api/backup")]
        return json.dumps([*said, device.do("start")["game"]]).replace(code, "")

    database = f"sqlite:///{tmp_path / 'games.db'}"
    with ServerThread(database) as server:
        host = Device(server.url)
        code = host.make(seats=[{}, {}], answer=ANSWER)
        other = host.make(seats=[{}, {}], answer=["green", "5:00", "water"])
    with ServerThread(database) as server:
        host.url = server.url
        assert told(host, other) == told(host, code)
        assert host.table["answer_chosen"]
        assert play_on([host], Random(1))["ending"]["answer"] == ANSWER
        assert not host.do("lobby")["answer_chosen"]
        assert not host.do("start")["answer_chosen"]
        host.close()


def test_on_the_site_it_lasts_through_a_backup():
    async def run():
        old, new = Tab(FlakyDisk()), Tab(FlakyDisk())
        await old.new_game("cake", answer=ANSWER)
        await new.request("POST", "/backup", await old.request("GET", "/backup"))
        assert (await new.join(old.code)).table["answer_chosen"]
        assert (await new.play()).table["game"]["ending"]["answer"] == ANSWER

    asyncio.run(run())


@pytest.mark.parametrize(
    ("answer", "error", "words"),
    [
        (["plum", "cola", "2:00"], "bad-answer", '"cola"'),
        (["plum", "crumbs", "cola"], "bad-answer", "1:00, 2:00"),
        (["chair", "2:00", "cola"], "bad-answer", "scarlet"),
        (["plum", "2:00"], "bad-message", "three"),
        ([], "bad-message", "three"),
        ("plum", "bad-message", "answer: Give a list"),
    ],
)
def test_an_answer_that_does_not_fit_the_case_is_refused(answer, error, words):
    wanted = {"id": "1", "case": "cake", "answer": answer}
    refusal = asyncio.run(_ask(wanted))
    assert refusal["error"] == error
    assert words in refusal["message"]


async def _ask(wanted):
    return await Tab(FlakyDisk()).request("POST", "/tables", wanted)
