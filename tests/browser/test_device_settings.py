"""What a device's own settings do to the page: colours, dark mode, text size and sleep."""

import pytest

from tests.support.audit import misfits
from tests.support.browser import SIZES
from tests.support.playing import ROOKIE, guess, new_game

_RING = """(it) => {
  const {borderTopColor, outlineColor, outlineStyle} = getComputedStyle(it, "::before");
  const greyOf = (colour) => colour.match(/\\d+/g).reduce((sum, part) => sum + +part, 0) / 3 / 255;
  return [greyOf(borderTopColor) < 0.15, greyOf(outlineColor) > 0.9, outlineStyle];
}"""
# A forced dark mode gives itself away by changing this system colour.
_CANVAS = """() => {
  const probe = document.body.appendChild(document.createElement("i"));
  probe.style.background = "canvas";
  return getComputedStyle(probe).backgroundColor;
}"""
_COUNT_WAKE_LOCKS = """window.locks = new Set();
Object.defineProperty(navigator, "wakeLock", {value: {request: async () => {
  const lock = {release: () => locks.delete(lock)};
  return locks.add(lock) && lock;
}}})"""
_HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.mark.with_shapes
def test_the_glow_needs_no_colour_and_a_forced_dark_mode_changes_nothing(device, server):
    child = new_game(device(), server.url)
    child.follow_glow_to("roll")
    child.page.emulate_media(color_scheme="dark")
    browser = child.context.new_cdp_session(child.page)
    browser.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert child.page.evaluate(_CANVAS) == "rgb(255, 255, 255)"
    child.page.evaluate('document.body.style.colorScheme = "light"')  # without our "only"
    assert child.page.evaluate(_CANVAS) != "rgb(255, 255, 255)"

    for forced in ("none", "active"):
        child.page.emulate_media(forced_colors=forced)
        assert child.control("roll").evaluate(_RING) == [True, True, "dotted"]


def test_text_follows_the_devices_size_and_a_game_still_fits(device, server):
    child = device()

    def size_of(selector):
        text = child.page.locator(selector).first
        return text.evaluate("(it) => parseFloat(getComputedStyle(it).fontSize)")

    def set_text(pixels):
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})

    browser = child.context.new_cdp_session(child.page)
    child.open(f"{server.url}/grown-ups", "grown-ups")
    usual = size_of(".button")
    set_text(32)
    assert size_of(".button") == 2 * usual

    new_game(child, server.url, "toy", [{}, *[ROOKIE] * 5])
    assert size_of("body") == 1.25 * 21
    for glows in ("roll", "done"):
        child.follow_glow_to(glows)
        for size in SIZES:
            child.resize(size)
            assert misfits(child) == [], (glows, size)


def test_the_screen_stays_on_for_as_long_as_a_game_is_in_sight(device, server):
    child = device()
    child.context.add_init_script(_COUNT_WAKE_LOCKS)

    def wait_for_locks(count):
        child.until(lambda: child.page.evaluate("locks.size") == count, f"{count} wake locks")

    new_game(child, server.url)
    wait_for_locks(1)
    child.page.evaluate(_HIDE, True)
    wait_for_locks(0)
    child.page.evaluate(_HIDE, False)
    wait_for_locks(1)
    guess(child)
    wait_for_locks(0)
