import re

import pytest
import tomli_w

from tests.support.audit import faults
from tests.support.drawing import smallest_case
from tests.support.paper import PAPERS, PIXELS_PER_MM, flaws, printed, values
from tests.support.server import ServerProcess

WIDTH_OF = """([text, family]) => Object.assign(
  document.createElement("canvas").getContext("2d"), {font: `100px ${family}`}
).measureText(text).width"""
LONG = "Great-great-aunt Wilhelmina Featherstonehaugh-Cholmondeley of <b>Llanfairpwllgwyngyll</b>"


def corridor(id, *, length, upright=False, whites, yellows, die):
    """A case with no [display], whose board is one line of spaces."""
    spaces = {f"s{n}": {"at": [0, n] if upright else [n, 0]} for n in range(length)}
    for n in range(length - 1):
        spaces[f"s{n}"]["next"] = [f"s{n + 1}"]
    furniture = ["sofa", "bath", "wardrobe", "oven", "bed", "bench"]
    for n, piece in enumerate(furniture):
        spaces[f"s{2 * n + 1}"] |= {"kind": "yellow", "furniture": piece}
    people = ["ann", "bo", "cy", "di", "ed", "zoë"]
    return {
        "format": 1,
        "id": id,
        "title": f"The {id} case",
        "die": die,
        "rules": {"move": "own", "pass_through": True, "white_space": "any", "accuse": "end"},
        "white": {"name": "pet", "marker": "mud", "labels": [f"pet-{n}" for n in range(whites)]},
        "yellow": {"name": "snack", "labels": [f"snack-{n}" for n in range(yellows)]},
        "characters": {who: {"start": f"s{2 * n}"} for n, who in enumerate(people)},
        "furniture": {piece: {} for piece in furniture},
        "spaces": spaces,
    }


def wordy():
    """A tall board, the most labels, emoji, and the longest words that a case may have."""
    case = corridor(
        "wordy", length=12, upright=True, whites=6, yellows=7, die=["white", "yellow"] * 3
    )
    longest = (f"{LONG} " * 4)[:300].strip()

    def listed(ids, pictures):
        return {id: {"name": LONG, "picture": pictures[n]} for n, id in enumerate(ids)}

    display = {
        "question": longest,
        "who_starts": longest,
        "cover": "🦄",
        "characters": listed(case["characters"], ["👵", "🧑‍🚀", "🦊", "🐙", "🤖", "🧛"]),
        "furniture": listed(case["furniture"], "🛁🚪🪑🎹🪴📺"),
        "white": listed([*case["white"]["labels"], "mud"], "🐶🐱🐭🐹🐰🐻🐾"),
        "yellow": listed(case["yellow"]["labels"], "🍕🌮🍩🥨🍇🧀🥕"),
        "rooms": [{"name": "Garden", "at": [0, 0], "size": [2, 9000]}],
    }
    return case | {"title": longest, "display": display}


CASES = [
    corridor("bare", length=18, whites=3, yellows=3, die=["yellow", "white", 1, 5, 7, 9]),
    wordy(),
]
BOARD_PAGES = {"cake": 4, "toy": 4, "glasses": 4, "bare": 4, "wordy": 3}


@pytest.fixture(scope="module")
def printer(tmp_path_factory):
    """A server that has the odd cases too."""
    folder = tmp_path_factory.mktemp("cases")
    for case in CASES:
        (folder / f"{case['id']}.toml").write_text(tomli_w.dumps(case), encoding="utf-8")
    with ServerProcess(tmp_path_factory.mktemp("printer"), "--cases", str(folder)) as running:
        yield running


@pytest.mark.parametrize("ref", [ref for ref in BOARD_PAGES if ref != "toy"])  # Cake's board
@pytest.mark.with_shapes
def test_each_leaf_is_one_page_on_a4_and_on_letter(device, printer, ref):
    parent = device().open(f"{printer.url}/paper/{ref}", "paper")
    boards = ["Theboard"] * BOARD_PAGES[ref]
    headings = ["Hidetheclues", *boards, "Thepawns", "Thefurniture", "Thelabels", "Thedie", ""]
    assert parent.page.get_by_role("status").inner_text().startswith(f"{len(headings)} pages")
    for paper in PAPERS:
        pages = printed(parent, paper)
        assert len(pages) == len(headings)
        assert all(heading in page for heading, page in zip(headings, pages, strict=True))
        assert not any("Wholegame" in page for page in pages)
    parent.tap("paper:notepads")
    assert parent.page.locator(".paper-pad").count() == 6
    assert [len(printed(parent, paper)) for paper in PAPERS] == [1, 1]


@pytest.mark.parametrize("ref", BOARD_PAGES)
@pytest.mark.with_shapes
def test_on_paper_no_words_are_cut_off_and_a_space_holds_a_pawn(device, printer, ref):
    parent = device().open(f"{printer.url}/paper/{ref}", "paper")
    parent.page.emulate_media(media="print")
    assert flaws(parent) == []
    [scale] = values(parent, "#paper-board", "it.transform.baseVal.consolidate().matrix.a")
    [turned] = values(parent, "#paper-board", "it.transform.baseVal.consolidate().matrix.b")
    assert 34 <= round(100 * max(scale, turned), 3) <= 44
    assert values(parent, ".leaf", "it.offsetWidth")[0] == round(186 * PIXELS_PER_MM)
    assert len(set(values(parent, "[data-start]", "it.dataset.start"))) == 6
    assert parent.page.locator(".leaf b").count() == 0


@pytest.mark.parametrize(
    ("ref", "marker", "blanks", "die"),
    [
        ("cake", "crumbs", (1, 2), "yellow white 2 2 3 4"),
        ("toy", "toy-chest", (0, 0), "yellow white 2 2 3 4"),
        ("bare", "mud", (3, 4), "yellow white 1 5 7 9"),
    ],
)
def test_the_set_has_the_cases_own_labels_and_die(device, printer, ref, marker, blanks, die):
    parent = device().open(f"{printer.url}/paper/{ref}", "paper")
    labels = values(parent, "[data-label]", "it.dataset.label")
    assert [label.split("/")[0] for label in labels] == ["white"] * 7 + ["yellow"] * 7
    assert (labels.count("white/blank"), labels.count("yellow/blank")) == blanks
    assert labels.count(f"white/{marker}") == 1
    assert len({label for label in labels if "blank" not in label}) == 14 - sum(blanks)
    assert values(parent, "[data-face]", "it.dataset.face") == die.split()


def test_but_for_its_picture_a_label_is_the_same_as_every_other_of_its_colour(device, printer):
    parent = device().open(f"{printer.url}/paper/cake", "paper")
    drawn = values(parent, "[data-label] > .shapes > g", "it.innerHTML")
    assert (len(set(drawn[:7])), len(set(drawn[7:])), len(set(drawn))) == (1, 1, 2)


def test_the_rules_keep_marker_and_blanks_from_the_middle_and_follow_the_case(device, printer):
    parent = device().open(f"{printer.url}/paper/cake", "paper")
    rules = parent.page.locator("[data-leaf=rules]")
    steps = ["Put the crumbs and every blank label to one side", "in the middle", "add the crumbs"]
    places = [rules.inner_text().index(step) for step in steps]
    assert places == sorted(places)
    assert "move any pawn" in rules.inner_text()
    parent.open(f"{printer.url}/paper/toy", "paper")
    assert "Put the toy chest to one side" in rules.inner_text()
    assert "move your pawn" in rules.inner_text()


@pytest.mark.parametrize(
    ("rules", "told"),
    [
        ({"second_chance": True, "head_start": 4}, ["you miss your next turn", "any 4 pieces"]),
        ({"together": True}, ["You are one team", " for 2 players.", " for 3 players."]),
    ],
)
def test_the_rules_have_the_mysterys_own_house_rules(device, printer, rules, told):
    parent = device().open(printer.url)
    draft = {"case": smallest_case().to_dict(), "house_rules": rules}
    parent.open(f"{printer.url}/paper/{parent.api('POST', '/cases', draft)['ref']}", "paper")
    text = parent.page.locator("[data-leaf=rules]").inner_text()
    assert [words for words in told if words not in text] == []
    assert not re.search("you're out|one player is left", text)


def test_a_printer_set_to_landscape_still_prints_upright(device, printer):
    parent = device().open(f"{printer.url}/paper/bedtime", "paper")
    pages = printed(parent, "Letter", landscape=True, prefer_css_page_size=True)
    assert len(pages) == parent.page.locator(".leaf").count()


@pytest.mark.with_shapes
def test_a_name_of_forty_letters_is_whole_and_its_stacked_accents_have_room(device, printer):
    name, case = "Nguyễn Thị Ánh Tuyết Ẩn Ỗ Ặng Hồng Nhung", smallest_case().to_dict()
    case["display"] = {"characters": {"ann": {"name": name}}}
    parent = device().open(printer.url)
    ref = parent.api("POST", "/cases", {"case": case})["ref"]
    parent.open(f"{printer.url}/paper/{ref}", "paper")
    assert flaws(parent) == []
    assert values(parent, ".wall-face > p", "it.textContent")[0] == name
    spacing = (
        "parseFloat(getComputedStyle(it).lineHeight) / parseFloat(getComputedStyle(it).fontSize)"
    )
    stacked, _, plain, *_ = values(parent, ".wall-face > p", spacing)
    assert stacked > 1.25 > plain
    # Our font would make ễ of three glyphs, with one accent on the other.
    assert parent.page.evaluate(WIDTH_OF, ["ễ", "Fredoka, serif"]) == parent.page.evaluate(
        WIDTH_OF, ["ễ", "serif"]
    )


@pytest.mark.with_shapes
def test_a_board_with_no_middle_gets_a_mat_for_the_answer(device, printer):
    parent = device()
    for ref, mat in [("bare", True), ("bedtime", True), ("cake", False)]:
        parent.open(f"{printer.url}/paper/{ref}", "paper")
        assert ("The middle" in parent.page.locator("[data-leaf=die]").inner_text()) == mat


@pytest.mark.with_shapes
def test_the_screen_is_sound_and_prints_what_is_chosen(device, printer):
    parent = device().open(f"{printer.url}/paper/cake", "paper")
    assert faults(parent, may_scroll=True) == []
    parent.tap("paper:notepads", "guest:orchid")
    assert faults(parent, may_scroll=True) == []
    [page] = printed(parent, "A4")
    assert [page.count(name) for name in ("Dr.Orchid", "Mrs.White", "lemonade")] == [6, 0, 6]
    parent.page.evaluate("window.print = () => { window.asked = true }; null")
    parent.tap("print")
    assert parent.page.evaluate("window.asked")
    parent.tap("home")
    parent.wait_for_screen("home")
    parent.through_the_door().page.emulate_media(media="print")
    assert parent.page.locator(".top-bar").is_visible()
