"""A teacher and her tablets."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.support import device as program
from tests.support.audit import faults, misfits
from tests.support.paper import PAPERS, printed
from tests.support.playing import PERSON, new_game
from tests.support.server import ServerProcess, ServerThread

pytestmark = pytest.mark.server_only
SCHOOL = "https://school.example"


def class_server(folder):
    flags = "--host", "127.0.0.1", "--public-url", SCHOOL
    return ServerProcess(folder, *flags, seeded=True, command="class")


def link_of(teacher, server):
    return (
        teacher.page.locator("[data-link]").get_attribute("data-link").replace(SCHOOL, server.url)
    )


def solved_by_a_program(link):
    """A tablet with no browser, whose team has played its game to the end."""
    url, _, code = link.partition("/join/")
    tablet = program.Device(url)
    program.play_on([tablet.join(tablet.enter(code)["code"])], Random(1))
    return tablet


def tile(teacher, number):
    return teacher.page.locator(f'[data-key="table {number}"]')


def cover(tablet):
    return tablet.page.locator("dialog.eyes-on-me")


def test_a_lesson_with_three_tablets_across_a_restart(device, tmp_path):
    with class_server(tmp_path) as server:
        teacher = device("laptop").open(server.owner_url, "class-setup")
        teacher.tap("case:bedtime", "group:teams-3", "step:1")
        assert faults(teacher, may_scroll=True) == []
        for width in (1024, 1280):
            teacher.page.set_viewport_size({"width": width, "height": 720})
            expect(teacher.control("begin")).to_be_in_viewport(ratio=1)
        teacher.tap("begin")
        first = solved_by_a_program(link := link_of(teacher, server))
        second, third = tablets = [device().open(link, "play") for _ in range(2)]
        assert [seat["step"] for seat in third.table["seats"]] == [1, 1, 1]
        expect(third.page.locator(".table-number")).to_have_text("Table 3")

        second.follow_glow_to("done")
        expect(tile(teacher, 1)).to_have_attribute("data-status", "done")
        assert faults(teacher, may_scroll=True) == []
        teacher.tap("pause")
        for tablet in tablets:
            expect(cover(tablet)).to_be_visible()
        for _ in range(3):
            second.page.keyboard.press("Escape")
        expect(cover(second)).to_be_visible()
        assert second.glowing() == []
        assert faults(third) == []

        table, steps = second.page.url, second.table["game"]["steps"]
        third.page.goto("about:blank")
        server.restart()
        assert second.open(link, "play").page.url == table
        expect(cover(second)).to_be_visible()
        assert (second.table["game"]["steps"], second.glowing()) == (steps, [])
        expect(tile(teacher, 3)).to_have_attribute("data-status", "away")
        third.open(link, "play")
        teacher.tap("pause")
        for tablet in tablets:
            expect(cover(tablet)).to_have_count(0)
        second.follow_glow()
        assert first.table["game"]["deal"] == second.table["game"]["deal"]
        third.follow_glow(lambda: third.table["game"]["steps"])
        expect(teacher.page.locator('.tally [data-kind="solved"]')).to_have_text("2 done")

        teacher.tap("table 2")
        expect(teacher.page.locator('dialog .note[data-mark="circle"]')).to_have_count(3)
        teacher.tap("close", "table 3", "remove", "yes")
        third.wait_for_screen("removed-from-class")
        table = third.open(link, "play").page.url
        third.page.goto("about:blank")
        teacher.tap("end", "yes")
        teacher.wait_for_screen("class-setup")
        second.wait_for_screen("lesson-over")
        third.open(table, "lesson-over")
    for each in (teacher, *tablets):  # all tried the server while it was down
        each.errors[:] = [it for it in each.errors if "net::ERR_" not in it]


def test_a_solved_notepad_can_be_shown_large_after_its_table_plays_again(device):
    with ServerThread("sqlite://", public_url=SCHOOL) as server:
        teacher = device("laptop").open(f"{server.url}/class", "class-setup")
        teacher.tap("case:toy", "group:teams-2", "step:1", "begin")
        tablet = solved_by_a_program(link_of(teacher, server))
        expect(tile(teacher, 1)).to_have_attribute("data-status", "done")
        assert tablet.do("again")["round"] == 2

        teacher.tap("table 1", "game:solved", "enlarge 0")
        large = teacher.page.locator("dialog.large-notepad")
        expect(large.locator('.note[data-mark="circle"]')).to_have_count(3)
        assert large.locator(".notepad").bounding_box()["width"] > 1440 / 2
        teacher.page.keyboard.press("Escape")
        expect(teacher.page.locator('[data-key="watch"]')).to_have_count(0)
        teacher.tap("game:playing")
        teacher.page.set_viewport_size({"width": 1024, "height": 768})
        expect(teacher.control("watch")).to_be_in_viewport(ratio=1)
        expect(teacher.page.locator('dialog .note[data-mark="circle"]')).to_have_count(0)
        teacher.page.goto("about:blank")


def test_the_whole_class_plays_a_game_and_a_chapter_on_the_projector(device, server):
    teacher = device("laptop").open(f"{server.url}/class", "class-setup")
    teacher.tap("begin", "whole-class")
    teacher.follow_glow_to("roll")
    assert teacher.page.locator(".side .notepad").bounding_box()["width"] > 1440 / 2
    assert faults(teacher) == []
    teacher.tap("home", "minis", "chapter 7", "another")
    teacher.until(lambda: teacher.control("hint").count())
    assert teacher.glowing() == []
    teacher.tap("hint", "hint")
    teacher.follow_glow_to("another")
    assert faults(teacher) == []
    teacher.page.reload()
    expect(teacher.page.locator(".found-so-far .picture")).to_have_count(1)
    assert teacher.page.evaluate('localStorage["cluejr.children"]') is None
    teacher.tap("map")
    teacher.wait_for_screen("school")
    teacher.tap("home")
    teacher.wait_for_screen("class")


def test_a_screen_that_watches_a_team_shows_its_notepad_large(device, server):
    team = new_game(device(), server.url, "bedtime", [PERSON, PERSON], together=True)
    projector = device("laptop").open(team.page.url, "play")
    team.follow_glow(lambda: team.table["desk"]["notepad"]["marks"])
    marks = team.table["desk"]["notepad"]["marks"]
    expect(projector.page.locator(".side .crayon")).to_have_count(len(marks))
    assert projector.page.locator(".side .notepad").bounding_box()["width"] > 1440 / 2
    assert misfits(projector) == []


@pytest.mark.parametrize("locale", ["es-ES", "fr-FR"])
@pytest.mark.with_shapes
def test_the_lesson_prints_on_one_page_with_no_word_cut(device, server, locale):
    teacher = device(locale=locale).open(f"{server.url}/class/toy", "handout")
    assert "…" not in teacher.page.locator(".leaf").inner_text()
    for paper in PAPERS:
        [page] = printed(teacher, paper)
        assert page
