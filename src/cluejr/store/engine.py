"""From a URL to a database that is ready: connected, tuned and migrated."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, StaticPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from cluejr.store.errors import CannotOpen
from cluejr.text import say

WAIT_SECONDS = 5
"""How long to wait for a lock or an answer, before calling the database unavailable."""
ROOM_BYTES = 256 * 1024
"""A disk with less than this free is called full."""
_IN_MEMORY = None, "", ":memory:"
_MIGRATION_LOCK = int.from_bytes(b"cluejr")


def open_engine(text: str) -> Engine:
    url = _read_url(text)
    where = url.database if url.drivername == "sqlite" else url.set(query={}).render_as_string()
    try:
        engine = _sqlite(url) if url.drivername == "sqlite" else _postgres(url)
        _migrate(engine)
    except ImportError as error:
        raise CannotOpen(say("server.start-driver")) from error
    except CommandError as error:
        raise CannotOpen(say("server.start-newer", where=where)) from error
    except (OSError, DBAPIError) as error:
        if (file := sqlite_file(text)) and is_disk_full(file):
            raise CannotOpen(say("server.start-disk-full", where=where)) from error
        raise CannotOpen(say("server.start-database", where=where, cause=cause(error))) from error
    return engine


def sqlite_file(text: str) -> Path | None:
    """The file that a URL names. None for PostgreSQL, or a database in memory."""
    url = _read_url(text)
    on_disk = url.drivername == "sqlite" and url.database not in _IN_MEMORY
    return Path(os.path.realpath(str(url.database))) if on_disk else None


def is_disk_full(file: Path) -> bool:
    """SQLite often reports a full disk only as "disk I/O error"."""
    folder = next(filter(os.path.exists, file.parents), file.anchor)
    try:
        return shutil.disk_usage(folder).free < ROOM_BYTES
    except OSError:
        return False


def cause(error: Exception) -> str:
    """Why the database failed. Only the first line: PostgreSQL quotes the row in later ones."""
    reason = getattr(error, "orig", None) or getattr(error, "strerror", None)
    return str(reason or type(error).__name__).partition("\n")[0]


@contextmanager
def writing(engine: Engine) -> Iterator[Connection]:
    """A transaction that writes. In SQLite it takes the lock at once, so it cannot lose it."""
    with engine.begin() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection


def _read_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError) as error:
        raise CannotOpen(say("server.start-database-url")) from error
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.host:
        raise CannotOpen(say("server.start-database-url"))
    return url.set(drivername="sqlite")


def _postgres(url: URL) -> Engine:
    # Without the last two, a database that vanishes would be waited for for many minutes.
    patience = {"connect_timeout": 10, "keepalives_idle": 10, "tcp_user_timeout": 15_000}
    url = url.update_query_dict({k: str(v) for k, v in patience.items() if k not in url.query})
    engine = create_engine(url, hide_parameters=True, pool_pre_ping=True)
    event.listen(engine, "connect", _tune_postgres)
    return engine


def _tune_postgres(connection: Any, _: object) -> None:
    # A server that freezes in a transaction would hold its rows, and so every other's writer.
    connection.execute(f"SET idle_in_transaction_session_timeout = '{2 * WAIT_SECONDS}s'")
    connection.commit()


def _sqlite(url: URL) -> Engine:
    options = {"timeout": WAIT_SECONDS, "isolation_level": None, "check_same_thread": False}
    if url.database in _IN_MEMORY:
        engine = create_engine(
            url, hide_parameters=True, connect_args=options, poolclass=StaticPool
        )
    else:
        Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
        engine = create_engine(url, hide_parameters=True, connect_args=options)
    event.listen(engine, "connect", _tune_sqlite)
    return engine


def _tune_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # macOS's fsync leaves data in the drive's cache
    connection.execute("PRAGMA foreign_keys = ON")
    # The switch to WAL does not wait for a lock as other statements do.
    give_up = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(0.01)


def _migrate(engine: Engine) -> None:
    """One transaction under one lock, so that servers which start together take turns."""
    with writing(engine) as connection:
        if engine.name == "postgresql":
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "cluejr.store:migrations")
        command.upgrade(config, "head")
