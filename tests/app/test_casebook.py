"""What a child's casebook holds, with the page's part of keeping her log played here."""

import asyncio
import json
from pathlib import Path
from secrets import token_hex

import pytest

from cluejr import load_case
from cluejr.app.children import merge_children
from cluejr.app.limits import Limits
from tests.support.backups import Tablet
from tests.support.photos import all_photos

SAMPLES = Path(__file__).parents[1] / "samples"
ADA, BEN = ({"person": {"child": id}} for id in ("ada", "ben"))
PLUM, GREEN = ["plum", "ball", "1:00"], ["green", "ball", "2:00"]


def on_a_tablet(test):
    """Runs an async test of one tablet."""

    def run():
        async def start():
            await test(Tablet())

        asyncio.run(start())

    return run


async def accuse(tab, answer):
    game = tab.table["game"]
    assert await tab.do("play", seat=game["to_move"], action=f"accuse {' '.join(answer)}") is None


async def solve(tab, answer=PLUM, case="toy", seats=(ADA, {}), **more):
    """The first seat names the answer at once."""
    wanted = {"id": token_hex(8), "case": case, "seats": seats, "answer": answer, **more}
    await tab.join((await tab.request("POST", "/tables", wanted))["code"])
    await tab.do("start", first=tab.table["seats"][0]["character"])
    await accuse(tab, answer)


async def open_book(tab, child="ada", log=None):
    """Adds the new entries to `log`."""
    log = [] if log is None else log
    solved = [it for it in log if (it.get("played") or {}).get("solved")]
    games = [{"game": it["id"], "at": it["at"], "solved": it["played"]["solved"]} for it in solved]
    games += [it["earlier"] for it in log if it.get("earlier")]
    copies = {it["copy"]["fingerprint"]: it["copy"]["case"] for it in log if it.get("copy")}
    wanted = {"child": child, "games": games, "copies": copies}
    book = await tab.request("POST", "/casebook", wanted)
    log += book["new_entries"]
    return book


def answers(book):
    return [page["answer"] for mystery in book["mysteries"] for page in mystery["pages"]]


def caught(mystery):
    return [place["who"] for place in mystery["line_up"] if place["game"]]


async def listed(tab, start=0):
    return await tab.request("GET", f"/casebook/games/{start}")


@on_a_tablet
async def test_a_new_book_has_a_line_up_of_shadows_for_every_mystery(tab):
    book, home = await open_book(tab), await tab.request("GET", "/home")
    assert [it["card"]["ref"] for it in book["mysteries"]] == [it["ref"] for it in home["cases"]]
    for mystery in book["mysteries"]:
        assert [it["who"] for it in mystery["line_up"]] == mystery["card"]["characters"]
        assert (caught(mystery), mystery["pages"]) == ([], [])
    assert not book["has_games"]


@on_a_tablet
async def test_each_child_has_the_cases_that_she_or_her_team_solved(tab):
    await solve(tab, PLUM, seats=[ADA, BEN])
    await solve(tab, GREEN, seats=[BEN, ADA], house_rules={"together": True})
    await solve(tab, PLUM, seats=[{}, {}])
    hers, his = await open_book(tab), await open_book(tab, "ben")
    assert (answers(hers), answers(his)) == ([GREEN, PLUM], [GREEN])
    assert sorted(caught(hers["mysteries"][0])) == ["green", "plum"]
    assert len((await listed(tab))["games"]) == 3


@on_a_tablet
async def test_winning_is_no_page_and_finishing_a_lost_game_is_one(tab):
    await tab.new_game(seats=[ADA, BEN], answer=PLUM)
    accuser, other = (seat := tab.table["game"]["to_move"]), 1 - seat
    await accuse(tab, GREEN)
    assert tab.table["game"]["outcome"]["winners"] == [other]
    assert [result["solved"] for result in tab.table["results"]] == [None, None]
    assert [game["finishing"] for game in (await listed(tab))["games"]] == [True]
    await tab.do("finish", seat=other, action="give-up")
    while not (turn := tab.table["finishing"])["may_accuse"]:
        await tab.do("finish", seat=accuser, action=turn["options"][0])
    await tab.do("finish", seat=accuser, action=f"accuse {' '.join(PLUM)}")
    await tab.do("lobby")
    books = [answers(await open_book(tab, child)) for child in ("ada", "ben")]
    assert (books[accuser], books[other]) == ([PLUM], [])
    assert [game["finishing"] for game in (await listed(tab))["games"]] == [False]


@on_a_tablet
async def test_every_game_at_a_table_is_read_once_a_few_at_a_time_and_is_listed(tab):
    await solve(tab, seats=[ADA, ADA])
    for _ in range(total := Limits.read_results + 1):
        await tab.request("PUT", "/answers/toy", {"answer": GREEN})
        await tab.do("again")
        await accuse(tab, GREEN)
    log = []
    books = [await open_book(tab, log=log) for _ in range(3)]
    assert [(len(answers(it)), it["has_unread"]) for it in books] == [
        (Limits.read_results, True),
        (total + 1, False),
        (total + 1, False),
    ]
    assert (books[2]["new_entries"], sum(bool(it["copy"]) for it in log)) == ([], 1)
    rounds, start = [], 0
    while start is not None:
        page = await listed(tab, start)
        rounds, start = rounds + [game["round"] for game in page["games"]], page["next"]
    assert rounds == list(range(total + 1, 0, -1))


@on_a_tablet
async def test_a_game_in_her_log_is_one_page_here_and_where_its_table_is_not(tab):
    await solve(tab)
    [played] = tab.table["results"]
    log = [{"id": f"{tab.code} 1", "at": 5, "played": played}]
    await open_book(tab, log=(read := []))
    for where, has_table in (tab, True), (Tablet(), False):
        [page] = (await open_book(where, log=log + read))["mysteries"][0]["pages"]
        assert (page["answer"], page["has_table"]) == (PLUM, has_table)


@on_a_tablet
async def test_a_page_keeps_a_home_made_case_as_it_was_when_that_is_edited_or_deleted(tab):
    case = all_photos()
    ref = (await tab.request("POST", "/cases", {"case": case}))["ref"]
    await solve(tab, case=ref)
    await open_book(tab, log=(log := []))
    assert "data:image" not in json.dumps(log)

    async def front(where):
        book = await open_book(where, log=log)
        mystery = book["mysteries"][0]
        then = book["cases"][mystery["pages"][0]["case"]]
        has_photo = "picture" in then["display"]["characters"]["plum"]
        return mystery["card"]["title"], caught(mystery), then["case"]["title"], has_photo

    edited = json.loads(json.dumps(case | {"title": "Edited"}).replace('"plum"', '"pear"'))
    assert "error" not in await tab.request("PUT", f"/cases/{ref}", {"case": edited})
    assert await front(tab) == ("Edited", [], "Our family", True)
    await tab.request("DELETE", f"/cases/{ref}")
    assert await front(tab) == ("Our family", ["plum"], "Our family", True)
    assert await front(Tablet()) == ("Our family", ["plum"], "Our family", False)


@on_a_tablet
async def test_a_backup_carries_her_pages_and_they_change_nothing_else_about_her(tab):
    await solve(tab)
    await open_book(tab, log=(log := []))
    tab.add_to_child("ada", changes={"name": "Ada"})
    before = merge_children(None, tab.browser["cluejr.children"]).children["ada"]
    tab.browser["cluejr.children"]["ada"]["log"] = log
    await (other := Tablet()).restore(await tab.back_up())
    ada = other.browser["cluejr.children"]["ada"]
    assert ada | {"log": []} == before | {"log": []}
    book = await open_book(other, log=ada["log"])
    assert (answers(book), book["new_entries"]) == ([PLUM], [])
    assert book["mysteries"][0]["pages"][0]["has_table"]


@on_a_tablet
async def test_the_stored_sample_opens_with_its_pages(tab):
    ada, _ = json.loads((SAMPLES / "children-format-2.json").read_bytes()).values()
    book = await open_book(tab, log=ada["log"] + ada["waiting"])
    assert [(it["card"]["ref"], caught(it)) for it in book["mysteries"][:2]] == [
        ("0123456789abcdef01234567", ["bo"]),
        ("cake", ["plum"]),
    ]


@pytest.mark.parametrize(
    ("ref", "answer", "copy"),
    [("toy", ["plum"], {}), ("toy", ["plum", "ball", "noon"], {}), ("gone", PLUM, {"format": 1})],
)
def test_a_damaged_page_does_not_hide_the_rest(ref, answer, copy):
    def game(name, ref, answer):
        return {"game": name, "at": 1, "solved": {"ref": ref, "fingerprint": ref, "answer": answer}}

    async def run():
        games = [game("A 1", ref, answer), game("B 1", "kept", PLUM)]
        copies = {ref: copy, "kept": load_case("toy").to_dict()}
        wanted = {"child": "ada", "games": games, "copies": copies}
        return await Tablet().request("POST", "/casebook", wanted)

    assert answers(asyncio.run(run())) == [PLUM]
