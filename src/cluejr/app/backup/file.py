"""The backup file. This is a stored format: later releases must read it.

Format 2 adds `at`, `removed` and `answers` to format 1, and has long codes and children's logs.
"""

import json
from dataclasses import dataclass, field
from math import inf
from sys import intern
from typing import Any, Literal, NamedTuple

from cluejr.app.cases.chosen_answers import DatedAnswer
from cluejr.app.cases.library import LibraryCase
from cluejr.app.cases.photos import take_photos_out
from cluejr.app.ports.storage import LogRow, NotepadMarks
from cluejr.app.wire import shapes
from cluejr.app.wire.codec import Damaged, decoding, encode
from cluejr.app.wire.tokens import device_of
from cluejr.case.actions import Accuse
from cluejr.case.case import TableRules
from cluejr.case.case_reader import read_case
from cluejr.case.errors import FileError
from cluejr.case.photo import BadPhoto, photo_name, read_photo
from cluejr.table.codes import read_code
from cluejr.table.commands import RuleChoices
from cluejr.table.lobby import amend
from cluejr.table.refusal import Refusal

FORMAT = 2


@dataclass
class _Versioned:
    cluejr_backup: int


@dataclass
class SavedCase:
    ref: str
    case: Any
    house_rules: RuleChoices


@dataclass(slots=True)
class SavedRow:
    device: str | None
    command: str | None
    change: str
    at: float


@dataclass
class SavedTable:
    code: str
    ref: str
    case: Any
    log: list[SavedRow]
    marks: list[dict[str, Literal["cross", "circle"]]]
    """Those of its latest game, by notepad."""


@dataclass(slots=True)
class BackupTable:
    """A `SavedTable` that has been read, in a form that takes a fraction of the memory."""

    code: str
    ref: str
    case: str
    rows: list[LogRow]
    marks: NotepadMarks


@dataclass
class BackupFile:
    cases: list[SavedCase]
    tables: list[Any]
    """Each is a `SavedTable` in the file, and a `BackupTable` once it is parsed."""
    at: float = inf
    """When it was made, if it has games and that is known."""
    removed: list[str] = field(default_factory=list)
    """The signatures of the games that had been removed. Nothing else of them is saved."""
    answers: dict[str, DatedAnswer] = field(default_factory=dict)
    """The chosen answers, by the ref of their case."""
    token: str | None = None
    browser: dict[str, Any] = field(default_factory=dict)
    """What the page keeps in `localStorage`, by key."""
    photos: list[str] = field(default_factory=list)
    """Each once, as a `data:` URL. Its cases and tables hold only their names."""


class Backup(NamedTuple):
    """A file that has been read. All is checked but the games' logs and the browser's values."""

    cases: list[LibraryCase]
    tables: list[BackupTable]
    tables_left_out: int
    at: float
    removed: list[str]
    answers: dict[str, DatedAnswer]
    token: str | None
    browser: dict[str, Any]
    photos: dict[str, str]
    """By name."""


def read_backup(data: bytes, with_tables: bool) -> Backup:
    try:
        content = json.loads(data, object_hook=_table_or_object)
        version = shapes.read(_Versioned, content).cluejr_backup
    except (Refusal, ValueError, RecursionError):
        raise Refusal("not-a-backup") from None
    if version > FORMAT:
        raise Refusal("newer-backup")
    try:
        file = shapes.read(BackupFile, content)
        if not all(isinstance(table, BackupTable) for table in file.tables):
            raise ValueError("not a table")
        if version == 1:
            file.answers = _answers_in_lobbies(file.tables)
        return _checked(file, with_tables)
    except (BadPhoto, Damaged, FileError, Refusal, ValueError, TypeError, RecursionError):
        raise Refusal("damaged-backup") from None


def to_json(value: object) -> str:
    """In ASCII, which can hold even half an emoji, as a browser's storage can."""
    return json.dumps(value, separators=(",", ":"), allow_nan=False)


def _table_or_object(data: dict[str, Any]) -> object:
    """Reads each table as soon as it is parsed, so that they are never all in memory as JSON."""
    if "log" not in data or "code" not in data:
        return data
    try:
        saved = shapes.read(SavedTable, data)
    except Refusal:
        return data
    if read_code(saved.code) != saved.code or not saved.log:
        return data
    rows = [
        LogRow(version, row.device and intern(row.device), row.command, intern(row.change), row.at)
        for version, row in enumerate(saved.log)
    ]
    marks = {notepad: page for notepad, page in enumerate(saved.marks) if page}
    return BackupTable(saved.code, saved.ref, intern(encode(saved.case)), rows, marks)


def _answers_in_lobbies(tables: list[BackupTable]) -> dict[str, DatedAnswer]:
    """In format 1 a chosen answer waits in a lobby, until a game begins there."""
    answers = {}
    with decoding():
        for table in sorted(tables, key=lambda table: table.rows[-1].at):
            if answer := json.loads(table.rows[0].change)["setting"].get("answer"):
                begun = any(json.loads(row.change).get("opening") for row in table.rows)
                answers[table.ref] = DatedAnswer(
                    table.rows[-1].at, [] if begun else list(Accuse(*answer))
                )
    return answers


def _checked(file: BackupFile, with_tables: bool) -> Backup:
    if file.token:
        device_of(file.token)
    to_json([file.browser, [answer.at for answer in file.answers.values()]])
    photos = {photo_name(url): url for url in map(read_photo, file.photos)}
    cases = []
    for saved in file.cases:
        case, own_photos = take_photos_out(read_case(saved.case, stored=True))
        photos |= own_photos
        cases.append(LibraryCase(saved.ref, case, amend(TableRules(), saved.house_rules)))
    tables, removed = (file.tables, file.removed) if with_tables else ([], [])
    left_out = len(file.tables) - len(tables)
    return Backup(
        cases, tables, left_out, file.at, removed, file.answers, file.token, file.browser, photos
    )
