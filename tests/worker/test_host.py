"""The application as the browser's worker hosts it."""

import asyncio
import json
from pathlib import Path

import pytest

from cluejr import Game
from tests.support.disk import FlakyDisk
from tests.support.worker import Tab

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.mark.parametrize("together", [False, True])
def test_a_game_against_the_master_is_played_to_its_record(together):
    async def run():
        seats, rules = [{}, {"bot": "master"}], {"together": together}
        tab = await (await Tab(FlakyDisk()).new_game(seats=seats, house_rules=rules)).play()
        record = await tab.request("GET", f"/tables/{tab.code}/record")
        assert (
            list(Game.from_record(record).outcome.winners)
            == tab.table["game"]["outcome"]["winners"]
        )
        assert tab.kept == []

    asyncio.run(run())


def test_each_version_that_is_shown_is_what_a_new_tab_finds():
    async def run():
        tab = await Tab(disk := FlakyDisk()).new_game()
        for _ in range(12):
            await tab.step()
            assert (await Tab(disk).join(tab.code)).table == tab.table

    asyncio.run(run())


def test_two_tabs_that_act_at_once_make_one_game():
    async def run():
        one = await Tab(disk := FlakyDisk(), seed="").new_game()
        two = await Tab(disk, seed="").join(one.code)
        for version in range(2, 30):
            errors = await asyncio.gather(one.step(), two.step())
            assert sorted(errors, key=str) == [None, "stale"]
            assert one.table == two.table
            assert one.table["version"] == version

    asyncio.run(run())


def test_a_tab_that_is_told_of_another_shows_its_moves():
    async def run():
        one = await Tab(disk := FlakyDisk()).new_game()
        two = await Tab(disk).join(one.code)
        await one.step()
        two.host.refresh()
        assert await two.next("table") == one.table

    asyncio.run(run())


def test_where_storage_is_refused_a_whole_game_is_played_and_that_is_told_once():
    async def run():
        tab = await (await Tab(FlakyDisk(reads=False, writes=False)).new_game()).play()
        assert tab.table["game"]["outcome"]
        assert tab.kept == [False]

    asyncio.run(run())


@pytest.mark.parametrize("reads", [True, False])
def test_when_the_disk_fails_play_goes_on_and_all_is_saved_once_it_works_again(reads):
    async def run():
        tab = await (await Tab(disk := FlakyDisk()).new_game()).play(5)
        last_saved, disk.reads, disk.writes = tab.table, reads, False
        await tab.play(10)
        disk.reads = True
        assert (await Tab(disk).join(tab.code)).table == last_saved
        disk.writes = True
        await tab.play(11)
        assert (await Tab(disk).join(tab.code)).table == tab.table
        assert tab.kept == [False, True]

    asyncio.run(run())


def test_what_one_tab_could_not_save_never_overwrites_what_another_did():
    async def run():
        one = await Tab(disk := FlakyDisk(), seed="").new_game()
        disk.writes = False
        await one.play(6)
        disk.writes = True
        two = await (await Tab(disk, seed="").join(one.code)).play(3)
        await one.play(9)
        assert (await Tab(disk).join(one.code)).table == two.table
        assert one.kept == [False]

    asyncio.run(run())


def test_indexeddb_of_format_1_opens_with_all_that_it_held_and_plays_on():
    async def run():
        stored = json.loads((SAMPLES / "indexeddb-format-1.json").read_text(encoding="utf-8"))
        await (disk := FlakyDisk()).write(stored, {})
        home = await (tab := Tab(disk)).request("GET", "/home")
        assert [case["title"] for case in home["cases"] if case["mine"]] == ["Zoë's Case"]
        await tab.join(home["tables"][0]["code"])
        assert (tab.table["game"]["steps"], tab.table["seats"][0]["name"]) == (6, "Zoë")
        tab.send(type="look", id="1", seat=0)
        assert (await tab.next("desk"))["desk"]["own_marks"] == {"characters/plum": "cross"}
        assert (await tab.play()).table["game"]["outcome"]

    asyncio.run(run())


def test_indexeddb_of_format_2_opens_with_a_game_that_was_restored_and_played_on():
    async def run():
        stored = json.loads((SAMPLES / "indexeddb-format-2.json").read_text(encoding="utf-8"))
        await (disk := FlakyDisk()).write(stored, {})
        (table,) = (await (tab := Tab(disk)).request("GET", "/home"))["tables"]
        (waiting,) = (await tab.request("GET", "/answers"))["answers"]
        assert waiting["answer"] == ["plum", "2:00", "cola"]
        assert len((await tab.request("GET", "/backup"))["removed"]) == 1
        assert (await tab.join(table["code"])).table["game"]["steps"] == 6
        assert (await tab.play()).table["game"]["outcome"]

    asyncio.run(run())
