"""Detective school, as a child and a grown-up use it."""

import json

import pytest
from playwright.sync_api import expect

from cluejr.text import say
from tests.support.audit import faults, misfits
from tests.support.paper import PAPERS, printed
from tests.support.playing import overhear, with_children
from tests.support.school import read_clues, solve_by_ruling_out, solve_with_hints
from tests.support.switch import Switch

FOREVER = 10**9


def record(device, id="a"):
    return json.loads(device.page.evaluate('localStorage[keyOf("cluejr.children")]'))[id]


def test_a_chapter_ends_in_a_page_of_her_casebook_and_opens_the_next(device, server):
    child = with_children(device("phone", think=FOREVER), a={}, b={"face": "cat"}).open(server.url)
    child.tap("minis", "child:b")
    child.until(lambda: child.page.locator('.here[data-picture="cat"]').count(), "her map")
    child.tap("chapter 2")
    assert child.caption == say("chapter.closed")
    assert faults(child, may_scroll=True) == []
    child.follow_glow_to("name")  # through the worked example
    child.tap("name", "another")

    found = [solve_by_ruling_out(child, miss=True)]
    child.until(lambda: record(child, "b").get("chapters", {}).get("1", {}).get("found"))
    child.page.reload()
    for _ in range(4):
        child.tap("another")
        found.append(solve_by_ruling_out(child))
    child.tap("another")
    child.wait_for_screen("chapter")
    assert child.caption.endswith(say("chapter.opens"))
    assert faults(child) == []

    child.tap("casebook")
    expect(child.page.locator("dialog .found")).to_have_count(len(found))
    shown = child.page.locator("dialog .found use").all()
    assert [it.get_attribute("href") for it in shown] == [f"#{name}" for name in found]
    child.open(f"{server.url}/school", "school")
    assert child.until(child.glowing) == ["chapter 2"]
    child.tap("child:a")
    child.until(lambda: child.glowing() == ["chapter 1"], "her sister's map")
    assert child.errors == []


def test_a_reload_keeps_her_puzzle_her_marks_and_her_one_miss(device, server):
    child = with_children(device(think=FOREVER), a={"chapters": {"1": {}}})
    child.open(f"{server.url}/school/1").tap("another")
    ruled_out, answer = read_clues(child)
    child.tap(f"cell {ruled_out[0]}", "name", f"cell {ruled_out[1]}")
    child.until(lambda: record(child)["chapters"]["1"].get("recent"), "her miss")

    child.page.reload()
    child.tap("another")
    assert read_clues(child) == (ruled_out, answer)
    expect(child.page.locator(".puzzle-cell.crossed")).to_have_count(2)
    child.tap("name", f"cell {answer}")
    child.until(lambda: record(child)["chapters"]["1"]["found"], "her answer")
    kept = record(child)["chapters"]["1"]
    assert (kept["recent"], kept["unaided"]) == ([False], [False])


@pytest.mark.parametrize("chapter", [5, 6, 8])
def test_a_chapters_hardest_puzzle_fits_every_screen_and_hints_solve_it(device, server, chapter):
    begun = {"found": ["cat"] * 4, "unaided": [True] * 3 + [False]}
    child = device(think=FOREVER, locale="fr-FR")
    with_children(child, a={"last_open_chapter": 8, "chapters": {chapter: begun}})
    child.open(f"{server.url}/school/{chapter}").tap("another")
    child.until(child.choices)
    assert child.glowing() == []
    child.tap("hint")
    child.page.wait_for_selector(".bubble [data-picture=icon-hint]")
    assert faults(child) == []
    for hinted in child.page.locator(".talked-of").all():
        expect(hinted).not_to_have_css("box-shadow", "none")
    solve_with_hints(child)
    child.tap("another")
    child.wait_for_screen("chapter")
    ended = record(child)["chapters"][str(chapter)]
    assert (len(ended["page"]), ended["passed"], ended["recent"]) == (5, False, [])


def test_with_one_switch_she_hears_every_clue_and_names_the_answer_unaided(device, server):
    begun = {"1": {}}
    child = device(think=FOREVER)
    with_children(child, a={"one_switch": True, "switch_seconds": 2, "chapters": begun})
    switch, spoken = Switch(child), overhear(child)
    child.open(f"{server.url}/school", "school")
    switch.take("chapter 1", "another")
    switch.wait_until(lambda: spoken().count(say("chapter.1-part-1")) == 2)
    read = spoken()[spoken().index(say("chapter.1-part-1")) + 1 :][:3]
    assert all(line.startswith("It's not") for line in read)
    ruled_out, answer = read_clues(child)
    switch.take(*(f"cell {it}" for it in ruled_out), "name")
    child.until(lambda: record(child)["chapters"]["1"].get("found") == [answer], "her record")
    assert record(child)["chapters"]["1"]["recent"] == [True]


@pytest.mark.with_shapes
def test_a_grown_up_opens_a_chapter_reads_what_she_can_do_and_prints_puzzles(device, server):
    parent = with_children(device(), a={"mini_level": 4}).open(f"{server.url}/school/7", "school")
    parent.tap("home")
    parent.through_the_door().tap("edit a", "chapter:7")
    expect(parent.control("chapter:7")).to_have_attribute("aria-pressed", "true")
    can = [say("school.can", doing=say(f"school.reasoning-{number}")) for number in (1, 2)]
    expect(parent.page.locator(".report li")).to_have_text(can)

    parent.tap("close", "puzzles", "chapter:7")
    expect(parent.page.locator(".leaf").first).to_contain_text(say("school.title-7"))
    assert misfits(parent, may_scroll=True) == []
    puzzles, answers = parent.page.locator(".leaf").all()
    assert (puzzles.locator(".crayon").count(), answers.locator(".circle").count()) == (0, 4)
    assert "…" not in answers.inner_text()
    assert [len(printed(parent, paper)) for paper in PAPERS] == [2, 2]
    parent.open(f"{server.url}/school/7", "chapter")
