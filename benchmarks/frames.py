"""How many frames of a turn take over 50 ms, with Chromium's CPU slowed four times.

    python -m benchmarks.frames

A child follows the glow against the computer, on a tablet, with every animation; then she taps
every toy. Needs the extra `dev` and a quiet machine, and takes about two minutes.
The exit status is 1 if one frame in 100 or more is that slow.
"""

import sys
import tempfile
from pathlib import Path
from statistics import quantiles

from playwright.sync_api import sync_playwright

from tests.support.browser import Device, launch
from tests.support.playing import new_game
from tests.support.server import ServerProcess

TURNS = 8
SLOWDOWN = 4
SLOW_MS = 50
# A child takes her time, and the search for the glow must not be what is measured.
PAUSE_MS = 700
_MIDDLES = """(toys) => toys.map((it) => it.getBoundingClientRect())
  .map(({x, y, width, height}) => [x + width / 2, y + height / 2])"""
_TIME_FRAMES = """() => {
  window.frameTimes = [];
  let last;
  requestAnimationFrame(function note(now) {
    if (last) frameTimes.push(now - last);
    last = now;
    requestAnimationFrame(note);
  });
}"""


def take_turns(child):
    while child.table["game"]["turn"] <= TURNS and child.screen == "play":
        child.tap_glow()
        child.page.wait_for_timeout(PAUSE_MS)


def tap_toys(child):
    for x, y in child.page.locator("[data-toy]").evaluate_all(_MIDDLES):
        child.page.touchscreen.tap(x, y)
        child.page.wait_for_timeout(PAUSE_MS)


def frame_times(browser, url, case, play):
    child = Device(browser, motion=True, seed=case, speed="walk")
    new_game(child, url, case).follow_glow_to("roll")
    child.page.wait_for_selector("[data-toy]")
    chromium = child.context.new_cdp_session(child.page)
    chromium.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    child.page.evaluate(_TIME_FRAMES)
    play(child)
    times = child.page.evaluate("frameTimes")
    child.context.close()
    return times


def main():
    met = True
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder), seeded=True) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for case, play in (("cake", take_turns), ("toy", take_turns), ("cake", tap_toys)):
            times = frame_times(browser, server.url, case, play)
            slow = sum(time > SLOW_MS for time in times)
            met &= slow < len(times) / 100
            print(
                f"{case}, {play.__name__}: {slow} of {len(times)} frames over {SLOW_MS} ms"
                f" ({slow / len(times):.1%}; under 1%),"
                f" 99th percentile {quantiles(times, n=100)[-1]:.0f} ms"
            )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
