import json

import pytest
from playwright.sync_api import expect

from tests.support.audit import faults
from tests.support.browser import SIZES
from tests.support.playing import add_smallest_case

KEY = "cluejr.boxed.cake"
# What the first release keeps in a browser. Never change this: every release must read it.
FORMAT_1 = (
    '{"format":1,"guest":"orchid","hidden":true,"entries":[["desk","cola"],["white","2:00"],'
    '["chair","blank"],["desk","water"],["plum","crumbs"],["chair",null]]}'
)
NEARLY_SOLVED = [
    *[("scarlet", "1:00"), ("mustard", "2:00"), ("white", "3:00"), ("green", "4:00")],
    *[("plum", "crumbs"), ("desk", "cola"), ("chair", "water"), ("piano", "lemonade")],
]
LISTEN = "addEventListener('speak', ({detail}) => (window.spoken ??= []).push(detail))"


@pytest.fixture
def notepad(device, server):
    """Opens a case's notepad on a phone, with some entries already made."""

    def make(*entries, ref="cake", stored=None):
        phone = device("phone")
        kept = {"format": 1, "guest": "white", "hidden": False, "entries": entries}
        phone.start_with(f"cluejr.boxed.{ref}", stored or json.dumps(kept))
        phone.context.add_init_script(LISTEN)
        phone.open(f"{server.url}/notepad/{ref}", "boxed")
        phone.page.wait_for_selector(".boxed[data-state]")
        return phone

    return make


def marked(phone, mark="cross"):
    keys = "all => all.map((it) => it.dataset.key)"
    return set(phone.page.eval_on_selector_all(f"[data-mark={mark}]", keys))


def says(phone, words):
    phone.until(lambda: words in phone.caption, f"the guide to say {words!r}")


def entries(phone):
    return json.loads(phone.page.evaluate(f"localStorage[keyOf('{KEY}')]"))["entries"]


def assert_sound(phone):
    assert faults(phone) == []
    for size in SIZES:
        phone.resize(size)
        whole = "(it) => it.scrollHeight <= it.clientHeight + 2"
        assert all(text.evaluate(whole) for text in phone.page.locator(".bubble p").all()), size
    phone.resize("phone")


def test_a_child_goes_from_the_first_page_to_a_crossed_off_clue(device, server):
    phone = device("phone").open(server.url).through_the_door()
    phone.tap("notepad")
    phone.wait_for_screen("boxes")
    assert_sound(phone)
    phone.tap("box cake")
    phone.until(lambda: "guest:orchid" in phone.glowing())
    assert_sound(phone)
    phone.tap("guest:white")
    assert_sound(phone)
    phone.tap("piece green")
    says(phone, "What was under Mr. Green?")
    assert_sound(phone)
    phone.tap("saw 3:00")
    says(phone, "Mr. Green had 3:00, so we cross off both.")
    assert marked(phone) == {"characters/green", "white/3:00"}
    assert_sound(phone)
    phone.page.reload()
    phone.until(lambda: marked(phone) == {"characters/green", "white/3:00"})


@pytest.mark.parametrize(("ref", "id"), [("cake", "white"), ("toy", "orchid")])
def test_either_edition_may_have_mrs_white_or_dr_orchid(notepad, ref, id):
    phone = notepad(ref=ref)
    expect(phone.control(f"piece {id}")).to_have_accessible_name("Mrs. White")
    phone.tap("guest", "guest:orchid", f"piece {id}")
    says(phone, "What was under Dr. Orchid?")
    assert phone.page.locator("[data-picture=white]").count() == 0
    assert phone.control("saw blank").count() == (ref == "cake")
    assert_sound(phone)


def test_the_guide_explains_each_circle_and_the_answer_but_never_aloud(notepad):
    phone = notepad(*NEARLY_SOLVED)
    phone.tap("piece plant", "yellow/apple-juice")
    says(phone, "All the other drinks are crossed off. So it must be… the chocolate milk!")
    assert marked(phone, "circle") == {"characters/plum", "white/5:00", "yellow/chocolate-milk"}
    assert_sound(phone)
    phone.tap("yellow/cola")
    says(phone, "You saw the cola under the desk")
    phone.tap("guide", "hide", "open")
    says(phone, "Professor Plum ate the cake at 5:00, with the chocolate milk!")
    assert_sound(phone)
    assert phone.page.evaluate("window.spoken") is None


@pytest.mark.parametrize(
    ("earlier", "entry", "why"),
    [
        (
            {"desk": "blank", "dining-table": "blank"},
            ("pool-table", "blank"),
            "Only 2 yellow bases are: we noted them under the desk and the dining table.",
        ),
        ({"plum": "blank"}, ("green", "blank"), "Only one white base is, and we noted it under"),
        ({"desk": "cola"}, ("plant", "cola"), "The cola can't be under the plant and the desk"),
        ({"plum": "crumbs"}, ("green", "crumbs"), "under Mr. Green and Professor Plum too"),
        (
            dict(NEARLY_SOLVED[:4]),
            ("peacock", "5:00"),
            "We saw all the other times, and one must be in the middle.",
        ),
    ],
)
def test_an_impossible_entry_is_explained_and_changes_nothing(notepad, earlier, entry, why):
    phone = notepad(*earlier.items())
    before = marked(phone), entries(phone)
    phone.tap(f"piece {entry[0]}", f"saw {entry[1]}")
    says(phone, why)
    assert (marked(phone), entries(phone)) == before
    doubted = [it.get_attribute("data-key") for it in phone.page.locator(".doubted").all()]
    assert doubted == [f"piece {piece}" for piece in earlier]
    assert_sound(phone)


def test_an_earlier_entry_can_be_changed_or_rubbed_out_and_each_step_undone(notepad):
    phone = notepad(("desk", "cola"), ("chair", "water"))
    phone.tap("piece desk")
    assert_sound(phone)
    phone.tap("saw lemonade")
    phone.until(lambda: marked(phone) == {"yellow/lemonade", "yellow/water"})
    phone.tap("piece chair", "rub-out")
    phone.until(lambda: marked(phone) == {"yellow/lemonade"})
    for left in ({"lemonade", "water"}, {"cola", "water"}, {"cola"}, set()):
        phone.tap("undo")
        phone.until(lambda left=left: marked(phone) == {f"yellow/{id}" for id in left})
    assert phone.control("undo").is_disabled()


@pytest.mark.parametrize("piece", ["plant", "desk"], ids=["refused", "noted already"])
def test_undo_after_an_entry_that_was_not_kept_leaves_every_clue(notepad, piece):
    phone = notepad(("desk", "cola"), ("chair", "water"))
    phone.tap(f"piece {piece}", "saw cola")
    phone.until(lambda: len(entries(phone)) == 2)
    phone.tap("undo")
    says(phone, "Your other clues are all still here.")
    assert entries(phone) == [["desk", "cola"], ["chair", "water"]]
    phone.tap("undo")
    assert entries(phone) == [["desk", "cola"]]


@pytest.mark.parametrize("left_open", [False, True])
def test_clues_follow_whatever_is_renamed(device, server, left_open):
    phone = device("phone")
    ref = add_smallest_case(phone, server.url)
    case = phone.api("GET", f"/cases/{ref}")["case"]
    (white, *_), (yellow, *_) = case["white"]["labels"], case["yellow"]["labels"]
    furniture, marker = case["furniture"][0]["id"], case["white"]["marker"]
    phone.open(f"{server.url}/notepad/{ref}", "boxed")
    phone.tap("piece ann", f"saw {white}", f"piece {furniture}", f"saw {yellow}")
    phone.tap("piece bo", f"saw {marker}")
    phone.until(lambda: marked(phone, "circle") == {"characters/bo"})
    text = json.dumps(case)
    for old, new in {"ann": "zoé", white: "w", yellow: "y", furniture: "f", marker: "m"}.items():
        text = text.replace(f'"{old}"', f'"{new}"')
    phone.api("PUT", f"/cases/{ref}", {"case": json.loads(text)})
    if left_open:
        phone.tap("piece bo", "rub-out")
        phone.until(lambda: "characters/zoé" in marked(phone))
        phone.tap("undo")
        phone.until(lambda: marked(phone, "circle"))
    else:
        phone.page.reload()
    phone.until(lambda: {"characters/zoé", "white/w", "yellow/y"} <= marked(phone))
    assert marked(phone, "circle") == {"characters/bo"}


def test_a_new_game_is_asked_about_first(notepad):
    phone = notepad(("desk", "cola"))
    phone.tap("new-game")
    assert faults(phone) == []
    phone.tap("no")
    assert marked(phone) == {"yellow/cola"}
    phone.tap("new-game", "yes")
    phone.until(lambda: not marked(phone))
    assert entries(phone) == []


def test_the_curtain_leaves_no_secret_on_the_page_even_after_a_reload(notepad):
    phone = notepad(("desk", "cola"))
    phone.tap("piece desk", "hide")
    for _ in range(2):
        phone.until(lambda: phone.glowing() == ["open"])
        assert "cola" not in phone.page.inner_html("#screen")
        phone.page.reload()
    phone.until(lambda: phone.glowing() == ["open"])
    assert faults(phone) == []
    phone.tap("open")
    assert marked(phone) == {"yellow/cola"}


@pytest.mark.server_only
def test_entries_made_while_the_server_is_away_are_kept_and_checked_later(notepad):
    phone = notepad(("desk", "cola"))
    phone.page.route("**/api/notepad", lambda route: route.abort())
    phone.tap("piece chair", "saw water", "piece plant", "saw cola", "piece plum", "saw 1:00")
    says(phone, "Your clues are safe.")
    assert_sound(phone)
    phone.page.reload()
    says(phone, "Your clues are safe.")
    assert phone.page.locator(".noted").count() == 4
    phone.page.unroute("**/api/notepad")
    says(phone, "The cola can't be under the plant and the desk too!")
    assert marked(phone) == {"yellow/cola", "yellow/water", "characters/plum", "white/1:00"}
    phone.errors[:] = [error for error in phone.errors if "ERR_FAILED" not in error]


@pytest.mark.server_only
def test_a_request_that_is_never_answered_is_made_again(notepad):
    phone = notepad()
    phone.page.route("**/api/notepad", lambda route: None, times=1)
    phone.tap("piece chair", "saw water")
    phone.until(lambda: marked(phone) == {"yellow/water"})


def test_a_notepad_kept_by_the_first_release_still_opens(notepad):
    phone = notepad(stored=FORMAT_1)
    phone.tap("open")
    expect(phone.control("piece white")).to_have_accessible_name("Under Dr. Orchid: 2:00")
    assert marked(phone, "circle") == {"characters/plum"}
    assert {key for key in marked(phone) if key.startswith("yellow")} == {"yellow/water"}
    phone.tap("hide")
    assert json.loads(phone.page.evaluate(f"localStorage[keyOf('{KEY}')]")) == json.loads(FORMAT_1)


def test_entries_that_do_not_fit_the_case_are_dropped_and_the_rest_kept(notepad):
    phone = notepad(("sofa", "cola"), 7, ("desk", "tea"), ("chair", "water"))
    says(phone, "no longer fits")
    assert entries(phone) == [["chair", "water"]]
