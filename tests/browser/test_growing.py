"""A child's own way through the page: the story, the ladder, finishing, and her casebook."""

import json

import pytest
from playwright.sync_api import expect

from cluejr.learning.ladder import ALONE, STEPS
from cluejr.text import say
from tests.support.audit import faults
from tests.support.playing import add_smallest_case, count_taps, new_game, with_children
from tests.support.taps import taps_for

FOREVER = 10**9
EARNED = {"recent": {"last-one": [True] * 9}}
_CHILDREN = 'localStorage[keyOf("cluejr.children")]'


def remembering(device, url, others=(), **child):
    """Her id is `a`. `others` are more children, by id."""
    return with_children(device, a=child, **dict(others)).open(url)


def record(device, id="a"):
    return json.loads(device.page.evaluate(_CHILDREN))[id]


def play_the_smallest_case(device, url):
    ref = add_smallest_case(device, url)
    device.open(url).play(ref)
    device.wait_for_screen("play")


def recorded(device, games=1):
    device.until(lambda: record(device).get("games") == games, "her record")
    return record(device)


@pytest.mark.both_hosts
def test_bedtime_goes_from_its_cover_through_a_story_to_a_goodnight(device, server):
    child = device("phone", story=True, finish=True, moveOn=True)
    taps = count_taps(child)
    child.open(server.url).play("bedtime")
    expect(child.page.locator(".story")).to_contain_text(say("story.bedtime-before"))
    child.until(lambda: child.glowing() == ["begin"], "the story to turn its own pages")
    assert faults(child) == []
    child.follow_glow()
    expect(child.page.locator(".bubble")).to_contain_text(say("story.goodnight"))
    assert child.glowing() == []
    assert child.page.locator('.now > :last-child [href="#story-night"]').count() == 1
    tables = [message for message in child.heard if message["type"] == "table"]
    events = {table["game"]["steps"]: table["game"]["last"] for table in tables}
    assert taps() == taps_for(filter(None, events.values()))
    assert faults(child) == []


def test_one_tap_skips_the_story_and_a_reload_does_not_bring_it_back(device, server):
    child = device(story=True).open(server.url)
    child.play("cake").tap("skip")
    assert child.until(child.glowing) == ["roll"]
    child.page.reload()
    assert child.until(child.glowing) == ["roll"]


@pytest.mark.parametrize("step", STEPS[1:])
def test_a_glow_follower_finishes_at_every_step_and_earns_nothing(device, server, step):
    # The computer has a head start, so that she mostly has to finish after it has won. Alone,
    # she is asked only while she finishes, so that step needs a deal that leaves her a clue.
    deal = {"seed": "a clue is left"} if step == ALONE else {}
    child = remembering(device(finish=True, **deal), server.url, step=step, challenge=99)
    play_the_smallest_case(child, server.url)
    child.follow_glow()
    after = recorded(child)
    assert (after["solved"], after["solved_alone"], after["unaided"], after["recent"]) == (
        1,
        0,
        {},
        {},
    )
    assert after["log"][-1]["tries"].keys() >= ({"cross"} if step < 3 else {"cross", "accuse"})
    child.tap("again")
    child.wait_for_screen("play")
    assert child.table["seats"][0]["step"] == step


def test_the_answer_stays_covered_until_she_has_named_it_too(device, server):
    child = device(finish=True)
    seats = [{"person": {"child": "a"}, "help": "low"}, {"bot": "detective", "head_start": 5}]
    new_game(child, server.url, add_smallest_case(child, server.url), seats)
    child.follow_glow_to("begin")
    assert say("ladder.can-you-solved", name="Bo") in child.caption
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
    seats = [{"person": {"child": "a"}, "head_start": 5}, {"person": {"child": "b"}}]
    family = device(finish=True)
    new_game(family, server.url, add_smallest_case(family, server.url), seats)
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
    child.play("toy", "quick").tap("peek piano")
    child.until(
        lambda: child.page.locator(".stage[data-mark]").count() and child.table["desk"]["sightings"]
    )
    for slip in child.table["desk"]["notepad"]["slips"]:
        child.until(child.control(slip["picture"]).count)
        assert child.glowing() == []
        child.page.locator(f'.note:not([data-key="{slip["picture"]}"])').last.tap()
        child.until(lambda: len(child.choices()) == 6, "the wrong choice to fade")
        assert (child.glowing(), child.caption) == ([], say("ladder.miss-cross"))
        child.tap(slip["picture"])
    child.tap("done")
    expect(child.page.locator(".bubble p")).to_have_text(say("ladder.ask-where"))
    assert child.glowing() == []
    steps = child.table["game"]["steps"]
    child.tap("peek piano")
    expect(child.page.locator(".bubble p")).to_contain_text("looked there already")
    assert set(child.until(child.choices)) == set(child.table["game"]["glow"])
    assert (child.table["game"]["steps"], faults(child)) == (steps, [])


def test_a_step_that_she_has_earned_is_offered_as_she_starts_a_game(device, server):
    child = remembering(device("phone"), server.url, **EARNED, games=4)
    child.play("cake").tap("take-step")
    child.wait_for_screen("play")
    assert (child.table["seats"][0]["step"], record(child)["step"]) == (2, 2)


def test_in_a_team_each_is_asked_at_her_own_step_and_play_again_offers_the_next(device, server):
    ben = {**EARNED, "face": "plum", "offer_from": 1, "thinking": "long"}
    family = remembering(device(), server.url, {"b": ben}, step=3)
    seats = [{"person": {"child": "a", "step": 3}}, {"person": {"child": "b"}}]
    ref = add_smallest_case(family, server.url)
    seats = [{**seat, "head_start": 2} for seat in seats]
    new_game(family, server.url, ref, seats, together=True, endless=True)
    family.follow_glow()
    family.until(lambda: all(record(family, id).get("games") for id in "ab"), "their records")
    hers, his = (record(family, id)["log"][-1] for id in "ab")
    assert "cross" in hers["tries"]
    assert his["tries"].keys() <= {"last-one"}
    assert hers["played"]["named_answer"] != his["played"]["named_answer"]
    family.tap("again", "take-step")
    family.until(lambda: [seat["step"] for seat in family.table["seats"]] == [3, 2], "his step")
    assert (family.table["seats"][1]["thinking"], record(family, "b")["step"]) == ("long", 2)


def test_on_her_portrait_more_help_is_a_tap_away_and_less_is_behind_the_door(device, server):
    child = remembering(device("phone"), server.url, step=3, step_fixed=True, games=1)
    child.play("cake").tap("player 0", "step:5")
    child.tap("digit 1", "digit 1", "digit 1", "step:2")
    child.until(lambda: record(child).get("log", [{}])[-1].get("changes"), "her choice")
    assert [it["to"] for it in child.sent if it.get("do") == "change"] == [{"step": 2}]
    assert (child.table["seats"][0]["step"], record(child)["step"]) == (2, 3)
    child.tap("step:4")
    child.open_the_door().until(lambda: record(child)["step"] == 4, "a grown-up's choice")
    assert child.table["seats"][0]["step"] == 4


def test_the_door_opens_only_to_a_reader_who_can_then_fix_a_childs_help(device, server):
    parent = remembering(device(), server.url, face="plum")
    assert not any(parent.control(key).count() for key in ("make", "paper", "keep-safe"))
    parent.tap("grown-ups")
    assert faults(parent, may_scroll=True) == []
    parent.tap("digit 1", "digit 1", "digit 1")
    assert (parent.screen, parent.page.locator("dialog").count()) == ("home", 0)
    parent.through_the_door().tap("edit a", "step:3", "level:master", "thinking:long")
    parent.tap("any-press", "one-switch", "switch-seconds:5", "one-switch")
    parent.control("child-name").fill("Ada")
    parent.tap("step-fixed")
    parent.until(lambda: record(parent)["step_fixed"])
    tapping = [record(parent)[key] for key in ("any_press", "one_switch", "switch_seconds")]
    assert tapping == [True, False, 5]
    parent.control("child-name").scroll_into_view_if_needed()
    assert faults(parent, may_scroll=True) == []
    parent.tap("close", "home", "case cake", "computer")
    parent.wait_for_screen("play")
    hers, its = parent.table["seats"]
    assert hers["thinking"] == "long"
    assert (hers["name"], hers["character"], hers["step"], its["bot"]) == (
        "Ada",
        "plum",
        3,
        "master",
    )


@pytest.mark.server_only
def test_a_game_whose_report_was_lost_is_counted_later_and_once(device, server):
    child = remembering(device(finish=True), server.url, games=3)
    play_the_smallest_case(child, server.url)
    child.page.route("**/api/child", lambda request: request.abort())
    child.follow_glow()
    child.until(lambda: record(child).get("waiting"), "the game to be kept")
    assert record(child)["games"] == 3
    child.page.unroute("**/api/child")
    child.errors.remove("Failed to load resource: net::ERR_FAILED")
    child.page.reload()
    child.tap("home", "casebook", "stickers")
    expect(child.page.locator(".sticker.earned")).to_have_count(1)
    assert (record(child)["games"], record(child)["waiting"]) == (4, [])
