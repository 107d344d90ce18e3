"""Every phrase that the mouse or a suspect can say. This needs Node.js, and no model."""

import json
import re
import subprocess
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from cluejr.app.tables.listing import named_display
from cluejr.files import BUILT_IN, load_case
from cluejr.learning.puzzles import cast
from cluejr.text import catalogue, read
from cluejr.text.languages import page_catalogue


@cache
def spoken_keys() -> list[str]:
    spoken = read("spoken.json")
    keys = (key for start in spoken["keys"] for key in catalogue() if key.startswith(start))
    return [key for key in dict.fromkeys(keys) if not key.startswith(tuple(spoken["but"]))]


_WEB = Path(__file__).parents[2] / "web"


def name_of_drawing(drawing: str) -> str:
    return read("drawings.json").get(drawing, drawing.replace("-", " "))


@cache
def walk(language: str) -> dict[str, Any]:
    """`lines`, each a `key`, a `text` and `phrases`; and the `names` of all things, as said."""
    given = {
        "code": language,
        "catalogue": page_catalogue(language),
        "cases": [
            case.to_dict() | {"display": named_display(case)} for case in map(load_case, BUILT_IN)
        ],
        "items": list(map(name_of_drawing, cast.THINGS)),
        "pets": [pet.capitalize() for pet in cast.PETS],
        "witnesses": list(map(name_of_drawing, cast.WITNESSES)),
        "spoken": spoken_keys(),
        "gaps": read("spoken.json")["gaps"],
    }
    command = ["node", "--import", "tsx", str(Path(__file__).with_name("walk.mjs"))]
    printed = subprocess.run(
        command, input=json.dumps(given).encode(), stdout=subprocess.PIPE, check=True, cwd=_WEB
    )
    return json.loads(printed.stdout)


def wanted_clips(language: str) -> dict[str, str]:
    """Each phrase's file. Its name comes from all that decides its sound, so a change shows."""
    voice = read(language, "language.json").get("voice")
    if not voice:
        return {}
    phrases = dict.fromkeys(it for line in walk(language)["lines"] for it in line["phrases"])
    takes = {phrase: json.dumps([phrase, *take_of(phrase, voice).values()]) for phrase in phrases}
    return {it: f"{sha256(take.encode()).hexdigest()[:12]}.mp3" for it, take in takes.items()}


def take_of(phrase: str, voice: dict[str, Any]) -> dict[str, Any]:
    """How a phrase is to be recorded: as its voice is, but for its entry under `retakes`."""
    suspect, words = split_voice(phrase)
    usual = {"words": words} | {key: voice[key] for key in ("speaker", "phonemes", "speed")}
    own = voice["suspects"][suspect] if suspect else {}
    return usual | own | voice.get("retakes", {}).get(phrase, {})


def split_voice(phrase: str) -> tuple[str | None, str]:
    """A suspect's phrase begins with the name of her voice, in brackets. The mouse's has none."""
    found = re.fullmatch(r"\[(\w+)\] (.*)", phrase)
    return (found[1], found[2]) if found else (None, phrase)
