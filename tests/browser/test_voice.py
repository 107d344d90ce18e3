"""The recorded voice, and the languages. Headless Chromium has no voices of its own."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from cluejr.text import catalogue
from cluejr.text.languages import clip_files, languages, packs
from tests.support.audit import misfits, shortened_captions
from tests.support.browser import MAIN, SIZES
from tests.support.longer import LONGER
from tests.support.playing import PERSON, ROOKIE, new_game, overhear, see_a_label, set_table, start

# Notes when each clip starts and stops, and the length of the file that it was decoded from.
LISTEN = """{
  window.played = [];
  const [bytes, {decodeAudioData}] = [new WeakMap(), AudioContext.prototype];
  AudioContext.prototype.decodeAudioData = async function (clip) {
    const size = clip.byteLength;
    const sound = await decodeAudioData.call(this, clip);
    bytes.set(sound, size);
    return sound;
  };
  const {start, stop} = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    const line = window.spoken?.length - 1;
    const length = this.buffer.duration * 1000;
    played.push(this.note = {line, length, bytes: bytes.get(this.buffer), from: performance.now()});
    start.call(this);
  };
  AudioBufferSourceNode.prototype.stop = function () {
    this.note.to ??= performance.now();
    stop.call(this);
  };
}"""
PHRASES = "window.phrases = []; addEventListener('speak', ({detail}) => phrases.push(detail))"
# As iOS leaves a context after a call: it says that it runs, but its clock has stopped.
FREEZER = """{
  window.contexts = [];
  window.AudioContext = class extends AudioContext { number = contexts.push(this) };
  window.freeze = () => {
    const context = contexts.at(-1);
    Object.defineProperty(context, "currentTime", {value: context.currentTime});
    document.dispatchEvent(new Event("visibilitychange"));
  };
}"""
OFFLINE = f"async () => {MAIN}.backend.offline()"


def listener(device, **options):
    child = device(clips=True, **options)
    child.spoken = overhear(child)
    child.context.add_init_script(LISTEN + PHRASES)
    child.played = lambda: child.page.evaluate("played")
    return child


def packs_asked_for(device):
    return [url.rpartition("/")[2] for url in device.requests if url.endswith(".mp3")]


def wait_until_ready_for_offline(device):
    device.api("GET", "/cases/cake")  # nothing is kept until Python has started
    device.until(lambda: device.page.evaluate(OFFLINE) == "ready", "all to be kept")


def kept_packs(device):
    keys = "caches.open(`cluejr ${location.pathname}`).then((it) => it.keys())"
    urls = device.page.evaluate(f"{keys}.then((all) => all.map(({{url}}) => url))")
    return {found for url in urls for found in re.findall(r"\w+\.mp3", url)}


@pytest.mark.parametrize("language", [it for it in languages() if clip_files(it)])
def test_a_whole_game_is_spoken_with_no_network(device, own_site, language):
    child = listener(device, locale=language, story=True)
    child.open(own_site.address)
    assert packs_asked_for(child) == []
    wait_until_ready_for_offline(child)
    assert kept_packs(child) == {it.name for it in packs(language)}
    own_site.stop()
    child.open(own_site.address).tap("guide")
    child.until(child.played, "the welcome")
    child.play("bedtime")
    child.follow_glow()
    child.until(lambda: child.control("again").count())
    child.until(lambda: child.played()[-1]["line"] == len(child.spoken()) - 1, "the last line")

    lines, played, clips = child.page.evaluate("phrases"), child.played(), clip_files(language)
    assert len(lines) > 20
    assert {phrase for line in lines for phrase in line} <= clips.keys()
    for clip in played:
        assert clip["bytes"] in [clips[it].stat().st_size for it in lines[clip["line"]]]
    assert all(first["to"] <= second["from"] for first, second in pairwise(played))
    child.errors = [it for it in child.errors if "ERR_CONNECTION_REFUSED" not in it]


def test_a_computer_waits_for_its_line_and_a_tap_cuts_one_short(device, server):
    child = listener(device, speed="walk", taught=True)
    set_table(child, server.url, "toy", [ROOKIE, {"name": "Jo"}])
    start(child).until(lambda: "roll" in child.glowing(), "her turn")
    child.until(lambda: child.played()[-1]["line"] == len(child.spoken()) - 1, "her line")
    assert child.caption == "Your turn, Jo! Roll the die."
    assert child.spoken()[-1] == "Your turn, Colonel Mustard! Roll the die."
    first = child.spoken().index("It's Miss Scarlet's turn.")
    told = [it for it in child.played() if first <= it["line"] < len(child.spoken()) - 1]
    assert len(told) == 1
    assert all(it["to"] - it["from"] >= it["length"] for it in told)

    cut = """async () => {
      const before = played.length;
      document.querySelector("[data-key=guide]").click();
      while (played.length === before) await new Promise((later) => setTimeout(later));
      document.body.click();
      return played.at(-1).to !== undefined;
    }"""
    assert child.page.evaluate(cut)


def test_a_frozen_voice_shows_a_picture_whose_tap_brings_it_back(device, server):
    child = listener(device)
    child.context.add_init_script(FREEZER)
    muted = child.open(server.url, "home").page.locator('[data-picture="icon-muted"]')
    for heard in (0, 1):
        expect(muted).to_be_visible()
        child.page.evaluate("played.length = 0")
        child.tap("guide")
        child.until(child.played, "the welcome")
        expect(muted).to_have_count(0)
        assert child.page.evaluate("contexts.length") > heard
        child.page.evaluate("freeze()")


def test_a_language_chosen_offline_is_said_to_have_no_voice_yet(device, own_site):
    child = listener(device).open(own_site.address)
    wait_until_ready_for_offline(child)
    assert kept_packs(child) == {it.name for it in packs("en")}
    own_site.stop()
    child.tap("settings", "language:es")
    child.page.wait_for_selector('html[lang="es"] [data-screen="home"]')
    child.tap("guide")
    expect(child.page.locator(".notice")).to_have_text(catalogue("es")["device.voice-missing"])
    child.until(lambda: child.page.evaluate(OFFLINE) == "no-voice", "word of the voice")
    own_site.start()
    child.page.evaluate('document.dispatchEvent(new Event("visibilitychange"))')
    child.until(lambda: child.page.evaluate(OFFLINE) == "ready", "the voice")
    assert kept_packs(child) == {it.name for it in packs("en") + packs("es")}
    child.errors = [it for it in child.errors if "net::ERR" not in it]


def test_a_game_goes_on_while_no_clip_arrives(device, server):
    child = listener(device, speed="walk")
    child.context.route("**/*.mp3", lambda route: None)
    set_table(child, server.url, "toy", [ROOKIE, PERSON])
    start(child).until(lambda: "roll" in child.glowing(), "her turn")
    assert (child.played(), bool(child.spoken())) == ([], True)


@pytest.mark.server_only
def test_what_is_fetched_does_not_depend_on_a_peek(device, server):
    child, held = listener(device), []
    address = new_game(child, server.url).page.url
    child.page.goto("about:blank")
    child.context.route("**/*.mp3", lambda route: held.append(route))
    child.requests.clear()
    see_a_label(child.open(address, "play"))
    names = [pack.name for pack in packs("en")]
    while len(packs_asked_for(child)) < len(names):
        child.until(lambda: held, "a request").pop().continue_()
        child.until(lambda: held, "the next request")
    assert packs_asked_for(child) == names


@pytest.mark.server_only
@pytest.mark.by_relay
def test_each_device_at_a_table_has_its_own_language_and_the_picker_is_kept(device, server):
    code = set_table(child := device(locale="de-DE"), server.url, "cake")
    granny = device(locale="es-MX").open(f"{server.url}/t/{code}", "lobby")
    assert child.page.title() == "The Case of the Missing Cake"
    assert granny.page.title() == "El caso de la tarta desaparecida"
    granny.tap("settings", "language:fr")
    granny.page.wait_for_selector('html[lang="fr"] [data-screen="lobby"]')
    assert granny.page.title() == "L'affaire du gâteau disparu"
    granny.open(f"{server.url}/t/NONE", "trouble")
    assert catalogue("fr")["server.table-gone"] in granny.page.inner_text("main")


def test_the_maker_corrects_a_form_and_the_rest_of_a_copy_stays_translated(device, server):
    maker = device(locale="es-ES").open(f"{server.url}/make/toy")
    maker.tap("step furniture")
    assert maker.control("name furniture 1").input_value() == "escritorio"
    maker.control("name furniture 0").fill("cometa")
    maker.tap("forms furniture")
    assert maker.control("form furniture 0").get_attribute("placeholder") == "la cometa"
    maker.control("form furniture 0").fill("el cometa")

    def saved():
        mine = [it["display"] for it in maker.api("GET", "/home")["cases"] if it["mine"]]
        return mine and "translations" in mine[0] and mine[0]

    display = maker.until(saved, "the correction")
    assert display["translations"] == {"es": {"cometa": "el cometa"}}
    assert display["furniture"]["desk"]["name"] == "desk"


@pytest.mark.parametrize("locale", ["es", "fr", LONGER])
def test_the_screens_of_a_game_fit_in_each_language(device, server, locale):
    """`LOCALE=fr scripts/test tests/browser/test_fit.py` goes through all the other screens."""
    child = device(locale=locale)

    def check(name, **options):
        for size in SIZES:
            child.resize(size)
            assert misfits(child, **options) + shortened_captions(child) == [], (name, size)

    child.open(server.url)
    check("home", may_scroll=True)
    set_table(child, server.url, "cake")
    check("lobby", may_scroll=True)
    start(child)
    for glows in ("roll", "tip", "done"):
        child.follow_glow_to(glows)
        check(glows)
