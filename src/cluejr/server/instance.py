"""One server to a SQLite file, and the file in which a server leaves the owner's address."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from cluejr.store.engine import cause, is_disk_full
from cluejr.table.refusal import Refusal

_START_SECONDS = 10
"""How long a server that holds the lock is given to leave its address."""


class AlreadyRunning(Exception):
    def __init__(self, owner_url: str | None) -> None:
        """`owner_url` is None if the other server has not left it where we can read it."""
        super().__init__()
        self.owner_url = owner_url


def owner_file_of(database: Path) -> Path:
    return database.with_name(f"{database.name}.owner")


@contextmanager
def only_server_of(database: Path) -> Iterator[None]:
    """Raises `AlreadyRunning` or `Refusal`.

    The lock is SQLite's own, on an empty file: it works on every system, and ends with the process.
    """
    path = database.with_name(f"{database.name}.lock")
    with ExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = stack.enter_context(closing(sqlite3.connect(path, timeout=0.5)))
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
            owner_file_of(database).unlink(missing_ok=True)  # left by a server that was killed
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise AlreadyRunning(_wait_for(owner_file_of(database))) from None
            if is_disk_full(database):
                raise Refusal("start-disk-full", where=database) from error
            reason = cause(error) if isinstance(error, OSError) else error
            raise Refusal("start-database", where=database, cause=reason) from error
        yield


@contextmanager
def private_file(path: Path, line: str) -> Iterator[None]:
    """While it is open, `path` holds `line`, which only this user can read. Raises `OSError`."""
    if path.exists() and not path.is_file():
        raise OSError(0, "it is not a plain file")
    descriptor, draft = tempfile.mkstemp(dir=path.parent)
    try:
        with open(descriptor, "w", encoding="utf-8") as file:
            file.write(f"{line}\n")
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)
    try:
        yield
    finally:
        with suppress(OSError):
            path.unlink()


def _wait_for(owner_file: Path) -> str | None:
    give_up = time.monotonic() + _START_SECONDS
    while not owner_file.exists() and time.monotonic() < give_up:
        time.sleep(0.1)
    try:
        return owner_file.read_text(encoding="utf-8").strip()
    except (OSError, ValueError):
        return None
