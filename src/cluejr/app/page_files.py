"""What the page is made of, for a host to serve."""

from html import escape
from pathlib import Path

from cluejr.app.wire.codec import encode
from cluejr.text.languages import languages, page_catalogue

PAGE = Path(__file__).parents[1] / "page"
"""What the build writes from `web/`."""
_BEFORE_START = '<div id="before-start">'
_FIRST_WORDS = {"device.starting": "h1", "device.starting-stuck": "p", "device.starting-needs": "p"}


def page_sentences(language: str) -> str:
    return encode(page_catalogue(language))


def with_languages(index: str) -> str:
    """`index.html`, with the languages that it may ask for, and its own few words in each."""
    offered = f'data-languages="{" ".join(languages())}"'
    words = _BEFORE_START + "".join(map(_before_start, languages()))
    return index.replace('data-languages="en"', offered).replace(_BEFORE_START, words)


def _before_start(language: str) -> str:
    entries = page_catalogue(language)
    parts = (f"<{tag}>{escape(entries[key])}</{tag}>" for key, tag in _FIRST_WORDS.items())
    return f'<div lang="{language}">{"".join(parts)}</div>'
