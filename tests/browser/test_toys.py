"""The things that answer a tap just for fun, and every sound that the page makes."""

import wave
from base64 import b64decode, b64encode
from itertools import combinations

import numpy as np
import pytest
from playwright.sync_api import expect

from cluejr import load_case
from cluejr.files.cases import BUILT_IN
from cluejr.text.languages import clip_files
from tests.support.browser import MAIN, Device
from tests.support.playing import actions_sent, new_game

RATE = 24_000
SMALL_BOARD = 20  # spaces
# The drawings beside the clocks that a toy has too.
SIGNS = {"1:00": "fish", "4:00": "duck", "5:00": "butterfly"}

_TOYS = f"async () => (await {MAIN}.loadToys()).TOYS"
_SAMPLES = f"""async (clip) => {{
  const bytes = Uint8Array.from(atob(clip), (it) => it.charCodeAt(0));
  const mouse = await new OfflineAudioContext(1, 1, {RATE}).decodeAudioData(bytes.buffer);
  const sounds = await (await {MAIN}.loadToys()).renderEverySound();
  const encode = (buffer) => new Promise((resolve) => {{
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1]);
    reader.readAsDataURL(new Blob([buffer.getChannelData(0)]));
  }});
  const all = [["mouse", mouse], ...sounds];
  return Promise.all(all.map(async ([name, buffer]) => [name, await encode(buffer)]));
}}"""
# A toy's sound is played from a buffer, and with no clips nothing else is.
_COUNT_SOUNDS = """window.sounds = 0;
AudioBufferSourceNode.prototype.start = ((start) => function (...all) {
  sounds += this.context instanceof AudioContext;
  start.apply(this, all);
})(AudioBufferSourceNode.prototype.start)"""
_NOTE_MOVES = """window.moved = new Set();
Element.prototype.animate = ((animate) => function (...all) {
  if (this.closest("[data-toy]")) moved.add(this.closest("[data-toy]").dataset.toy);
  return animate.apply(this, all);
})(Element.prototype.animate)"""


@pytest.fixture(scope="module")
def page(browser, shared_server):
    device = Device(browser).open(shared_server.url, "home")
    yield device.page
    device.context.close()


@pytest.fixture(scope="module")
def toys(page):
    return page.evaluate(_TOYS)


@pytest.fixture(scope="module")
def sounds(page, tmp_path_factory):
    """Samples by name, with a line of the mouse's. Each is also a file, to be listened to."""
    clip = next(path for words, path in clip_files("en").items() if "Tap the die" in words)
    folder, rendered = tmp_path_factory.mktemp("sounds", numbered=False), {}
    for name, encoded in page.evaluate(_SAMPLES, b64encode(clip.read_bytes()).decode()):
        rendered[name] = np.frombuffer(b64decode(encoded), "<f4")
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((rendered[name].clip(-1, 1) * 32767).astype("<i2").tobytes())
    return rendered


def loudest(samples):
    """The RMS of its loudest tenth of a second, in dB below full scale."""
    energy = np.cumsum(np.pad(samples.astype(float), RATE // 10) ** 2)
    return 10 * np.log10((energy[RATE // 10 :] - energy[: -RATE // 10]).max() / (RATE // 10))


def share(samples, low, high):
    """How much of its energy lies between two frequencies."""
    power = np.abs(np.fft.rfft(samples)) ** 2
    hertz = np.fft.rfftfreq(len(samples), 1 / RATE)
    return power[(low <= hertz) & (hertz < high)].sum() / power.sum()


def spectrogram(samples):
    """Its first 1.5 seconds, in twentieths of a second and thirds of an octave, of length 1."""
    frames = np.pad(samples, (0, 2 * RATE))[: RATE * 3 // 2].reshape(30, -1)
    power = np.abs(np.fft.rfft(frames * np.hanning(frames.shape[1]))) ** 2
    bands = np.sqrt(np.add.reduceat(power, (5 * 2 ** (np.arange(19) / 3)).astype(int), axis=1))
    return bands.ravel() / np.linalg.norm(bands)


def toys_of(case):
    """Each thing on its board, as a picture and what the case says of it."""
    given = {it.id: it for it in (*case.display.characters, *case.display.furniture)}
    pieces = [(id, given.get(id)) for id in (*case.characters, *case.furniture)]
    ornaments = [it for room in case.display.rooms for it in room.ornaments]
    return [
        *(((it and it.picture) or id, it and it.toy) for id, it in pieces),
        *((it.picture, it.toy) for it in ornaments),
        ("middle", None),
    ]


def test_every_sound_is_short_clean_and_softer_than_the_mouse(sounds):
    mouse = sounds["mouse"]
    assert len(sounds) > 100

    def faults(samples):
        checks = {
            "length": 0.05 < len(samples) / RATE <= 2,
            "too loud": loudest(samples) < loudest(mouse) - 3,
            "too faint": loudest(samples) > -42,
            "peak": np.abs(samples).max() < np.abs(mouse).max(),
            "click": np.abs(samples[[0, -1]]).max() < 0.002,
            "shrill": share(samples, 6000, RATE) < 0.1,
            # A tablet's speaker gives little below this.
            "too deep": share(samples, 200, RATE) > 0.25,
        }
        return [fault for fault, passed in checks.items() if not passed]

    found = {name: faults(samples) for name, samples in sounds.items() if name != "mouse"}
    assert {name: it for name, it in found.items() if it} == {}


@pytest.mark.parametrize("id", BUILT_IN)
def test_a_built_in_place_has_many_toys_and_each_sounds_like_no_other(id, toys, sounds):
    case = load_case(id)
    pictures = {picture for picture, _ in toys_of(case)}
    assert pictures - set(toys) == set()
    assert len(pictures) >= (12 if len(case.to_dict()["spaces"]) < SMALL_BOARD else 20)
    assert sum(len(toys[it]) > 1 for it in pictures) >= len(pictures) / 3
    heard = {it: spectrogram(sounds[f"{it}-1"]) for it in sorted(pictures)}
    assert [(a, b) for a, b in combinations(heard, 2) if heard[a] @ heard[b] > 0.85] == []


@pytest.mark.parametrize("id", BUILT_IN)
def test_nothing_that_comes_out_of_a_toy_looks_like_a_clue(id, toys):
    case = load_case(id).to_dict()
    labels = [*case["white"]["labels"], case["white"]["marker"], *case["yellow"]["labels"]]
    clues = {SIGNS.get(it, it) for it in labels}
    shown = set()
    for picture, toy in toys_of(load_case(id)):
        shown |= {it["picture"] for act in toys[picture] for it in act.get("layers", ())}
        shown |= {toy.surprise} if toy and toy.surprise else set()
    assert {it for it in shown if it.split("-", 1)[-1] in clues or it in clues} == set()


@pytest.mark.parametrize("motion", [True, False])
@pytest.mark.with_shapes
def test_toys_answer_while_she_waits_and_never_take_a_move(device, server, motion):
    child = device("phone", motion=motion)
    child.context.add_init_script(f"{_COUNT_SOUNDS}; {_NOTE_MOVES}")
    new_game(child, server.url, "bedtime").follow_glow_to("roll")
    toys = child.page.locator("[data-toy]")
    expect(toys).to_have_count(12)
    sent = len(actions_sent(child))
    for count, box in enumerate([toy.bounding_box() for toy in toys.all()], 1):
        child.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        child.page.wait_for_function(f"() => sounds === {count}")
    assert child.page.evaluate("moved.size") == (12 if motion else 0)
    assert (len(actions_sent(child)), child.until(child.glowing)) == (sent, ["roll"])
    child.follow_glow_to("move", "peek", "pawn")
    assert (toys.count(), child.page.locator(".act").count()) == (0, 0)
