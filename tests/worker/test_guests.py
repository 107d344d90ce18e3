"""What another device may reach on a site's host, once a relay has brought it there."""

import asyncio
import functools
import json
import time
from pathlib import Path

from cluejr import load_case
from cluejr.app.routes import ROUTES
from cluejr.case.photo import photo_name
from tests.support.disk import FlakyDisk
from tests.support.photos import noise, url
from tests.support.worker import Tab

SAMPLES = Path(__file__).parents[1] / "samples"
NANA, BEN = "a" * 64, "b" * 64


def in_a_loop(test):
    return functools.wraps(test)(lambda: asyncio.run(test()))


async def invite(host, case="toy"):
    """The host opens a new lobby, with one seat of its own. Gives its invitation's secret."""
    wanted = {"id": f"{time.monotonic_ns()}", "case": case, "seats": [{}]}
    await host.join((await host.request("POST", "/tables", wanted))["code"])
    return (await host.request("PUT", f"/tables/{host.code}/guests"))["secret"]


async def seated(case="toy", host=None):
    host = host or Tab(FlakyDisk())
    guest = host.guest(NANA, await invite(host, case))
    await guest.join(host.code)
    await guest.do("sit", name="Nana")
    await host.join(host.code)
    return host, guest


async def started():
    host, guest = await seated()
    await host.do("start")
    await guest.join(host.code)
    return host, guest


async def why_not(guest, code):
    return (await guest.join(code)).get("key", "").removeprefix("server.")


@in_a_loop
async def test_a_guest_is_neither_the_host_nor_another_guest_whatever_token_she_sends():
    host, guest = await started()
    assert [seat["mine"] for seat in guest.table["seats"]] == [False, True]
    assert (guest.table["host"], guest.table["desk"]["seat"]) == (False, 1)
    assert await guest.do("play", seat=0, action="roll") == "not-yours"
    other = host.guest(BEN, guest.secret)
    assert (await other.join(host.code))["desk"] is None
    for seat in (0, 1):
        other.send(type="look", id="look", seat=seat)
        assert (await other.next("desk", "refused"))["error"] == "not-yours"


@in_a_loop
async def test_only_an_open_invitations_secret_lets_anyone_new_in():
    host, guest = await seated()
    assert len(bytes.fromhex(guest.secret)) >= 16
    assert await why_not(host.guest(BEN, "0" * 32), host.code) == "invitation-closed"
    assert await why_not(host.guest(BEN), host.code) == "guest-removed"
    assert await why_not(host.guest("not a key", guest.secret), host.code) == "bad-token"
    await host.request("DELETE", f"/tables/{host.code}/guests")
    assert (await host.request("PUT", f"/tables/{host.code}/guests"))["secret"] != guest.secret
    assert await why_not(host.guest(BEN, guest.secret), host.code) == "invitation-closed"
    assert (await Tab(host.disk).guest(NANA).join(host.code))["seats"][1]["mine"]


@in_a_loop
async def test_a_guest_reaches_her_tables_results_and_no_other_table_or_route():
    private = await (await Tab(FlakyDisk()).new_game()).play()
    other = private.code
    host, guest = await seated(host=private)
    assert (await guest.join(other))["gaps"] == {"code": host.code}
    reached = set()
    for route in ROUTES:
        method, path = route.split(" /api")
        for name in (host.code, other, "toy", f"{host.code}%2F..%2F{other}"):
            reply = await guest.request(method, path.replace("*", name, 1).replace("*", "1"), {})
            if reply.get("error") != "not-found":
                reached.add((route, name if "*" in path else None))
    assert reached == {
        ("GET /api/tables/*/record", host.code),
        ("GET /api/tables/*/results/*", host.code),
        ("GET /api/tables/*/results/*/record", host.code),
        ("POST /api/child", None),
    }
    assert (await guest.request("GET", f"/tables/{host.code}/record"))["error"] == "no-record"
    assert (await host.guest(BEN).request("POST", "/child", {}))["error"] == "not-found"


@in_a_loop
async def test_a_guest_gets_the_photos_of_her_tables_case_and_no_others():
    host, photos = Tab(FlakyDisk()), [url(noise(1)), url(noise(2))]
    for number, photo in enumerate(photos):
        case = load_case("toy").to_dict()
        case["display"]["characters"]["plum"]["picture"] = photo
        ref = (await host.request("POST", "/cases", {"id": f"{number}", "case": case}))["ref"]
    _, guest = await seated(ref, host)
    private, shown = [await guest.request("GET", f"/photos/{photo_name(it)}") for it in photos]
    assert (private["error"], shown) == ("not-found", {"url": photos[1]})


@in_a_loop
async def test_six_devices_are_the_most_until_one_is_removed():
    host = Tab(FlakyDisk())
    secret = await invite(host)
    guests = [host.guest(digit * 64, secret) for digit in "123456"]
    assert [await why_not(it, host.code) for it in guests] == [""] * 5 + ["guests-full"]
    await host.request("DELETE", f"/tables/{host.code}/guests/{guests[0].key}")
    guests[5].secret = (await host.request("PUT", f"/tables/{host.code}/guests"))["secret"]
    assert await why_not(guests[5], host.code) == ""


@in_a_loop
async def test_a_removed_guest_loses_her_seat_and_her_link_stops_working():
    host, guest = await seated()
    hosting = await host.request("GET", f"/tables/{host.code}/guests")
    assert [it["seat"]["name"] for it in hosting["guests"]] == ["Nana"]
    hosting = await host.request("DELETE", f"/tables/{host.code}/guests/{NANA}")
    assert (hosting["guests"], hosting["secret"], hosting["shared"]) == ([], None, [])
    assert (await guest.next("bye"))["key"] == "server.guest-removed"
    for key in (NANA, BEN):
        assert await why_not(host.guest(key, guest.secret), host.code) == "invitation-closed"
    assert len((await host.join(host.code)).table["seats"]) == 1


@in_a_loop
async def test_the_computer_plays_on_for_a_guest_who_is_removed_from_a_game():
    host, _ = await started()
    await host.request("DELETE", f"/tables/{host.code}/guests/{NANA}")
    assert (await host.join(host.code)).table["seats"][1]["autopilot"]
    assert (await host.play()).table["game"]["outcome"]


@in_a_loop
async def test_a_guest_is_brought_to_a_new_table_and_her_old_link_leads_there_too():
    host, guest = await seated()
    first = host.code
    await invite(host, "cake")
    assert (await host.request("PUT", f"/tables/{host.code}/guests/{BEN}"))["error"] == "not-found"
    await host.request("PUT", f"/tables/{host.code}/guests/{NANA}")
    assert (await guest.next("bye"))["gaps"] == {"code": host.code}
    assert (await guest.join(first))["gaps"] == {"code": host.code}
    assert (await guest.join(host.code))["type"] == "table"


@in_a_loop
async def test_a_table_that_the_host_removes_is_closed_to_its_guests():
    host, guest = await started()
    await host.request("DELETE", f"/home/tables/{host.code}")
    assert (await guest.next("bye"))["key"] == "server.guest-removed"
    assert await why_not(guest, host.code) == "invitation-closed"


@in_a_loop
async def test_an_invitations_lobby_is_kept_for_longer_than_a_day():
    host = Tab(FlakyDisk())
    await invite(host)
    other = await host.request("POST", "/tables", {"id": "other", "case": "toy", "seats": []})
    for key, text in (await host.disk.read("head/", "head/~")).items():
        await host.disk.write({key: json.dumps(json.loads(text) | {"updated": 1})}, {})
    later = Tab(host.disk)
    while (reply := await later.request("GET", f"/tables/{other['code']}")) == other:
        pass
    assert reply["key"] == "server.table-elsewhere"
    assert await later.request("GET", f"/tables/{host.code}") == {"code": host.code}


@in_a_loop
async def test_a_message_that_is_too_long_ends_a_guests_connection():
    host, guest = await seated()
    guest.send(type="ping", padding="x" * 9000)
    while not (await host.next("table"))["seats"][1]["away"]:
        pass


@in_a_loop
async def test_no_key_or_secret_goes_into_a_backup():
    host, guest = await started()
    key = (await host.request("GET", f"/tables/{host.code}/guests"))["key"]
    browser = {"cluejr.friends": {"CODE": {"keys": {"own": key}}}, "cluejr.relay": True}
    backup = json.dumps(await host.request("POST", "/backup/file", {"browser": browser}))
    assert host.code in backup
    assert [it for it in (key, guest.secret, "cluejr.relay") if it in backup] == []


@in_a_loop
async def test_a_guest_list_of_format_1_opens():
    sample = json.loads((SAMPLES / "guests-format-1.json").read_text(encoding="utf-8"))
    await (disk := FlakyDisk()).write(sample["host"], {})
    (code,) = sample["guest"]["cluejr.friends"]
    assert await Tab(disk).request("GET", f"/tables/{code}/guests") == {
        "key": "1" * 64,
        "secret": "2" * 32,
        "guests": [{"key": NANA, "table": code, "seat": None}],
        "shared": [code],
    }
