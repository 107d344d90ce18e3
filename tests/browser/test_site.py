"""What only the static site has to get right: loading, storage, being offline, and updates."""

import gzip
import json
import os
import shutil
import signal
import threading
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

from cluejr import load_case
from cluejr.files import case_to_toml
from cluejr.text import say
from tests.support.audit import faults
from tests.support.browser import HOME_NAME, MAIN, Device, Profile
from tests.support.playing import PERSON, new_game, set_table
from tests.support.school import solve_with_hints
from tests.support.site import NO_SUCH_RELAY, PATH, StaticHost, build_site
from tests.support.unreliable_host import UnreliableHost

WASM = "pyodide.asm.wasm"
SAMPLES = Path(__file__).parents[1] / "samples"
_IS_WAITING = "navigator.serviceWorker.getRegistration().then((it) => !!it.waiting)"
# Where and how the first release stored its games.
_STORE = """(values) => new Promise((resolve) => {
  localStorage[`cluejr.used@${location.pathname}`] = "true";
  const opening = indexedDB.open(`cluejr ${location.pathname}`, 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("values");
    for (const [key, value] of Object.entries(values)) store.put(value, key);
  };
  opening.onsuccess = () => resolve(opening.result.close());
})"""


def wait_until_kept(device):
    device.until(lambda: device.page.evaluate("!!navigator.serviceWorker.controller"), "the cache")


def version_on_show(device):
    return device.page.locator("[type=module]").get_attribute("src").partition("/")[0]


def play_some(device, steps):
    device.follow_glow(lambda: device.table["game"]["steps"] >= steps)
    device.skip_to_glow()
    return device.table


def kill(profile):
    """SIGKILL for every process of a browser that this test started."""
    session = profile.browser.new_browser_cdp_session()
    for process in session.send("SystemInfo.getProcessInfo")["processInfo"]:
        with suppress(ProcessLookupError):
            os.kill(process["id"], signal.SIGKILL)
    with suppress(Error):
        profile.context.close()


def test_after_one_visit_a_game_is_finished_with_no_network_and_across_a_killed_browser(
    playwright, own_site, tmp_path
):
    child = Device(profile := Profile(playwright, tmp_path / "profile"), seed=1)
    child.open(own_site.address)
    child.page.evaluate(f"async () => {MAIN}.backend.loaded()")  # nothing is kept before Python
    wait_until_kept(child)
    assert [url for url in child.requests if not url.startswith(own_site.address)] == []
    profile.context.close()
    own_site.stop()

    child = Device(profile := Profile(playwright, tmp_path / "profile"), seed=1)
    child.open(own_site.address).play("toy", "quick")
    child.follow_glow_to("roll")
    before = play_some(child, 16)
    kill(profile)

    child = Device(profile := Profile(playwright, tmp_path / "profile"), seed=1)
    child.open(own_site.address).tap(f"table {before['code']}")
    child.wait_for_screen("play")
    assert (child.table["game"], child.table["version"]) == (before["game"], before["version"])
    assert child.table["desk"]["sightings"] == before["desk"]["sightings"]
    child.follow_glow()
    child.open(f"{own_site.url}/school/class-3").tap("another")
    solve_with_hints(child)
    assert child.errors == []
    profile.context.close()


def test_the_first_game_needs_under_5_mb_besides_the_voice(device, built_site):
    with StaticHost(built_site) as host:
        child = device(story=True, locale="fr")  # the longest of the languages
        # The service worker, once Python is up, fetches everything else for playing offline.
        child.context.add_init_script("delete Navigator.prototype.serviceWorker")
        child.open(host.address, "home").follow_glow()
        assert child.screen == "result"
    names = {url.removeprefix(host.address) for url in child.requests} | {"index.html", "sw.js"}
    files = [built_site / PATH.strip("/") / name for name in names if not name.startswith("voice/")]
    sizes = {it.name: len(gzip.compress(it.read_bytes(), 6)) for it in files if it.is_file()}
    assert {WASM, "python.zip", "fr.json"} <= set(sizes)
    assert sum(sizes.values()) < 5e6


def test_the_first_page_can_be_tapped_after_300_kb_and_then_shows_progress(device, built_site):
    with UnreliableHost(built_site) as host:
        host.held[WASM] = threading.Event()
        child = device().open(host.address, "home")
        child.until(child.glowing, "a cover")
        first = child.requests[
            : next(n for n, url in enumerate(child.requests) if "home.json" in url) + 1
        ]
        paths = [
            built_site / PATH[1:] / (url.removeprefix(host.address) or "index.html")
            for url in first
        ]
        assert 50_000 < sum(len(gzip.compress(path.read_bytes())) for path in paths) < 300_000
        child.play("cake")
        expect(child.page.locator(".progress .walker")).to_be_visible()
        assert child.glowing() == []
        host.held[WASM].set()
        child.follow_glow_to("roll")
        assert not child.page.locator(".progress").count()


@pytest.mark.parametrize("name", [WASM, "worker.js", "main.js"])
def test_a_download_that_breaks_half_way_is_tried_again(device, built_site, name):
    with UnreliableHost(built_site) as host:
        host.cuts[name] = 2
        child = device().open(host.address, "home")
        child.follow_glow_to("roll")
        assert host.cuts[name] == 0
    child.errors.clear()


def test_a_browser_that_cannot_run_it_is_told_why(device, own_site):
    (worker,) = own_site.folder.glob("*/client/worker.js")
    worker.write_text(f"delete self.WebAssembly;\n{worker.read_text()}")
    child = device().open(own_site.address, "home")
    expect(child.page.locator(".progress")).to_contain_text(say("device.cannot-run-why"))
    child.errors.clear()


def test_on_an_ipad_pyodide_leaves_alone_the_feature_that_crashes_ios_18(device, own_site):
    (worker,) = own_site.folder.glob("*/client/worker.js")
    # Pyodide compiles a small wasm-gc module, and nothing else, with `compile`.
    ipad = """Object.defineProperty(WorkerNavigator.prototype, "platform", {value: "iPad"});
      WebAssembly.compile = () => { throw new Error("wasm-gc") };"""
    worker.write_text(f"{ipad}\n{worker.read_text()}")
    child = device()
    on_the_page = '{platform: {value: "MacIntel"}, maxTouchPoints: {value: 5}}'
    child.context.add_init_script(f"Object.defineProperties(navigator, {on_the_page})")
    new_game(child, own_site.url).tap("roll")
    child.until(lambda: child.table["game"]["roll"], "the roll")


def test_a_browser_too_old_to_read_our_scripts_is_told_what_it_needs(device, own_site):
    next(own_site.folder.glob("*/client/main.js")).write_text("syntax that it does not know")
    (child := device()).page.goto(own_site.address)
    expect(child.page.get_by_text("It needs JavaScript, and Safari 16.4")).to_be_visible()
    child.errors.clear()


def test_a_link_that_is_opened_during_a_game_is_followed(device, shared_site):
    child = new_game(device(), shared_site.url)
    child.page.goto(f"{shared_site.url}/how/cake")
    child.wait_for_screen("how")


def test_a_damaged_snapshot_is_thrown_away(device, shared_site):
    child = device().open(shared_site.address)
    wait_until_kept(child)
    damage = """async () => {
      const cache = await caches.open(`cluejr-snapshot ${location.pathname}`);
      const [key] = await cache.keys();
      return key && cache.put(key, new Response("damaged")).then(() => true);
    }"""
    child.until(lambda: child.page.evaluate(damage), "a snapshot")
    child.open(shared_site.address).follow_glow_to("roll")


def test_two_tabs_show_and_play_one_game(device, shared_site):
    child = new_game(device(), shared_site.url)
    first, address = child.page, child.page.url
    child.page = child.new_tab()
    child.open(address, "play").tap("roll")
    expect(first.locator('[data-key="roll"]')).to_have_count(0)
    child.page = first
    latest = play_some(child, 6)
    by_version = {}
    for table in (message for message in child.heard if message["type"] == "table"):
        assert by_version.setdefault(table["version"], table["game"]) == table["game"]
    assert child.open(address, "play").table == latest


def test_where_storage_is_refused_play_goes_on_and_a_grown_up_is_told(device, own_site):
    (worker,) = own_site.folder.glob("*/client/worker.js")
    refusal = 'indexedDB.open = () => { throw new DOMException("", "SecurityError") };'
    worker.write_text(f"{refusal}\n{worker.read_text()}")
    child = device().open(own_site.address)
    child.play("toy")
    expect(child.control("not-kept")).to_have_text(say("device.not-kept"))
    child.tap("not-kept")
    child.follow_glow_to("roll")
    assert play_some(child, 4)["game"]["steps"] >= 4


def test_storage_that_refuses_to_open_at_first_is_used_once_it_does(device, own_site):
    (worker,) = own_site.folder.glob("*/client/worker.js")
    refusing = """let refusals = 3;
      const open = indexedDB.open.bind(indexedDB);
      indexedDB.open = (...all) => refusals-- > 0 ? open("", 0) : open(...all);"""
    worker.write_text(f"{{{refusing}}}\n{worker.read_text()}")
    latest = play_some(child := new_game(device(), own_site.url), 2)["game"]
    child.page.reload()
    assert child.open(child.page.url, "play").table["game"] == latest


def test_where_storage_is_full_play_goes_on_and_is_saved_once_there_is_room(device, own_site):
    (worker,) = own_site.folder.glob("*/client/worker.js")
    filling = """const {put} = IDBObjectStore.prototype;
      const full = () => { throw new DOMException("", "QuotaExceededError") };
      new BroadcastChannel("full").onmessage = ({data, target}) => {
        if (data === "done") return; // the other worker's answer
        IDBObjectStore.prototype.put = data ? full : put;
        target.postMessage("done");
      };"""
    worker.write_text(f"{filling}\n{worker.read_text()}")
    set_full = """(full) => new Promise((onmessage) =>
      Object.assign(new BroadcastChannel("full"), {onmessage}).postMessage(full)).then(() => {})"""
    child = new_game(device(), own_site.url, seats=[PERSON, PERSON])
    child.page.evaluate(set_full, True)
    child.tap("roll", "not-kept")
    steps = play_some(child, 3)["game"]["steps"]
    child.page.evaluate(set_full, False)
    latest = play_some(child, steps + 1)["game"]
    assert child.open(child.page.url, "play").table["game"] == latest


def test_over_plain_http_it_plays_and_says_that_it_cannot_offline(device, shared_site):
    child = device().open(shared_site.address.replace("127.0.0.1", HOME_NAME))
    child.through_the_door().tap("keep-safe")
    expect(child.page.locator("dialog")).to_contain_text(say("device.offline-never"))
    assert faults(child, may_scroll=True) == []
    child.tap("close", "home")
    child.follow_glow_to("roll")


def test_an_update_waits_for_the_first_page_is_whole_and_keeps_the_game(device, own_site, tmp_path):
    child = new_game(device(), own_site.url)
    wait_until_kept(child)
    old, address = version_on_show(child), child.page.url
    (cases := tmp_path / "cases").mkdir()
    (cases / "new.toml").write_text(case_to_toml(replace(load_case("toy"), id="new")), "utf-8")
    assert build_site(own_site.folder, "--cases", cases).returncode == 0

    child.page.reload()
    child.until(lambda: child.page.evaluate(_IS_WAITING), "the new version")
    child.requests.clear()
    child.page.reload()
    before = play_some(child, 4)
    child.tap("home")
    assert version_on_show(child) == old
    assert [url for url in child.requests if "/client/" in url and old not in url] == []

    own_site.stop()
    child.tap("yes")
    expect(child.page.locator('[data-key="case new"]')).to_be_visible()
    assert version_on_show(child) != old
    assert child.open(address, "play").table == before
    child.open(f"{own_site.url}/c/new").follow_glow_to("roll")
    kept = """caches.open(`cluejr ${location.pathname}`)
      .then(async (cache) => (await cache.keys()).map(({url}) => url))"""
    assert [url for url in child.page.evaluate(kept) if old in url] == []


def test_a_site_of_the_first_release_updates_with_its_games_whole(device, built_site, tmp_path):
    host, old = StaticHost(tmp_path), SAMPLES / "site-format-1"
    host.folder.mkdir(parents=True)
    shutil.copy(old / "index.html", host.folder)
    listing = json.dumps({"version": "0" * 12, "files": {"index.html": ""}})
    script = (old / "service-worker.js").read_text(encoding="utf-8")
    (host.folder / "sw.js").write_text(f"const SITE = {listing};\n{script}", encoding="utf-8")
    os.utime(host.folder / "sw.js", (0, 0))  # or the host would answer "not modified"
    with host:
        (child := device()).page.goto(host.address)
        wait_until_kept(child)
        child.page.evaluate(_STORE, json.loads((SAMPLES / "indexeddb-format-1.json").read_bytes()))
        shutil.copytree(built_site, tmp_path, dirs_exist_ok=True)
        child.page.reload()
        child.until(lambda: child.page.evaluate(_IS_WAITING), "the new version")
    child.open(host.address, "home")
    home = child.api("GET", "/home")
    assert [case["title"] for case in home["cases"] if case["mine"]] == ["Zoë's Case"]
    child.tap(f"table {home['tables'][0]['code']}")
    child.wait_for_screen("play")
    assert (child.table["game"]["steps"], child.table["seats"][0]["name"]) == (6, "Zoë")
    assert play_some(child, 7)["game"]["steps"] >= 7
    child.errors = [it for it in child.errors if "sw.js" not in it and "ERR_CONNECTION" not in it]


def test_two_sites_under_one_host_name_keep_their_games_apart(device, own_site):
    shutil.copytree(own_site.folder, own_site.root / "other")
    child = new_game(device(), own_site.url)
    child.open(own_site.address.replace(PATH, "/other/"))
    assert child.api("GET", "/backup")["tables"] == []
    assert len(child.open(own_site.address).api("GET", "/home")["tables"]) == 1


def test_nothing_that_needs_a_server_is_offered(device, shared_site):
    child = device().open(shared_site.address).through_the_door()
    expect(child.page.locator(".small-print")).to_contain_text(say("relay.class-needs-server"))
    assert not child.control("class").count() + child.control("lan").count()


def test_a_site_with_no_relay_has_no_invite(device, own_site):
    index = own_site.folder / "index.html"
    index.write_text(index.read_text().replace(NO_SUCH_RELAY, ""))
    set_table(child := device(), own_site.url)
    assert (child.control("how").count(), child.control("invite").count()) == (1, 0)
    child.tap("home")
    assert child.through_the_door().control("join").count() == 0
    expect(child.page.locator(".small-print")).to_contain_text(say("device.needs-server"))
