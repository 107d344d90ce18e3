"""Touches as small hands make them. Each carries its own time, however slow this machine is."""

import time


class Hands:
    def __init__(self, device):
        self._page = device.page
        self._browser = device.context.new_cdp_session(device.page)

    def tap(self, x, y, *, slide=(0, 0), resting=None, at=None, held=0.08):
        """Gives the time at which the finger lifted. `resting`: where the other hand lies."""
        # Not dated back, or it could fall within the tap before, and be taken for half of a double.
        down = at or time.time()
        self._page.wait_for_timeout(max(0, down + 0.03 - time.time()) * 1000)
        other = [{"x": resting[0], "y": resting[1], "id": 1}] if resting else []
        finger = {"x": x, "y": y, "id": 0}
        if other:
            self._send("touchStart", other, down - 0.5)
        self._send("touchStart", [*other, finger], down)
        for step in (1, 2, 3) if any(slide) else ():
            finger = {"x": x + slide[0] * step / 3, "y": y + slide[1] * step / 3, "id": 0}
            self._send("touchMove", [*other, finger], down + 0.01 * step)
        self._page.wait_for_timeout(max(0, down + held - time.time()) * 1000)
        self._send("touchEnd", [finger] if other else [], down + held)
        if other:
            self._send("touchEnd", [], down + held + 0.01)
        return down + held

    def tap_twice(self, x, y, *, off=(0, 0), apart=0.7, between=lambda: None):
        """`apart` is from the first finger's lifting to the second's landing."""
        lifted = self.tap(x, y)
        between()
        self._page.wait_for_timeout(max(0, lifted + apart - time.time()) * 1000)
        self.tap(x + off[0], y + off[1], at=lifted + apart)

    def scribble(self, x, y, *, across):
        """To and fro three times, about a point."""
        down = time.time() - 0.5
        self._send("touchStart", [{"x": x, "y": y, "id": 0}], down)
        for step in range(1, 7):
            finger = {"x": x + across / 2 * (-1) ** step, "y": y + 2 * step - 6, "id": 0}
            self._send("touchMove", [finger], down + 0.06 * step)
        self._send("touchEnd", [], down + 0.4)

    def _send(self, kind, points, when):
        event = {"type": kind, "touchPoints": points, "timestamp": when}
        self._browser.send("Input.dispatchTouchEvent", event)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
