"""The ways into a game: from the first page, from a link, and by being let in."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from cluejr.files import load_case
from tests.support.device import Device, play_on
from tests.support.playing import guess, start

IN_SAFARI = "navigator.standalone = false"


@pytest.mark.server_only
def test_it_leads_to_the_familys_chosen_answer_and_back_to_a_class(device, server):
    adult = device().open(server.url, "home")
    case = load_case("cake").to_dict()
    for look, face in zip(case["display"]["characters"].values(), "🦊🐼🐸🐵🐯🐷", strict=True):
        look["picture"] = face
    ref = adult.api("POST", "/cases", {"case": case})["ref"]
    adult.api("PUT", f"/answers/{ref}", {"answer": ["plum", "2:00", "cola"]})
    lesson = {"case": "cake", "lesson": {"step": 1, "players": 2, "together": True}}
    class_code = adult.api("POST", "/class", lesson)["class"]["code"]
    assert adult.open(server.url, "home").until(adult.glowing)[0] == f"case {ref}"
    adult.play(ref)
    adult.wait_for_screen("play")
    assert adult.table["answer_chosen"]
    adult.open(f"{server.url}/grown-ups").tap(f"see-answer {ref}")
    expect(adult.page.locator(".chosen-answers ol")).to_contain_text("2:00")
    adult.tap(f"discard-answer {ref}", "yes")
    expect(adult.page.locator(".chosen-answers")).to_have_count(0)
    assert adult.api("GET", "/answers") == {"answers": []}
    adult.open(server.url, "home").tap("your-class")
    adult.wait_for_screen("class")

    tablet = device("phone").open(server.url, "home")
    table = tablet.api("POST", f"/join/{class_code}")["code"]
    assert tablet.open(server.url, "home").until(tablet.glowing) == [f"table {table}"]
    adult.tap("pause")
    expect(tablet.page.locator("dialog.eyes-on-me")).to_be_visible()


def test_back_on_the_question_after_a_cover_leads_to_the_covers(device, server):
    child = device("phone").open(server.url, "home")
    child.tap("case ship", "close", "case ship")
    child.page.go_back()
    expect(child.page.locator("dialog")).to_have_count(0)
    expect(child.control("case ship")).to_be_visible()
    child.page.go_back()
    assert child.page.url == "about:blank"


@pytest.mark.both_hosts
def test_a_link_in_safari_can_be_copied_or_played_and_its_game_stays_in_the_list(device, server):
    child = device("phone")
    child.context.add_init_script(IN_SAFARI)
    child.open(f"{server.url}/c/toy", "case-link").tap("copy")
    assert child.control("address").input_value() == child.page.url
    expect(child.page.locator(".notice")).to_have_text(child.say("device.copied"))
    child.tap("play")
    child.wait_for_screen("lobby")
    assert child.table["seats"][0]["child"]
    guess(start(child))
    child.follow_glow()
    child.tap("lobby", "home", "casebook", "past", f"game {child.table['code']} 1")
    expect(child.page.locator("dialog.details")).to_be_visible()


@pytest.mark.server_only
def test_a_child_who_comes_late_is_let_in_with_her_name_and_her_record(device, server):
    host, late = Device(server.url), device()
    ada = json.dumps({"ada": {"name": "Ada", "face": "plum", "step": 3}})
    late.context.add_init_script(f"localStorage['cluejr.children'] ??= '{ada}'")
    version = host.join(host.make(seats=[{}, {"bot": "rookie"}])).do("start")["version"]
    late.open(f"{server.url}/t/{host.code}")
    late.until(lambda: late.heard and late.table["version"] > version, "her request for a seat")
    play_on([host.join(host.code)], Random(1))
    host.do("lobby", admit=True)
    late.wait_for_screen("lobby")
    seat = late.table["seats"][-1]
    assert [seat[key] for key in ("name", "character", "step", "child")] == [
        "Ada",
        "plum",
        3,
        "ada",
    ]
    host.close()


def test_on_a_first_visit_the_story_is_told_once_while_python_loads(device, shared_site):
    child, held = device(story=True), []
    child.context.route("**/python.zip", lambda route: held.append(route))
    child.open(shared_site.address, "home").play("cake")
    child.wait_for_screen("story")
    child.page.go_back()
    child.wait_for_screen("home")
    child.play("cake")
    child.wait_for_screen("story")
    child.until(lambda: held)
    child.tap("skip")
    expect(child.page.locator(".progress")).to_be_visible()
    held[0].continue_()
    child.context.unroute("**/python.zip")
    assert child.until(child.glowing) == ["roll"]
    assert child.page.locator("dialog.story").count() == 0
