"""Links, short codes and being let in. Every request goes to the test's own server on loopback."""

import time
from pathlib import Path
from random import Random

import pytest

from cluejr.app.limits import Limits, Rate
from cluejr.app.limits.address_limits import AddressLimits
from cluejr.case.photo import PHOTO_NAME
from cluejr.table.refusal import Refusal
from tests.support.device import Device, gather, play_on


@pytest.fixture(params=["sqlite", "postgresql"])
def urls(request, serve):
    """Two addresses: of one server on SQLite, or of two on one PostgreSQL."""
    if request.param == "sqlite":
        return [request.getfixturevalue("server").url] * 2
    database = request.getfixturevalue("cluster").new_database()
    return [serve(database).url for _ in range(2)]


def remove(device):
    device.request("DELETE", f"/api/home/tables/{device.code}").raise_for_status()


def status(url, code, path=""):
    return Device(url).request("GET", f"/api/tables/{code}{path}").status_code


@pytest.mark.parametrize("start", [False, True], ids=["lobby", "game"])
def test_a_short_code_gives_nothing_until_someone_at_the_table_lets_her_in(urls, start):
    ann, bo = gather(*urls, start=start)
    watcher, newcomer = Device(urls[0]).join(ann.code), Device(urls[1])
    short_code = ann.invite()["short_code"]
    assert bo.invite() == {"path": f"/t/{ann.code}", "short_code": short_code}
    assert watcher.invite()["short_code"] is None
    assert newcomer.hello(short_code)["error"] == "no-table"
    assert status(urls[1], short_code) == 404

    waiting = newcomer.enter(short_code.lower())
    assert newcomer.enter(short_code) == waiting == {"code": None, "number": waiting["number"]}
    (asked,) = bo.until(lambda table: table["newcomers"])["newcomers"]
    assert watcher.sync()["newcomers"] == []
    path = f"/api/tables/{ann.code}/newcomers/{asked['id']}"
    assert watcher.request("PUT", path, json={"let_in": True}).status_code == 403

    assert ann.let_in() == waiting["number"]
    bo.until(lambda table: not table["newcomers"])
    assert bo.request("PUT", path, json={"let_in": False}).json()["error"] == "no-newcomer"
    assert newcomer.enter(short_code)["code"] == bo.enter(short_code)["code"] == ann.code
    assert Device(urls[0]).enter(short_code)["code"] is None


def test_she_is_told_of_a_no_and_can_ask_again_or_give_up(urls):
    (ann,), newcomer = gather(urls[0], start=False), Device(urls[1])
    newcomer.enter(short_code := ann.invite()["short_code"])
    ann.let_in(False)
    assert newcomer.enter(short_code)["error"] == "not-let-in"
    assert newcomer.enter(short_code)["code"] is None
    ann.until(lambda table: table["newcomers"])
    newcomer.request("DELETE", f"/api/join/{short_code}").raise_for_status()
    ann.until(lambda table: not table["newcomers"])


def test_only_so_many_wait_and_one_who_walks_away_is_forgotten(serve):
    url = serve(newcomers=1, newcomer_seconds=1.5).url
    (ann,) = gather(url, start=False)
    Device(url).enter(short_code := ann.invite()["short_code"])
    assert Device(url).enter(short_code)["error"] == "too-many-newcomers"
    ann.until(lambda table: table["newcomers"])
    ann.until(lambda table: not table["newcomers"])
    assert Device(url).enter(short_code)["number"]


def test_a_short_code_ends_once_it_is_not_shown_but_she_keeps_her_place(serve, monkeypatch):
    url = serve(newcomer_seconds=3600).url
    (ann,), early = gather(url, start=False), Device(url)
    short_code, now = ann.invite()["short_code"], time.time
    monkeypatch.setattr(time, "time", lambda: now() + 200)
    assert ann.invite()["short_code"] == short_code
    monkeypatch.setattr(time, "time", lambda: now() + 400)
    assert early.enter(short_code)["number"]
    monkeypatch.setattr(time, "time", lambda: now() + 500)
    assert Device(url).enter(short_code)["error"] == "no-table"
    assert ann.invite()["short_code"] != short_code
    ann.let_in()
    assert early.enter(short_code)["code"] == ann.code


@pytest.mark.parametrize("limit", ["wrong_codes", "all_wrong_codes"])
def test_wrong_codes_stop_typing_but_never_a_link_or_those_who_belong(serve, limit):
    url = serve(**{limit: Rate(2, 0)}).url
    ann, bo = gather(url, url)
    early, late, short_code = Device(url), Device(url), ann.invite()["short_code"]
    early.enter(short_code)
    errors = [late.enter(typed)["error"] for typed in ("KKKKKK", "KKKKKK", "KKKKKK", short_code)]
    assert errors == ["no-table", "no-table", "too-many-guesses", "too-many-guesses"]

    spaced = " ".join(ann.code.lower())
    assert late.get(f"/api/tables/{spaced}") == {"code": ann.code}
    assert late.enter(spaced)["code"] == late.join(spaced).table["code"] == ann.code
    ann.let_in()
    assert early.enter(short_code)["code"] == bo.enter(short_code)["code"] == ann.code


def test_one_address_cannot_use_up_the_whole_servers_guesses_and_many_can():
    limits = Limits()
    assert limits.wrong_codes.per_second < limits.all_wrong_codes.per_second
    addresses = AddressLimits(limits)
    for _ in range(int(limits.wrong_codes.burst)):
        addresses.count_wrong_guess("one")
    addresses.check_may_guess("another")
    for number in range(int(limits.all_wrong_codes.burst)):
        addresses.count_wrong_guess(str(number))
    with pytest.raises(Refusal, match="too-many-guesses"):
        addresses.check_may_guess("another")


def test_a_table_is_served_to_nobody_once_every_family_has_removed_it(urls):
    ann, bo = gather(*urls, case="bedtime", start=False)
    program = Device(urls[1]).join(ann.code)
    program.do("sit", program=True)
    ann.do("start")
    for device in (ann, bo, program):
        device.until(lambda table: table["game"])
    play_on([ann, bo, program], Random(1))
    short_code = ann.invite()["short_code"]
    remove(ann)
    remove(Device(urls[0]).join(ann.code))
    assert status(urls[1], ann.code, "/record") == 200
    remove(bo)
    assert program.next("bye")["error"] == ann.hello(ann.code)["error"] == "no-table"
    for path in ("", "/record", "/results/1", "/results/1/record"):
        assert [status(url, ann.code, path) for url in urls] == [404, 404]
    assert Device(urls[0]).enter(short_code)["error"] == "no-table"


def test_its_photos_go_with_it_once_their_case_is_deleted(serve):
    server = serve()
    ann, photos = Device(server.url), Path(__file__).parents[1] / "samples/case-with-photos.toml"
    case = ann.request("POST", "/api/cases/read", content=photos.read_bytes()).json()["case"]
    ref = ann.request("POST", "/api/cases", json={"id": "1", "case": case}).json()["ref"]
    photo = f"/api/photos/{PHOTO_NAME.findall(str(ann.join(ann.make(ref)).greeting))[0]}"
    ann.request("DELETE", f"/api/cases/{ref}").raise_for_status()
    assert ann.request("GET", photo).status_code == 200
    remove(ann)
    assert ann.request("GET", photo).status_code == 404


def test_a_family_that_plays_on_has_not_removed_it(server):
    ann, bo = gather(server.url, server.url)
    remove(ann)
    ann.play("roll")
    remove(bo)
    assert status(server.url, ann.code) == 200


def test_it_is_gone_too_when_the_last_family_leaves_its_seat(server):
    ann, bo = gather(server.url, server.url, start=False)
    remove(ann)
    bo.do("remove", character=bo.table["seats"][1]["character"])
    assert status(server.url, ann.code) == 404
