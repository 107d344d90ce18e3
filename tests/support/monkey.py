"""A seeded monkey: it follows the glow clumsily, and mashes, reloads and rotates on the way.

After every step it checks that the screen fits and that there is a way on, and after a reload that
the table looks as it did. At the end it checks that every look under a piece had its card.
"""

import math
import time

from tests.support.audit import misfits
from tests.support.browser import PATIENCE
from tests.support.hands import Hands
from tests.support.playing import cards_shown

MOST_STEPS = 1500
WEIGHTS = {"tidy": 30, "slide": 12, "rest": 8, "twice": 12, "mash": 28, "reload": 4, "rotate": 6}

# What glows; or else the way back from a dialog, which a hand must point at or the mouse offer.
_WAYS_ON = """() => {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1);
  const glowing = [...document.querySelectorAll("[data-next]")];
  // After a bedtime game nothing glows.
  const again = document.querySelector('[data-screen="result"] [data-key="again"]');
  if (again && !top && !glowing.length) glowing.push(again);
  const back = top?.querySelector(top.matches(".card")
    ? '[data-card="accuse"] [data-key="back"], [data-card="notepad"] [data-key="done"]'
    : "[data-way-back]:has(.hand)");
  return (glowing.length ? glowing : back ? [back] : []).map((it) => {
    const box = it.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    return {key: it.dataset.key, x, y, touchable: it.contains(document.elementFromPoint(x, y))};
  });
}"""
# A control to mash, or a bare spot. A wild guess or a yes would end the game before it was whole,
# and a language reloads the page at a moment of its own.
_SPOT = """([pick, across, down]) => {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const controls = [...top.querySelectorAll("button")].filter((it) => it.offsetWidth);
  const box = controls[Math.floor(pick * 1.3 * controls.length)]?.getBoundingClientRect()
    ?? new DOMRect(0, 0, innerWidth, innerHeight);
  const [x, y] = [box.x + across * box.width, box.y + down * box.height];
  const near = (it) => {
    const {left, right, top, bottom} = it.getBoundingClientRect();
    return x > left - 24 && x < right + 24 && y > top - 24 && y < bottom + 24;
  };
  const final = /^(confirm|yes|show-answer|again|lobby|record|language:.*)$/;
  const risky = controls.some((it) => final.test(it.dataset.key) && near(it));
  return risky || y >= innerHeight || y < 0 ? null : [x, y];
}"""
# What the play screen shows of the table. Behind a card it may be waiting to catch up.
_TABLE = """() => !document.querySelector("dialog") && [...document.querySelectorAll(
  "[data-screen=play] :is(.piece, .player, .note, .status, .actions button)"
)].map((it) => [it.ariaLabel ?? it.textContent, it.ariaCurrent, it.disabled].join())"""


class Monkey:
    def __init__(self, device):
        self.device, self.page, self.random = device, device.page, device.random
        self.hands = Hands(device)
        self.done = []

    def play(self):
        """From the start of a game to its result."""
        shown, url = cards_shown(self.device), self.page.url
        while [way["key"] for way in self._ways_on()] != ["again"]:
            assert len(self.done) < MOST_STEPS, f"The game does not end: {self.done[-20:]}"
            assert self.page.url == url, f"She has left the game: {self.done[-20:]}"
            self._check()
            [step] = self.random.choices(list(WEIGHTS), list(WEIGHTS.values()))
            self._take(step)
        self._check()
        lost = self._looks() - {tuple(card) for card in shown()}
        assert not lost, f"These cards were never shown: {lost}"
        assert self.device.table["round"] == 1

    def _take(self, step):
        way = self.random.choice(self._ways_on())
        self.done.append((step, way["key"]))
        x, y, size = way["x"], way["y"], self.page.viewport_size
        angle = self.random.random() * math.tau

        def towards(px):
            """That far in some direction, but not off the glass."""
            dx, dy = px * math.cos(angle), px * math.sin(angle)
            return (
                min(max(dx, 1 - x), size["width"] - 1 - x),
                min(max(dy, 1 - y), size["height"] - 1 - y),
            )

        if step == "reload":
            self._reload()
        elif step == "rotate":
            self._rotate(size)
        elif step == "mash":
            if spot := self.page.evaluate(_SPOT, [self.random.random() for _ in range(3)]):
                self.hands.tap(*spot)
        elif way["key"] == "again":
            return
        elif step == "twice":
            apart = self.random.uniform(0.1, 0.7)
            self.hands.tap_twice(x, y, off=towards(self.random.uniform(0, 40)), apart=apart)
        else:
            slide = towards(30) if step == "slide" else (0, 0)
            self.hands.tap(x, y, slide=slide, resting=(1, 1) if step == "rest" else None)

    def _reload(self):
        """A table that comes back different was stale, or held something only in its nodes."""
        before = self.page.evaluate(_TABLE)
        self.page.reload()
        self._ways_on()
        after = self.page.evaluate(_TABLE)
        assert not (before and after) or before == after, f"{before} came back as {after}"

    def _rotate(self, size):
        """There and back, by way of a phone's other shape: its bars do not turn with it."""
        turned = {"width": size["height"], "height": size["width"]}
        if min(size.values()) < 600:
            turned = (
                {"width": 375, "height": 553}
                if size["width"] > 600
                else {"width": 750, "height": 342}
            )
        self.page.set_viewport_size(turned)
        self._check()
        self.page.set_viewport_size(size)

    def _ways_on(self):
        """Waits for one, and hurries the computer's turns and the card's pages meanwhile."""
        began = time.monotonic()
        while not (ways := self.page.evaluate(_WAYS_ON)):
            waited = time.monotonic() - began
            assert waited < PATIENCE, f"She is stuck after {self.done[-20:]}: {self.device.errors}"
            self.page.evaluate('document.querySelector("[data-screen=play]")?.click()')
            self.page.wait_for_timeout(30)
        return ways

    def _check(self):
        found = [f"{way['key']} is out of reach" for way in self._ways_on() if not way["touchable"]]
        found += misfits(self.device, may_scroll=self.page.locator(".panel").count() > 0)
        found += self.device.errors
        assert not found, f"{found} at {self.page.viewport_size}, after {self.done[-20:]}"

    def _looks(self):
        return {
            (look["seat"], "wrong" if look["kind"] == "wrong" else look["piece"])
            for message in self.device.heard
            for part in ("game", "finishing")
            for look in (message.get(part) or {}).get("looks", ())
            if message["seats"][look["seat"]]["played_here"]
        }
