"""The recorded voice. If one of these fails, run: python -m scripts.voice record"""

import shutil

import pytest

from cluejr.case.display import VOICES
from cluejr.text import read
from cluejr.text.languages import FOLDER, clip_files, languages, packs
from scripts.voice.phrases import take_of, wanted_clips

pytestmark = pytest.mark.parametrize("language", languages())

MP3_FRAME = bytes.fromhex("fff3")
"""The start of an MPEG-2 Layer III frame."""


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_every_phrase_has_a_clip_and_every_clip_a_phrase(language):
    wanted = wanted_clips(language)
    assert {phrase: path.name for phrase, path in clip_files(language).items()} == wanted
    assert {path.name for path in FOLDER.glob(f"{language}/voice/*.mp3")} == set(wanted.values())


def test_the_packs_hold_each_clip_where_they_say_and_come_to_at_most_7_mb(language):
    found = {}
    for pack in packs(language):
        start = 0
        for phrase, size in pack.clips:
            found[phrase] = pack.content[start : (start := start + size)]
    assert found == {phrase: path.read_bytes() for phrase, path in clip_files(language).items()}
    assert all(clip.startswith(MP3_FRAME) for clip in found.values())
    assert sum(map(len, found.values())) <= 7_000_000


def test_each_voice_is_recorded_in_its_own_way_and_does_not_say_its_name(language):
    voice = read(language, "language.json")["voice"]
    takes = [take_of(f"[{name}] Sorry!", voice) for name in VOICES] + [take_of("Sorry!", voice)]
    assert {take["words"] for take in takes} == {"Sorry!"}
    assert len({(take["speaker"], take.get("pitch", 0)) for take in takes}) == len(takes)
