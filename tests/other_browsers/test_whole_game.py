"""A whole game, by mouse, in the two engines that Playwright cannot drive here."""

import os
import time
from pathlib import Path

import pytest
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import presence_of_element_located
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.other_browsers import firefox, webkit
from tests.support.server import ServerProcess
from tests.support.site import StaticHost

PATIENCE = 120
_WATCH = """
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(`${event.reason}`));
"""
_LOOK = """
const screen = document.querySelector("[data-screen]");
const glowing = [...document.querySelectorAll("[data-next], [data-choice]")];
if (!glowing.length && screen?.dataset.screen === "play") screen.click();  // skips ahead
const card = document.querySelector("dialog[open]") ? "-dialog" : "";
return [`${screen?.dataset.screen}${card}`, glowing[arguments[0] % glowing.length] ?? null];
"""


def follow_glow(driver, until, name):
    """With `SCREENSHOTS=folder`, it keeps a picture of each kind of screen."""
    last_tap, taps, seen = time.monotonic(), 0, {}
    while True:
        screen, glowing = driver.execute_script(_LOOK, taps)
        if glowing or screen == until:
            seen[screen] = seen.get(screen, 0) + 1
            if (folder := os.getenv("SCREENSHOTS")) and seen[screen] in (1, 4):
                time.sleep(4)
                driver.save_screenshot(Path(folder, f"{name}-{screen}-{seen[screen]}.png"))
        if screen == until:
            return
        assert time.monotonic() - last_tap < PATIENCE, f"Stuck at {screen}"
        try:
            if glowing:
                glowing.click()
                last_tap, taps = time.monotonic(), taps + 1
        except WebDriverException:  # it was redrawn, or covered, in the meantime
            pass
        time.sleep(0.05)


@pytest.mark.parametrize("host", ["server", "site"])
@pytest.mark.parametrize("browser", [firefox, webkit])
def test_what_glows_finishes_a_game_across_a_reload(browser, host, built_site, tmp_path):
    running = ServerProcess(tmp_path) if host == "server" else StaticHost(built_site)
    name = f"{browser.__name__}-{host}"
    with running, browser(tmp_path) as driver:
        driver.get(running.url)
        driver.execute_script(_WATCH)
        # The question's glow shows that a tap on it will not be taken for half of a double tap.
        for control in ('[data-key="case cake"]', '[data-next] ~ [data-key="quick cake"]'):
            found = presence_of_element_located((By.CSS_SELECTOR, control))
            WebDriverWait(driver, PATIENCE).until(found).click()
        follow_glow(driver, "play-dialog", name)
        assert driver.execute_script("return errors") == []
        if host == "site":  # the rest is played with no network
            give_up = time.monotonic() + PATIENCE
            while not driver.execute_script("return !!navigator.serviceWorker.controller"):
                assert time.monotonic() < give_up
                time.sleep(0.2)
            running.stop()
        # Not `refresh`, which in Firefox is a hard reload and goes round the service worker.
        for address in ("about:blank", driver.current_url):
            driver.get(address)
        driver.execute_script(_WATCH)
        follow_glow(driver, "result", name)
        assert driver.execute_script("return errors") == []
