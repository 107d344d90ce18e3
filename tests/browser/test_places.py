"""A place's drawings are fetched only when they are wanted."""

import pytest

from tests.support.playing import new_game

pytestmark = pytest.mark.server_only
_MISSING = """() => [...document.querySelectorAll("use")].map((it) => it.href.baseVal)
  .filter((href) => !document.getElementById(href.slice(1)))"""


def places_fetched(device):
    return [it for it in ("volcano", "ship") if any(f"/{it}.svg" in url for url in device.requests)]


@pytest.mark.with_shapes
def test_a_place_comes_with_its_game_or_its_paper_and_not_with_the_first_page(device, server):
    child = device().open(server.url, "home")
    assert places_fetched(child) == []
    new_game(child, server.url, "ship")
    child.page.wait_for_selector('.board use[href="#ship-board"]', state="attached")
    assert places_fetched(child) == ["ship"]
    assert child.page.locator(".board .door").count() == 0
    assert child.page.evaluate(_MISSING) == []

    # Paper cannot wait for a drawing.
    child.open(f"{server.url}/paper/volcano", "paper")
    assert child.page.locator('#paper-board use[href="#volcano-board"]').count() == 1
