"""Unsafe characters are the same for a name, a case file, the maker and the terminal."""

import asyncio

import pytest

from cluejr import CaseError, load_case
from cluejr.case.case_reader import read_case
from cluejr.case.plain_text import all_made_plain
from cluejr.cli.terminal.plain import plain
from cluejr.table.lobby import read_name
from cluejr.table.refusal import Refusal
from tests.support.disk import FlakyDisk
from tests.support.worker import Tab


@pytest.mark.parametrize("unsafe", ["\0", "\x1b", "\x9b", "\ud800", "\u202e", "\u2066"], ids=ascii)
def test_an_unsafe_character_is_refused_or_becomes_a_space(unsafe):
    text = f"Lost{unsafe}sock"
    words = {"translations": {"es": {text: "Calcetín"}}}
    data = load_case("toy").to_dict() | {"title": text, "display": words}
    with pytest.raises(Refusal):
        read_name(text)
    with pytest.raises(CaseError, match="control character"):
        read_case(data)
    case = read_case(all_made_plain(data))
    assert case.title == plain(text).plain == "Lost sock"
    assert case.to_dict()["display"]["translations"] == {"es": {"Lost sock": "Calcetín"}}


def test_text_pasted_into_the_maker_is_saved_without_its_control_characters():
    async def run():
        tab, case = Tab(FlakyDisk()), load_case("toy").to_dict() | {"title": "Lost\u202e\0sock"}
        made = await tab.request("POST", "/cases", {"case": case, "all_named": True})
        return await tab.request("GET", f"/cases/{made['ref']}")

    assert asyncio.run(run())["case"]["title"] == "Lost sock"
