"""A real Chromium, and a `Device`: one browser profile, used as a player would use it."""

import json
import os
import random
import shutil
import time
from functools import partial
from hashlib import sha256

from playwright.sync_api import Error

from tests.support.longer import LONGER, longer_catalogue
from tests.support.site import PATH

SIZES = {
    "phone": (390, 664),
    "phone-sideways": (844, 390),
    "phone-750x342": (750, 342),
    "phone-734x343": (734, 343),
    "phone-802x293": (802, 293),
    "phone-375x553": (375, 553),
    "phone-360x560": (360, 560),
    "tablet": (768, 1024),
    "tablet-sideways": (1024, 768),
    "laptop": (1440, 900),
}
HOME_NAME = "family.local"
"""A name for loopback that the browser does not treat as secure, like a home network's."""
PATIENCE = int(os.getenv("PATIENCE", "60"))
_BRISK = {"speed": "fast", "story": False, "finish": False, "think": 0, "moveOn": False}

_ONLY_LOOPBACK = "MAP * ~NOTFOUND, EXCLUDE 127.0.0.*, EXCLUDE localhost, EXCLUDE ::1"
"""Every other address is blocked, so that no test can reach a public relay."""

_GLOW, _CHOICES = "[data-next]", "[data-choice]"
# A middle point of each such thing, and whether a finger there would touch it.
_POINTS = """(selector) => [...document.querySelectorAll(selector)].map((it) => {
  const box = it.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  return {key: it.dataset.key, x, y, touchable: it.contains(document.elementFromPoint(x, y))};
})"""
# A seeded server goes by the token of the table's host. The site is handed the seed itself.
_SEEDING = """try {
  localStorage["cluejr.device"] ??= localStorage["cluejr.test-seed"] = JSON.stringify(%s);
} catch {}"""
_SAVED = f"""window.keyOf = (name) =>
  location.pathname.startsWith("{PATH}") ? `${{name}}@{PATH}` : name"""
# What passes between the site's page and its worker, as if it were a socket's frames.
_OVERHEARING = """window.Worker = class extends Worker {
  constructor(...all) {
    super(...all);
    this.addEventListener("message", ({data}) => data[0] === "message" && overheard(true, data[2]));
  }
  postMessage(data) {
    if (data[0] === "message") overheard(false, data[2]);
    super.postMessage(data);
  }
}"""
# Most tests have no time to listen, so their pages find that nothing has been recorded.
_NO_CLIPS = """window.fetch = ((fetch) => async (address, ...rest) =>
  `${address}`.endsWith("/voice.json") ? new Response("[]") : fetch(address, ...rest)
)(window.fetch)"""
# Styling the drawings' shapes is most of a page's work, and few tests look at them.
_NO_SHAPES = """DOMParser = class extends DOMParser {
  parseFromString(text, type) {
    const named = text.match(/<(symbol|pattern) [^>]*/g).map((tag) => `${tag}/>`).join("");
    return super.parseFromString(`<svg xmlns="http://www.w3.org/2000/svg">${named}</svg>`, type);
  }
}"""
MAIN = '(await import(document.querySelector("[type=module]").src))'
"""In a script, what the page's own `main` exports."""
_SAY = f"async (key) => {MAIN}.say(key)"
_REQUEST = f"""async ([method, path, body]) => {{
  const content = body ? JSON.stringify(body) : undefined;
  const response = await {MAIN}.backend.request(method, `/api${{path}}`, content);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}}"""
# Tab ends the page's wait for the second half of a double tap, which saves the tests that wait.
_MEAN_IT = 'dispatchEvent(new KeyboardEvent("keydown", {key: "Tab"}))'
_BOARD_SCROLLS = """() => [...document.querySelectorAll(".board-frame")].some(
  (it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1)"""


def launch(playwright, *flags):
    return playwright.chromium.launch(**_chromium(*flags))


def _chromium(*flags):
    """The Chromium on PATH, or else Playwright's own."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return {
        "executable_path": next(filter(None, map(shutil.which, names)), None),
        "args": [
            f"--host-resolver-rules=MAP {HOME_NAME} 127.0.0.1, {_ONLY_LOOPBACK}",
            "--no-proxy-server",
            "--disable-audio-output",
            *flags,
        ],
    }


class Profile:
    """In place of a browser, for one `Device` whose storage is on disk and outlasts it."""

    def __init__(self, playwright, folder):
        self._launch = partial(playwright.chromium.launch_persistent_context, folder, **_chromium())

    def new_context(self, **options):
        self.context = self._launch(**options)
        self.browser = self.context.browser
        return self.context


class Device:
    def __init__(
        self,
        browser,
        size="tablet-sideways",
        *,
        motion=False,
        scale=1,
        seed=None,
        locale="en-US",
        clips=False,
        shapes=True,
        **settings,
    ):
        """`settings` are the page's own; unless told, all that takes time is fast or off.

        With the same `seed`, the tables that it makes get the same deals and dice.
        Without `shapes`, each drawing from a sheet has its name and its size, and is blank.
        """
        width, height = SIZES[size]
        self.context = browser.new_context(
            viewport={"width": width, "height": height},
            device_scale_factor=scale,
            has_touch=True,
            locale="en-US" if locale == LONGER else locale,
            reduced_motion="no-preference" if motion else "reduce",
        )
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.add_init_script(_SAVED)
        self.start_with("cluejr.settings", json.dumps({**_BRISK, **settings}))
        self.context.expose_function("overheard", self._overhear)
        self.context.add_init_script(_OVERHEARING)
        if locale == LONGER:
            self.context.route("**/text/en.json", lambda it: it.fulfill(json=longer_catalogue()))
        if not clips:
            self.context.add_init_script(_NO_CLIPS)
        if not shapes:
            self.context.add_init_script(_NO_SHAPES)
        if seed is not None:
            self.context.add_init_script(
                _SEEDING % json.dumps(sha256(str(seed).encode()).hexdigest())
            )
        self.random = random.Random(seed or 0)
        self.hurries = True
        """Whether following the glow cuts short the wait for a double tap."""
        self.errors, self.requests, self.heard, self.sent = [], [], [], []
        self.page = self.new_tab()

    def start_with(self, name, text):
        """Its pages find `text` stored under `name`, until they store something else there."""
        # The script also runs on about:blank, which has no storage.
        self.context.add_init_script(
            f"try {{ localStorage[keyOf({json.dumps(name)})] ??= {json.dumps(text)} }} catch {{}}"
        )

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda it: it.type == "error" and self.errors.append(it.text))
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("websocket", self._listen)
        return page

    def _listen(self, socket):
        socket.on("framereceived", lambda frame: self.heard.append(json.loads(frame)))
        socket.on("framesent", lambda frame: self.sent.append(json.loads(frame)))

    def _overhear(self, inward, text):
        (self.heard if inward else self.sent).append(json.loads(text))

    @property
    def table(self):
        """The latest that the server has said."""
        return next(message for message in reversed(self.heard) if message["type"] == "table")

    @property
    def screen(self):
        return self.page.evaluate('document.querySelector("[data-screen]")?.dataset.screen')

    @property
    def caption(self):
        return self.page.locator(".bubble p").last.inner_text()

    def resize(self, size):
        width, height = SIZES[size]
        self.page.set_viewport_size({"width": width, "height": height})

    def open(self, url, screen=None):
        if PATH in url:  # where only the `#` differs, the page would not be loaded anew
            self.page.goto("about:blank")
        self.page.goto(url)
        self.wait_for_screen(screen)
        return self

    def api(self, method, path, body=None):
        """A request as the page makes it, to whichever host it has."""
        return self.page.evaluate(_REQUEST, [method, path, body])

    def wait_for_screen(self, screen=None):
        named = (
            f'[data-screen="{screen}"]' if screen else '[data-screen]:not([data-screen="waiting"])'
        )
        self.page.wait_for_selector(named)

    def control(self, key):
        """The control with this key, in the top dialog if there is one."""
        dialogs = self.page.locator("dialog[open]")
        within = dialogs.last if dialogs.count() else self.page
        return within.locator(f'[data-key="{key}"]:visible')

    def tap(self, *keys):
        """Taps each in turn, and means it: none is taken for half of a double tap."""
        for key in keys:
            self.until(lambda key=key: self.control(key).count(), f"a control called {key}")
            self.page.evaluate(_MEAN_IT)
            self.control(key).tap()

    def play(self, ref, way="computer"):
        """From the first page: a cover, and then `computer`, `quick` or `together`."""
        self.tap(f"case {ref}", f"quick {ref}" if way == "quick" else way)
        return self

    def through_the_door(self):
        """From the first page to the grown-ups', as someone who can read."""
        self.tap("grown-ups")
        self.page.wait_for_selector('.password, [data-screen="grown-ups"]')
        if self.screen == "home":
            self.open_the_door()
        self.wait_for_screen("grown-ups")
        return self

    def open_the_door(self):
        words = self.page.locator(".password").inner_text().split(", ")
        digits = {self.say(f"word.{digit}"): digit for digit in range(1, 10)}
        self.tap(*(f"digit {digits[word]}" for word in words))
        return self

    def say(self, key):
        """A line with no gaps, in the page's language."""
        return self.page.evaluate(_SAY, key)

    def glowing(self):
        return [it["key"] for it in self.page.evaluate(_POINTS, _GLOW)]

    def choices(self):
        """The answers that she may still give, while a question is open and nothing glows."""
        return [it["key"] for it in self.page.evaluate(_POINTS, _CHOICES)]

    def until(self, condition, what="it"):
        began = time.monotonic()
        while not (result := condition()):
            self._wait_on(began, f"Waited in vain for {what}")
        return result

    def _wait_on(self, began, complaint):
        """Each look costs as much as a tap, so a long wait has fewer of them."""
        waited = time.monotonic() - began
        assert waited < PATIENCE, f"{complaint}; errors: {self.errors}"
        self.page.wait_for_timeout(min(20 + waited * 200, 120))

    def tap_glow(self, unless=()):
        """Touches one glowing thing at random, unless a glowing key starts with one of `unless`.

        A question is not waited out: any of its choices will do.
        """
        try:
            look = f"({_MEAN_IT}, {_POINTS})" if self.hurries else _POINTS
            glowing = self.page.evaluate(look, f"{_GLOW}, {_CHOICES}")
        except Error:  # between two pages
            return False
        if not glowing or any(it["key"].startswith(unless) for it in glowing):
            return False
        it = self.random.choice(glowing)
        if it["touchable"]:
            self.page.touchscreen.tap(it["x"], it["y"])
        else:
            # Only the first page, and a board too large for the screen, may need scrolling.
            scrolls = self.screen == "home" or self.page.evaluate(_BOARD_SCROLLS)
            assert scrolls, f"{it['key']} glows, but a finger cannot reach it"
            self.control(it["key"]).tap()
        return True

    def follow_glow(self, until=None, *, others=(), unless=()):
        """Taps what glows, here and on `others`, until `until()` or else until every result.

        While it waits it taps the wallpaper, which skips ahead.
        """
        devices = [self, *others]
        last_tap = time.monotonic()
        while not (until and until()):
            playing = [device for device in devices if device.screen != "result"]
            if not playing:
                assert not until or until(), "The game ended first"
                return
            # A result may come between the look at the screen and the look for a glow.
            if [it for it in playing if it.tap_glow((*unless, "again", "more-mysteries"))]:
                last_tap = time.monotonic()
                continue
            for device in playing:
                device.page.evaluate('document.querySelector("[data-screen=play]")?.click()')
            self._wait_on(last_tap, "Nothing glows")

    def follow_glow_to(self, *keys, others=()):
        """Plays on until a key that starts with one of `keys` is on offer, and does not tap it."""

        def glows():
            on_offer = self.page.evaluate(_POINTS, f"{_GLOW}, {_CHOICES}")
            return any(it["key"].startswith(keys) for it in on_offer)

        self.follow_glow(glows, others=others, unless=keys)

    def skip_to_glow(self):
        """Waits, skipping ahead, until something glows."""
        self.follow_glow_to("")
