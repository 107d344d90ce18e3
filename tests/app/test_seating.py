"""From a person at a device to her seat, by every way of starting a game."""

import asyncio
import json
from pathlib import Path

import pytest

from cluejr import Game
from cluejr.rules.house_rules import MAX_TURNS
from tests.support.disk import FlakyDisk
from tests.support.worker import Tab

SAMPLE = json.loads((Path(__file__).parents[1] / "samples/children-format-1.json").read_bytes())


def in_a_tab(test):
    """Runs `test(tab)` against the application, with no server and no browser."""

    async def run():
        return await test(Tab(FlakyDisk()))

    return asyncio.run(run())


async def sit_down(tab, children, case="toy", way="alone"):
    people = [{**child, "child": id} for id, child in children.items()]
    wanted = {"id": "1", "case": case, "people": people, "way": way}
    answer = await tab.request("POST", "/play", wanted)
    if "code" in answer:
        await tab.join(answer["code"])
    return answer


def laid(children, **more):
    async def lay(tab):
        return await sit_down(tab, children, **more), tab.table

    return in_a_tab(lay)


def is_matched(child, **more):
    """What the result of her game says."""

    async def play(tab):
        await sit_down(tab, {"a": child}, **more)
        return (await tab.play()).table["results"][0]["matched"]

    return in_a_tab(play)


def column(table, key):
    return [seat[key] for seat in table["seats"]]


def test_a_new_child_is_at_her_first_roll_against_the_gentlest_computer():
    _, table = laid({"a": {}})
    assert (table["game"]["phase"], table["game"]["to_move"]) == ("roll", 0)
    assert (column(table, "bot"), column(table, "child")) == ([None, "rookie"], ["a", None])
    assert (table["seats"][0]["step"], table["seats"][0]["asks"]) == (1, ["last-one"])
    assert is_matched({})


def test_a_child_brings_her_character_name_and_help():
    _, table = laid(SAMPLE)
    seat = table["seats"][0]
    assert (seat["character"], seat["name"], seat["marks"]) == ("peacock", "Ada", "hand")
    assert (seat["asks"], table["seats"][1]["bot"]) == (
        ["last-one", "cross", "accuse"],
        "detective",
    )
    assert laid(SAMPLE, case="glasses")[1]["seats"][0]["name"] == "Ada"


def test_a_level_that_a_grown_up_has_fixed_or_a_quick_game_is_not_matched_to_her():
    fixed = {"level": "master", "challenge": 0}
    _, table = laid({"a": fixed})
    assert (column(table, "bot")[1], column(table, "head_start")) == ("master", [0, 0])
    assert not is_matched(fixed)
    assert not is_matched({"challenge": 0}, way="quick")
    _, table = laid({"a": {"challenge": 0}}, way="quick")
    assert column(table, "head_start") == [6, 6]
    assert table["solo"] == {"ref": "toy", "quick": True, "guided": False, "envelope": None}


def test_a_quick_game_gives_a_team_one_peek_each_and_rivals_half_of_a_small_case():
    assert column(laid({"a": {}}, case="bedtime", way="quick")[1], "head_start") == [1, 1]
    assert laid({"a": {}}, case="bedtime")[1]["quick_peeks"]["rivals"] < 6


def test_a_lobby_from_a_link_seats_her_with_her_record_and_a_computer():
    _, table = laid(SAMPLE, way="lobby")
    assert (column(table, "name"), column(table, "child")) == (["Ada", None], [*SAMPLE, None])
    assert (column(table, "bot"), table["game"], table["solo"]) == ([None, "rookie"], None, None)


def test_children_who_play_together_are_seated_in_a_lobby_even_if_they_have_one_face():
    _, table = laid({"a": {"face": "plum", "step": 4}, "b": {"face": "plum"}}, way="together")
    assert (table["game"], column(table, "step")) == (None, [4, 1])
    assert column(table, "character") == ["plum", "scarlet"]


def test_the_same_request_twice_deals_once():
    async def twice(tab):
        return [(await sit_down(tab, {"a": {}}), tab.table["version"]) for _ in range(2)]

    first, second = in_a_tab(twice)
    assert first == second


@pytest.mark.parametrize(
    ("child", "error"),
    [
        ({"step": 6}, "bad-message"),
        ({"level": "genius"}, "bad-message"),
        ({"name": "\u200b"}, "bad-name"),
    ],
)
def test_a_bad_person_is_refused(child, error):
    assert laid({"a": child})[0]["error"] == error


def test_bedtime_is_a_team_of_people_with_no_count_of_turns_and_a_record_that_opens():
    async def play(tab):
        await sit_down(tab, {"a": {"step": 5}}, "bedtime")
        assert (column(tab.table, "step"), tab.table["shared"]) == ([3, 3], False)
        assert (tab.table["game"]["turns_left"], tab.table["game"]["penalty"]) == (
            MAX_TURNS,
            "none",
        )
        await tab.play()
        assert column(tab.table, "finish") == [None, None]
        return await tab.request("GET", f"/tables/{tab.code}/record")

    assert Game.from_record(in_a_tab(play)).outcome.winners == (0, 1)


def test_the_notepad_and_help_settings_are_places_on_the_ladder():
    async def climb(tab):
        await tab.new_game()
        places = []
        for to in (
            {},
            {"marks": "hand"},
            {"help": "low"},
            {"step": 4},
            {"marks": "auto"},
            {"step": 5},
        ):
            await tab.do("change", character="scarlet", to=to)
            places.append(tuple(tab.table["seats"][0][key] for key in ("step", "marks", "help")))
        return places

    assert in_a_tab(climb) == [
        (1, "auto", "full"),
        (2, "hand", "full"),
        (5, "hand", "low"),
        (4, "hand", "full"),
        (1, "auto", "full"),
        (5, "hand", "low"),
    ]
