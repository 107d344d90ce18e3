"""Game records: JSON, in a file."""

import json
import os
from pathlib import Path
from typing import Any

from cluejr.case.errors import Problem
from cluejr.case.fields import quote
from cluejr.files.text_files import COPY_AGAIN, CUT_SHORT, decode, read_bytes, syntax_hint
from cluejr.rules.errors import RecordError
from cluejr.rules.game import Game

MAX_RECORD_BYTES = 8 * 2**20


def load_game(path: str | os.PathLike[str]) -> Game:
    """The game recorded in a file. Raises `RecordError`."""
    return game_from_bytes(read_bytes(Path(path), MAX_RECORD_BYTES, RecordError))


def game_from_bytes(data: bytes) -> Game:
    text = decode(data, MAX_RECORD_BYTES, RecordError)
    try:
        record = json.loads(text, object_pairs_hook=_without_repeats)
    except RecordError:
        raise
    except json.JSONDecodeError as error:
        raise RecordError(_syntax_problem(error, text)) from error
    except ValueError as error:
        raise RecordError(Problem("", "The file holds a number that is far too long.")) from error
    return Game.from_record(record)


def record_to_json(game: Game) -> str:
    """A game's record, with one line to each part and to each step."""
    record = game.record()
    dump = json.JSONEncoder(ensure_ascii=False).encode
    steps = ",\n".join(f"  {dump(step)}" for step in record["steps"])
    parts = (f' "{key}": {dump(part)},\n' for key, part in record.items() if key != "steps")
    return "{\n" + "".join(parts) + f' "steps": [\n{steps}\n ]\n}}\n'


def save_game(game: Game, path: str | os.PathLike[str]) -> None:
    """Write a game's record. An earlier file is replaced only once the new one is whole."""
    draft = Path(f"{os.fspath(path)}.{os.getpid()}.part")
    try:
        draft.write_text(record_to_json(game), encoding="utf-8")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _syntax_problem(error: json.JSONDecodeError, text: str) -> Problem:
    place, hint = f"line {error.lineno}", syntax_hint(text.split("\n")[error.lineno - 1])
    end = text.rstrip()
    closed = end.endswith("}") and error.pos < len(end) and "Unterminated" not in error.msg
    if text.lstrip().startswith("{") and not closed and not hint:
        return Problem(place, CUT_SHORT, COPY_AGAIN)
    cause = f"This is not valid JSON: {error.msg.removesuffix(' starting at')}."
    return Problem(place, cause, hint or "Check the commas and quotes there.")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise RecordError(Problem(quote(key), "This key is here twice.", "Keep only one."))
        table[key] = value
    return table
