"""Games played from the first page to the result, by touch or by key."""

import json

import pytest

from cluejr import Game, load_case
from cluejr.case.case_reader import read_case
from cluejr.files import case_to_toml
from tests.support.playing import (
    PERSON,
    ROOKIE,
    accuse_wrongly,
    actions_sent,
    new_game,
    start,
)
from tests.support.server import ServerProcess


@pytest.mark.parametrize(("case", "size"), [("cake", "phone"), ("toy", "tablet")])
@pytest.mark.with_shapes
def test_tapping_only_what_glows_plays_a_whole_game_against_the_computer(
    device, server, case, size
):
    child = device(
        size, moveOn=True, motion=size == "phone", story=True, finish=True, taught=True
    ).open(server.url)
    child.hurries = size != "phone"
    assert f"case {case}" in child.until(child.glowing)
    child.play(case)
    child.follow_glow()

    game = child.table["game"]
    assert [seat["bot"] for seat in child.table["seats"]].count("rookie") == 1
    assert (game["outcome"]["reason"], game["wrong_accusations"]) == ("solved", [])
    assert [message for message in child.heard if message["type"] == "refused"] == []
    child.until(child.glowing)
    widths = child.page.locator(".acted .now, .winner").evaluate_all(
        "(all) => all.map((it) => it.offsetWidth)"
    )
    assert widths[0] > 3 * widths[1]
    child.tap("recap")
    assert child.page.locator(".deal .sighting").count() == 12
    assert all(url.startswith(server.url.removesuffix("#")) for url in child.requests)


def test_three_people_play_on_after_a_wrong_accusation(device, server):
    family = device().open(server.url)
    family.play("cake", "together").tap("add")
    family.until(lambda: len(family.table["seats"]) == 2)
    family.tap("add")
    family.until(lambda: len(family.table["seats"]) == 3)
    start(family)
    seat, (who, _, _) = accuse_wrongly(family)

    family.follow_glow_to("look")
    found = family.page.locator(".said .on-base .picture")
    assert found.count() == 0
    family.tap("look")
    family.until(found.count)
    under, *seen = found.evaluate_all("(all) => all.map((it) => it.dataset.picture)")
    family.follow_glow()

    game = family.table["game"]
    assert seen == [game["deal"]["white"], game["deal"]["yellow"]]
    assert under == game["deal"]["under"][who]
    assert game["out"] == [seat]
    assert game["outcome"]["reason"] == "solved"
    assert game["outcome"]["winners"] != [seat]


@pytest.mark.parametrize("case", ["cake", "toy"])
def test_a_wrong_accusation_between_two_hands_the_win_over(device, server, case):
    pair = new_game(device("phone"), server.url, case, [{"name": "Ada"}, {"name": "Bea"}])
    seat, _ = accuse_wrongly(pair)
    pair.follow_glow()

    assert pair.table["game"]["outcome"] == {"winners": [1 - seat], "reason": "last-one-in"}
    pair.until(lambda: f"one player is left. {['Bea', 'Ada'][seat]} wins!" in pair.caption)


def test_with_no_person_left_in_the_answer_and_another_game_are_offered_at_once(device, server):
    child = new_game(device(speed="slow"), server.url, "toy", [PERSON, ROOKIE, ROOKIE])
    accuse_wrongly(child)
    child.follow_glow_to("done")
    child.tap("done")

    assert child.control("again").is_visible()
    child.tap("show-answer")
    child.wait_for_screen("result")


@pytest.mark.both_hosts
def test_play_again_keeps_the_table_as_it_was_set(device, server):
    seats = [{"name": "Ada", "marks": "auto"}, {"bot": "detective"}]
    child = new_game(device(), server.url, "toy", seats, head_start=6, second_chance=True)
    before = child.table
    child.follow_glow()

    with child.page.expect_download() as saving:
        child.tap("recap")
        assert child.page.locator(".recap li").count() == 2
        child.tap("record")
    record = json.loads(saving.value.path().read_text(encoding="utf-8"))
    assert (
        list(Game.from_record(record).outcome.winners) == child.table["game"]["outcome"]["winners"]
    )

    child.tap("close", "again")
    child.wait_for_screen("play")
    assert child.table["round"] == before["round"] + 1
    assert (child.table["seats"], child.table["house_rules"]) == (
        before["seats"],
        before["house_rules"],
    )


def test_a_whole_game_by_keyboard(device, server):
    player = device("laptop").open(server.url)
    page = player.page

    def press_what_glows():
        if page.evaluate('document.activeElement.hasAttribute("data-next")'):
            page.keyboard.press("Enter")
        elif player.glowing():
            page.keyboard.press("Tab")
        return player.screen == "result"

    player.control("case toy").press("Enter")
    player.page.wait_for_selector("dialog[open]")
    page.keyboard.press("Tab")
    player.control("quick toy").press("Enter")
    player.wait_for_screen("play")
    for _ in range(200):
        taken = len(player.sent)
        if (
            player.until(lambda n=taken: press_what_glows() or len(player.sent) > n)
            and player.screen == "result"
        ):
            break
    assert player.table["game"]["outcome"]["reason"] == "solved"
    assert "roll" in actions_sent(player)


def test_a_case_with_no_display_and_a_board_wider_than_a_phone_is_playable(device, tmp_path):
    data = load_case("toy").to_dict()
    del data["display"]
    data["id"] = "bare"
    data["white"]["labels"], data["yellow"]["labels"] = list("abc"), list("def")
    for space in data["spaces"]:
        space["at"] = [space["at"][0] * 20, space["at"][1] * 10]
    (tmp_path / "cases").mkdir()
    (tmp_path / "cases" / "bare.toml").write_text(case_to_toml(read_case(data)), encoding="utf-8")

    with ServerProcess(tmp_path, "--cases", str(tmp_path / "cases")) as server:
        child = device("phone").open(server.url)
        child.play("bare")
        child.wait_for_screen("play")
        child.follow_glow_to("move")
        assert child.page.locator(".target").first.bounding_box()["width"] >= 44
        child.follow_glow()
        assert child.table["game"]["deal"]["white"] in "abc"
        child.page.goto("about:blank")
