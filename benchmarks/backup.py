"""The cost of saving and restoring backups, against its targets. Takes about two minutes.

    python -m benchmarks.backup [site] [server] [chromium]

Needs the extra `dev`, and for `chromium` Node.js. The exit status is 1 if a target is missed.
"""

import asyncio
import json
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from cluejr import load_case
from cluejr.table.codes import new_codes
from cluejr.text import say
from tests.support import browser
from tests.support.backups import Tablet
from tests.support.device import Device
from tests.support.server import ServerThread
from tests.support.site import PATH, StaticHost, build_site

GROWTH = 12
"""Ten times the content may cost this many times the time."""
GAMES, SECONDS, MEGABYTES = 500, 30, 200
# A game that was played here has a key for each row, and so is slower to read than a restored one.
_AS_IF_PLAYED = """async (name) => {
  const done = (it) => new Promise((resolve) => (it.onsuccess = () => resolve(it.result)));
  const database = await done(indexedDB.open(name));
  for (let id = 1; ; id++) {
    const store = database.transaction("values", "readwrite").objectStore("values");
    const head = await done(store.get(`head/${id}`));
    if (!head) return database.close();
    const block = `table/${id}/block/0`;
    for (const row of JSON.parse(await done(store.get(block))))
      store.put(JSON.stringify(row), `table/${id}/log/${`${row[0]}`.padStart(9, "0")}`);
    store.delete(block);
    await done(store.put(JSON.stringify({...JSON.parse(head), blocks_end: -1}), `head/${id}`));
  }
}"""


@dataclass
class Cost:
    seconds: float = 0
    cpu: float = 0
    megabytes: float = 0

    def __str__(self):
        return f"{self.seconds:.3f} s ({self.cpu:.3f} s of CPU)"


def _children():
    return psutil.Process().children(recursive=True)


def _total(measure):
    total = 0
    for child in _children():
        with suppress(psutil.Error):
            total += measure(child)
    return total


def _cpu(own):
    return own * time.process_time() + _total(lambda process: sum(process.cpu_times()[:2]))


@contextmanager
def timed(own=True):
    """The CPU time is that of the child processes, and of this one if `own`."""
    cost, began, cpu = Cost(), time.perf_counter(), _cpu(own)
    yield cost
    cost.seconds, cost.cpu = time.perf_counter() - began, _cpu(own) - cpu


@contextmanager
def timed_with_memory():
    """The memory is the highest that all the browser's processes held, above what they had."""

    def held():
        return _total(lambda process: process.memory_full_info().uss) / 1e6

    def watch():
        while not done.wait(0.5):
            samples.append(held())

    samples, done = [held()], threading.Event()
    (watcher := threading.Thread(target=watch, daemon=True)).start()
    with timed(own=False) as cost:
        yield cost
    done.set()
    watcher.join()
    cost.megabytes = max(*samples, held()) - samples[0]


def growth(what, sizes, costs):
    (few, many), (small, large) = sizes, costs
    ratio = large.seconds / small.seconds
    claim = f"{what}: {few} take {small} and {many} take {large}"
    return f"{claim}: × {ratio:.1f}; at most × {GROWTH}", ratio <= GROWTH


async def file_of_games(count):
    """Ten real games, repeated at later times, which makes each a game of its own."""
    tablet, codes = Tablet(), new_codes()
    for number in range(10):
        await (await tablet.new_game(("cake", "toy")[number % 2])).play()
    file = json.loads(await tablet.back_up())
    file["tables"] = [
        table | {"code": next(codes), "log": [row | {"at": row["at"] + n} for row in table["log"]]}
        for n in range(count // 10)
        for table in file["tables"]
    ]
    return json.dumps(file, separators=(",", ":")).encode()


def site():
    async def measure(count):
        file, tablet = await file_of_games(count), Tablet()
        with timed() as restoring:
            assert (await tablet.restore(file))["games"] == count
        with timed() as saving:
            await tablet.back_up()
        return restoring, saving

    sizes = 200, 2000
    restoring, saving = zip(*(asyncio.run(measure(count)) for count in sizes), strict=True)
    yield growth("the site's Python, restoring games", sizes, restoring)
    yield growth("the site's Python, saving games", sizes, saving)


def server():
    def measure(running, count):
        toy, device = load_case("toy").to_dict(), Device(running.url)
        names = [f"{count}-{number}" for number in range(count)]
        cases = [{"ref": it, "case": toy | {"title": it}, "house_rules": {}} for it in names]
        file = {"cluejr_backup": 2, "cases": cases, "tables": []}
        with timed() as restoring:
            assert device.request("POST", "/api/backup", json=file).json()["cases"] == count
        with timed() as saving:
            device.get("/api/backup")
        with timed() as home:
            for _ in range(10):
                device.get("/api/home")
        return restoring, saving, home

    sizes = 20, 200
    with tempfile.TemporaryDirectory() as folder, ServerThread(f"sqlite:///{folder}/db") as running:
        measure(running, 1)  # starts its worker
        costs = zip(*(measure(running, count) for count in sizes), strict=True)
        names = "restoring cases", "saving cases", "ten first pages with cases"
        for what, pair in zip(names, costs, strict=True):
            yield growth(f"a server, {what}", sizes, pair)


def chromium():
    content, patience = asyncio.run(file_of_games(GAMES)), 10 * SECONDS * 1000
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        (file := folder / "backup.json").write_bytes(content)
        build_site(folder / "www" / PATH.strip("/"), check=True)
        parent = browser.Device(browser.Profile(playwright, folder / "profile"))

        def open_panel():
            parent.page.goto("about:blank")
            parent.open(host.address).api("GET", "/cases/cake")
            parent.page.wait_for_function("() => navigator.serviceWorker.controller")
            parent.through_the_door().tap("keep-safe")

        with StaticHost(folder / "www") as host:
            open_panel()
            with timed_with_memory() as restoring:
                parent.page.set_input_files("dialog input[type=file]", file)
                done = parent.page.get_by_text(say("device.restored-games", count=GAMES))
                done.wait_for(timeout=patience)
            parent.page.evaluate(_AS_IF_PLAYED, f"cluejr {PATH}")
            open_panel()
            with timed_with_memory() as saving, parent.page.expect_download(timeout=patience) as it:
                parent.tap("back-up")
            assert len(json.loads(it.value.path().read_bytes())["tables"]) == GAMES
        parent.context.close()
    for what, cost in (("restoring", restoring), ("saving", saving)):
        claim = f"Chromium, {what} {GAMES} games ({len(content) / 1e6:.0f} MB)"
        yield f"{claim}: {cost}; within {SECONDS} s", cost.seconds <= SECONDS
        yield (
            f"{claim}: {cost.megabytes:.0f} MB more; at most {MEGABYTES}",
            cost.megabytes <= MEGABYTES,
        )


def main():
    parts, missed = {part.__name__: part for part in (site, server, chromium)}, False
    for name in sys.argv[1:] or parts:
        for claim, met in parts[name]():
            print(f"  {'met' if met else 'MISSED'}: {claim}", flush=True)
            missed |= not met
    return missed


if __name__ == "__main__":
    sys.exit(main())
