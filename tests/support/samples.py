"""The stored sample of each file format."""

from pathlib import Path

_FOLDER = Path(__file__).parents[1] / "samples"
CASE_FILE = _FOLDER / "case-format-1.toml"
RECORD_FILE = _FOLDER / "record-format-1.json"
CASE_TEXT = CASE_FILE.read_text(encoding="utf-8")
RECORD_TEXT = RECORD_FILE.read_text(encoding="utf-8")


def edited(text, old, new):
    assert old in text
    return text.replace(old, new, 1)
