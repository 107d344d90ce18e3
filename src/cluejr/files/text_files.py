"""Text as people really save it, and the limits that keep a parser quick on any file."""

import codecs
import re
from pathlib import Path

from cluejr.rules.errors import FileError, Problem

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
_TYPOGRAPHY = {
    "[“”„‘’]": 'It has curly quotes, as word processors make: type plain ones (").',
    "[\u00a0\u202f\u200b\ufeff]": "It has an invisible character where a space should be.",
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
        raise error(Problem("", f"The file is larger than the limit of {limit // 2**20} MB."))
    encoding = next((name for bom, name in _BOMS if data.startswith(bom)), None)
    if encoding is None and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as cause:
        # Older code pages cannot be told apart, and a wrong guess would garble names silently.
        line = data.count(b"\n", 0, cause.start) + 1
        problem = Problem(
            f"line {line}",
            f"The file is not {(encoding or 'utf-8').upper()} text.",
            'Save it again with the encoding "UTF-8".',
        )
        raise error(problem) from cause
    text = re.sub(r"\r+\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a\0"))
    if not text.strip():
        raise error(Problem("", "The file is empty."))
    _check_nesting(text, error)
    return text


def syntax_hint(line: str) -> str:
    """The likely reason why a line would not parse, if it is one that cannot be seen."""
    bare = _NOT_STRUCTURE.sub("", line)
    return next((hint for marks, hint in _TYPOGRAPHY.items() if re.search(marks, bare)), "")


def _check_nesting(text: str, error: type[FileError]) -> None:
    depth = dots = 0
    for mark in re.finditer(r"[][{}.=,\n]", _NOT_STRUCTURE.sub("", text)):
        depth = max(0, depth + (mark[0] in "[{") - (mark[0] in "]}"))
        dots = dots + 1 if mark[0] == "." else 0  # in TOML, a.b.c nests too
        if depth + dots > MAX_NESTING:
            raise error(Problem("", f"The file nests deeper than the limit of {MAX_NESTING}."))
