"""The one definition of the characters that a name or a sentence may not hold."""

import re

# Terminal escapes, line breaks, lone surrogates, and the overrides that make text read backwards.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")
_DEEPEST = 8  # no text lies deeper than this in a sound case


def is_plain(text: str) -> bool:
    return not _UNSAFE.search(text)


def made_plain(text: str, replacement: str = " ") -> str:
    """Replaces each unsafe character."""
    return _UNSAFE.sub(replacement, text)


def all_made_plain(data: object, depth: int = _DEEPEST) -> object:
    """Replaces each unsafe character in JSON data with a space, in keys as well as values."""
    if isinstance(data, str):
        return made_plain(data)
    if isinstance(data, list) and depth:
        return [all_made_plain(item, depth - 1) for item in data]
    if isinstance(data, dict) and depth:
        return {made_plain(key): all_made_plain(item, depth - 1) for key, item in data.items()}
    return data
