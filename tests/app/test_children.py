"""A child's record, as the page sends it."""

import asyncio
import json
from pathlib import Path

import pytest

from tests.support.disk import FlakyDisk
from tests.support.worker import Tab

SAMPLE = json.loads((Path(__file__).parents[1] / "samples/children-format-1.json").read_bytes())
[ADA] = SAMPLE.values()


def ask(**update):
    async def run():
        return await Tab(FlakyDisk()).request("POST", "/child", update)

    return asyncio.run(run())


def test_a_record_of_format_1_opens_whole():
    progress = ask(child=ADA)
    assert progress["first_entry"]["start"].items() >= ADA.items()
    assert progress["child"] == progress["first_entry"]["start"] | {"format": 2}
    assert ask(child=progress["child"]) == progress | {"first_entry": None}


def test_a_new_child_gets_a_free_face_and_is_offered_no_face_of_another():
    progress = ask(child=None, other_faces=["scarlet", "green"])
    assert (progress["child"]["face"], progress["faces"][:2]) == ("mustard", ["mustard", "peacock"])


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"name": " Bo "}, {"name": "Bo"}),
        ({"name": ""}, {"name": None}),
        ({"level": "matched"}, {"level": None}),
        ({"face": "cat"}, {"face": "cat", "name": "Ada", "level": "master"}),
        ({"face": "a-home-made-suspect"}, {"face": "peacock"}),
    ],
)
def test_a_change(changes, expected):
    progress = ask(child=ADA | {"level": "master"}, entry={"id": "e", "at": 1, "changes": changes})
    assert progress["child"].items() >= expected.items()


@pytest.mark.parametrize(
    ("child", "error"),
    [
        ({"step": 6}, "bad-message"),
        ({"recent": {"cross": 3}}, "bad-message"),
        ({"name": "\u200b"}, "bad-name"),
    ],
)
def test_a_bad_record_is_refused(child, error):
    assert ask(child=child)["error"] == error
