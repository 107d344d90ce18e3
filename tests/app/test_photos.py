"""A case's photos and house rules, as they go by file, link, game, record and backup."""

import asyncio
import json
import time
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path

import pytest

from cluejr import Game, load_case
from cluejr.case.case_reader import read_case
from cluejr.case.photo import photo_name
from cluejr.files import case_from_bytes, case_to_toml
from tests.support.device import Device
from tests.support.disk import FlakyDisk
from tests.support.photos import JPEG, all_photos, chunk, noise, url
from tests.support.server import ServerThread
from tests.support.worker import Tab

FAMILY = all_photos()
RULES = {"head_start": 2, "second_chance": True, "together": False}
SAMPLES = Path(__file__).parents[1] / "samples"


async def stored(disk):
    return await disk.read("", "\uffff")


async def make_family(disk):
    tab = Tab(disk)
    made = await tab.request("POST", "/cases", {"case": FAMILY, "house_rules": RULES})
    return tab, made["ref"]


async def own_case(tab):
    """With its photos in it, as the page gets them."""
    (ref,) = (it["ref"] for it in (await tab.request("GET", "/home"))["cases"] if it["mine"])
    found = await tab.request("GET", f"/cases/{ref}")
    case = read_case(found["case"])
    names = [name for name in case.display.pictures() if name.startswith("photo:")]
    urls = {name: (await tab.request("GET", f"/photos/{name}"))["url"] for name in names}
    return case.display.with_pictures(urls), found["house_rules"]


def test_games_do_not_grow_by_photos_and_their_record_and_backup_have_them():
    async def run():
        tab, ref = await make_family(disk := FlakyDisk())
        before = len(str(await stored(disk)))
        await tab.new_game(ref)
        assert len(str(await stored(disk))) - before < len(url(noise(0))) / 2
        await tab.play()
        record = await tab.request("GET", f"/tables/{tab.code}/record")
        assert Game.from_record(record).case == read_case(FAMILY)
        replay = await tab.request("POST", "/replay", record)
        assert replay["display"]["cover"] == FAMILY["display"]["cover"]

        backup = await tab.request("GET", "/backup")
        assert json.dumps(backup).count("data:image") == 28
        other = Tab(FlakyDisk())
        for came_back in (1, 0):
            assert (await other.request("POST", "/backup", backup))["games"] == came_back
        assert await own_case(other) == (read_case(FAMILY).display, RULES)
        assert await other.request("GET", f"/tables/{tab.code}/record") == record

        backup["photos"][0] = url(b"<svg/>")
        assert (await other.request("POST", "/backup", backup))["error"] == "damaged-backup"

    asyncio.run(run())


def test_a_link_carries_every_photo_and_is_kept_once():
    async def run():
        tab, ref = await make_family(FlakyDisk())
        link, other = await tab.request("GET", f"/cases/{ref}/link"), Tab(FlakyDisk())
        for _ in range(2):
            await other.request("POST", "/cases/link", {"link": link["fragment"]})
        assert await own_case(other) == (read_case(FAMILY).display, RULES)

    asyncio.run(run())


def test_photos_go_when_the_last_case_or_game_that_shows_them_has_gone(monkeypatch):
    async def photos_after_sweeping(tab, disk):
        await tab.host.state.library.photos.sweep()
        return str(await stored(disk)).count("data:image")

    async def run():
        tab, ref = await make_family(disk := FlakyDisk())
        await tab.new_game(ref)
        await tab.request("DELETE", f"/cases/{ref}")
        later = time.time() + 3600
        monkeypatch.setattr(time, "time", lambda: later)
        assert await photos_after_sweeping(tab, disk) == 28
        await tab.host.state.registry.delete(tab.code)
        assert await photos_after_sweeping(tab, disk) == 0

    asyncio.run(run())


def test_a_deleted_cases_photos_go_at_once():
    async def run():
        tab, ref = await make_family(FlakyDisk())
        cover = (await tab.request("GET", f"/cases/{ref}"))["display"]["cover"]
        assert "url" in await tab.request("GET", f"/photos/{cover}")
        await tab.request("DELETE", f"/cases/{ref}")
        assert (await tab.request("GET", f"/photos/{cover}"))["error"] == "not-found"

    asyncio.run(run())


def test_a_backup_with_photos_as_first_written_opens():
    async def run():
        tab = Tab(FlakyDisk())
        await tab.request("POST", "/backup", (SAMPLES / "backup-with-photos.json").read_bytes())
        return await own_case(tab)

    display, rules = asyncio.run(run())
    assert (display, rules) == (load_case(SAMPLES / "case-with-photos.toml").display, RULES)
    assert display.characters[0].picture.startswith("data:image/jpeg;base64,")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerThread(f"sqlite:///{tmp_path_factory.mktemp('photos')}/games.db") as running:
        yield running


def call(device, method, path, **body):
    return device.request(method, f"/api{path}", **body)


def add(device, case, **more):
    return call(device, "POST", "/cases", json={"case": case, **more}).json()["ref"]


def test_a_server_sends_names_and_gives_each_photo_by_its_name(server):
    parent, cover = Device(server.url), FAMILY["display"]["cover"]
    table = {"id": "one", "case": add(parent, FAMILY)}
    parent.join(call(parent, "POST", "/tables", json=table).json()["code"])
    assert parent.greeting["case"]["display"]["cover"] == photo_name(cover)
    assert "data:image" not in json.dumps([parent.greeting, parent.table, parent.get("/api/home")])
    assert parent.get(f"/api/photos/{photo_name(cover)}") == {"url": cover}
    assert call(parent, "GET", f"/photos/{photo_name('another')}").status_code == 404


def test_a_download_has_the_photos_and_house_rules_and_opens_with_both(server):
    parent, friend = Device(server.url), Device(server.url)
    file = call(parent, "GET", f"/cases/{add(parent, FAMILY, house_rules=RULES)}/file").content
    assert case_from_bytes(file).display == read_case(FAMILY).display
    ref = add(friend, call(friend, "POST", "/cases/read", content=file).json()["case"])
    assert friend.get(f"/api/cases/{ref}")["house_rules"] == RULES
    assert call(friend, "GET", f"/cases/{ref}/file").content == file


def test_a_case_from_the_operators_folder_has_its_rules_and_its_games_keep_its_photos(tmp_path):
    case, database = load_case(SAMPLES / "case-with-photos.toml"), f"sqlite:///{tmp_path}/games.db"
    with ServerThread(database, cases={case.id: case}) as server:
        parent = Device(server.url)
        parent.join(
            call(parent, "POST", "/tables", json={"id": "a", "case": case.id}).json()["code"]
        )
        assert parent.table["house_rules"] == RULES
        assert call(parent, "GET", f"/cases/{case.id}/file").text == case_to_toml(case)
    with ServerThread(database) as server:
        photo = case.display.characters[0].picture
        assert Device(server.url).get(f"/api/photos/{photo_name(photo)}") == {"url": photo}


def test_a_case_opened_by_its_link_is_kept_once_and_outlasts_the_original(server):
    parent, friend = Device(server.url), Device(server.url)
    ref = add(parent, FAMILY, house_rules=RULES)
    kept, again, own, fixed = (
        call(device, "POST", f"/cases/{it}/keep").json()["ref"]
        for device, it in ((friend, ref), (friend, ref), (parent, ref), (friend, "toy"))
    )
    assert (again, own, fixed) == (kept, ref, "toy")
    call(parent, "DELETE", f"/cases/{ref}")
    found = friend.get(f"/api/cases/{kept}")
    assert (found["mine"], found["house_rules"]) == (True, RULES)


@pytest.mark.parametrize(
    ("id", "name", "header"),
    [
        ("sock", "sock.toml", '"sock.toml"'),
        ("zoë:1", "zoë-1.toml", "\"zoe-1.toml\"; filename*=UTF-8''zo%C3%AB-1.toml"),
        ("ミステリー", "ミステリー.toml", "\"cluejr.toml\"; filename*=UTF-8''%E3%83%9F%E3%82%B9"),
    ],
)
def test_a_download_has_a_name_that_can_be_read(server, id, name, header):
    parent = Device(server.url)
    ref = add(parent, load_case("toy").to_dict() | {"id": id})
    assert parent.get(f"/api/cases/{ref}")["file_name"] == name
    disposition = call(parent, "GET", f"/cases/{ref}/file").headers["content-disposition"]
    assert disposition.startswith(f"attachment; filename={header}")


@pytest.mark.parametrize(
    "file",
    [noise(1, 8), JPEG + bytes(3 * 2**20), b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"],
    ids=["png", "large jpeg", "pdf"],
)
def test_a_file_of_another_kind_is_called_not_text(file):
    async def run():
        tab = Tab(FlakyDisk())
        return [await tab.request("POST", path, file) for path in ("/cases/read", "/replay")]

    as_case, as_record = asyncio.run(run())
    cause = as_case["problems"][0]["cause"]
    assert cause == "The file is not UTF-8 text."
    assert "Choose a saved game's .json file" in as_record["message"]


def test_suspects_who_ask_for_one_colour_are_told_apart(server):
    asked = {"mustard": {"colour": "red"}, "orchid": {"colour": "red"}, "plum": {"colour": "green"}}
    parent = Device(server.url)
    ref = add(parent, load_case("toy").to_dict() | {"display": {"characters": asked}})
    given = {
        id: it["colour"]
        for id, it in parent.get(f"/api/cases/{ref}")["display"]["characters"].items()
    }
    assert (given["mustard"], given["plum"], len(set(given.values()))) == ("red", "green", 6)


def test_a_photo_that_cannot_be_decoded_is_refused_but_opens_in_a_link_and_its_backup():
    whole = noise(1, 8)
    broken = url(whole[:33] + chunk(b"IDAT", b"not pixels") + whole[-12:])
    draft = {"case": load_case("toy").to_dict() | {"display": {"cover": broken}}}
    link = f"#case={urlsafe_b64encode(zlib.compress(json.dumps(draft).encode())).decode()}"

    async def run():
        tab, other = Tab(FlakyDisk()), Tab(FlakyDisk())
        assert (await tab.request("POST", "/cases", draft))["error"] == "bad-case"
        await tab.request("POST", "/cases/link", {"link": link})
        await other.request("POST", "/backup", await tab.request("GET", "/backup"))
        assert (await own_case(other))[0].cover == broken

    asyncio.run(run())
