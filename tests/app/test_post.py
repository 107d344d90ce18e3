"""A mystery by post: its link, its envelope, and the game that it starts."""

import asyncio
import json
import re
from itertools import product
from pathlib import Path
from secrets import token_hex

import pytest

from cluejr import load_case
from cluejr.app.backup.browser import merge_browser
from cluejr.app.cases.post_link import Sealed
from cluejr.rules.actions import Accuse
from cluejr.table.dealing import answer_rows
from tests.support.disk import FlakyDisk
from tests.support.worker import Tab

SAMPLES = Path(__file__).parents[1] / "samples"
BUILT_IN, HOME_MADE = (SAMPLES / "post-link-format-1.txt").read_text().split()
ANSWER = ["plum", "2:00", "cola"]
GRANDMA = {"face": "granny-2", "name": "Grandma"}


def run(test):
    """Runs a test with a device that has nothing stored."""

    async def with_tab():
        return await test(Tab(FlakyDisk()))

    return asyncio.run(with_tab())


def unsealed(link):
    return Sealed.from_link(link, 10_000)


def send(tab, answer=ANSWER, sender=GRANDMA):
    return tab.request("POST", "/post", {"case": "cake", "answer": answer, "sender": sender})


def receive(tab, link):
    return tab.request("POST", "/post/receive", {"link": link})


async def play(tab, link, child="ada"):
    wanted = {"id": token_hex(4), "link": link, "person": {"child": child}}
    return (await tab.request("POST", "/post/play", wanted))["code"]


async def answer_at(tab, code):
    await (await tab.join(code)).play()
    return tab.table["game"]["ending"]["answer"]


def test_every_answer_gives_a_short_link_of_one_length_that_names_none_of_it():
    case = load_case("cake")
    answers = [list(it) for it in product(*answer_rows(case))]

    async def test(tab):
        return [(await send(tab, answer))["fragment"] for answer in answers]

    links = run(test)
    sealed = list(map(unsealed, links))
    assert [list(it.answer(case)) for it in sealed] == answers
    assert len(set(map(len, links))) == 1
    assert len(links[0]) < 150
    (letter,) = {it.letter for it in sealed}
    assert json.loads(letter) == {"sender": GRANDMA, "built_in": "cake"}


def test_the_same_answer_sent_twice_is_two_envelopes_whose_seals_differ():
    async def test(tab):
        return [unsealed((await send(tab))["fragment"]) for _ in range(2)]

    one, two = run(test)
    assert one.id != two.id
    assert one.seal != two.seal


def test_two_children_each_have_one_table_and_are_told_nothing_of_the_answer_until_its_end():
    async def test(tab):
        arrived = await receive(tab, BUILT_IN)
        assert (await tab.request("GET", "/home"))["tables"] == []
        assert arrived["envelope"]["sender"] == GRANDMA
        ada, ben = [await play(tab, BUILT_IN, child) for child in ("ada", "ben")]
        assert ada != ben
        assert await play(tab, BUILT_IN) == ada
        await tab.join(ada)
        assert tab.table["solo"]["envelope"] == arrived["id"]
        assert "cola" not in json.dumps([arrived, tab.table["game"], tab.table["solo"]])
        assert [await answer_at(tab, code) for code in (ada, ben)] == [ANSWER] * 2
        assert await play(tab, BUILT_IN) == ada

    run(test)


def test_a_game_goes_on_from_its_envelope_after_a_backup_is_restored():
    async def test(old):
        await (await old.join(await play(old, BUILT_IN))).play(steps=2)
        new = Tab(FlakyDisk())
        await new.request("POST", "/backup", await old.request("GET", "/backup"))
        await new.join(await play(new, BUILT_IN))
        assert new.table["game"]["steps"] >= 2

    run(test)


def test_a_home_made_case_with_a_photo_of_its_sender_plays_even_from_a_wrapped_mail():
    async def test(tab):
        assert max(map(len, re.findall(r"[\w+/=-]+", HOME_MADE))) < 150
        arrived = await receive(tab, f" {HOME_MADE[:99]}\r\n{HOME_MADE[99:]} À bientôt!")
        assert arrived == await receive(tab, HOME_MADE)
        assert arrived["envelope"]["title"] == "Zoë's Case"
        assert arrived["envelope"]["sender"]["face"].startswith("data:image/jpeg")
        code = await play(tab, arrived["envelope"]["link"])
        await play(tab, HOME_MADE, "ben")
        cases = (await tab.request("GET", "/home"))["cases"]
        (ref,) = [it["ref"] for it in cases if it["mine"]]
        kept = await tab.request("GET", f"/cases/{ref}")
        assert kept["house_rules"]["head_start"] == 2
        case = kept["case"]
        lasts = [case["characters"][-1]["id"], case["white"]["labels"][-1]]
        assert await answer_at(tab, code) == [*lasts, case["yellow"]["labels"][-1]]

    run(test)


def test_a_link_that_is_cut_or_changed_anywhere_is_refused_and_never_plays_another_answer():
    start = BUILT_IN.index("=") + 1
    places = [at for at in range(start, len(BUILT_IN) - 1) if BUILT_IN[at] != "."]
    changed = [BUILT_IN[:at] + "AB"[BUILT_IN[at] == "A"] + BUILT_IN[at + 1 :] for at in places]
    links = [*changed, *(BUILT_IN[:at] for at in places), "#post=é", "https://example.org/"]

    async def test(tab):
        return {(await receive(tab, link)).get("error") for link in links}

    assert run(test) == {"bad-post"}


@pytest.mark.parametrize(
    ("letter", "error"),
    [
        ({"sender": GRANDMA, "built_in": "../cake"}, "newer-post"),
        ({"sender": GRANDMA, "built_in": "toy"}, "bad-post"),
        ({"sender": "Grandma", "built_in": "cake"}, "bad-post"),
        ({"sender": GRANDMA, "case": " " * 2**21}, "bad-post"),
        ({"sender": {"face": "https://example.org/a.png"}, "built_in": "cake"}, "bad-face"),
        ({"sender": {"face": "data:image/svg+xml,<svg/>"}, "built_in": "cake"}, "bad-face"),
        ({"sender": {**GRANDMA, "name": "Gran\nma"}, "built_in": "cake"}, "bad-name"),
    ],
)
def test_a_link_that_we_did_not_write_is_checked(letter, error):
    link = Sealed.around(letter, Accuse(*ANSWER)).fragment()
    assert run(lambda tab: receive(tab, link))["error"] == error


def test_an_answer_or_a_name_that_cannot_be_sent_is_refused():
    assert run(lambda tab: send(tab, ["plum", "2:00", "tea"]))["error"] == "bad-answer"
    assert run(lambda tab: send(tab, sender={**GRANDMA, "name": "x" * 21}))["error"] == "bad-name"


def test_a_backup_adds_its_envelopes_and_who_has_solved_them_and_no_damaged_one():
    saved = json.loads((SAMPLES / "envelopes-format-1.json").read_text())
    first, second = saved
    here = {first: {**saved[first], "solved_by": ["ben"]}}
    merged = merge_browser(
        {"cluejr.envelopes": here},
        {"cluejr.envelopes": {**saved, "damaged": {"link": 1}}},
        {},
        lambda key: False,
        (),
    )
    assert merged.changes["cluejr.envelopes"] == {
        first: {**saved[first], "solved_by": ["ben", "ada"]},
        second: saved[second],
    }
