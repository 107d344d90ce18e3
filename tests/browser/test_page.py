"""What the page is made of: its weight, its words and what it stores."""

import json
import re
from pathlib import Path
from urllib.parse import urljoin

import pytest

from cluejr.text import catalogue
from tests.support.device import Device as Client
from tests.support.device import http
from tests.support.playing import ROOKIE, new_game, peek
from tests.support.web import page_source

SOURCE = page_source()
STORAGE_SAMPLE = Path(__file__).parents[1] / "samples" / "browser-storage-1.json"


@pytest.mark.server_only
def test_the_first_load_and_a_first_game_take_under_300_kb(device, server):
    child = device().open(server.url)
    child.play("cake")
    child.follow_glow_to("roll")
    sizes = child.page.evaluate("performance.getEntries().map((it) => it.transferSize ?? 0)")
    assert 100_000 < sum(sizes) < 300_000


def test_every_sentence_that_the_page_names_is_in_the_catalogue():
    named = set(re.findall(r'"((?:page|guide|teach|how|word)\.[\w-]+)"', SOURCE))
    assert len(named) > 100
    assert named - catalogue().keys() == set()


@pytest.mark.with_shapes
def test_only_the_drawings_on_show_are_laid_out(device, server):
    """With the sheets of art displayed there were 15,000 boxes, styled again for every dialog."""
    child = new_game(device(), server.url)
    browser = child.context.new_cdp_session(child.page)
    browser.send("Performance.enable")
    browser.send("HeapProfiler.collectGarbage")
    metrics = {it["name"]: it["value"] for it in browser.send("Performance.getMetrics")["metrics"]}
    assert 500 < metrics["LayoutObjects"] < 5000


def test_the_page_never_turns_text_into_markup():
    assert not re.search(
        r"\.(innerHTML|outerHTML|insertAdjacentHTML)|dangerouslySetInnerHTML|document\.write",
        SOURCE,
    )


def test_a_name_is_only_ever_text(device, server):
    child = new_game(device(), server.url, "toy", [{"name": "<img src=x> {name}"}, {}])
    child.follow_glow_to("roll")
    assert "<img src=x> {name}" in child.caption
    assert child.page.locator("img").count() == 0


@pytest.mark.both_hosts
def test_there_is_a_home_screen_icon(device, server):
    page = device().open(server.url).page
    address = page.locator("link[rel=manifest]").evaluate("(link) => link.href")
    manifest = http.get(address).json()
    apple = page.locator("link[rel=apple-touch-icon]").evaluate("(link) => link.href")
    for icon in [apple, *(urljoin(address, icon["src"]) for icon in manifest["icons"])]:
        assert http.get(icon).content.startswith(b"\x89PNG")
    assert urljoin(address, manifest["start_url"]) == page.url.removesuffix("#")


@pytest.mark.server_only
def test_browser_storage_of_format_1_still_opens(device, server):
    stored = json.loads(STORAGE_SAMPLE.read_text(encoding="utf-8"))
    earlier = Client(server.url, token=json.loads(stored["cluejr.device"]))
    earlier.join(earlier.make("toy", [{}, {"bot": "rookie"}])).do("start", first="scarlet")
    earlier.close()

    child = device().open(server.url)
    child.page.evaluate("(stored) => Object.assign(localStorage, stored)", stored)
    child.open(server.url).tap(f"table {earlier.code}")
    child.follow_glow_to("roll")
    child.tap("settings")
    pressed = [
        child.control(key).get_attribute("aria-pressed") for key in ("voice", "sound", "speed:slow")
    ]
    assert pressed == ["false", "true", "true"]
    assert child.table["seats"][0]["mine"]


def test_a_games_memory_of_format_1_still_opens(device, server):
    child = new_game(device(), server.url, "toy", [{"head_start": 1}, ROOKIE])
    table = peek(child, "piano").page.url
    sample = STORAGE_SAMPLE.with_name("game-memory-format-1.json").read_text(encoding="utf-8")
    child.open(server.url).page.evaluate(
        '(text) => { localStorage[keyOf("cluejr.games")] = text }',
        sample.replace("CODE", child.table["code"]),
    )
    child.open(table, "play")
    child.until(lambda: child.page.locator('.note[aria-pressed="true"]').count() == 2, "the picks")


def test_the_game_is_playable_where_storage_is_refused(device, server):
    child = device()
    child.context.add_init_script(
        'Object.defineProperty(window, "localStorage", {get() { throw new Error("refused") }})'
    )
    child.open(server.url).play("toy")
    child.follow_glow_to("roll")
    assert child.table["seats"][child.table["game"]["to_move"]]["mine"]


def test_no_rule_for_the_screen_makes_the_browser_search_the_sheets_of_art():
    """A `:has()` on an ancestor of the sheets goes through them at every change to the page."""
    sheets = list((Path(__file__).parents[2] / "web" / "src").rglob("*.css"))
    for sheet in sheets:
        on_screen = sheet.read_text(encoding="utf-8").partition("@media print")[0]
        assert not re.search(r"(:root|html|body):has\(", on_screen), sheet
    assert sheets
