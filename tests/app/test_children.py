"""A child's record, as the page sends it."""

import asyncio
import json
from pathlib import Path

import pytest

from tests.support.disk import FlakyDisk
from tests.support.worker import Tab

SAMPLE = json.loads((Path(__file__).parents[1] / "samples/children-format-1.json").read_bytes())
[ADA] = SAMPLE.values()


def in_a_tab(test):
    """Runs `test(tab)` against the application, with no server and no browser."""

    async def run():
        return await test(Tab(FlakyDisk()))

    return asyncio.run(run())


def test_a_record_of_format_1_opens_whole():
    assert in_a_tab(lambda tab: tab.request("POST", "/child", {"child": ADA}))["child"] == ADA


@pytest.mark.parametrize(
    ("child", "error"),
    [
        ({"step": 6}, "bad-message"),
        ({"recent": {"cross": 3}}, "bad-message"),
        ({"name": "\u200b"}, "bad-name"),
    ],
)
def test_a_bad_record_is_refused(child, error):
    assert in_a_tab(lambda tab: tab.request("POST", "/child", {"child": child}))["error"] == error
