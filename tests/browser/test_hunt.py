"""Choosing the answer, for a game on the screen and for a treasure hunt."""

import pytest

from tests.browser.test_paper import wordy
from tests.support.audit import faults
from tests.support.paper import PAPERS, flaws, printed, values
from tests.support.playing import add_smallest_case, guess, start

ANSWER = ("characters:plum", "white:2:00", "yellow:cola")
KEPT = "JSON.stringify([location.href, history.state, localStorage, sessionStorage])"


def choose(parent, *keys):
    parent.tap(*keys)
    ready(parent)


def ready(parent):
    parent.page.wait_for_selector(".paper-options > :not([inert]) [data-key=print]")


def cut_outs(parent, kind):
    return values(parent, f"[data-cut-out={kind}]", "it.innerHTML")


@pytest.mark.both_hosts
def test_a_game_has_the_chosen_answer_which_is_left_nowhere_for_a_child_to_meet(device, server):
    parent = device().open(server.url).through_the_door()
    parent.tap("answer", "answer toy", "characters:green", "white:xylophone")
    assert parent.control("play").is_disabled()
    parent.tap("yellow:4:00", "play")
    parent.wait_for_screen("lobby")
    assert parent.table["answer_chosen"]
    assert "xylophone" not in parent.page.evaluate(KEPT) + " ".join(parent.requests)
    parent.page.go_back()
    parent.wait_for_screen("grown-ups")
    parent.page.go_forward()
    parent.wait_for_screen("lobby")
    guess(start(parent))
    assert parent.table["game"]["ending"]["answer"] == ["green", "xylophone", "4:00"]


@pytest.mark.both_hosts
@pytest.mark.with_shapes
def test_a_hunt_is_printed_and_then_forgotten(device, server):
    parent = device().open(server.url).through_the_door()
    parent.tap("hunt", "hunt cake")
    choose(parent, "fewer", "place fridge", "place garden", *ANSWER)
    for paper in PAPERS:
        plan, *cards, pads, pad, invitations, invitation = printed(parent, paper)
        assert "ProfessorPlumatethecakeat2:00,withthecola!" in plan
        assert "Thepresentishere:Garden" in cards[-1]
        assert (len(cards), pads.count("Detective"), pad.count("Detective")) == (2, 2, 1)
        assert (invitations + invitation).count("Callingalldetectives!") == 3
    crossed = values(parent, "[data-crosses]", "it.dataset.crosses.replace('/', ':')")
    offered = values(parent, ".answer-rows button", "it.dataset.key")
    assert sorted([*crossed, *ANSWER]) == sorted(offered)
    trail = ["Sofa", "Bathroom", "Table", "Front door", "Wardrobe", "Bed", "Garden"]
    assert values(parent, "[data-column=goes]", "it.textContent")[1:] == trail
    directions = values(parent, "[data-cut-out=card] .direction", "it.textContent.split(': ')[1]")
    assert directions[:-1] == trail
    assert flaws(parent) == []
    assert "cola" not in parent.page.evaluate(KEPT) + " ".join(parent.requests)
    parent.page.reload()
    parent.wait_for_screen("hunt")
    assert not parent.page.locator(".leaf, .answer-rows [aria-pressed=true]").count()


def test_notepads_and_invitations_are_the_same_whatever_the_answer(device, server):
    parent = device().open(f"{server.url}/hunt/cake", "hunt")
    choose(parent, "fewer", "fewer", "fewer", *ANSWER)
    before = [cut_outs(parent, kind) for kind in ("notepad", "invitation", "card")]
    choose(parent, "characters:green", "white:5:00", "yellow:water")
    after = [cut_outs(parent, kind) for kind in ("notepad", "invitation", "card")]
    assert [was == now for was, now in zip(before, after, strict=True)] == [True, True, False]
    assert faults(parent, may_scroll=True) == []


def test_a_small_case_allows_only_as_many_places_as_it_has_clues(device, server):
    parent = device()
    parent.open(f"{server.url}/hunt/{add_smallest_case(parent, server.url)}", "hunt")
    choose(parent, *values(parent, ".answer-rows button:first-child", "it.dataset.key"))
    assert (len(cut_outs(parent, "card")), parent.control("place bed").is_disabled()) == (7, True)
    parent.tap("place sofa", "place fridge", "place bath", "place table")
    parent.page.get_by_text("Choose 3 to 6 hiding places").wait_for()
    assert not parent.page.locator(".leaf, [data-key=print]").count()
    parent.errors[:] = [error for error in parent.errors if "422" not in error]


@pytest.mark.with_shapes
def test_the_longest_words_fit_on_a_hunt(device, server):
    parent = device(locale="fr").open(server.url)
    ref = parent.api("POST", "/cases", {"case": wordy()})["ref"]
    parent.open(f"{server.url}/hunt/{ref}", "hunt")
    parent.tap("place sofa", "place fridge", "place bath", "place table", "place furniture/oven")
    choose(parent, "characters:zoë", "white:pet-0", "yellow:snack-6")
    assert flaws(parent) == []


@pytest.mark.with_shapes
def test_the_family_is_fetched_only_when_one_of_them_is_shown(device, server):
    parent = device().open(server.url, "home")
    assert not any("family.svg" in url for url in parent.requests)
    case = parent.api("GET", "/cases/bedtime")["case"]
    case["display"]["characters"]["cat"] = {"picture": "granny-6"}
    parent.open(f"{server.url}/answer/{parent.api('POST', '/cases', {'case': case})['ref']}")
    granny = parent.page.locator("use[href='#granny-6']")
    parent.until(lambda: granny.count() and granny.evaluate("(it) => it.getBBox().height") > 80)
