"""Tablets that have only the site, and relays between them."""

import base64
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cluejr import load_case
from cluejr.text import catalogue, say
from tests.support.audit import faults
from tests.support.photos import noise, url
from tests.support.playing import PERSON, guess, set_table, start, with_children

pytestmark = pytest.mark.by_relay(only=True)
SAMPLE = Path(__file__).parents[1] / "samples" / "guests-format-1.json"


def case_with_a_photo(device, address):
    case = load_case("toy").to_dict()
    case["display"]["characters"]["scarlet"]["picture"] = photo = url(noise(1))
    return device.open(address).api("POST", "/cases", {"id": "1", "case": case})["ref"], photo


def test_a_game_by_invitation_shows_the_relays_nothing_and_needs_no_link_next_time(device, server):
    host = with_children(device(), zoe={"name": "Zoë Holmes", "face": "scarlet"})
    guest = with_children(
        device("phone", locale="fr"), nana={"name": "Nana Marple", "face": "plum"}
    )
    ref, photo = case_with_a_photo(host, server.url)
    code = set_table(host, server.url, ref, [{"name": "Zoë Holmes"}])
    host.tap("invite")
    host.open_the_door().control("agree").wait_for()
    assert faults(host, may_scroll=True) == []
    # The service worker keeps every file, but the page has asked for none of the relays' code.
    assert (host.sockets, [it for it in host.requests if "in-page" in it]) == ([], [])
    host.tap("no")
    link = host.invite()
    assert link.startswith(f"{server.address}#")
    assert [it for it in host.requests if "in-page" in it]
    assert faults(host, may_scroll=True) == []
    host.tap("close")

    guest.open(link, "lobby").tap("sit")
    assert (guest.page.url, guest.control("invite").count()) == (host.page.url, 0)
    guest.page.locator(f'image[href="{photo}"]').first.wait_for()
    host.until(lambda: len(host.table["seats"]) == 2)
    guess(start(host), [guest])
    guest.until(lambda: guest.saved("cluejr.children")["nana"].get("games"), "her record")
    assert [it for it in guest.requests if "pyodide" in it or "python" in it] == []

    events = server.relay.events()
    seen = str(server.relay.seen).encode() + b"".join(
        base64.b64decode(it["content"]) for it in events
    )
    assert len(events) > 20
    for secret in ("Holmes", "Marple", "scarlet", "sightings", code, link[-32:], photo[40:70]):
        assert secret.encode() not in seen

    host.open(server.url, "home")
    guest.open(server.url, "home").tap(f"friend {code}")
    expect(guest.page.locator(".host-away")).to_contain_text(catalogue("fr")["guide.host-away"])
    assert faults(guest) == []
    expect(host.control(f"friend {code}")).to_have_text("Nana Marple")
    host.tap(f"friend {code}")
    guest.page.locator(".host-away").wait_for(state="detached")
    guest.tap("again")
    host.wait_for_screen("play")


def test_a_guest_with_a_wrong_clock_follows_her_host_to_a_new_case_until_removed(device, server):
    host, guest = device(), device("phone")
    guest.context.add_init_script("{ const now = Date.now; Date.now = () => now() - 430_000 }")
    first = set_table(host, server.url, "toy", [PERSON])
    old_link = host.invite()
    guest.open(old_link, "lobby").tap("sit")
    host.tap("play-with")
    code = set_table(host, server.url, "cake", [PERSON])
    host.invite()
    host.tap("bring-guest 0")
    guest.until(lambda: guest.page.url.endswith(code), "the new table")
    guest.tap("sit")
    assert list(host.saved("cluejr.friends")) == list(guest.saved("cluejr.friends")) == [code]
    host.tap("remove-guest 0", "yes")
    guest.page.get_by_text(say("server.guest-removed")).wait_for()
    assert guest.saved("cluejr.friends") == {}
    # Her own link leads the host to her own table, though nobody is invited to it now.
    assert host.open(old_link, "lobby").page.url.endswith(first)


def test_when_no_relay_answers_both_are_told_and_it_mends_itself(device, server):
    host, guest = device(), device("phone")
    set_table(host, server.url, "toy", [PERSON])
    link = host.invite()
    # As on a Home Screen, where no link opens.
    guest.open(server.url).through_the_door().tap("join")
    guest.control("address").fill(f" {link} ")
    guest.tap("open", "sit")
    server.relay.go_down()
    try:
        for each in (host, guest):
            expect(each.page.locator(".no-relay")).to_contain_text(say("relay.instead"))
            assert each.control("send-mystery").is_visible()
        assert faults(guest, may_scroll=True) == []
    finally:
        server.relay.is_down = False
    host.tap("close-invitation", "close")
    host.until(lambda: len(host.table["seats"]) == 2)
    start(host)
    guest.wait_for_screen("play")
    for each in (host, guest):
        each.errors[:] = [error for error in each.errors if "WebSocket" not in error]


def test_a_stored_friend_is_shown_and_an_address_alone_opens_no_game(device, server):
    friends = json.loads(SAMPLE.read_text(encoding="utf-8"))["guest"]["cluejr.friends"]
    stored = json.dumps(json.dumps(friends))
    other = device("phone")
    other.context.add_init_script(
        f'try {{ localStorage[keyOf("cluejr.friends")] = {stored} }} catch {{}}'
    )
    expect(other.open(server.url, "home").control(f"friend {min(friends)}")).to_have_text("Zoë")
    other.open(f"{server.url}/t/{'Z' * 20}", "trouble")
    assert say("server.table-elsewhere") in other.page.inner_text("main")
    assert other.sockets == []
