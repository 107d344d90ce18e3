"""The server's page over a thin, unreliable line, such as a tunnel."""

import re

import pytest

from cluejr.server.arrivals import LOADING_REQUESTS
from tests.support.device import gather
from tests.support.playing import accuse_at_once

pytestmark = pytest.mark.server_only
_FETCHED = """() => performance.getEntriesByType("resource")
  .filter((it) => it.transferSize).map((it) => it.name)"""


def test_the_first_page_is_a_few_files_and_a_second_visit_asks_for_none_of_them(server, device):
    grandma = device().open(server.url, "home")
    assert len(grandma.requests) <= 20, grandma.requests
    assert [url for url in grandma.page.evaluate(_FETCHED) if url.endswith("/main.js")]
    grandma.page.goto("about:blank")
    grandma.open(server.url, "home")
    again = grandma.page.evaluate(_FETCHED)
    assert [url for url in again if url.endswith((".js", ".css", ".json")) or "/art/" in url] == []


def test_on_its_way_into_a_game_a_tablet_has_few_requests_open_at_once(server, device):
    (host,) = gather(server.url, bots=["rookie"])
    tablet, held, waves = device(story=True), [], []
    tablet.context.add_init_script(f"localStorage['cluejr.device'] = '\"{host.token}\"'")
    tablet.page.route("**/client/**", lambda route: held.append(route))
    tablet.page.goto(f"{server.url}/t/{host.code}", wait_until="commit")

    def answer_a_wave():
        tablet.page.wait_for_timeout(300)
        waves.append(len(held))
        for _ in range(waves[-1]):
            held.pop().continue_()
        return not waves[-1] and tablet.glowing()

    tablet.until(answer_a_wave, "the game")
    host.close()
    assert 5 < max(waves) <= LOADING_REQUESTS, waves


def test_whichever_file_is_refused_the_page_comes_up_whole(server, device):
    grandma = device()
    files = [
        "main.js",
        "main.css",
        "text/en.json",
        "art/guide.svg",
        r"join-.*\.css",
        r"join-.*\.js",
    ]
    refused, loads = set(), []

    def answer(route):
        # One in each load, or the reload for one would hide that another went unnoticed.
        load = len(loads) - 1
        if load < len(files) and re.search(files[load], route.request.url):
            refused.add(load)
            route.fulfill(status=429, body="Too many requests")
        else:
            route.continue_()

    grandma.page.on("request", lambda it: it.is_navigation_request() and loads.append(len(refused)))
    grandma.page.route("**/client/**", answer)
    grandma.open(f"{server.url}/join", "join")
    assert len(refused) == len(files)
    assert loads == [0, 1, 2, 3, 4, 5, 6]
    assert all("Failed to load" in error or "Refused to apply" in error for error in grandma.errors)
    grandma.errors.clear()


def test_a_game_starts_without_the_lobby_or_the_result_and_outlasts_their_refusal(server, device):
    child = device()
    child.page.route("**/result-*.js", lambda it: it.fulfill(status=429, body="Too many requests"))
    child.open(server.url).play("toy").follow_glow_to("roll")
    assert [url for url in child.requests if re.search("/(lobby|result|ending)-", url)] == []
    accuse_at_once(child)
    child.follow_glow(lambda: child.screen == "trouble")
    child.page.route(f"{server.url}/", lambda it: it.abort(), times=1)  # it is still out of reach
    child.page.unroute("**/result-*.js")
    child.wait_for_screen("result")
    assert all("Failed to load" in error for error in child.errors)
    child.errors.clear()
