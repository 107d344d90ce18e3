"""The first case, as a guided game."""

import asyncio
from random import Random

import pytest

from tests.support.disk import FlakyDisk
from tests.support.worker import Tab


def play_guided(seed, choose_from):
    """Each table in which a turn is about to end, and the last of the game."""

    async def run():
        tab, random, turns = Tab(FlakyDisk(), str(seed)), Random(seed), []
        case = (await tab.request("GET", "/home"))["first_case"]
        wanted = {"id": "1", "case": case, "people": [{"child": "a"}], "way": "guided"}
        await tab.join((await tab.request("POST", "/play", wanted))["code"])
        while not (game := tab.table["game"])["outcome"]:
            action = random.choice(game[choose_from])
            if game["phase"] == "end":
                turns.append(tab.table)
                if answer := tab.table["desk"]["answer"]:
                    action = f"accuse {' '.join(answer)}"
            assert await tab.do("play", seat=game["to_move"], action=action) is None
        return turns, tab.table

    return asyncio.run(run())


@pytest.mark.parametrize("seed", range(12))
def test_whatever_glowing_things_she_taps_each_turn_has_a_clue_and_the_culprit_comes_last(seed):
    turns, end = play_guided(seed, "glow")
    ideas = [
        [idea["kind"] for idea in table["desk"]["clues"][table["game"]["last"]["lifted"]]]
        for table in turns
    ]
    assert ideas == [
        ["label"],
        ["label", "last-one"],
        ["label", "innocent"],
        ["label", "last-one", "innocent", "last-one"],
    ]
    assert end["game"]["ending"]["verdict"] == "team"


def test_the_mouses_turns_show_and_hers_ask_and_the_game_is_hers():
    turns, end = play_guided(1, "glow")
    mouse, child = end["seats"]
    assert [table["game"]["to_move"] for table in turns] == [0, 1, 0, 1]
    assert (mouse["marks"], set(child["asks"])) == ("auto", {"cross", "last-one", "accuse"})
    [result] = end["results"]
    assert (result["child"], result["named_answer"], result["step"]) == ("a", True, 1)


@pytest.mark.parametrize("seed", range(4))
def test_a_child_who_ignores_the_glow_solves_it_too(seed):
    _, end = play_guided(seed, "options")
    assert end["game"]["ending"]["verdict"] == "team"
