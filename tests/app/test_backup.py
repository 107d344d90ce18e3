"""One file that brings back all that was a device's, on either host."""

import asyncio
import json
from dataclasses import replace
from pathlib import Path

import pytest

from cluejr import load_case
from tests.support.backups import Tablet, counts
from tests.support.device import Device, gather
from tests.support.disk import FlakyDisk
from tests.support.photos import noise, url
from tests.support.server import ServerThread
from tests.support.worker import Tab

FORMAT_1 = Path(__file__).parents[1] / "samples" / "backup-format-1.json"
FORMAT_2 = FORMAT_1.with_name("backup-format-2.json")
ANSWER, OTHER_ANSWER = ["plum", "2:00", "cola"], ["green", "5:00", "water"]


def draft(title):
    return {"case": load_case("toy").to_dict() | {"title": title}, "house_rules": {"head_start": 2}}


def own(home):
    return {case["title"]: case["ref"] for case in home["cases"] if case["mine"]}


def restore(device, backup):
    return device.request("POST", "/api/backup", json=backup).json()


@pytest.fixture
def server():
    with ServerThread("sqlite://") as running:
        yield running


def test_on_the_site_cases_games_and_marks_come_back_once_however_often_it_is_restored():
    async def run():
        old = await (await Tab(FlakyDisk()).new_game()).play()
        record = await old.request("GET", f"/tables/{(finished := old.code)}/record")
        await (await old.new_game(seats=[{"marks": "hand"}, {}])).play(5)
        old.send(type="mark", id="1", seat=0, picture="white/ball", mark="cross")
        desk = await old.next("desk")
        await old.request("POST", "/cases", draft("Öne"))
        backup, new = await old.request("GET", "/backup"), Tab(FlakyDisk())
        for came_back in ({"cases": 1, "games": 2}, {}):
            told = await new.request("POST", "/backup", backup | {"browser": {"cluejr.x": [1]}})
            assert (counts(told), told["browser"]) == (came_back, {"cluejr.x": "[1]"})
            assert await new.request("GET", "/home") == await old.request("GET", "/home")
        assert await new.request("GET", f"/tables/{finished}/record") == record
        assert (await new.join(old.code)).table == old.table
        new.send(type="look", id="1", seat=0)
        assert await new.next("desk") == desk

        await new.play(9)
        await new.request("POST", "/backup", backup)
        assert len((await new.request("GET", "/home"))["tables"]) == 1
        assert (await new.join(old.code)).table["game"]["steps"] == 9

    asyncio.run(run())


def test_on_a_server_the_old_token_comes_back_and_takes_over_what_the_new_one_had(server):
    (old,) = gather(server.url, seats=[{}, {}])
    (new,) = gather(server.url, seats=[{}, {}])
    old.request("POST", "/api/cases", json=draft("Old"))
    new.request("POST", "/api/cases", json=draft("New"))
    assert restore(new, old.get("/api/backup"))["token"] == old.token
    home = old.get("/api/home")
    assert own(home).keys() == {"Old", "New"}
    assert {table["code"] for table in home["tables"]} == {old.code, new.code}
    assert old.join(new.code).play("roll")["host"]


def test_a_servers_backup_holds_no_deal_and_no_other_device(server):
    ann, _ = gather(server.url, server.url)
    assert ann.get("/api/backup") == {
        "cluejr_backup": 2,
        "token": ann.token,
        "cases": [],
        "tables": [],
    }


def test_on_another_server_the_cases_come_back_under_the_token_that_is_in_use(server):
    with ServerThread("sqlite://") as gone:
        (old := Device(gone.url)).request("POST", "/api/cases", json=draft("Old"))
        backup, before = old.get("/api/backup"), own(old.get("/api/home"))
    assert restore(new := Device(server.url), backup)["token"] is None
    assert own(new.get("/api/home")) == before
    assert new.get(f"/api/cases/{before['Old']}")["house_rules"]["head_start"] == 2


@pytest.mark.parametrize("taken", ["changed since", "someone else's", "built in"])
def test_a_case_whose_ref_is_taken_comes_back_as_a_copy(server, taken):
    ann = Device(server.url)
    holder = ann if taken == "changed since" else Device(server.url)
    ref = holder.request("POST", "/api/cases", json=draft("Present")).json()["ref"]
    ref = "cake" if taken == "built in" else ref
    before = ann.get(f"/api/cases/{ref}")
    restore(ann, {"cluejr_backup": 1, "cases": [{"ref": ref, **draft("Old")}], "tables": []})
    assert ann.get(f"/api/cases/{ref}") == before
    assert own(ann.get("/api/home"))["Old"] != ref


def test_a_backup_of_format_1_opens_on_the_site_and_on_a_server_says_what_is_left_out(server):
    async def run():
        await (tab := Tab(FlakyDisk())).request("POST", "/backup", FORMAT_1.read_bytes())
        home = await tab.request("GET", "/home")
        assert list(own(home)) == ["Zoë's Case"]
        assert (await (await tab.join(home["tables"][0]["code"])).play()).table["game"]["outcome"]

    asyncio.run(run())
    told = restore(Device(server.url), json.loads(FORMAT_1.read_bytes()))
    assert (told["cases"], told["games"], told["games_left_out"]) == (1, 0, 1)
    assert json.loads(told["browser"]["cluejr.settings"])["speed"] == "slow"


@pytest.mark.parametrize(
    ("spoil", "error"),
    [
        (lambda text: text[:-50], "not-a-backup"),
        (lambda text: "", "not-a-backup"),
        (lambda text: '{"format": 1}', "not-a-backup"),
        (lambda text: text.replace('"cluejr_backup": 1', '"cluejr_backup": 3'), "newer-backup"),
        (lambda text: text.replace('"marks": [', '"marks": [3, '), "damaged-backup"),
        (lambda text: text.replace('"slow"', "NaN"), "damaged-backup"),
        (lambda text: text.replace('"cluejr.settings"', '"cluejr.children"'), "damaged-backup"),
        (lambda text: text.replace('"die"', '"dye"', 1), "damaged-backup"),
        (lambda text: text.replace(r"\"roll\",", r"\"end\",", 1), "damaged-backup"),
    ],
)
def test_a_file_with_any_fault_says_so_and_changes_nothing(spoil, error):
    async def run():
        spoilt = spoil(FORMAT_1.read_text(encoding="utf-8")).encode()
        answer = await Tab(disk := FlakyDisk()).request("POST", "/backup", spoilt)
        assert (answer.get("error"), await disk.read("", "~")) == (error, {})

    asyncio.run(run())


def test_a_game_is_brought_forward_and_only_a_fork_becomes_a_copy():
    async def run():
        one, two = Tablet(), Tablet()
        await (await one.new_game()).play(5)
        await two.restore(await one.back_up())
        await two.join(one.code)
        two.browser["cluejr.games"] = [{"game": f"{one.code} 1"}, {"game": "OTHER 1"}]
        await one.play(9)
        assert counts(await two.restore(await one.back_up())) == {"games_forward": 1}
        assert (await two.join(one.code)).table == one.table
        assert two.browser["cluejr.games"] == [{"game": "OTHER 1"}]

        await two.play(10)
        await one.play()
        for changed in ({"game_copies": 1}, {}):
            assert counts(await two.restore(await one.back_up())) == changed
        home = await two.request("GET", "/home")
        finished = (await two.request("GET", "/casebook/games/0"))["games"]
        assert ([it["code"] for it in home["tables"]], len(finished)) == ([one.code], 1)

    asyncio.run(run())


def test_a_game_removed_before_a_backup_stays_removed_and_the_file_holds_nothing_of_it():
    async def run():
        one, two, fresh = Tablet(), Tablet(), Tablet()
        await (await one.new_game(seats=[{"name": "Zelda"}, {}])).play(5)
        await two.restore(before := await one.back_up())
        await one.request("DELETE", f"/home/tables/{one.code}")
        after = await one.back_up()
        assert b"Zelda" not in after
        assert counts(await one.restore(await two.back_up())) == {}
        assert counts(await two.restore(after)) == {"games_removed": 1}
        for file in (after, before):
            await fresh.restore(file)
        assert [await it.games() for it in (one, two, fresh)] == [[], [], []]

        assert counts(await one.restore(before)) == {"games": 1}  # it was removed by mistake
        assert await one.games() == [one.code]

    asyncio.run(run())


@pytest.mark.parametrize("settings", [{}, {"child": "ben"}, {"child": "ada"}])
def test_a_restore_changes_neither_who_is_playing_nor_her_face(settings):
    async def run():
        one, two = Tablet(), Tablet()
        one.add_to_child("ada", changes={"name": "Ada", "face": "cat"})
        one.browser["cluejr.settings"] = {"child": "ada", "speed": "slow"}
        two.browser["cluejr.children"] = {"ben": {"name": "Ben", "face": "cat"}}
        two.browser["cluejr.settings"] = settings
        told = await two.restore(await one.back_up())
        assert [child["name"] for child in told["children"]] == ["Ada"]
        assert two.browser["cluejr.settings"] == {"child": "ben", "speed": "slow"}
        children = two.browser["cluejr.children"]
        assert children["ben"]["face"] == "cat" != children["ada"]["face"]

    asyncio.run(run())


def test_a_draft_never_comes_back_under_the_key_of_a_case_that_it_would_overwrite():
    async def run():
        tablet = Tablet()
        ref = (await tablet.request("POST", "/cases", draft("Old")))["ref"]
        tablet.browser["cluejr.drafts"] = {ref: {"title": "Older"}, "draft.1": {"title": "Begun"}}
        file = await tablet.back_up()
        await tablet.request("PUT", f"/cases/{ref}", draft("New"))
        await tablet.request("POST", "/cases", draft("Finished") | {"id": "draft.1"})
        tablet.browser["cluejr.drafts"] = {}
        assert counts(await tablet.restore(file)) == {"case_copies": 1, "drafts": 2}
        keys = {it["title"]: key for key, it in tablet.browser["cluejr.drafts"].items()}
        assert keys["Older"] == own(await tablet.request("GET", "/home"))["Old"] != ref
        assert keys["Begun"] != "draft.1"

    asyncio.run(run())


@pytest.mark.parametrize(("here", "result"), [("", "ab"), ("a", "ab"), ("abc", "abc"), ("x", "x")])
def test_notes_for_the_box_are_taken_only_if_they_continue_those_here(here, result):
    async def run():
        one, two = Tablet(), Tablet()
        one.browser["cluejr.boxed.cake"] = {"entries": list("ab")}
        two.browser["cluejr.boxed.cake"] = {"entries": list(here)}
        await two.restore(await one.back_up())
        assert two.browser["cluejr.boxed.cake"] == {"entries": list(result)}

    asyncio.run(run())


def test_the_latest_chosen_answer_holds_and_a_discarded_one_does_not_come_back():
    async def run():
        one, two, files = Tablet(), Tablet(), []
        for answer in (ANSWER, OTHER_ANSWER):
            await one.request("PUT", "/answers/cake", {"answer": answer})
            files.append(await one.back_up())
        for file in reversed(files):
            await two.restore(file)
        assert await two.answers() == {"cake": OTHER_ANSWER}
        await one.request("DELETE", "/answers/cake")
        await one.restore(files[1])
        await two.restore(await one.back_up())
        assert await one.answers() == await two.answers() == {}

    asyncio.run(run())


def test_in_format_1_an_answer_that_waited_in_a_lobby_comes_back_as_a_chosen_answer():
    async def run():
        one, two = Tablet(), Tablet()
        await one.request("POST", "/tables", {"id": "1", "case": "cake", "answer": ANSWER})
        tables = json.loads(await one.back_up())["tables"]
        await two.restore(json.dumps({"cluejr_backup": 1, "cases": [], "tables": tables}).encode())
        assert await two.answers() == {"cake": ANSWER}

    asyncio.run(run())


def test_any_text_comes_back_as_it_was_and_tokens_are_left_out():
    async def run():
        one, two = Tablet(), Tablet()
        kept = {"cluejr.name": "Zo\ud83d", "cluejr.drafts": {"draft.1": {"title": "a\u00a0b"}}}
        one.browser = kept | {"cluejr.owner": "a secret"}
        await two.restore(await one.back_up())
        assert two.browser == kept

    asyncio.run(run())


def test_a_damaged_game_is_left_out_so_that_the_rest_can_be_restored():
    async def run():
        one = Tablet()
        for _ in range(2):
            await (await one.new_game()).play(3)
        await one.disk.write({"table/1/log/000000002": '[2,null,null,"{}",0]'}, {})
        await (two := Tablet()).restore(await one.back_up())
        assert await two.games() == [one.code]

    asyncio.run(run())


def test_a_restore_that_the_browser_cannot_store_is_refused_and_changes_nothing():
    async def run():
        before = await (tablet := Tablet()).request("GET", "/home")
        tablet.disk.writes = False
        assert (await tablet.restore(FORMAT_2.read_bytes()))["error"] == "restore-not-stored"
        assert (await tablet.request("GET", "/home"), tablet.kept) == (before, [])

    asyncio.run(run())


def test_two_tabs_that_restore_at_once_add_everything_once():
    async def run():
        tabs = Tablet(disk := FlakyDisk()), Tablet(disk)
        told = await asyncio.gather(*(tab.restore(FORMAT_2.read_bytes()) for tab in tabs))
        assert sorted((it["games"], it["cases"]) for it in told) == [(0, 0), (1, 1)]

    asyncio.run(run())


def test_a_backup_of_format_2_opens():
    async def run():
        told = await (tablet := Tablet()).restore(FORMAT_2.read_bytes())
        assert counts(told) == {"games": 1, "cases": 1, "answers": 1}
        assert told["children"] == [{"name": "Zoë", "face": "rabbit"}]
        assert await tablet.answers() == {"cake": ANSWER}
        (code,) = await tablet.games()
        assert (await (await tablet.join(code)).play()).table["game"]["outcome"]
        # It also holds the game of this older backup as removed.
        assert (await tablet.restore(FORMAT_1.read_bytes()))["games"] == 0

    asyncio.run(run())


@pytest.mark.parametrize(
    ("limits", "error"),
    [({"cases_per_device": 3}, "no-room-to-restore"), ({"cases": 3}, "too-many-cases")],
)
def test_a_restore_with_no_room_for_its_cases_changes_nothing(limits, error):
    with ServerThread("sqlite://") as server:
        server.state.limits = replace(server.state.limits, **limits)
        old, (new,) = Device(server.url), gather(server.url, seats=[{}, {}])
        ref = old.request("POST", "/api/cases", json=draft("Old")).json()["ref"]
        backup = old.get("/api/backup")
        old.request("PUT", f"/api/cases/{ref}", json=draft("Changed"))
        for title in ("One", "Two"):
            new.request("POST", "/api/cases", json=draft(title))
        before = old.get("/api/home"), new.get("/api/home")
        assert restore(new, backup)["error"] == error
        assert (old.get("/api/home"), new.get("/api/home")) == before


def test_a_server_restores_a_backup_of_many_photos(server):
    photos = [url(noise(0))] * 330
    file = json.loads(FORMAT_1.read_bytes()) | {"photos": photos}
    assert len(json.dumps(file)) > 8.6e6
    assert restore(Device(server.url), file)["cases"] == 1


@pytest.mark.parametrize("limits", [{"backup_bytes": 999}, {"backup_values": 99}])
def test_a_file_beyond_a_servers_limits_is_refused(limits):
    with ServerThread("sqlite://", **limits) as server:
        told = restore(Device(server.url), json.loads(FORMAT_1.read_bytes()))
        assert told["error"] == "backup-too-large"
