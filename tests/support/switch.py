"""A child with one switch. The page's clock moves only while she waits, so she is never late."""

from itertools import cycle

_LIT = """() => {
  const it = document.querySelector("[data-scanned]");
  return it && {key: it.dataset.key, matters: it.matches("[data-next], [data-choice]")};
}"""
_START = 1_800_000_000
_STEP_MS = 2000


class Switch:
    """Make it before opening a page. Its presses are Space, Enter and a touch, in turn."""

    def __init__(self, device):
        self._device, page = device, device.page
        page.clock.install(time=_START)
        page.clock.pause_at(_START + 60)
        self._ways = cycle(
            [
                lambda: page.keyboard.press("Space"),
                lambda: page.keyboard.press("Enter"),
                lambda: page.touchscreen.tap(40, 40),  # most screens have their Home button here
            ]
        )

    @property
    def highlighted(self):
        lit = self._device.page.evaluate(_LIT)
        return lit and lit["key"]

    def press(self):
        next(self._ways)()

    def wait_until(self, condition, what="it"):
        self._device.until(
            lambda: condition() or self._device.page.clock.fast_forward(_STEP_MS), what
        )

    def take(self, *keys):
        """Presses as each is highlighted."""
        for key in keys:
            self.wait_until(lambda key=key: self.highlighted == key, f"the highlight on {key}")
            self.press()

    def play_until(self, condition):
        """Takes whatever glows or is a choice, as it is highlighted."""

        def matters():
            lit = self._device.page.evaluate(_LIT)
            return lit and lit["matters"]

        while not condition():
            self.wait_until(lambda: condition() or matters(), "a choice")
            if not condition():
                self.press()
