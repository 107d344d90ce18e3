"""The HTTP routes that the page uses."""

import re
import sqlite3
from contextlib import closing
from random import Random
from urllib.parse import urljoin

import pytest

from cluejr import load_case
from cluejr.app.page_files import PAGE, with_languages
from cluejr.coach import boxed_sheet
from cluejr.files import BUILT_IN, case_from_bytes
from cluejr.server.public_url import SCREENS
from cluejr.text import say
from tests.support.device import Device, gather, play_on
from tests.support.server import eventually, second_loopback


def listed(device):
    return [(table["code"], table["stage"]) for table in device.get("/api/home")["tables"]]


def as_owner(server, method, path, **options):
    headers = {"x-owner-token": server.owner_token}
    return Device(server.url).request(method, f"/api/owner/{path}", headers, **options)


def test_every_screen_and_every_file_of_the_page_is_served(server):
    browser = Device(server.url)
    for screen in SCREENS:
        page = browser.request("GET", screen.format(code="BKTZ", ref="cake"))
        unversioned = re.sub("/client/[0-9a-f]{12}", "", page.text)
        assert unversioned == with_languages((PAGE / "index.html").read_text(encoding="utf-8"))
    for file in PAGE.rglob("*.*"):
        answer = browser.request("GET", f"/client/{file.relative_to(PAGE).as_posix()}")
        assert answer.content == file.read_bytes(), file
    assert browser.request("GET", "/favicon.ico").headers["content-type"] == "image/png"


def test_only_the_files_of_todays_version_are_kept_for_ever(server):
    browser = Device(server.url)
    page = browser.request("GET", "/")
    (script,) = re.findall(r'"(/client/[0-9a-f]{12}/client/main.js)"', page.text)
    assert page.headers["cache-control"] == "no-cache"
    assert "immutable" in browser.request("GET", script).headers["cache-control"]
    older = browser.request("GET", f"/client/{'0' * 12}/client/main.js")
    assert (older.status_code, older.headers["cache-control"]) == (200, "no-cache")


def test_a_versions_list_of_clips_leads_to_packs_that_outlast_it(server):
    browser, index = Device(server.url), f"/client/{'0' * 12}/text/en/voice.json"
    pack = urljoin(index, browser.get(index)[0]["file"])
    assert pack.startswith("/text/en/")
    assert browser.request("GET", pack).headers["content-type"] == "audio/mpeg"


def test_files_are_compressed_and_revalidated(server):
    browser = Device(server.url)
    headers = browser.request("GET", "/client/icon.svg").headers
    wanted = {
        "content-type": "image/svg+xml",
        "content-encoding": "gzip",
        "cache-control": "no-cache",
    }
    assert wanted.items() <= dict(headers).items()
    again = browser.request("GET", "/client/icon.svg", {"if-none-match": headers["etag"]})
    assert again.status_code == 304
    plain = browser.request("GET", "/client/icon.svg", {"accept-encoding": "identity"})
    assert "content-encoding" not in plain.headers


@pytest.mark.parametrize(
    "path",
    [
        "/docs",
        "/openapi.json",
        "/client/art",
        "/client/%2e%2e/text/en/server.json",
        "/client/%00.js",
    ],
)
def test_nothing_else_is_served(server, path):
    answer = Device(server.url).request("GET", path)
    assert (answer.status_code, answer.json()["error"]) == (404, "not-found")


def test_the_page_gets_its_sentences_and_not_the_terminals(server):
    sentences = Device(server.url).get("/text/en.json")
    assert sentences["server.stale"] == say("server.stale")
    assert not {key.partition(".")[0] for key in sentences} & {"terminal", "lab", "check"}


def test_a_repeated_request_gives_the_same_table_to_the_same_device_only(server):
    ann, bo = Device(server.url), Device(server.url)
    assert ann.make(id="x") == ann.make(id="x") != bo.make(id="x")


@pytest.mark.parametrize(
    ("keys", "status", "error"),
    [
        ({"case": "cases/cake.toml"}, 404, "no-case"),
        ({"id": ""}, 400, "bad-message"),
        ({"seats": [{"head_start": 7}]}, 400, "bad-message"),
        ({"seats": [{}] * 7}, 422, "table-full"),
        ({"seats": [{"bot": "oracle"}]}, 422, "no-bot"),
    ],
)
def test_a_table_that_cannot_be_made_gets_a_clear_error(server, keys, status, error):
    wanted = {"id": "1", "case": "cake", **keys}
    answer = Device(server.url).request("POST", "/api/tables", json=wanted)
    assert (answer.status_code, answer.json()["error"]) == (status, error)
    assert Device(server.url, "x").request("POST", "/api/tables", json=wanted).status_code == 401


def test_home_lists_unfinished_games_and_joined_lobbies_newest_first(server):
    ann, bo = gather(server.url, server.url, start=False)
    lobby, _, game = ann.code, ann.make(), ann.make("toy", [{"name": "Ann"}, {"bot": "detective"}])
    ann.join(game).do("start")
    assert listed(ann) == [(game, "game"), (lobby, "lobby")]
    assert listed(bo) == [(lobby, "lobby")]
    home = ann.get("/api/home")
    assert [case["ref"] for case in home["cases"] if case["built_in"]] == list(BUILT_IN)
    table, toy = home["tables"][0], load_case("toy")
    assert (table["title"], table["characters"]) == (toy.title, list(toy.characters))
    assert table["seats"][0] == {"character": "scarlet", "name": "Ann", "bot": None, "mine": True}
    assert table["display"].keys() == {*toy.display.to_dict(), "yellow"} - {"rooms"}
    play_on([ann], Random(1))
    bo.do("remove", character="mustard")
    assert (listed(ann), listed(bo)) == ([(lobby, "lobby")], [])


def test_a_table_taken_off_the_list_returns_when_that_device_plays_there(server):
    ann, bo = gather(server.url, server.url)
    bo.request("DELETE", f"/api/home/tables/{ann.code}").raise_for_status()
    play_on([ann, bo], Random(2), lambda game: game["to_move"] == 1)
    assert (listed(ann), listed(bo)) == ([(ann.code, "game")], [])
    bo.play("roll")
    assert listed(bo) == [(ann.code, "game")]


def test_unused_lobbies_expire_and_games_only_if_the_operator_says_so(serve, tmp_path):
    first = serve()
    (ann,) = gather(first.url, seats=[{}, {}])
    junk = ann.make()
    first.stop()
    with closing(sqlite3.connect(tmp_path / "games.db")) as connection, connection:
        connection.execute("UPDATE log SET at = at - 10 * 86400")

    def is_there(code):
        return ann.request("GET", f"/api/tables/{code}").is_success

    ann.url = serve(expiry_seconds=0.05).url
    fresh = ann.make()
    eventually(lambda: not is_there(junk))
    assert is_there(ann.code)
    ann.url = serve(keep_days=9).url
    eventually(lambda: not is_there(ann.code))
    assert is_there(fresh)


def test_only_the_owners_token_opens_the_owners_routes(server):
    (ann,) = gather(server.url, seats=[{}, {}])
    table = f"tables/{ann.code}"
    routes = ("POST", "lan"), ("GET", "tables"), ("DELETE", table), ("POST", f"{table}/pass")
    for method, path in routes:
        for headers in ({}, {"x-owner-token": ann.token}):
            assert ann.request(method, f"/api/owner/{path}", headers).status_code == 403
    assert ann.get("/api/home", headers={"x-owner-token": server.owner_token})["owner"]


def test_the_owner_lists_and_deletes_tables(server):
    (ann,) = gather(server.url, bots=["detective"])
    play_on([ann], Random(3))
    newest = as_owner(server, "GET", "tables").json()["tables"]
    assert [table["stage"] for table in newest if table["code"] == ann.code] == ["over"]
    as_owner(server, "DELETE", f"tables/{ann.code}").raise_for_status()
    assert ann.next("bye")["error"] == ann.hello(ann.code)["error"] == "no-table"
    assert as_owner(server, "DELETE", f"tables/{ann.code}").status_code == 404


def test_a_pass_hands_over_all_that_a_lost_device_held_and_works_once(server):
    lost, bo = gather(server.url, server.url, seats=[{}, {}])
    path = as_owner(server, "POST", f"tables/{bo.code}/pass", json={"seat": 1}).json()["path"]
    place, _, secret = path.partition("#pass=")
    assert place == f"/t/{bo.code}"

    def holdings(secret):
        table = Device(server.url).join(bo.code, **{"pass": secret}).table
        return table["host"], [seat["mine"] for seat in table["seats"]]

    assert holdings("wrong") == (False, [False, False, False])
    assert holdings(secret) == (True, [True, True, False])
    assert bo.sync()["news"] == {"what": "moved", "seat": 0}
    lost.do("claim", seat=0)
    assert holdings(secret) == (False, [False, False, False])


def test_home_network_play_is_turned_on_with_no_restart(serve):
    server = serve(lan=second_loopback())
    (ann,) = gather(server.url, start=False)
    assert ann.greeting["link"] is None
    assert ann.request("GET", "/api/qr.svg?path=/").json()["error"] == "no-address"
    address = as_owner(server, "POST", "lan").json()["address"]
    assert address == as_owner(server, "POST", "lan").json()["address"] != server.url
    tablet = Device(address).join(ann.code)
    assert tablet.greeting["link"] == f"{address}/t/{ann.code}"
    tablet.do("sit")
    assert len(ann.sync()["seats"]) == 2


def test_with_no_network_the_owner_is_told_so(server):
    assert as_owner(server, "POST", "lan").json()["error"] == "no-network"


def test_a_made_case_belongs_to_its_maker_and_a_game_keeps_its_own_copy(server):
    maker, pupil = Device(server.url), Device(server.url)
    draft = {
        "case": load_case("toy").to_dict() | {"title": "Öne"},
        "house_rules": {"head_start": 2},
    }
    ref = maker.request("POST", "/api/cases", json=draft).json()["ref"]
    path = f"/api/cases/{ref}"
    assert (maker.get(path)["mine"], pupil.get(path)["mine"]) == (True, False)
    assert [c["ref"] for c in maker.get("/api/home")["cases"] if c["mine"]] == [ref]
    assert len(pupil.get("/api/home")["cases"]) == len(BUILT_IN)
    assert pupil.join(pupil.make(ref, [{}, {}])).do("start")["game"]["peeks_left"] == 2

    draft["case"]["title"] = "Two"
    for method in ("PUT", "DELETE"):
        assert pupil.request(method, path, json=draft).status_code == 403
        assert maker.request(method, "/api/cases/cake", json=draft).status_code == 403
    maker.request("PUT", path, json=draft).raise_for_status()
    file = pupil.request("GET", f"{path}/file", {"authorization": ""}).content
    assert case_from_bytes(file).title == "Two"
    rules = dict.fromkeys(("head_start", "second_chance", "together", "endless"), False)
    with_rules = {**draft["case"], "house_rules": rules | draft["house_rules"]}
    assert pupil.request("POST", "/api/cases/read", content=file).json() == {"case": with_rules}
    maker.request("DELETE", path).raise_for_status()
    assert maker.request("GET", path).status_code == 404
    assert pupil.join().greeting["case"]["title"] == "Öne"


def test_an_unsound_case_is_refused_with_its_problems(server):
    maker = Device(server.url)
    draft = {"case": load_case("toy").to_dict() | {"die": [1] * 6}}
    made = maker.request("POST", "/api/cases", json=draft)
    uploaded = maker.request("POST", "/api/cases/read", content=b"format = ")
    for answer in (made, uploaded):
        assert (answer.status_code, answer.json()["error"]) == (422, "bad-case")
        assert answer.json()["problems"][0].keys() == {"key", "cause", "fix"}
    assert made.json()["problems"][0]["key"] == "die"


def test_a_new_case_that_is_sent_twice_is_made_once_and_only_for_its_maker(server):
    ann, bo = Device(server.url), Device(server.url)
    draft = {"id": "draft.1", "case": ann.get("/api/cases/toy")["case"]}
    refs = [who.request("POST", "/api/cases", json=draft).json()["ref"] for who in (ann, ann, bo)]
    assert refs[0] == refs[1] != refs[2]
    assert [case["ref"] for case in ann.get("/api/home")["cases"] if case["mine"]] == refs[:1]


def test_a_device_can_keep_only_so_many_cases(serve):
    maker, draft = Device(serve(cases_per_device=1).url), {"case": load_case("toy").to_dict()}
    statuses = [maker.request("POST", "/api/cases", json=draft).status_code for _ in range(2)]
    assert statuses == [201, 429]


def test_a_puzzle_can_be_sent_back_for_a_hint_unless_it_is_too_large(server):
    browser = Device(server.url)
    for chapter in range(1, 9):
        puzzle = browser.request("POST", "/api/puzzle", json={"chapter": chapter, "part": 5}).json()
        marked = {"puzzle": puzzle, "marks": {puzzle["solution"][0]: "cross"}}
        step = browser.request("POST", "/api/puzzle/hint", json=marked).json()["step"]
        assert (step["reason"], step["cells"]) == ("mistake", puzzle["solution"][:1])
    marked["puzzle"]["things"] = ["ball"] * 10
    assert browser.request("POST", "/api/puzzle/hint", json=marked).status_code == 400
    assert browser.request("POST", "/api/puzzle", json={"chapter": 9, "part": 1}).status_code == 400


def test_the_boxed_notepad_is_the_coachs(server):
    seen = {"case": "cake", "sightings": {"chair": "cola", "plum": "crumbs"}}
    answer = Device(server.url).request("POST", "/api/notepad", json=seen)
    assert answer.json() == boxed_sheet(load_case("cake"), seen["sightings"])
