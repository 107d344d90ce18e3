"""Text as people really save it, and the limits that keep a parser quick on any file."""

import codecs
import re
from itertools import accumulate
from pathlib import Path

from cluejr.case.errors import CaseError, FileError, Problem
from cluejr.case.photo import picture_format

MAX_NESTING = 32

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Strings and comments, in TOML or JSON. Possessive, so that an unclosed one cannot be slow.
_NOT_STRUCTURE = re.compile(
    r'''"""(?:[^"\\]|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]|\\.)*+"?'''
    r"""|'''(?:[^']|'(?!''))*+'{0,5}|'[^'\n]*+'?|#[^\n]*+""",
    re.DOTALL,
)
_DEPTH = {"[": 1, "{": 1, "]": -1, "}": -1}
_LONG_KEY = re.compile(rf"\.(?:[^][{{}}.=,\n]*+\.){{{MAX_NESTING}}}")  # in TOML, a.b.c nests too
_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_RECORDINGS = re.compile(rb"\0\0..ftyp|RIFF|ID3[\2-\4]|OggS|\x1a\x45\xdf\xa3", re.DOTALL)
_TYPOGRAPHY = {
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
    refuse_other_kinds(data, error)
    if len(data) > limit:
        raise error(Problem("", f"The file is larger than the limit of {limit // 2**20} MB."))
    if data.startswith(_DOCUMENTS):
        cause = "The file is a word processor's document or an archive, not plain text."
        raise error(Problem("", cause, 'Save it again as plain text, with the encoding "UTF-8".'))
    encoding = next((name for bom, name in _BOMS if data.startswith(bom)), None)
    if encoding is None and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as fault:
        # Older code pages cannot be told apart, and a wrong guess would garble names silently.
        line = data.count(b"\n", 0, fault.start) + 1
        problem = Problem(
            f"line {line}",
            f"The file is not {(encoding or 'utf-8').upper()} text.",
            'Save it again with the encoding "UTF-8".',
        )
        raise error(problem) from fault
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    for line_end in ("\r\r\n", "\r\n", "\r"):
        text = text.replace(line_end, "\n")
    # Web pages and word processors put these for spaces. Inside text they count as spaces anyway.
    text = re.sub("[\u00a0\u202f\u3000]", " ", text)
    if not text.strip():
        raise error(Problem("", "The file is empty."))
    _check_nesting(text, error)
    return text


def refuse_other_kinds(start: bytes, error: type[FileError]) -> None:
    """Says what a file is, if no way of saving it would make it a case or a record."""
    if picture_format(start):
        kind = "a picture"
    elif start.startswith(b"%PDF"):
        kind = "a PDF document"
    elif _RECORDINGS.match(start):
        kind = "a video or a sound"
    else:
        return
    wanted, ending = ("a case", ".toml") if error is CaseError else ("a saved game", ".json")
    raise error(Problem("", f"This is {kind}, not {wanted}.", f"Choose a {ending} file."))


def syntax_hint(line: str) -> str:
    """The likely reason why a line would not parse, if it is one that is easy to overlook."""
    bare = _NOT_STRUCTURE.sub("", line)
    return next((hint for marks, hint in _TYPOGRAPHY.items() if re.search(marks, bare)), "")


def _check_nesting(text: str, error: type[FileError]) -> None:
    bare = _NOT_STRUCTURE.sub("", text)
    # A bracket that closes nothing could hide depth after it, but a parser stops at that bracket.
    depths = accumulate(map(_DEPTH.__getitem__, re.sub(r"[^][{}]+", "", bare)))
    if MAX_NESTING + 1 in depths or _LONG_KEY.search(bare):
        raise error(Problem("", f"The file nests deeper than the limit of {MAX_NESTING}."))
