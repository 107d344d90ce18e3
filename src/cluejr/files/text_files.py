"""Text as people really save it, and the limits that keep a parser quick on any file."""

import json
import re
from itertools import accumulate
from pathlib import Path

from cluejr.case.errors import CaseError, FileError, Problem

MAX_NESTING = 32
CUT_SHORT = "The file seems to be cut short."
COPY_AGAIN = "Save or send it again, whole."

# Strings and comments, in TOML or JSON. Possessive, so that an unclosed one cannot be slow.
_NOT_STRUCTURE = re.compile(
    r'''"""(?:[^"\\]|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]|\\.)*+"?'''
    r"""|'''(?:[^']|'(?!''))*+'{0,5}|'[^'\n]*+'?|#[^\n]*+""",
    re.DOTALL,
)
_DEPTH = {"[": 1, "{": 1, "]": -1, "}": -1}
_LONG_KEY = re.compile(rf"\.(?:[^][{{}}.=,\n]*+\.){{{MAX_NESTING}}}")  # in TOML, a.b.c nests too
_TYPOGRAPHY = {
    r"^\{\\rtf": "This is a word processor's document: save it again as plain text.",
    "[“”„‘’]": 'It has curly quotes, as word processors make: type plain ones (").',
    "[\u200b\ufeff]": "It has an invisible character: type the line again.",
    r"^\s*```": "Remove the ``` lines, which came with the text when it was copied.",
    r"(^|\s)/[/*]": "Remove the comment: JSON has none, and in TOML one begins with #.",
    r"\b(True|TRUE|False|FALSE)\b": "Write true and false in small letters.",
}


def read_bytes(path: Path, limit: int, error: type[FileError]) -> bytes:
    """At most one byte more than `limit`, which is enough for `decode` to refuse the file."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except (OSError, ValueError) as cause:
        reason = getattr(cause, "strerror", None) or cause
        raise error(Problem("", f"Cannot read {str(path)!r}: {reason}.")) from cause


def decode(data: bytes, limit: int, error: type[FileError]) -> str:
    """The text of a file in UTF-8, UTF-16 or UTF-32, with its lines ended by `\\n`."""
    if len(data) > limit:
        check_start_is_text(data, error)
        raise error(Problem("", f"The file is larger than the limit of {limit // 2**20} MB."))
    if (text := _as_text(data, error)) is None:
        raise error(Problem("", CUT_SHORT, COPY_AGAIN))
    for line_end in ("\r\r\n", "\r\n", "\r"):
        text = text.replace(line_end, "\n")
    # Web pages and word processors put these for spaces. Inside text they count as spaces anyway.
    text = re.sub("[\u00a0\u202f\u3000]", " ", text)
    if not text.strip():
        raise error(Problem("", "The file is empty."))
    _check_nesting(text, error)
    return text


def check_start_is_text(start: bytes, error: type[FileError]) -> None:
    """For a file that is too large to read: a photo should not be called only "too large"."""
    _as_text(start, error)


def syntax_hint(line: str) -> str:
    """The likely reason why a line would not parse, if it is one that is easy to overlook."""
    bare = _NOT_STRUCTURE.sub("", line)
    return next((hint for marks, hint in _TYPOGRAPHY.items() if re.search(marks, bare)), "")


def _as_text(data: bytes, error: type[FileError]) -> str | None:
    """None if the bytes stop in the middle of a character."""
    wanted = "a case's .toml" if error is CaseError else "a saved game's .json"
    fix = f'Choose {wanted} file, or save this one again as plain text with the encoding "UTF-8".'
    not_text = error(Problem("", "The file is not UTF-8 text.", fix))
    try:
        text = data.decode(json.detect_encoding(data)).lstrip("\ufeff").rstrip("\x1a\0")
    except UnicodeDecodeError as fault:
        if fault.reason in ("unexpected end of data", "truncated data"):
            return None
        # Older code pages cannot be told apart, and a wrong guess would garble names silently.
        raise not_text from fault
    if "\0" in text:
        raise not_text
    return text


def _check_nesting(text: str, error: type[FileError]) -> None:
    bare = _NOT_STRUCTURE.sub("", text)
    # A bracket that closes nothing could hide depth after it, but a parser stops at that bracket.
    depths = accumulate(map(_DEPTH.__getitem__, re.sub(r"[^][{}]+", "", bare)))
    if MAX_NESTING + 1 in depths or _LONG_KEY.search(bare):
        raise error(Problem("", f"The file nests deeper than the limit of {MAX_NESTING}."))
