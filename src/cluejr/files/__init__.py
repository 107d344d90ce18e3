"""Bytes to plain data and back, for case files and records. The rules do all other checking."""

from cluejr.files.cases import BUILT_IN, case_from_bytes, case_to_toml, load_case
from cluejr.files.records import game_from_bytes, load_game, record_to_json, save_game

__all__ = [
    "BUILT_IN",
    "case_from_bytes",
    "case_to_toml",
    "game_from_bytes",
    "load_case",
    "load_game",
    "record_to_json",
    "save_game",
]
