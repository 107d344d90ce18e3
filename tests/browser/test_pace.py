"""Her first case, her time to think, and the taps and words that she is spared."""

import json

import pytest
from playwright.sync_api import expect

from cluejr.text import say
from tests.support.audit import faults
from tests.support.hands import Hands, middle
from tests.support.playing import (
    ROOKIE,
    actions_sent,
    count_taps,
    marks,
    new_game,
    overhear,
    set_table,
    start,
)

FOREVER = 10**8
# Each state of the open card: how many of its pictures are choices, are faded, and glow.
_NOTE_STAGES = """window.stages = [];
new MutationObserver(() => {
  const count = (it) => document.querySelectorAll(`.note[${it}]`).length;
  const now = ["data-choice", "data-faded", "data-next"].map(count);
  if (now.some(Boolean) && `${now}` !== `${stages.at(-1)}`) stages.push(now);
}).observe(document, {subtree: true, attributes: true})"""
# The picture that is being talked of, or else one that is not crossed off. In one script, as the
# question may open between two.
_RIGHT_CHOICE = """(document.querySelector("[data-choice].talked-of")
  ?? document.querySelector('[data-choice][data-mark=""]'))?.dataset.key"""


def seat(**person):
    return {"person": {"child": "a", **person}, "head_start": 1}


def tries(device):
    [game] = json.loads(device.page.evaluate('localStorage[keyOf("cluejr.games")]'))
    return [it["unaided"] for it in game["tries"].get("0", {}).values()]


@pytest.mark.both_hosts
def test_a_new_child_is_led_through_the_first_case_and_then_to_cake_and_toy(device, server):
    child = device("phone", story=True, finish=True, think=FOREVER, moveOn=True)
    taps, asked = count_taps(child), []
    assert child.open(server.url, "home").until(child.glowing) == ["case cheese"]
    assert child.control("case cake").is_enabled()

    def answer():
        if key := child.page.evaluate(_RIGHT_CHOICE):
            asked.append(key)
            child.tap(key)

    rows = ("characters/", "white/", "yellow/")
    child.follow_glow(lambda: answer() or child.screen == "result", unless=rows)
    assert child.until(child.glowing) == ["more-mysteries"]
    assert taps() <= 30
    who, toy, drink = child.table["game"]["ending"]["answer"]
    found_last = f"characters/{who}"
    assert (len(asked), asked[-4:]) == (
        9,
        [found_last, found_last, f"white/{toy}", f"yellow/{drink}"],
    )
    assert faults(child) == []
    child.tap("more-mysteries")
    child.wait_for_screen("home")
    assert child.until(child.glowing) == ["case cake", "case toy"]


def test_help_comes_in_stages_and_waiting_is_no_miss(device, server):
    child = device(think=300)
    spoken = overhear(child)
    new_game(child, server.url, "toy", [seat(step=2), ROOKIE]).follow_glow_to("peek")
    child.page.evaluate(_NOTE_STAGES)
    before = len(spoken())
    # By the keyboard's kind of click, which makes the glow wait for no second tap.
    child.control("peek piano").dispatch_event("click")
    [right] = child.until(lambda: [key for key in child.glowing() if "/" in key])
    stages = child.page.evaluate("stages")
    assert (stages[0], stages[-1]) == ([7, 0, 0], [0, 1, 1])
    assert [6, 1, 0] in stages
    question, again, reason, _ = spoken()[before:][:4]
    assert (again, reason) == (question, say("ladder.ask-match"))
    child.tap(right, "done")
    assert tries(child) == [None]


def test_a_child_who_thinks_until_she_asks_gets_each_stage_by_a_tap(device, server):
    child = device("phone", moveOn=True)
    new_game(child, server.url, "toy", [seat(step=2, thinking="until-asked"), ROOKIE])
    child.tap("peek piano")
    assert len(child.until(child.choices)) == 7
    assert faults(child) == []
    child.tap("hint", "hint")
    child.until(lambda: len(child.choices()) == 6)
    child.tap(f"yellow/{child.table['desk']['sightings']['piano']}")
    assert child.until(child.glowing) == ["done"]
    assert tries(child) == [True]


def test_step_1_is_asked_which_is_left_and_its_cards_go_by_themselves(device, server):
    child = device(think=FOREVER, moveOn=True)
    new_game(child, server.url, "bedtime", [{"head_start": 2}, ROOKIE]).tap("peek bed")
    child.follow_glow_to("peek")
    child.tap("peek bathtub")
    child.follow_glow_to("yellow/")
    assert (child.caption, child.glowing()) == (say("ladder.ask-last-one"), [])
    assert list(marks(child).values()) == ["cross", "cross"]
    child.tap(child.page.locator('[data-choice][data-mark=""]').get_attribute("data-key"))
    child.follow_glow_to("roll")
    assert tries(child) == [True]
    assert child.page.locator('.side [data-mark="circle"]').count() == 1


def test_step_1_is_asked_who_had_the_marker_and_that_earns_nothing(device, server):
    child = device("phone", think=FOREVER)
    set_table(child, server.url, "cake", [seat(), ROOKIE])
    child.api("PUT", "/answers/cake", {"answer": ["plum", "2:00", "cola"]})
    start(child).tap("peek plum")
    child.follow_glow_to("characters/")
    assert (child.caption, len(child.choices())) == ("Who was hiding the crumbs? Tap a face.", 6)
    child.tap("characters/green")
    expect(child.control("characters/green")).to_have_attribute("data-faded", "")
    child.tap("characters/plum")
    assert child.until(child.glowing) == ["done"]
    assert (child.caption.startswith("That's right!"), tries(child)) == (True, [])


def test_at_step_1_a_clue_card_offers_no_guess(device, server):
    child = new_game(device(), server.url, "toy")
    child.follow_glow_to("done")
    assert (child.table["game"]["may_accuse"], child.control("accuse").count()) == (True, 0)


def test_an_instruction_is_dropped_after_three_times_and_comes_back_when_she_is_stuck(
    device, server
):
    child = device("phone", taught=True, moveOn=True, locale="es")
    spoken = overhear(child)
    child.context.clock.install()
    new_game(child, server.url, "toy")
    child.follow_glow_to("peek", "move")
    die = child.page.locator('.die [role="img"]').get_attribute("aria-label")
    assert die.split()[-1] in {"amarillo", "blanco", "dos", "tres", "cuatro"}
    child.follow_glow(lambda: actions_sent(child).count("roll") == 3)
    child.follow_glow_to("roll")
    assert child.caption == "¡Te toca, Señorita Escarlata!"
    before = len(spoken())
    child.page.clock.fast_forward(9000)
    expect(child.page.locator(".bubble p")).to_contain_text("Tira el dado.")
    assert spoken()[before:][0].endswith("Tira el dado.")


def test_a_scribble_crosses_a_picture_off_and_never_rubs_it_out(device, server):
    child = device("phone")
    set_table(child, server.url, "toy", [{"step": 2}, ROOKIE])
    start(child).follow_glow_to("roll")
    child.tap("notepad")
    hands = Hands(child)
    for picture, across in (("white/ball", 30), ("white/ball", 30), ("yellow/3:00", 90)):
        child.page.keyboard.press("Tab")
        hands.scribble(*middle(child.control(picture)), across=across)
    child.until(lambda: marks(child) == {"ball": "cross", "3:00": "cross"})
    assert [it["picture"] for it in child.sent if it["type"] == "mark"] == [
        "white/ball",
        "yellow/3:00",
    ]
