"""Reloads, latecomers and seats that move: nothing is lost, and nothing is shown too soon."""

import json

import pytest

from cluejr import Game
from tests.support.audit import faults
from tests.support.playing import (
    PERSON,
    ROOKIE,
    accuse_at_once,
    guess,
    join,
    new_game,
    peek,
    set_table,
    start,
)
from tests.support.server import ServerThread


def under(device):
    return device.page.locator(".idea").get_attribute("data-under")


def test_a_head_starts_card_outlasts_a_reload_even_when_a_computer_has_moved_since(device, server):
    child = new_game(device(), server.url, "toy", [ROOKIE, {"head_start": 2}])
    for piece in ("piano", "desk"):
        peek(child, piece)
        child.page.reload()
        assert under(child) == piece
        child.tap("done")
    child.page.reload()
    assert child.until(child.glowing) == ["roll"]


def test_a_wrong_accusers_card_outlasts_a_reload_while_computers_play_on(device, server):
    child = new_game(device(), server.url, "toy", [PERSON, ROOKIE, ROOKIE])
    accuse_at_once(child)
    child.until(lambda: child.table["game"]["outcome"])
    child.page.reload()
    child.until(lambda: child.page.locator(".said").count() == 3)
    child.tap("done")
    child.wait_for_screen("result")


@pytest.mark.server_only
@pytest.mark.by_relay
def test_a_name_being_typed_when_the_game_starts_is_kept(device, server):
    host, guest = device(), device("phone")
    join(guest, server.url, set_table(host, server.url, "toy", [PERSON]))
    guest.control("name mustard").press_sequentially("Nan")
    start(host)
    guest.wait_for_screen("play")
    guest.until(lambda: guest.table["seats"][1]["name"] == "Nan")


def test_an_error_in_drawing_does_not_stop_the_game(device, server):
    child = new_game(device(), server.url)
    child.follow_glow_to("roll")
    child.page.locator(".targets").evaluate(
        """(it) => {
          it.insertBefore = () => { throw Error("once") };
        }"""
    )
    child.tap("roll")
    child.until(lambda: child.errors)
    child.follow_glow(lambda: child.table["game"]["turn"] > 2)
    assert set(child.errors) == {"once"}
    child.errors.clear()


@pytest.mark.server_only
@pytest.mark.by_relay
def test_a_name_that_shows_nothing_is_refused_and_a_real_one_is_remembered(device, server):
    host, guest = device(), device("phone")
    join(guest, server.url, set_table(host, server.url, "toy", [PERSON]))
    for name, shown in ("Nana", "Nana"), ("\u200b\u200b", "Nana"):
        guest.control("name mustard").fill(name)
        guest.control("name mustard").blur()
        guest.until(lambda shown=shown: guest.control("name mustard").input_value() == shown)
    assert guest.page.locator(".notice").is_visible()
    host.until(lambda: host.control("name mustard").input_value() == "Nana")
    host.tap("edit mustard", "remove")
    guest.tap("sit")
    host.until(lambda: [seat["name"] for seat in host.table["seats"]] == [None, "Nana"])
    # Her record refuses that name too, and the browser logs the refusal.
    guest.errors[:] = [error for error in guest.errors if "422" not in error]


@pytest.mark.server_only
@pytest.mark.by_relay
def test_when_one_of_two_moves_to_a_phone_the_others_notepad_stays_covered(device, server):
    tablet = new_game(device(), server.url, "toy", [{"name": "Jo"}, {"name": "Jo"}])
    phone = device("phone").open(tablet.page.url, "play")
    phone.tap("player 1", "claim")
    question = tablet.page.locator(".question")
    assert "Jo (Colonel Mustard)" in question.inner_text()
    assert question.locator('[data-picture="mustard"]').is_visible()
    tablet.tap("yes")
    tablet.until(lambda: not tablet.table["seats"][1]["mine"])
    for _ in range(2):
        tablet.follow_glow_to("roll")
        assert tablet.page.locator(".note").count() == 0
        tablet.page.reload()
    tablet.tap("side-notepad", "open", "done")
    assert tablet.page.locator(".side .note").count() == 19


def test_a_player_who_is_out_is_asked_before_the_computer_ends_the_game(device, tmp_path):
    with ServerThread(f"sqlite:///{tmp_path / 'games.db'}", away_seconds=0.2) as server:
        host, guest = device(), device()
        code = set_table(host, server.url, "toy", [PERSON, ROOKIE])
        join(guest, server.url, code)
        guest.page.goto("about:blank")
        accuse_at_once(start(host))
        host.follow_glow(lambda: host.control("stand-in").count())
        assert faults(host) == []
        host.tap("stand-in")
        assert "the game ends" in host.page.locator(".question").inner_text()
        host.tap("no")
        assert host.table["game"]["outcome"] is None
        host.tap("stand-in", "yes")
        host.until(lambda: host.table["game"]["outcome"])
        host.page.goto("about:blank")


@pytest.mark.server_only
@pytest.mark.by_relay
def test_a_latecomer_is_seen_and_can_be_let_in(device, server):
    host = new_game(device("phone"), server.url)
    late = device("phone").open(host.page.url, "play")
    host.page.locator(".waiting").wait_for()
    guess(host).tap("again", "anyway")
    late.until(lambda: late.table["round"] == 2)

    guess(host).until(host.glowing)
    assert host.page.locator(".waiting").count() == 0
    late.follow_glow()
    late.tap("wait")
    host.page.locator(".waiting").wait_for()
    assert faults(host) == []
    host.tap("again")
    assert faults(host) == []
    host.tap("yes")
    late.wait_for_screen("lobby")
    assert late.table["seats"][2]["mine"]


@pytest.mark.server_only
@pytest.mark.by_relay
def test_a_request_for_a_seat_can_be_made_from_the_result_and_outlasts_it(device, server):
    host = guess(new_game(device(), server.url))
    phone = device("phone").open(host.page.url, "result")
    phone.tap("player 0", "claim")
    phone.page.locator(".claim").wait_for()
    host.page.reload()
    host.tap("yes")
    phone.until(lambda: phone.table["seats"][0]["mine"])


@pytest.mark.both_hosts
def test_earlier_results_and_their_records_can_be_opened_again(device, server):
    child, answers = new_game(device(), server.url), []
    for _ in range(2):
        answers.append(guess(child).table["game"]["ending"]["answer"])
        child.tap("again")
        child.wait_for_screen("play")

    def answer():
        pictures = child.page.locator(".past-answer .picture")
        return pictures.evaluate_all("(all) => all.map((it) => it.dataset.picture)")

    child.tap("settings", "past")
    child.until(lambda: answer() == answers[1])
    child.tap("game-before")
    child.until(lambda: answer() == answers[0] and child.control("game-before").is_disabled())
    with child.page.expect_download() as saving:
        child.tap("record")
    record = json.loads(saving.value.path().read_text(encoding="utf-8"))
    assert Game.from_record(record).view(None).solutions() == [tuple(answers[0])]

    child.tap("close")
    code = guess(child).table["code"]
    child.tap("home", "casebook", "past", f"game {code} 3", f"table {code}")
    child.wait_for_screen("result")
