"""The static site's size and speed in Chromium, against its targets. Takes about two minutes.

    python -m benchmarks.static_site

Needs the extra `dev` and Node.js. A bare Pyodide and the real server are measured in the same run.
The exit status is 1 if a target is missed.
"""

import gzip
import shutil
import sys
import tempfile
import threading
import time
from contextlib import suppress
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from cluejr.site import runtime
from tests.support.browser import MAIN, Device, Profile, launch
from tests.support.server import ServerProcess
from tests.support.site import PATH, StaticHost, build_site

VISITS = 5
TAPS = 300
BITS_A_SECOND = 10e6
ROUND_TRIP_SECONDS = 0.04
_BARE = """import {loadPyodide} from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
postMessage(0);"""
# Both starts count from the beginning of the navigation.
_START_BARE = """() => new Promise((resolve) => {
  new Worker("start.js", {type: "module"}).onmessage = () => resolve(performance.now());
})"""
_IMPORT = f"""
  const {{backend}} = {MAIN};
  const api = async (method, path, body) =>
    (await backend.request(method, `/api${{path}}`, JSON.stringify(body))).json();"""
_START_OURS = (
    f"""async () => {{ {_IMPORT} await api("GET", "/cases/cake"); return performance.now() }}"""
)
_AT_A_TABLE = f"""{_IMPORT}
  const {{code}} = await api("POST", "/tables", {{id: `${{Math.random()}}`, ...wanted}});
  const [socket, waits] = [backend.connect(), []];
  let table, hear, lastId = 0;
  socket.onmessage = ({{data}}) => {{
    const message = JSON.parse(data);
    if (message.type === "table") table = message;
    hear(message);
  }};
  const send = (message, answer) => new Promise((resolve) => {{
    hear = ({{type}}) => type === answer && resolve();
    socket.send(JSON.stringify(message));
  }});
  const id = () => `${{++lastId}}`;
  const command = (more) =>
    send({{type: "command", id: id(), version: table.version, ...more}}, "table");
  const timed = async (work) => {{
    await new Promise((resolve) => setTimeout(resolve, 20));
    const began = performance.now();
    await work();
    waits.push(performance.now() - began);
  }};
  await new Promise((resolve) => (socket.onopen = resolve));
  await send({{type: "hello", protocol: 1, token: backend.token(), table: code}}, "table");
  await command({{do: "start"}});"""
# From sending an action until the table that shows it has arrived.
_TAP = f"""async ([wanted, taps]) => {{ {_AT_A_TABLE}
  while (waits.length < taps) {{
    const {{to_move: seat, glow}} = table.game;
    await timed(() => command({{do: "play", seat, action: glow[waits.length % glow.length]}}));
  }}
  socket.close();
  return waits;
}}"""
_TAP_WHILE_PLANNING = f"""async (wanted) => {{ {_AT_A_TABLE}
  while (table.game.steps < 2) await timed(() => send({{type: "look", id: id(), seat: 1}}, "desk"));
  socket.close();
  return waits;
}}"""
_TIME_THE_STORY = """addEventListener("click", ({timeStamp}) => {
  window.storyAfter ??= new Promise((resolve) => {
    const look = () => document.querySelector("[data-screen=story]")
      ? resolve(performance.now() - timeStamp) : requestAnimationFrame(look);
    look();
  });
}, true)"""


class SlowLine(SimpleHTTPRequestHandler):
    """Sends files gzipped, over one line that all requests share."""

    line, sent = threading.Lock(), []

    def do_GET(self):
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            return self.send_error(404)
        body = gzipped(path)
        self.sent.append(path)
        time.sleep(ROUND_TRIP_SECONDS)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        with suppress(OSError):
            for start in range(0, len(body), 12_000):
                part = body[start : start + 12_000]
                with self.line:
                    time.sleep(len(part) * 8 / BITS_A_SECOND)
                self.wfile.write(part)
        return None

    def log_message(self, *_):
        pass


@cache
def gzipped(path):
    return gzip.compress(path.read_bytes(), 6)


def kilobytes(paths):
    paths = list(paths)
    return sum(map(len, map(gzipped, paths))) / 1e3, sum(it.stat().st_size for it in paths) / 1e3


def size(page, site):
    page.goto(site.address)
    page.wait_for_selector("[data-next]")
    urls = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    names = {url.removeprefix(site.address) for url in urls} | {"index.html"}
    first, plain = kilobytes(site.folder / name for name in names if (site.folder / name).is_file())
    yield f"first page {first:.0f} kB gzipped ({plain:.0f} plain); under 300", first < 300
    files = filter(Path.is_file, site.folder.rglob("*"))
    whole, plain = kilobytes(path for path in files if path.suffix != ".mp3")
    print(f"  all but the voice: {whole:,.0f} kB gzipped ({plain:,.0f} plain)")


def first_visit(playwright, site):
    """A child who taps the glowing cover at once, and then whatever glows."""
    handler = partial(SlowLine, directory=site.root)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host, launch(playwright) as browser:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        child = Device(browser, story=True, clips=True)
        # The service worker, once Python is up, fetches every other screen too.
        child.context.add_init_script("delete Navigator.prototype.serviceWorker")
        child.context.add_init_script(_TIME_THE_STORY)
        child.open(f"http://127.0.0.1:{host.server_port}{PATH}", "home").until(child.tap_glow)
        child.follow_glow(lambda: child.screen == "story")
        story = child.page.evaluate("storyAfter")
        child.follow_glow_to("roll")
        ours = {it for it in SlowLine.sent if it.suffix == ".js" and "pyodide" not in it.name}
        child.follow_glow()
        host.shutdown()
    game, _ = kilobytes({it for it in SlowLine.sent if it.suffix != ".mp3"})
    yield f"the first game, less the voice, {game:,.0f} kB gzipped; under 5,000", game < 5000
    yield f"from a cover to the story at 10 Mbit/s {story:.0f} ms; under 1,000", story < 1000
    count, (size, _) = len(ours) + 1, kilobytes([*ours, site.folder / "sw.js"])
    claim = f"scripts until the board shows: {count} files, {size:.0f} kB gzipped"
    yield f"{claim}; at most 25 and 100", count <= 25 and size <= 100


def start(page, site):
    print(f"  first visit, on loopback: {page.evaluate(_START_OURS):.0f} ms")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    ours, bare = [], []
    for _ in range(VISITS):
        page.goto(site.address.replace(PATH, "/bare/"))
        bare.append(page.evaluate(_START_BARE))
        page.goto(site.address)
        ours.append(page.evaluate(_START_OURS))
    ratio = median(ours) / median(bare)
    times = f"{median(ours):.0f} ms, and a bare Pyodide {median(bare):.0f} ms"
    yield f"second visit {times}: × {ratio:.2f}; at most × 1.25", ratio <= 1.25


def taps(page, site, server):
    waits = {}
    for name, url in (("server", server.url), ("site", site.address)):
        page.goto(url)
        waits[name] = page.evaluate(_TAP, [{"case": "cake", "seats": [{}, {}]}, TAPS])
    for label, of in (("median", median), ("p95", lambda each: quantiles(each, n=20)[-1])):
        ours, theirs = of(waits["site"]), of(waits["server"])
        yield (
            f"{label} tap {ours:.1f} ms, on the server {theirs:.1f}; within 20",
            ours <= theirs + 20,
        )
    planning = page.evaluate(_TAP_WHILE_PLANNING, {"case": "toy", "seats": [{"bot": "master"}, {}]})
    worst, allowed = max(planning), max(waits["server"]) + 20
    claim = f"the worst of {len(planning)} taps while master plans {worst:.1f} ms"
    yield f"{claim}; at most {allowed:.1f}, the server's worst and 20", worst <= allowed


def main():
    with tempfile.TemporaryDirectory(dir=".") as name, sync_playwright() as playwright:
        folder = Path(name).resolve()
        build_site(folder / "www" / PATH.strip("/"), check=True)
        (shutil.copytree(runtime.cached(), folder / "www" / "bare") / "start.js").write_text(_BARE)
        context = Profile(playwright, folder / "profile").new_context(reduced_motion="reduce")
        page, missed = context.new_page(), False
        with StaticHost(folder / "www") as site, ServerProcess(folder) as server:
            parts = size(page, site), start(page, site), taps(page, site, server)
            for part in (*parts, first_visit(playwright, site)):
                for claim, met in part:
                    print(f"  {'met' if met else 'MISSED'}: {claim}", flush=True)
                    missed |= not met
        context.close()
    return missed


if __name__ == "__main__":
    sys.exit(main())
