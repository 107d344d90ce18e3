"""A link that holds a case."""

import asyncio
import re
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path

import pytest

from tests.support.disk import FlakyDisk
from tests.support.worker import Tab

FORMAT_1, FORMAT_2 = (
    (Path(__file__).parents[1] / "samples" / f"case-link-format-{number}.txt").read_text().strip()
    for number in (1, 2)
)


def open_links(*links):
    """What each link gave, and the cases that the device then has of its own."""

    async def run():
        tab = Tab(FlakyDisk())
        answers = [await tab.request("POST", "/cases/link", {"link": link}) for link in links]
        refs = [it["ref"] for it in (await tab.request("GET", "/home"))["cases"] if it["mine"]]
        return answers, [await tab.request("GET", f"/cases/{ref}") for ref in refs]

    return asyncio.run(run())


def test_a_link_of_either_format_is_kept_once_with_its_house_rules_even_if_mail_has_wrapped_it():
    answers, (kept,) = open_links(FORMAT_1, f" {FORMAT_1[:99]}\r\n{FORMAT_1[99:]} ", FORMAT_2)
    assert answers == [{"ref": kept["ref"]}] * 3
    assert (kept["case"]["title"], kept["house_rules"]["head_start"]) == ("Zoë's Case", 2)


def test_a_link_opens_even_if_mail_has_escaped_it():
    links = FORMAT_2.replace("=", "%3D"), FORMAT_2.replace("=", "%3d").replace(".", ".%0A")
    answers, (kept,) = open_links(*links)
    assert answers == [{"ref": kept["ref"]}] * 2


def test_a_link_has_no_long_run_of_base64_and_makes_no_copy_of_a_built_in_case():
    async def link():
        return (await Tab(FlakyDisk()).request("GET", "/cases/toy/link"))["fragment"]

    fragment = asyncio.run(link())
    assert max(map(len, re.findall(r"[\w+/=-]+", fragment))) < 150 < len(fragment)
    assert open_links(fragment) == ([{"ref": "toy"}], [])


@pytest.mark.parametrize(
    "link",
    [
        FORMAT_1[:-9],
        "https://example.org/",
        "#case=é",
        f"#case={urlsafe_b64encode(zlib.compress(b' ' * 2**21)).decode()}",
    ],
    ids=["cut short", "no case", "not base64", "too large"],
)
def test_a_bad_link_says_so(link):
    (answer,), kept = open_links(link)
    assert (answer["error"], kept) == ("bad-link", [])
