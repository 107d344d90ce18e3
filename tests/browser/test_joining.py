"""Joining by a short code, and by a pasted link."""

import pytest
from playwright.sync_api import expect

from tests.support.audit import faults
from tests.support.playing import PERSON, ROOKIE, set_table, start
from tests.support.server import ServerThread

pytestmark = pytest.mark.server_only
PUBLIC = "https://family.example"


def enter(device, url, text):
    device.open(f"{url}/join", "join").page.locator("#code").fill(text)
    device.tap("join")


def number_on(device):
    return device.page.locator(".newcomer-number").inner_text()


def test_a_newcomer_is_asked_about_in_the_lobby_and_in_a_game_and_a_link_needs_no_asking(device):
    with ServerThread("sqlite://", public_url=PUBLIC) as server:
        host, aunt = device(), device("phone")
        code = set_table(host, server.url, "toy", [PERSON, ROOKIE])
        host.tap("invite")
        short_code = host.page.locator(".short-code").inner_text()
        link = host.page.locator("[data-link]").get_attribute("data-link")
        assert (link, faults(host, may_scroll=True)) == (f"{PUBLIC}/t/{code}", [])

        enter(aunt, server.url, "kkk kkk")
        expect(aunt.page.locator(".problem")).to_contain_text("does not work")
        enter(aunt, server.url, f" {short_code.lower()}")
        assert number_on(aunt) == number_on(host)
        assert faults(aunt) == faults(host, may_scroll=True) == []
        host.tap("keep-out")
        aunt.control("ask-again").wait_for()
        host.tap("close")

        start(host).skip_to_glow()
        aunt.tap("ask-again")
        assert number_on(aunt) == number_on(host)
        assert (host.glowing(), aunt.heard) == ([], [])
        host.tap("let-in")
        aunt.wait_for_screen("play")
        host.skip_to_glow()

        enter(grandpa := device(), server.url, f"Come and play: {link}")
        grandpa.wait_for_screen("play")
        for each in (host, aunt, grandpa):
            each.page.goto("about:blank")
    aunt.errors[:] = [it for it in aunt.errors if "404" not in it and "403" not in it]
