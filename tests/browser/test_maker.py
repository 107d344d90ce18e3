"""The case maker, used as a parent would use it."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cluejr.files import BUILT_IN, load_case
from cluejr.text import say
from tests.support.audit import faults
from tests.support.maker import (
    download,
    forgive_refusals,
    note_on,
    own_titles,
    press,
    repaint,
    saved,
    status,
    stored_drafts,
    upload,
    write,
)
from tests.support.server import ServerThread, second_loopback

SAMPLES = Path(__file__).parents[1] / "samples"
STEPS = ("story", "suspects", "clues", "furniture", "rules", "share")
MARKUP = "<img src=x onerror=alert(1)>"


def untold(case):
    """Without its drawn story and ending, what its suspects say there, and its toys' surprises."""
    silent = dict.fromkeys(("voice", "reason", "amends", "gift"))
    display = case.display._replace(
        story=None,
        ending=(),
        characters=tuple(suspect._replace(**silent) for suspect in case.display.characters),
        furniture=tuple(piece._replace(toy=None) for piece in case.display.furniture),
    )
    return replace(case, display=display)


@pytest.mark.both_hosts
def test_a_case_is_made_played_to_the_end_downloaded_and_loaded_again(device, server, tmp_path):
    parent = device().open(server.url, "home")
    parent.through_the_door().tap("make", "from cake")
    write(parent, {"title": "Who took the ball?", "answer": "👤 took it at ⚪, for some "})
    parent.tap("gap {yellow}")
    parent.page.keyboard.type(", truly!")
    parent.tap("step suspects", "picture characters 0", "kind:emoji", "pick 🦊")
    parent.tap("step clues", "remove white 4", "remove white 3", "add yellow", "pick banana")
    parent.tap("step rules", "side 2", "face:white", "move:own", "step share", "head_start")
    expect(parent.page.locator(".preview-answer p")).to_have_text(
        "Fox took it at 1:00, for some apple juice, truly!"
    )
    assert parent.page.locator('.case-preview [data-picture="🦊"]:visible').count() == 2

    ref = saved(parent)
    parent.tap("play")
    parent.wait_for_screen("lobby")
    assert parent.table["house_rules"]["head_start"] > 0
    parent.follow_glow()
    expect(parent.page.locator("#screen")).to_contain_text(re.compile(r"took it at [123]:00, for"))

    parent.open(f"{server.url}/grown-ups").tap("change", f"make {ref}")
    made = download(parent, tmp_path / "made.toml")
    assert (made.id, made.characters[0], made.rules.move) == ("who-took-the-ball", "fox", "own")
    assert (len(made.white.labels), made.yellow.labels[5:]) == (3, ("banana",))
    assert made.die == ("yellow", "white", "white", 2, 3, 4)

    friend = device("phone").open(f"{server.url}/make", "maker-start")
    upload(friend, tmp_path / "made.toml")
    expect(friend.control("title")).to_have_value("Who took the ball?")
    download(friend, tmp_path / "again.toml")
    assert (tmp_path / "again.toml").read_bytes() == (tmp_path / "made.toml").read_bytes()
    assert own_titles(friend) == ["Who took the ball?"]


def test_the_maker_makes_the_third_case(maker, tmp_path):
    write(
        maker,
        {
            "title": "Who hid Grandpa's glasses?",
            "question": "Who hid Grandpa's glasses, with what snack, and where?",
            "answer": "👤 nibbled the ⚪ and hid Grandpa's glasses in the 🟡!",
            "who-starts": "Who last found something that was lost?",
        },
    )
    press(maker, "picture who-starts", "pick grandpa", "cover-glasses", "theme-garden", "next")
    repaint(maker, "characters", ["cat", "puppy", "parrot", "rabbit", "tortoise", "piglet"])
    for index, colour in enumerate(["orange", "brown", "red", "blue", "green", "pink"]):
        press(maker, f"colour {index}", f"colour:{colour}")
    press(maker, "next", *["remove white 0"] * 2, *["remove yellow 0"] * 3)
    write(maker, {"one white": "snack", "one yellow": "hiding place"})
    repaint(maker, "white", ["carrot", "cheese", "strawberry", "banana"])
    repaint(maker, "yellow", ["boot", "teapot", "hat", "sock"])
    repaint(maker, "marker", ["glasses-case"])
    press(maker, "step rules")
    for side, face in enumerate(["yellow", "yellow", "white", "white"]):
        press(maker, f"side {side}", f"face:{face}")
    made = download(maker, tmp_path / "made.toml")
    assert untold(made) == replace(untold(load_case("glasses")), id="who-hid-grandpas-glasses")
    assert (made.display.story, made.display.ending) == (None, ())
    assert {suspect.reason for suspect in made.display.characters} == {None}


def test_a_new_title_changes_nothing_else(device, server, tmp_path):
    parent = device().open(f"{server.url}/make", "maker-start")
    for source in (*BUILT_IN, SAMPLES / "case-format-1.toml"):
        if source in BUILT_IN:
            press(parent, f"from {source}")
        else:
            upload(parent, source)
        write(parent, {"title": "Cake"})
        made, first = download(parent, tmp_path / "made.toml"), load_case(source)
        assert (made.id, made.bare) == ("cake-2", first.bare), source
        assert made.display.rooms == first.display.rooms
        for piece in first.characters:
            assert made.display.name("characters", piece) == first.display.name("characters", piece)
        parent.page.go_back()


def test_python_takes_the_names_emoji_and_times_that_the_page_lets_through(maker, tmp_path):
    write(maker, {"title": "誰が食べた？"})
    press(maker, "step clues")
    write(maker, {"name yellow 0": "दादी", "name yellow 1": "Mum’s \u202eсундук"})
    press(maker, "picture white 0", "kind:emoji")
    write(maker, {"typed": "cat"})
    press(maker, "use")
    expect(maker.page.locator(".typed")).to_contain_text(say("maker.bad-emoji"))
    press(maker, "close")
    typed = ["👨‍👩‍👧‍👦", "🇮🇪", "7️⃣", "👍🏽", "‼", "7:15"]
    for index, text in enumerate(typed):
        press(maker, f"picture white {index}", "kind:clocks" if ":" in text else "kind:emoji")
        write(maker, {"typed": text})
        maker.page.keyboard.press("Enter")
    made = download(maker, tmp_path / "made.toml")
    assert [look.picture for look in made.display.white] == [*typed[:4], "‼\ufe0f"]
    assert (made.id, made.white.labels[5]) == ("誰が食べた", "7:15")
    assert made.yellow.labels[:2] == ("दादी", "mums-сундук")
    assert made.display.name("yellow", "mums-сундук") == "Mum’s сундук"


def test_play_leads_to_the_field_that_needs_mending(maker):
    # Play leads to the first fault, and each of these comes before those already made.
    for step, key, text, problem in [
        ("clues", "one yellow", "", "no-kind"),
        ("furniture", "name furniture 3", "", "no-name"),
        ("story", "answer", "🟡" * 40, "too-long"),
        ("story", "answer", "{whom} did it", "braces"),
        ("story", "title", "  ", "no-title"),
    ]:
        press(maker, f"step {step}")
        write(maker, {key: text})
        press(maker, "step share", "play")
        expect(maker.control(key)).to_be_focused()
        expect(note_on(maker, key)).to_have_text(say(f"maker.{problem}"))
    assert own_titles(maker) == []


def test_the_die_needs_both_colours_and_labels_stay_within_their_numbers(maker):
    press(maker, "step rules", "side 0", "face:9", "play")
    expect(note_on(maker, "die")).to_have_text(say("maker.no-yellow-face"))
    press(maker, "undo")
    expect(note_on(maker, "die")).to_have_text("")
    press(maker, "step clues")
    for colour, spare in (("white", 3), ("yellow", 4)):
        expect(maker.control(f"add {colour}")).to_be_disabled()
        press(maker, *[f"remove {colour} 0"] * spare)
        expect(maker.control(f"remove {colour} 0")).to_be_disabled()
    saved(maker)


def test_a_change_keeps_the_page_in_its_place_and_can_be_undone(maker):
    press(maker, "step clues")
    maker.control("picture yellow 6").scroll_into_view_if_needed()
    place = maker.page.evaluate("scrollY")
    press(maker, "picture yellow 6", "pick 6:30")
    expect(maker.control("name yellow 6")).to_have_value("6:30")
    assert maker.page.evaluate("scrollY") == place > 0
    press(maker, "undo")
    expect(maker.control("name yellow 6")).to_have_value("5:00")


def test_looking_round_makes_no_case(maker):
    press(maker, *(f"step {step}" for step in STEPS), "step story", "theme-playroom", "home")
    maker.wait_for_screen("home")
    assert (own_titles(maker), stored_drafts(maker)) == ([], {})


def test_back_from_the_treasure_hunt_returns_to_the_step_that_led_there(maker):
    write(maker, {"title": "The Cat"})
    press(maker, "step share", "hunt")
    maker.wait_for_screen("hunt")
    press(maker, "home")
    expect(maker.control("step share")).to_have_attribute("aria-current", "step")


def test_unfinished_work_survives_a_reload_and_going_home(maker):
    write(maker, {"title": "", "question": "Who let the cat out?"})
    maker.page.reload()
    expect(maker.control("question")).to_have_value("Who let the cat out?")
    press(maker, "home")
    press(maker.through_the_door(), "make")
    maker.page.get_by_role("button", name=say("maker.untitled")).tap()
    expect(maker.control("question")).to_have_value("Who let the cat out?")
    write(maker, {"title": "The Cat"})
    press(maker, "home")
    expect(maker.page.locator(".covers")).to_contain_text("The Cat")
    assert (own_titles(maker), stored_drafts(maker)) == (["The Cat"], {})


@pytest.mark.server_only
def test_a_failed_save_is_told_loses_nothing_and_is_tried_again(maker):
    write(maker, {"title": "First"})
    ref = saved(maker)
    maker.page.route(f"**/api/cases/{ref}", lambda route: route.abort())
    write(maker, {"title": "Second"})
    maker.page.reload()
    expect(maker.control("title")).to_have_value("Second")
    maker.until(lambda: say("page.offline") in status(maker))
    maker.page.unroute_all()
    assert (saved(maker), own_titles(maker)) == (ref, ["Second"])
    forgive_refusals(maker)


def test_a_draft_stored_in_format_1_still_opens(device, server, tmp_path):
    parent = device().open(server.url, "home")
    sample = (SAMPLES / "drafts-format-1.json").read_text(encoding="utf-8")
    parent.page.evaluate('(text) => { localStorage[keyOf("cluejr.drafts")] = text }', sample)
    press(parent.through_the_door(), "make", f"from {next(iter(json.loads(sample)))}")
    write(parent, {"title": "Found again"})
    made = download(parent, tmp_path / "made.toml")
    assert made.characters[:2] == ("fox", "mustard")
    assert (made.display.yellow_plural, made.board) == ("o'clocks", load_case("toy").board)
    expect(parent.control("second_chance")).to_have_attribute("aria-pressed", "true")
    press(parent, "step furniture", "remove furniture 0")
    assert download(parent, tmp_path / "smaller.toml").furniture == made.furniture[1:]


def test_a_link_starts_a_table_with_the_house_rules_and_others_get_a_copy(device, tmp_path):
    with ServerThread(f"sqlite:///{tmp_path / 'games.db'}", lan=second_loopback()) as server:
        teacher = device().open(server.owner_url, "home")
        press(teacher.through_the_door(), "make", "from glasses")
        write(teacher, {"title": "Class 1"})
        press(teacher, "step share", "together", "link")
        teacher.control("lan").wait_for()
        assert faults(teacher, may_scroll=True) == []
        press(teacher, "lan")
        link = teacher.page.locator(".address").inner_text()
        teacher.until(
            lambda: teacher.page.evaluate("document.images[0].naturalWidth"), "the QR code"
        )
        assert faults(teacher, may_scroll=True) == []

        pupil = device("tablet").open(link, "lobby")
        assert pupil.table["house_rules"]["together"]
        pupil.open(link.replace("/c/", "/make/"), "maker")
        write(pupil, {"title": "Mine now"})
        assert saved(pupil) != saved(teacher)
        assert (own_titles(teacher), own_titles(pupil)) == (["Class 1"], ["Class 1", "Mine now"])


def test_changing_or_deleting_a_case_leaves_a_game_as_it_began(maker, server):
    write(maker, {"title": "Before"})
    ref = saved(maker)
    press(maker, "play")
    maker.follow_glow_to("roll")
    table = maker.page.url
    maker.open(f"{server.url}/make/{ref}", "maker")
    press(maker, "step suspects")
    repaint(maker, "characters", ["cat"])
    saved(maker)
    press(maker, "step share", "delete", "no")
    assert own_titles(maker) == ["Before"]
    press(maker, "delete", "yes")
    maker.wait_for_screen("home")
    assert (own_titles(maker), stored_drafts(maker)) == ([], {})
    maker.open(table, "play")
    expect(maker.page.locator('[data-piece="scarlet"]')).to_be_visible()


def test_play_uses_a_chosen_answer_though_a_thing_in_it_was_renamed(maker):
    write(maker, {"title": "A party"})
    maker.api("PUT", f"/answers/{saved(maker)}", {"answer": ["scarlet", "ball", "5:00"]})
    press(maker, "step suspects")
    write(maker, {"name characters 0": "Mum"})
    press(maker, "play")
    maker.wait_for_screen("lobby")
    assert maker.table["answer_chosen"]


def test_print_opens_the_paper_for_the_case_as_just_changed(maker):
    write(maker, {"title": "On paper"})
    press(maker, "step share", "print")
    maker.page.wait_for_url("**/paper/*")
    expect(maker.page.locator("#screen")).to_contain_text("On paper")


def test_a_bad_file_lists_all_its_problems_as_text(device, server, tmp_path):
    text = (SAMPLES / "case-format-1.toml").read_text(encoding="utf-8")
    text = f'"{MARKUP}" = 1\n' + text.replace("pass_through", "pass_thru").replace("title", "titel")
    (tmp_path / "bad.toml").write_text(text, encoding="utf-8")
    parent = device().open(f"{server.url}/make", "maker-start")
    assert faults(parent, may_scroll=True) == []
    upload(parent, tmp_path / "bad.toml")
    expect(parent.page.locator(".file-problems strong")).to_have_text(
        [MARKUP, "titel", "rules.pass_thru"]
    )
    assert faults(parent, may_scroll=True) == []
    assert own_titles(parent) == []
    forgive_refusals(parent)


def test_text_stays_text(maker):
    write(maker, {"title": MARKUP, "answer": f"👤 {MARKUP}"})
    press(maker, "step suspects")
    write(maker, {"name characters 0": MARKUP})
    press(maker, "preview")
    expect(maker.page.locator("dialog .preview-cover")).to_have_text(MARKUP)
    expect(maker.page.locator("dialog .preview-answer p")).to_have_text(f"{MARKUP} {MARKUP}")
    assert maker.page.locator("img").count() == 0


def test_every_state_passes_the_audit(maker):
    for keys in [
        ["step story"],
        ["preview"],
        ["close", "cover-own"],
        ["kind:emoji"],
        ["kind:clocks"],
        ["draw"],
        ["close", "close"],
        ["step suspects"],
        ["colour 0"],
        ["close", "picture characters 0"],
        ["close", "step clues"],
        ["step furniture"],
        ["step rules"],
        ["side 0"],
        ["face:1"],
        ["step share"],
        ["head_start", "delete"],
    ]:
        press(maker, *keys)
        if keys == ["face:1"]:
            expect(note_on(maker, "die")).not_to_be_empty()
        assert faults(maker, may_scroll=True) == [], keys


def test_long_names_and_problems_pass_the_audit(maker):
    write(maker, {"title": "W" * 80, "question": "W" * 300})
    press(maker, "step clues")
    write(
        maker, {"one white": "W" * 40, "one yellow": "", "name white 0": "", "name white 1": "ball"}
    )
    expect(note_on(maker, "one yellow")).to_have_text(say("maker.no-kind"))
    expect(note_on(maker, "name white 5")).to_have_text(say("maker.same-name"))
    assert faults(maker, may_scroll=True) == []
    press(maker, "step story")
    assert faults(maker, may_scroll=True) == []
    press(maker, "home")
    press(maker.through_the_door(), "make")
    maker.wait_for_screen("maker-start")
    assert faults(maker, may_scroll=True) == []


def test_a_case_changed_in_another_tab_must_be_caught_up_with_before_it_is_changed_here(maker):
    write(maker, {"title": "First"})
    saved(maker)
    here, maker.page = maker.page, maker.new_tab()
    write(maker.open(here.url, "maker"), {"title": "Second"})
    saved(maker)
    maker.page = here
    maker.tap("catch-up")
    expect(maker.control("title")).to_have_value("Second")
