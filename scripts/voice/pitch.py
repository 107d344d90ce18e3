"""Measures how high each voice is, to check that no suspect sounds like the mouse."""

from collections import defaultdict
from pathlib import Path

import numpy as np
import parselmouth

from scripts.voice.phrases import split_voice

LEAST_APART = 2
"""Semitones between a suspect's median pitch and the mouse's."""
_CLIPS_A_VOICE = 40


def check_pitches(language: str, clips: dict[str, Path]) -> bool:
    voices: dict[str | None, list[Path]] = defaultdict(list)
    for phrase, path in clips.items():
        voices[split_voice(phrase)[0]].append(path)
    mouse = median_pitch(voices.pop(None))
    passed = True
    for voice, paths in sorted(voices.items()):
        hertz = median_pitch(paths)
        apart = 12 * np.log2(hertz / mouse)
        passed &= bool(abs(apart) >= LEAST_APART)
        print(
            f"{language}: {voice} is at {hertz:.0f} Hz, {apart:+.1f} semitones from the mouse's "
            f"{mouse:.0f} Hz (at least {LEAST_APART} either way)."
        )
    return passed


def median_pitch(paths: list[Path]) -> float:
    """In hertz, over the voiced frames."""
    # The names are hashes, so the first few are a fair sample.
    sounds = (parselmouth.Sound(str(path)) for path in sorted(paths)[:_CLIPS_A_VOICE])
    tracks = [sound.to_pitch(pitch_floor=55).selected_array["frequency"] for sound in sounds]
    frames = np.concatenate(tracks)
    return float(np.median(frames[frames > 0]))
