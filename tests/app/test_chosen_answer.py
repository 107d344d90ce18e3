"""A grown-up chooses a case's answer, or a program that of a table's first game."""

import asyncio
import json
from random import Random
from secrets import token_hex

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


OTHER = ["green", "5:00", "water"]


async def choose(tab, answer, ref="cake"):
    return await tab.request("PUT", f"/answers/{ref}", {"answer": answer})


async def waiting(tab):
    return {it["ref"]: it["answer"] for it in (await tab.request("GET", "/answers"))["answers"]}


async def start(tab, way, ref="cake"):
    wanted = {"id": token_hex(4), "case": ref, "people": [{"child": "a"}], "way": way}
    return (await tab.join((await tab.request("POST", "/play", wanted))["code"])).table


async def answer_at(tab):
    """Plays the table's game to its end."""
    if tab.table["game"] is None:
        await tab.do("start")
    return (await tab.play()).table["game"]["ending"]["answer"]


@pytest.mark.parametrize("way", ["alone", "quick", "lobby"])
def test_every_way_of_starting_uses_the_latest_choice_until_a_game_with_it_ends(way):
    async def run():
        tab = Tab(FlakyDisk())
        await choose(tab, OTHER)
        await choose(tab, ANSWER)
        await start(tab, "alone")  # and she leaves it
        assert not (await start(tab, "alone", "toy"))["answer_chosen"]
        assert await waiting(tab) == {"cake": ANSWER}
        table = await start(tab, way)
        assert table["answer_chosen"]
        assert "2:00" not in json.dumps({**table, "desk": None})
        assert await answer_at(tab) == ANSWER
        assert await waiting(tab) == {}
        assert not (await start(tab, way))["answer_chosen"]

    asyncio.run(run())


def test_a_table_that_is_already_there_follows_a_new_choice_and_a_discarded_one():
    async def run():
        tab = Tab(FlakyDisk())
        await choose(tab, OTHER)
        await start(tab, "lobby")
        await tab.request("DELETE", "/answers/cake")
        assert not (await tab.join(tab.code)).table["answer_chosen"]
        await choose(tab, ANSWER)
        await tab.do("start")
        await choose(tab, OTHER)
        assert await answer_at(tab) == ANSWER
        await tab.do("again")
        assert await answer_at(tab) == OTHER
        await tab.do("again")
        assert not tab.table["answer_chosen"]

    asyncio.run(run())


def test_it_follows_edits_to_its_case_and_goes_with_it():
    async def run():
        tab, text = Tab(FlakyDisk()), json.dumps(load_case("cake").to_dict())
        ref = (await tab.request("POST", "/cases", {"case": json.loads(text)}))["ref"]
        await choose(tab, ANSWER, ref)
        case = json.loads(text.replace('"plum"', '"grandpa"'))
        del case["display"]
        case["yellow"]["labels"].remove("cola")
        assert await tab.request("PUT", f"/cases/{ref}", {"case": case}) == {"ref": ref}
        assert await waiting(tab) == {ref: ["grandpa", "2:00", None]}
        await start(tab, "quick", ref)
        assert (await answer_at(tab))[:2] == ["grandpa", "2:00"]
        await choose(tab, ["grandpa", "2:00", "water"], ref)
        await tab.request("DELETE", f"/cases/{ref}")
        assert await waiting(tab) == {}

    asyncio.run(run())


def test_only_the_device_that_chose_an_answer_sees_it_or_gets_it(tmp_path):
    with ServerThread(f"sqlite:///{tmp_path / 'games.db'}") as server:
        parent, stranger = Device(server.url), Device(server.url)
        parent.request("PUT", "/api/answers/cake", json={"answer": ANSWER}).raise_for_status()
        assert stranger.get("/api/answers") == {"answers": []}
        for device, chosen in ((stranger, False), (parent, True)):
            device.join(device.make("cake", seats=[{}, {}]))
            assert device.do("start")["answer_chosen"] == chosen
            device.close()


def test_answers_that_waited_in_a_browsers_lobbies_become_one_for_each_case():
    async def run():
        old = Tab(disk := FlakyDisk())
        for number, (ref, answer) in enumerate([("cake", OTHER), ("cake", ANSWER), ("toy", None)]):
            await old.request("POST", "/tables", {"id": f"{number}", "case": ref, "answer": answer})
        heads = await disk.read("head/", "head/~")
        await disk.write(
            {key: it.replace('"prepared"', '"lobby"') for key, it in heads.items()}, {}
        )
        tab = Tab(disk)
        assert await waiting(tab) == {"cake": ANSWER}
        await tab.request("DELETE", "/answers/cake")
        assert await waiting(Tab(disk)) == {}

    asyncio.run(run())
