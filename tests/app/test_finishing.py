"""After a game that she did not solve, a child goes on until she has named the answer."""

import asyncio

import pytest

from cluejr.learning.ladder import STEPS
from tests.support.disk import FlakyDisk
from tests.support.worker import Tab

RIVAL = {"bot": "detective"}


def in_a_tab(test):
    async def run():
        return await test(Tab(FlakyDisk()))

    return asyncio.run(run())


async def lose(tab):
    """She never accuses."""
    while not (game := tab.table["game"])["outcome"]:
        if tab.table["seats"][game["to_move"]]["mine"]:
            await tab.do("play", seat=game["to_move"], action=game["options"][0])
        else:
            await tab.next("table")


async def finish(tab, action, seat=0):
    return await tab.do("finish", seat=seat, action=action)


def states(tab):
    return [seat["finish"] for seat in tab.table["seats"]]


def verdict(tab):
    [result] = tab.table["results"]
    return result["won"], result["named_answer"], result["helped"]


@pytest.mark.parametrize("step", STEPS)
def test_when_the_computer_wins_she_lifts_what_she_needs_and_the_record_does_not_change(step):
    async def play(tab):
        await tab.new_game(seats=[{"step": step, "person": {"child": "a"}}, RIVAL])
        await lose(tab)
        record, end = await tab.request("GET", f"/tables/{tab.code}/record"), tab.table["game"]
        assert (states(tab), tab.table["desk"]["answer"]) == (["finishing", None], None)
        assert tab.table["seats"][0]["step"] == min(step, 4)
        while not (turn := tab.table["finishing"])["may_accuse"]:
            assert list(tab.table["desk"]["sightings"]) == turn["lifted"]
            assert await finish(tab, turn["options"][0]) is None
            [look] = tab.table["finishing"]["looks"]
            assert look["step"] == turn["steps"] + 1
            assert look["piece"] in tab.table["desk"]["clues"]
        assert tab.table["desk"]["answer"] == end["ending"]["answer"]
        assert verdict(tab) == (False, False, True)
        assert await finish(tab, f"accuse {' '.join(end['ending']['answer'])}") is None
        assert (states(tab), tab.table["finishing"]) == (["named", None], None)
        assert (verdict(tab), tab.table["seats"][0]["step"]) == ((False, True, True), step)
        assert tab.table["game"] == end
        assert await tab.request("GET", f"/tables/{tab.code}/record") == record

    in_a_tab(play)


def test_her_lifts_and_marks_are_stored_and_a_new_game_ends_her_finishing():
    async def play(tab):
        await tab.new_game(seats=[{"step": 2}, RIVAL])
        await lose(tab)
        await finish(tab, tab.table["finishing"]["options"][0])
        tab.send(type="mark", id="m", seat=0, picture="characters/plum", mark="cross")
        desk = (await tab.next("desk"))["desk"]
        later = await Tab(tab.disk).join(tab.code)
        assert (later.table["finishing"], later.table["desk"]) == (tab.table["finishing"], desk)
        await later.do("again")
        assert (states(later), later.table["finishing"]) == ([None, None], None)

    in_a_tab(play)


def test_a_team_is_invited_to_guess_on_its_last_turn_and_then_finishes_once():
    async def play(tab):
        await tab.new_game(house_rules={"together": True})
        invited = []
        while not (game := tab.table["game"])["outcome"]:
            invited.append(game["last_chance"])
            await tab.do("play", seat=game["to_move"], action=game["options"][0])
        assert (invited[-1], sum(invited)) == (True, 1)
        last = game["last"]["seat"]
        assert (states(tab)[last], states(tab)[1 - last]) == (None, "finishing")
        assert game["outcome"]["reason"] == "out-of-turns"

    in_a_tab(play)


def test_finishing_allows_only_a_needed_piece_or_giving_up_and_only_while_it_lasts():
    async def play(tab):
        await tab.new_game(seats=[{"person": {"child": "a"}}, RIVAL])
        assert await finish(tab, "give-up") == "not-your-turn"
        await lose(tab)
        lift = tab.table["finishing"]["options"][0]
        guess = f"accuse {' '.join(tab.table['game']['ending']['answer'])}"
        assert [await finish(tab, it) for it in ("peek moon", "roll", guess, lift, lift)] == [
            *["not-finishing"] * 3,
            None,
            "not-finishing",
        ]
        assert await finish(tab, "give-up", seat=1) == "not-yours"
        assert await finish(tab, "give-up") is None
        assert (states(tab), verdict(tab)) == (["gave-up", None], (False, False, True))
        assert await finish(tab, "give-up") == "not-your-turn"

    in_a_tab(play)


def test_someone_who_plays_without_help_does_not_finish_unless_she_is_a_remembered_child():
    async def play(tab):
        await tab.new_game(seats=[{"step": 5}, RIVAL])
        await lose(tab)
        assert (states(tab), tab.table["results"]) == ([None, None], [])

    in_a_tab(play)


@pytest.mark.parametrize("hinted", [False, True])
def test_a_game_that_she_solves_counts_as_helped_only_after_a_hint(hinted):
    async def play(tab):
        await tab.new_game(
            "bedtime", [{"person": {"child": "a"}, "step": 5}] * 2, house_rules={"together": True}
        )
        if hinted:
            tab.send(type="hint", id="h", seat=0)
            await tab.next("hint")
        await tab.play()
        assert verdict(await Tab(tab.disk).join(tab.code)) == (True, True, hinted)

    in_a_tab(play)
