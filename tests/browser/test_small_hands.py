"""Taps that slide, that come twice, or that come while the other hand rests on the glass."""

import pytest

from tests.support.hands import Hands, middle
from tests.support.playing import (
    PERSON,
    ROOKIE,
    actions_sent,
    guess,
    marks,
    new_game,
    overhear,
    with_children,
)


@pytest.mark.parametrize(
    ("how", "rolls"),
    [
        ({"slide": (-30, 0)}, 1),
        ({"slide": (0, -30)}, 1),
        ({"resting": (150, 250)}, 1),
        ({"resting": (150, 250), "slide": (-21, -21)}, 1),
        ({"slide": (-120, 0)}, 0),
    ],
    ids=str,
)
def test_a_clumsy_tap_counts_once_and_a_swipe_does_not(device, server, how, rolls):
    family = new_game(device("phone"), server.url, "toy", [PERSON, PERSON])
    family.follow_glow_to("roll")
    Hands(family).tap(*middle(family.control("roll")), **how)
    family.tap("settings")
    assert actions_sent(family) == ["roll"] * rolls
    assert family.page.evaluate("visualViewport.scale") == 1


def test_a_long_press_counts_only_for_a_child_whose_presses_may_be_of_any_length(device, server):
    family = with_children(device("phone"), a={"any_press": True}, b={})
    new_game(family, server.url, "toy", [{"person": {"child": it}} for it in "ab"])
    family.follow_glow_to("roll")
    Hands(family).tap(*middle(family.control("roll")), held=2.6)
    family.until(lambda: actions_sent(family) == ["roll"])

    family.follow_glow_to("roll")
    family.page.keyboard.press("Tab")
    Hands(family).tap(*middle(family.control("roll")), held=2.6)
    family.tap("settings")
    assert actions_sent(family).count("roll") == 1


def test_a_second_tap_does_not_press_what_has_just_appeared(device, server):
    family = new_game(device(), server.url, "toy", [PERSON, PERSON])
    family.follow_glow_to("done", "end")
    family.page.keyboard.press("Escape")
    assert family.until(family.glowing) == ["end"]

    def appeared():
        family.until(lambda: family.control("roll").count())

    Hands(family).tap_twice(*middle(family.control("end")), off=(-28, 28), between=appeared)
    assert family.until(family.glowing) == ["roll"]
    assert actions_sent(family).count("roll") == 1


def test_a_second_tap_undoes_nothing_but_a_tap_on_the_next_picture_counts(device, server):
    child = new_game(device("phone"), server.url, "toy", [{"marks": "hand"}, ROOKIE])
    child.follow_glow_to("roll")
    child.tap("notepad")
    hands = Hands(child)
    child.page.keyboard.press("Tab")
    x, y = middle(child.control("white/ball"))
    hands.tap_twice(x - 18, y, off=(36, 0))
    x, y = middle(child.control("yellow/1:00"))
    hands.tap_twice(x + 10, y, off=(30, 0), apart=0.2)
    child.until(lambda: len([it for it in child.heard if it["type"] == "desk"]) == 3)
    child.until(lambda: marks(child).keys() == {"ball", "1:00", "2:00"})


def test_a_second_tap_does_not_change_a_pick(device, server):
    child = new_game(device("phone"), server.url)
    child.follow_glow_to("roll")
    child.tap("accuse", "guess")
    child.page.keyboard.press("Tab")
    Hands(child).tap_twice(*middle(child.control("yellow/1:00")), off=(40, 0))
    assert child.control("yellow/1:00").get_attribute("aria-pressed") == "true"


def test_two_taps_during_the_last_turn_lead_to_the_result_and_no_further(device, server):
    child = new_game(device("phone", speed="slow"), server.url)
    child.follow_glow_to("roll")
    die = middle(child.control("roll"))
    Hands(guess(child)).tap_twice(*die, apart=0.5)
    assert child.until(child.glowing) == ["again"]
    assert child.table["round"] == 1


def test_on_a_cramped_board_a_tap_just_beside_a_piece_reaches_it(device, server):
    child = new_game(device("phone-802x293"), server.url, "toy", [{"head_start": 1}, ROOKIE])
    child.follow_glow_to("peek")
    x, y = middle(child.control("peek piano"))
    Hands(child).tap(x - 21, y, slide=(0, 10))
    child.until(lambda: actions_sent(child) == ["peek piano"])


@pytest.mark.parametrize("opener", ["home", "player 0", "settings"])
def test_a_panel_shows_and_says_the_way_back_and_a_tap_outside_closes_it(device, server, opener):
    child = device("phone", taught=True)
    spoken = overhear(child)
    new_game(child, server.url).follow_glow_to("roll")
    child.tap(opener)
    assert child.page.locator("dialog [data-way-back] .hand").is_visible()
    assert spoken()[-1].endswith("To go back, tap the blue arrow.")
    assert child.glowing() == []

    Hands(child).tap(100, 655)
    assert child.until(child.glowing) == ["roll"]
    assert (child.screen, actions_sent(child)) == ("play", [])
