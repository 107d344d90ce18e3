"""Restoring any backups, in any order and any number of times, gives the same result."""

import asyncio
import json

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from cluejr import load_case
from cluejr.app.backup.games import Game, merge_games
from tests.support.backups import Tablet, counts

PLAYED = {"won": True, "named_answer": True, "matched": True, "step": 1}
TOY = load_case("toy").to_dict()


async def begin(tablet, _):
    await (await tablet.new_game()).play(1)


async def play(tablet, number):
    if games := await tablet.games():
        await tablet.join(games[number % len(games)])
        await tablet.play(tablet.table["game"]["steps"] + 1 + number)


async def remove(tablet, number):
    if games := await tablet.games():
        await tablet.request("DELETE", f"/home/tables/{games[number % len(games)]}")


async def edit_case(tablet, number):
    draft = {"id": f"case {number % 2}", "case": TOY | {"title": f"Title {number}"}}
    await tablet.request("POST", "/cases", draft)


async def edit_draft(tablet, number):
    tablet.browser.setdefault("cluejr.drafts", {})["draft.1"] = {"title": number}


async def choose_answer(tablet, number):
    await tablet.request("PUT", "/answers/cake", {"answer": ["plum", f"{number + 1}:00", "cola"]})


async def name_child(tablet, number):
    tablet.add_to_child(f"child {number % 2}", changes={"name": f"Name {number}", "face": "cat"})


async def count_game(tablet, number):
    tablet.add_to_child(f"child {number % 2}", played=PLAYED)


ACTS = [begin, play, play, remove, edit_case, edit_draft, choose_answer, name_child, count_game]
turns = st.tuples(
    st.integers(0, 1),
    st.booleans(),
    st.lists(st.tuples(st.sampled_from(ACTS), st.integers(0, 3)), min_size=1, max_size=5),
)


async def backups_of_two_tablets(history):
    """In each turn one tablet may restore the latest backup, is used, and saves a backup."""
    tablets = Tablet(), Tablet()
    await begin(tablets[0], 0)
    await tablets[1].restore(first := await tablets[0].back_up())
    files = [first]
    for number, restores, acts in history:
        if restores:
            await tablets[number].restore(files[-1])
        for act, argument in acts:
            await act(tablets[number], argument)
        files.append(await tablets[number].back_up())
    return files


async def contents(tablet):
    """All but which of two versions has the original's code or key."""
    file = json.loads(await tablet.back_up())
    browser = file.get("browser", {})
    return {
        "games": sorted(json.dumps([it["log"], it["marks"]]) for it in file["tables"]),
        "cases": sorted(it["case"]["title"] for it in file["cases"]),
        "answers": await tablet.answers(),
        "drafts": sorted(it["title"] for it in browser.get("cluejr.drafts", {}).values()),
        "children": browser.get("cluejr.children", {}),
    }


# Shrinking would play the games again for minutes.
@settings(max_examples=20, deadline=None, phases=[Phase.generate])
@given(st.lists(turns, min_size=2, max_size=4), st.randoms(use_true_random=True))
def test_any_order_of_real_backups_gives_the_same_games_cases_and_children(history, random):
    async def run():
        files, one, other = await backups_of_two_tablets(history), Tablet(), Tablet()
        for file in files:
            assert "error" not in await one.restore(file)
        for file in random.sample(files * 2, len(files) * 2):
            await other.restore(file)
        assert await contents(one) == await contents(other)
        faces = [child["face"] for child in (await contents(one))["children"].values()]
        assert len(set(faces)) == len(faces)
        for file in files:
            told = await one.restore(file)
            assert (counts(told), told["browser"]) == ({}, {})

    asyncio.run(run())


logs = st.lists(st.sampled_from(["aaaaaaaa", "bbbbbbbb"]), min_size=1, max_size=4).map("".join)
marks = st.dictionaries(st.sampled_from("xy"), st.sampled_from(["cross", "circle"]))
backups = st.tuples(st.dictionaries(logs, marks, max_size=3), st.lists(logs, max_size=1))


@given(st.lists(backups, max_size=5))
def test_the_games_shown_are_those_that_nothing_continues_whatever_the_order(files):
    here, removed = {}, []
    for games, their_removed in files:
        saved = [Game("SAME", log, {0: page}) for log, page in games.items()]
        merged = merge_games(list(here.values()), removed, saved, their_removed, 1)
        for it in (*merged.added, *merged.copies, *merged.forward):
            here[it.code] = Game(it.code, it.saved.signature, it.marks)
        here |= {code: here[code]._replace(hidden_at=0) for code in merged.hide}
        removed = merged.removed

    every = {log for games, _ in files for log in games}
    gone = {log for _, their_removed in files for log in their_removed}
    expected = {}
    for log in every:
        if not any(other.startswith(log) for other in gone | (every - {log})):
            made = [pair for games, _ in files for pair in games.get(log, {}).items()]
            expected[log] = dict(sorted(made, key=lambda pair: pair[1] == "circle"))
    shown = [(it.signature, it.marks[0]) for it in here.values() if it.hidden_at is None]
    assert sorted(shown) == sorted(expected.items())
