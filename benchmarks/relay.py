"""What a two-player game of Cake costs a relay, and how soon a guest's tap is answered.

Two pages in Chromium play through one relay on loopback, each by its own socket, and take what
glows. They pause between actions, so that no acknowledgement travels free with the next one.

Run from the project's folder:  .venv/bin/python -m benchmarks.relay
"""

import json
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright
from websockets.sync.client import connect

from tests.support.browser import MAIN, launch
from tests.support.guests import RelayDevice, site_with_relays
from tests.support.playing import PERSON, join, set_table, start
from tests.support.site import NO_SUCH_RELAY, PATH, build_site

MOST_EVENTS, MOST_BYTES, MOST_MS = 400, 1_000_000, 100

# The table's screen is left, and its address kept, so that this socket is the page's only one.
_PLAY = f"""async (code) => {{
  const {{ backend }} = {MAIN};
  history.pushState(null, "", backend.address("/how/cake"));
  dispatchEvent(new PopStateEvent("popstate"));
  await new Promise((resolve) => setTimeout(resolve, 1000));
  history.pushState(null, "", backend.address(`/t/${{code}}`));
  const socket = backend.connect();
  const send = (message) => socket.send(JSON.stringify(message));
  let [latest, tapped, timer, end] = [];
  window.ended = new Promise((resolve) => (end = resolve));
  window.answers = [];
  const act = () => {{
    const {{ game, desk, version }} = latest;
    const sure = desk.answer && game.may_accuse;
    const action = sure ? `accuse ${{desk.answer.join(" ")}}` : game.glow.at(-1);
    tapped = performance.now();
    send({{ type: "command", id: `${{version}}`, version, do: "play", seat: desk.seat, action }});
  }};
  socket.onopen = () => send({{ type: "hello", protocol: 1, token: backend.token(), table: code }});
  socket.onmessage = ({{ data }}) => {{
    const message = JSON.parse(data);
    if (message.type !== "table") return;
    if (tapped && message.version > latest.version) answers.push(performance.now() - tapped);
    [latest, tapped] = [message];
    clearTimeout(timer);
    if (latest.game.outcome) end(latest.game.steps);
    else if (latest.game.to_move === latest.desk.seat) timer = setTimeout(act, 600);
  }};
}}"""


def round_trip_ms(url: str) -> float:
    """To the relay and back, through its proxy."""
    times = []
    with connect(f"{url}/timing", proxy=None) as socket:
        for _ in range(20):
            began = time.perf_counter()
            socket.send(json.dumps(["REQ", "a", {"kinds": [1]}]))
            socket.recv()
            times.append(1000 * (time.perf_counter() - began))
    return statistics.median(times)


def main() -> None:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        built = Path(name) / "built"
        build_site(built / PATH.strip("/"), "--relay", NO_SUCH_RELAY, check=True)
        with site_with_relays(built, Path(name), "/game") as site:
            browser = launch(playwright)
            host = RelayDevice(browser, seed="1")
            guest = RelayDevice(browser, "phone", others=[host])
            code = set_table(host, site.url, "cake", [PERSON])
            join(guest, site.url, code)
            host.until(lambda: len(host.table["seats"]) == 2)
            start(host)
            guest.wait_for_screen("play")
            for each in (guest, host):
                each.page.evaluate(_PLAY, code)
            steps = guest.page.evaluate("window.ended")
            answers = sorted(guest.page.evaluate("answers"))
            events, trip = site.relay.events("/game"), round_trip_ms(site.relay.url)
            size = sum(len(json.dumps(event)) for event in events)
            print(f"A game of {steps} actions, from the invitation to the result:")
    print(f"  {len(events)} events (target: under {MOST_EVENTS})")
    print(f"  {size / 1000:.0f} kB (target: under {MOST_BYTES // 1000})")
    print(
        f"  a guest's tap is answered in {statistics.median(answers):.0f} ms, and 95% of them in "
        f"{answers[len(answers) * 95 // 100]:.0f} ms (target: {MOST_MS} ms and the round trip)"
    )
    print(f"  the relay's round trip is {trip:.1f} ms")


if __name__ == "__main__":
    main()
