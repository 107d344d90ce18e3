"""The catalogue: every sentence for page, paper and terminal, in `en/`, one file to a section.

A key is `section.name`. Its entry is a sentence with `{gaps}`, or `{"one": …, "other": …}` to be
chosen by the gap `count`.
"""

import json
from functools import cache
from importlib.resources import files

Entry = str | dict[str, str]


@cache
def catalogue() -> dict[str, Entry]:
    sections = (f for f in files(__name__).joinpath("en").iterdir() if f.name.endswith(".json"))
    return {
        f"{section.name.removesuffix('.json')}.{name}": entry
        for section in sorted(sections, key=lambda file: file.name)
        for name, entry in json.loads(section.read_text(encoding="utf-8")).items()
    }


def say(key: str, /, **gaps: object) -> str:
    entry = catalogue()[key]
    if isinstance(entry, dict):
        entry = entry["one" if gaps["count"] == 1 else "other"]
    return entry.format_map(gaps)
