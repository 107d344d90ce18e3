"""Everyone on their own device, and no game is ever lost."""

import random

import pytest

from cluejr import Game
from tests.support.audit import faults
from tests.support.browser import HOME_NAME
from tests.support.device import http
from tests.support.playing import (
    PERSON,
    ROOKIE,
    actions_sent,
    guess,
    join,
    new_game,
    set_table,
    start,
)
from tests.support.server import ServerProcess, ServerThread, second_loopback

pytestmark = pytest.mark.server_only


def pair(device, url, **house_rules):
    host, guest = device(), device("phone")
    code = set_table(host, url, "toy", [PERSON], **house_rules)
    join(guest, url, code)
    start(host).skip_to_glow()
    return host, guest


def reconnecting(device):
    return device.page.get_by_text("Reconnecting").or_(device.page.locator(".no-relay")).count()


def without_complaints(*devices):
    """The browser logs each attempt to reach a server that is down."""
    for each in devices:
        each.errors[:] = [
            error for error in each.errors if "net::ERR" not in error and "WebSocket" not in error
        ]


def test_three_browsers_finish_over_plain_http_and_none_hears_anothers_secret(device, server):
    url = server.url.replace("127.0.0.1", HOME_NAME)
    host, aunt, grandpa, tv = device(), device("phone"), device("tablet"), device("laptop")
    code = set_table(host, url, "cake", [PERSON], head_start=4)
    assert host.page.evaluate("isSecureContext") is False
    join(aunt, url, code)
    grandpa.open(url).through_the_door().tap("join")
    grandpa.page.locator("#code").fill(f" {code[:2].lower()} {code[2:]}")
    grandpa.tap("join", "sit")
    tv.open(f"{url}/t/{code}", "lobby")
    host.until(lambda: host.page.locator(".seat").count() == 3, "the lobby to update")
    start(host).follow_glow(others=[aunt, grandpa, tv])

    record = http.get(f"{server.url}/api/tables/{code}/record").json()
    for seat, each in [(0, host), (1, aunt), (2, grandpa), (None, tv)]:
        frames = [
            frame for frame in each.heard if frame.get("game") and not frame["game"]["outcome"]
        ]
        assert len(frames) > 20
        for frame in frames:
            so_far = Game.from_record(
                {**record, "steps": record["steps"][: frame["game"]["steps"]]}
            )
            seen = frame["desk"]["sightings"] if frame["desk"] else {}
            assert seen == so_far.view(seat).notepad.sightings
            assert not any(
                label in str({**frame, "desk": None}) for label in ("cola", "crumbs", ":00")
            )

    aunt.tap("again")
    for each in (host, aunt, grandpa, tv):
        each.wait_for_screen("play")


def test_the_open_page_carries_on_through_twenty_kills_of_the_server(device, tmp_path):
    moments = random.Random(20)
    with ServerProcess(tmp_path) as server:
        child = new_game(device(), server.url, "cake", [{"head_start": 3}, ROOKIE])
        child.page.evaluate("window.samePage = true")
        for _ in range(20):
            child.follow_glow(child.glowing, unless=("",))
            child.tap_glow()
            child.page.wait_for_timeout(moments.random() * 25)
            server.kill()
            child.until(lambda: reconnecting(child), "the reconnecting banner")
            assert child.screen == "result" or child.glowing() == []
            acknowledged = child.table["version"]
            server.start()
            child.until(lambda: not reconnecting(child), "the page to reconnect")
            assert child.table["version"] >= acknowledged
        child.follow_glow()
        assert child.page.evaluate("window.samePage")
        assert child.table["game"]["wrong_accusations"] == []
        child.page.goto("about:blank")
    without_complaints(child)


@pytest.mark.by_relay
def test_a_player_who_was_offline_during_a_move_catches_up_by_themselves(device, server):
    host, guest = pair(device, server.url)
    guest.context.set_offline(True)
    guest.until(lambda: reconnecting(guest), "the heartbeat to be missed")
    host.follow_glow(lambda: host.table["game"]["to_move"] == 1)
    guest.context.set_offline(False)
    assert guest.until(guest.glowing) == ["roll"]
    without_complaints(guest)


def test_a_reload_and_a_second_tab_keep_the_seat_whatever_the_name(device, server):
    child = new_game(device(), server.url, "toy", [{"name": "Ada"}, ROOKIE])
    first = child.page
    first.reload()
    child.page = child.new_tab()
    child.open(first.url, "play").tap("roll")
    child.page = first
    child.until(lambda: child.glowing() and "roll" not in child.glowing())


@pytest.mark.by_relay
def test_a_waiting_players_keys_do_nothing_to_the_turn(device, server):
    host, guest = pair(device, server.url)
    version = host.table["version"]
    for key in ("Enter", "Space", "Escape", "e", "r"):
        guest.page.keyboard.press(key)
    assert (actions_sent(guest), guest.glowing(), host.table["version"]) == ([], [], version)


@pytest.mark.by_relay
def test_someone_who_arrives_after_the_start_watches_and_is_told_so(device, server):
    host, _ = pair(device, server.url)
    late = device("phone").open(host.page.url, "play")
    assert "You are watching" in late.page.locator(".watching").inner_text()
    assert late.control("notepad").count() == 0


@pytest.mark.by_relay
def test_everyone_sees_who_is_away(device, server):
    host, guest = pair(device, server.url)
    guest.page.goto("about:blank")
    host.until(lambda: "Away" in host.control("player 1").get_attribute("aria-label"))


@pytest.mark.by_relay(always=True)
def test_a_seat_moves_with_consent_all_are_told_and_the_first_device_can_take_it_back(
    device, server
):
    host, guest = pair(device, server.url)
    new = device("phone").open(host.page.url, "play")
    new.tap("player 1", "claim")
    host.tap("yes")
    new.until(lambda: new.table["seats"][1]["mine"])
    for each in (host, guest, new):
        each.page.get_by_text("Colonel Mustard has moved to another device.").wait_for()
    assert guest.page.locator("dialog").count() == 0

    guest.tap("player 1", "reclaim")
    new.until(lambda: not new.table["seats"][1]["mine"])
    assert new.page.locator(".note").count() == 0


@pytest.mark.by_relay
def test_the_computer_stands_in_until_the_player_is_back(device, server):
    host, guest = pair(device, server.url)
    guest.tap("player 1", "stand-in", "yes")
    host.follow_glow(lambda: host.table["game"]["turn"] == 3)
    assert guest.until(guest.glowing) == ["come-back"]
    assert guest.caption.startswith("The computer is playing for Colonel Mustard.")
    assert faults(guest) == []
    guest.tap("come-back")
    host.follow_glow(lambda: host.table["game"]["turn"] == 4)
    guest.skip_to_glow()
    assert guest.glowing() == ["roll"]


@pytest.mark.by_relay(always=True)
def test_the_host_orders_the_seats_and_removes_a_player(device, server):
    host, guest = device(), device("phone")
    code = set_table(host, server.url)
    join(guest, server.url, code)
    guest.control("name orchid").fill("<b>Nana</b>")
    guest.control("name orchid").press("Enter")
    host.until(lambda: host.control("name orchid").input_value() == "<b>Nana</b>")
    host.tap("edit orchid", "earlier")
    guest.until(lambda: guest.table["seats"][1]["mine"])
    host.tap("edit orchid", "remove")
    assert guest.until(guest.glowing) == ["sit"]


def test_the_owner_hands_a_table_to_a_device_that_lost_its_storage_and_deletes_it(device, server):
    lost = new_game(device(), server.url)
    code = lost.table["code"]
    owner = device().open(server.owner_url)
    assert "owner" not in owner.page.url
    owner.through_the_door().tap("tables", f"hand {code}", "seat 0")
    link = owner.page.locator(".address").inner_text()
    found = device().open(link, "play")
    assert found.until(found.glowing) == ["roll"]
    device().open(link, "play").page.get_by_text("link has been used already").wait_for()

    owner.tap("close", f"delete {code}", "yes")
    found.page.get_by_text("This table has just been deleted.").wait_for()
    found.page.reload()
    found.page.get_by_text("It has been deleted, unless").wait_for()
    assert device().open(f"{server.url}/grown-ups").control("tables").count() == 0


@pytest.mark.by_relay
def test_a_request_for_a_seat_that_nobody_can_answer_says_what_to_do(device, server):
    host, guest = pair(device, server.url)
    guest.page.goto("about:blank")
    host.tap("player 1", "claim")
    host.page.get_by_text("No other player is here to agree").wait_for()


@pytest.mark.by_relay
def test_play_again_leaves_a_recap_open_and_asks_before_dealing_in_someone_who_has_gone(
    device, server
):
    host, guest = pair(device, server.url)
    guess(host, [guest])
    guest.tap("recap")
    host.tap("again")
    guest.wait_for_screen("play")
    assert guest.page.locator(".recap").is_visible()

    guest.tap("close")
    guess(host, [guest])
    guest.page.goto("about:blank")
    host.until(lambda: host.table["seats"][1]["away"])
    host.tap("again", "yes")
    host.wait_for_screen("lobby")


def test_the_owners_browser_lets_the_tablets_back_in_after_a_restart(device, tmp_path):
    owner, database = device(), f"sqlite:///{tmp_path / 'games.db'}"
    with ServerThread(database, lan=second_loopback()) as server:
        owner.open(server.owner_url).through_the_door().tap("lan")
        address = owner.page.locator(".address").inner_text()
        owner.tap("close")
    with ServerThread(database, lan=second_loopback(), port=server.port) as server:
        owner.page.goto(server.owner_url)
        owner.until(lambda: "owner" not in owner.page.url and owner.screen == "home")
        assert http.get(f"{address}healthz").status_code == 200
