"""A child who goes on after the game's end: she is not rushed, and cannot give up by a slip."""

import pytest
from playwright.sync_api import expect

from cluejr.text import say
from tests.support.audit import faults
from tests.support.playing import PERSON, ROOKIE, accuse_at_once, join, set_table, start


def test_help_me_stays_where_it_was_and_giving_up_is_asked_about(device, server):
    child = device(finish=True)
    set_table(child, server.url, "toy", [PERSON, ROOKIE])
    # Had she accused the right one, she would have seen the whole answer and have no more to do.
    child.api("PUT", "/answers/toy", {"answer": ["green", "ball", "1:00"]})
    start(child).follow_glow_to("roll")
    place = child.control("hint").bounding_box()
    accuse_at_once(child)
    child.follow_glow_to("peek")
    assert child.control("hint").bounding_box() == pytest.approx(place, abs=12)
    assert faults(child) == []
    child.tap("show-answer", "no")
    assert child.table["seats"][0]["finish"] == "finishing"
    child.tap("show-answer", "yes")
    child.wait_for_screen("result")


@pytest.mark.server_only
@pytest.mark.by_relay
def test_the_host_is_told_that_a_guest_is_finishing_and_the_guest_that_he_went_on(device, server):
    host, guest = device(), device("phone", finish=True)
    join(guest, server.url, set_table(host, server.url, "toy", [PERSON]))
    accuse_at_once(start(host))
    host.follow_glow()
    guest.follow_glow_to("peek")
    answer = guest.table["game"]["ending"]["answer"]
    still_looking = say("page.still-finishing", name="Colonel Mustard")
    host.control("again").wait_for()
    assert (host.page.locator(".finishing").inner_text(), host.glowing()) == (still_looking, [])

    host.tap("again")
    expect(host.page.locator(".question")).to_contain_text(still_looking)
    host.tap("yes")
    expect(guest.page.locator(".story")).to_contain_text(say("page.moved-on"))
    shown = guest.page.locator(".story .slots .picture")
    assert shown.evaluate_all("(all) => all.map((it) => it.dataset.picture)") == answer
    guest.tap("begin")
    assert (guest.screen, guest.table["round"]) == ("play", 2)


@pytest.mark.server_only
@pytest.mark.by_relay
def test_her_game_counts_if_the_host_goes_on_while_her_page_is_closed(device, server):
    host, guest = device(), device("phone", finish=True)
    join(guest, server.url, set_table(host, server.url, "toy", [PERSON]))
    accuse_at_once(start(host))
    host.follow_glow()
    guest.follow_glow_to("peek")
    address = guest.page.url
    guest.page.goto("about:blank")
    host.until(lambda: host.table["seats"][1]["away"], "her absence")
    host.tap("lobby")
    host.wait_for_screen("lobby")
    guest.open(address, "lobby")
    games = "Object.values(JSON.parse(localStorage[keyOf('cluejr.children')]))[0].games"
    guest.until(lambda: guest.page.evaluate(games) == 1, "her game to be counted")
