"""Every screen, at every size: it fits, its targets are large and apart, and axe is content."""

import pytest
from playwright.sync_api import expect

from tests.support.audit import faults
from tests.support.playing import (
    PERSON,
    ROOKIE,
    accuse_wrongly,
    join,
    new_game,
    pick_wrongly,
    see_a_label,
    set_table,
    start,
)
from tests.support.server import ServerProcess

LONG = {"name": "Great-Grandma Winnie"}


def test_the_pages_round_the_game(device, tmp_path):
    with ServerProcess(tmp_path, "--public-url", "https://cluejr.example") as server:
        owner = device()
        code = set_table(
            owner, server.owner_url, "toy", [LONG, PERSON, *[ROOKIE] * 3], head_start=2
        )
        guest = join(device(), server.url, code)
        assert faults(guest, may_scroll=True) == []
        for opens, closes in [
            ("edit scarlet", "close"),
            ("invite", "close"),
            ("how", "close"),
            ("play", "close"),
        ]:
            assert faults(owner, may_scroll=True) == []
            owner.tap(opens)
            assert faults(owner, may_scroll=True) == []
            owner.tap(closes)
        watcher = device().open(start(owner).page.url, "play")
        assert faults(watcher) == []
        watcher.page.goto("about:blank")
        for path in (
            "/",
            "/grown-ups",
            "/casebook",
            "/casebook/stickers",
            "/join",
            "/how/cake",
            "/answer/cake",
            "/tables",
            "/gallery",
            "/t/NONE",
        ):
            assert faults(owner.open(server.url + path), may_scroll=True) == [], path
        owner.open(server.url, "home")
        for size in ("phone-360x560", "phone-802x293"):
            owner.resize(size)
            expect(owner.control("minis")).to_be_in_viewport(ratio=1)
        owner.tap("case cake")
        assert faults(owner, may_scroll=True) == []
        guest.page.goto("about:blank")


@pytest.mark.parametrize("case", ["cake", "toy"])
def test_a_child_against_the_computer(device, server, case):
    child = new_game(device(), server.url, case, [{**LONG, "marks": "hand"}, ROOKIE])
    for glows in ("roll", "move", "tip", "done"):
        child.follow_glow_to(glows)
        assert faults(child) == [], glows
    child.tap("notepad")
    assert faults(child) == []
    child.tap("done")
    child.page.keyboard.press("Escape")
    for opens, closes in [
        ("side-notepad", "done"),
        ("accuse", "back"),
        ("home", "no"),
    ]:
        child.tap(opens)
        assert faults(child) == [], opens
        child.tap(closes)
    for panel in ("settings", "player 0"):
        child.tap(panel)
        assert faults(child, may_scroll=True) == [], panel
        child.tap("close")


def test_a_team_with_its_count_of_turns(device, server):
    team = new_game(device(), server.url, "cake", [LONG, PERSON], together=True)
    team.follow_glow_to("roll")
    assert faults(team) == []


def test_six_people_on_one_screen(device, server):
    family = new_game(device(), server.url, "toy", [{**LONG, "head_start": 6}, *[LONG] * 5])
    family.follow_glow_to("peek")
    assert faults(family) == []
    family.tap("hint")
    for glows in ("open", "follow", "look", "done", "roll"):
        family.follow_glow_to(glows)
        assert faults(family) == [], glows

    see_a_label(family)
    pick_wrongly(family)
    assert faults(family) == []
    family.tap("confirm")
    family.follow_glow_to("done")
    assert faults(family) == []


def test_the_end_of_a_game_of_six(device, server):
    child = new_game(device(speed="slow"), server.url, "cake", [LONG, *[ROOKIE] * 5])
    accuse_wrongly(child)
    child.follow_glow_to("show-answer")
    assert faults(child) == []
    child.tap("show-answer")
    child.until(lambda: child.glowing() == ["again"])
    assert faults(child) == []
    child.tap("recap")
    assert faults(child, may_scroll=True) == []


def test_the_audit_notices_a_small_nameless_button_and_a_scrolling_page(device, server):
    child = new_game(device(), server.url)
    child.page.evaluate(
        """document.body.append(document.createElement("button"));
        document.body.lastChild.style.cssText = "width: 9px; height: 9px" """
    )
    found = " ".join(faults(child))
    assert all(fault in found for fault in ("BUTTON is 9 by 9", "the page scrolls", "button-name"))
