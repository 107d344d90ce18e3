"""A child's own way through the page: the story, the ladder, finishing, and her casebook."""

import json

import pytest
from playwright.sync_api import expect

from cluejr.learning.ladder import STEPS
from cluejr.text import say
from tests.support.audit import faults
from tests.support.playing import new_game
from tests.support.taps import taps_for

FOREVER = 10**9
_CHILDREN = 'localStorage[keyOf("cluejr.children")]'


def remembering(device, url, **child):
    device.open(url).page.evaluate(f"(text) => {{ {_CHILDREN} = text }}", json.dumps({"a": child}))
    return device.open(url)


def record(device):
    return next(iter(json.loads(device.page.evaluate(_CHILDREN)).values()))


def recorded(device, games=1):
    device.until(lambda: record(device)["games"] == games, "her record")
    return record(device)


@pytest.mark.both_hosts
def test_bedtime_goes_from_its_cover_through_a_story_to_a_goodnight(device, server):
    child = device("phone", story=True, finish=True).open(server.url)
    child.tap("case bedtime")
    expect(child.page.locator(".story")).to_contain_text(say("story.bedtime-before"))
    child.until(lambda: child.glowing() == ["begin"], "the story to turn its own pages")
    assert faults(child) == []
    taps, sent = 1, None
    while child.screen != "result":
        # A tap counts once it has been answered, or has changed what glows.
        now = len(child.sent), child.glowing(), child.screen
        if now != sent and now[1] and child.tap_glow():
            taps, sent = taps + 1, now
        child.page.wait_for_timeout(40)
    expect(child.page.locator(".bubble")).to_contain_text(say("story.goodnight"))
    assert child.glowing() == []
    assert child.page.locator('.culprit [data-picture^="mood:relieved"]').count() == 1
    tables = [message for message in child.heard if message["type"] == "table"]
    events = {table["game"]["steps"]: table["game"]["last"] for table in tables}
    assert taps == taps_for(filter(None, events.values()))
    assert faults(child) == []


def test_one_tap_skips_the_story_and_a_reload_does_not_bring_it_back(device, server):
    child = device(story=True).open(server.url)
    child.tap("case cake", "skip")
    assert child.until(child.glowing) == ["roll"]
    child.page.reload()
    assert child.until(child.glowing) == ["roll"]


@pytest.mark.parametrize("step", STEPS[1:])
def test_a_glow_follower_finishes_at_every_step_and_earns_nothing(device, server, step):
    # The computer has a head start, so that she mostly has to finish after it has won.
    child = remembering(device(finish=True), server.url, step=step, challenge=99)
    child.tap("quick toy" if step < 5 else "case toy")
    child.follow_glow()
    after = recorded(child)
    assert (after["solved"], after["solved_alone"], sum(after["unaided"].values())) == (1, 0, 0)
    assert after["recent"].keys() >= ({"cross"} if step < 3 else {"cross", "accuse"})
    child.tap("again")
    child.wait_for_screen("play")
    assert child.table["seats"][0]["step"] == step


def test_the_answer_stays_covered_until_she_has_named_it_too(device, server):
    rival = {"bot": "master", "head_start": 6}
    child = new_game(
        device(finish=True), server.url, "cake", [{"person": {"child": "a"}, "help": "low"}, rival]
    )
    child.follow_glow_to("begin")
    assert say("ladder.can-you-solved", name="Colonel Mustard") in child.caption
    assert faults(child) == []
    child.page.reload()
    child.follow_glow_to("confirm")
    assert child.screen == "play"
    picked = child.page.locator('.note[aria-pressed="true"]').evaluate_all(
        "(all) => all.map((it) => it.dataset.key.split('/')[1])"
    )
    assert picked == child.table["game"]["ending"]["answer"]
    child.tap("confirm")
    child.wait_for_screen("result")
    assert child.table["game"]["outcome"]["winners"] == [1]
    expect(child.page.locator(".bubble")).to_contain_text(say("ladder.finish-done"))
    child.page.reload()
    child.wait_for_screen("result")


def test_when_her_sister_wins_on_the_same_tablet_she_finishes_on_a_card_of_her_own(device, server):
    seats = [{"person": {"child": "a"}, "head_start": 6}, {"person": {"child": "b"}}]
    family = new_game(device(finish=True), server.url, "bedtime", seats)
    family.follow_glow_to("begin")
    assert family.table["game"]["outcome"]["winners"] == [0]
    assert [seat["finish"] for seat in family.table["seats"]] == [None, "finishing"]
    assert family.page.locator(".card").count() == 0
    family.follow_glow_to("confirm")
    assert family.page.locator(".card").get_attribute("data-seat") == "1"
    family.tap("confirm")
    expect(family.page.locator(".winner")).to_have_count(2)


def test_the_mouse_asks_first_and_meets_a_miss_with_the_reason(device, server):
    child = remembering(device(think=FOREVER), server.url, step=4)
    child.tap("quick toy", "peek piano")
    child.until(
        lambda: child.page.locator(".stage[data-mark]").count() and child.table["desk"]["sightings"]
    )
    for slip in child.table["desk"]["notepad"]["slips"]:
        child.until(child.control(slip["picture"]).count)
        assert child.glowing() == []
        child.page.locator(f'.note:not([data-key="{slip["picture"]}"])').last.tap()
        assert (child.until(child.glowing), child.caption) == (
            [slip["picture"]],
            say("ladder.miss-cross"),
        )
        child.tap(slip["picture"])
    child.tap("done")
    expect(child.page.locator(".bubble p")).to_have_text(say("ladder.ask-where"))
    assert child.glowing() == []
    steps = child.table["game"]["steps"]
    child.tap("peek piano")
    expect(child.page.locator(".bubble p")).to_contain_text("looked there already")
    assert set(child.until(child.glowing)) == set(child.table["game"]["glow"])
    assert (child.table["game"]["steps"], faults(child)) == (steps, [])


def test_mini_mysteries_that_she_gets_right_earn_a_sticker_and_the_offer_of_a_step(device, server):
    child = remembering(device("phone", think=FOREVER), server.url, recent={"mini-1": [True] * 3})
    child.tap("minis")

    def solve(*, miss):
        child.until(
            lambda: child.control("suspect 0").count() and not child.control("another").count()
        )
        pictures = "(all) => all.map((it) => it.querySelector('[data-picture]').dataset.picture)"
        crossed = child.page.locator(".mini-clue").evaluate_all(pictures)
        ruled_out = [
            it in crossed for it in child.page.locator(".mini-suspect").evaluate_all(pictures)
        ]
        answer = f"suspect {ruled_out.index(False)}"
        assert child.glowing() == []
        if miss:
            child.tap(f"suspect {ruled_out.index(True)}")
            assert child.until(child.glowing) == [answer]
        child.tap(answer)
        child.until(lambda: child.glowing() == ["another"])

    solve(miss=True)
    assert not child.control("stickers").count()
    child.tap("another")
    solve(miss=False)
    assert faults(child) == []
    child.tap("stickers")
    expect(child.page.locator(".sticker.earned")).to_have_count(1)
    child.tap("home", "case cake", "take-step")
    child.wait_for_screen("play")
    assert (child.table["seats"][0]["step"], record(child)["step"]) == (2, 2)


def test_the_door_opens_only_to_a_reader_who_can_then_fix_a_childs_help(device, server):
    parent = remembering(device(), server.url, face="plum")
    assert not any(parent.control(key).count() for key in ("make", "paper cake", "keep-safe"))
    parent.tap("grown-ups")
    assert faults(parent, may_scroll=True) == []
    parent.tap("digit 1", "digit 1", "digit 1")
    assert (parent.screen, parent.page.locator("dialog").count()) == ("home", 0)
    parent.through_the_door().tap("edit a", "step:3", "level:master")
    parent.control("child-name").fill("Ada")
    parent.tap("step-fixed")
    parent.until(lambda: record(parent)["step_fixed"])
    parent.control("child-name").scroll_into_view_if_needed()
    assert faults(parent, may_scroll=True) == []
    parent.tap("close", "home", "case cake")
    parent.wait_for_screen("play")
    hers, its = parent.table["seats"]
    assert (hers["name"], hers["character"], hers["step"], its["bot"]) == (
        "Ada",
        "plum",
        3,
        "master",
    )


def test_a_game_whose_report_was_lost_is_counted_later_and_once(device, server):
    child = remembering(device(), server.url, games=3)
    child.tap("case bedtime")
    child.wait_for_screen("play")
    child.page.route("**/api/child", lambda request: request.abort())
    child.follow_glow()
    child.until(lambda: record(child).get("waiting"), "the game to be kept")
    assert record(child)["games"] == 3
    child.page.unroute("**/api/child")
    child.errors.remove("Failed to load resource: net::ERR_FAILED")
    child.page.reload()
    child.tap("home", "casebook")
    expect(child.page.locator(".sticker.earned")).to_have_count(1)
    assert (record(child)["games"], record(child)["waiting"]) == (4, [])
