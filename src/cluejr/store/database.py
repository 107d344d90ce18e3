"""The database as the event loop sees it: reads in a few threads, and writes in one."""

import asyncio
import json
import logging
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Executable, StaticPool, Table, event, select, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from cluejr.app.ports.storage import Conflict, LogRow, Unavailable
from cluejr.store import schema
from cluejr.store.engine import (
    ROOM_BYTES,
    WAIT_SECONDS,
    cause,
    is_disk_full,
    open_engine,
    sqlite_file,
    writing,
)
from cluejr.store.threads import Threads

T = TypeVar("T")
CHANNEL = "cluejr"
Note = tuple[Any, ...]
"""A few words for the other servers, sent if and when the write commits."""
Statement = Executable | tuple[Executable, dict[str, Any]]
"""SQL, with its values apart if it was built ahead of time."""

_NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', note) FROM unnest(CAST(:notes AS text[])) AS note")
_logger = logging.getLogger(__name__)


class Write(NamedTuple):
    """All or nothing."""

    table_id: int
    entry: LogRow | None = None
    statements: Sequence[Statement] = ()
    note: Note | None = None


class Database:
    def __init__(self, url: str) -> None:
        self.engine = open_engine(url)
        self.shared = self.engine.name == "postgresql"
        """Whether other servers may be using it too."""
        self.server = secrets.token_hex(8)
        """This server's name in notes."""
        # Every action runs this, so it goes straight to the driver.
        columns = "table_id", *LogRow._fields
        gaps = ", ".join("%s" if self.shared else "?" for _ in columns)
        self._append = f"INSERT INTO log ({', '.join(columns)}) VALUES ({gaps})"
        self._file = sqlite_file(url)
        in_memory = isinstance(self.engine.pool, StaticPool)
        self._threads = Threads(0 if in_memory else 3, WAIT_SECONDS if self.shared else None)
        if self.shared:
            event.listen(self.engine, "after_cursor_execute", self._threads.note_answer)
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._failing = False

    async def read(self, query: Callable[[Connection], T]) -> T:
        def run() -> T:
            with _translated(), self.engine.connect() as connection:
                return query(connection)

        return await self._threads.run("reader", run)

    async def transact(self, work: Callable[[Connection], T]) -> T:
        """A transaction of its own, for a write that must also read."""

        def run() -> T:
            with self._writing() as connection:
                return work(connection)

        return await self._threads.run("writer", run)

    def write(self, write: Write) -> asyncio.Future[None]:
        """Done once `write` is on disk. Writes that wait together share one commit."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return done

    def insert(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        """An insert that can be told what to do on a conflict."""
        return postgresql.insert(table) if self.shared else sqlite.insert(table)

    def execute(self, connection: Connection, writes: Sequence[Write]) -> None:
        if entries := [(write.table_id, *write.entry) for write in writes if write.entry]:
            connection.exec_driver_sql(self._append, entries)
        for write in writes:
            for statement in write.statements:
                sql, values = statement if isinstance(statement, tuple) else (statement, {})
                connection.execute(sql, values)
        self.tell(connection, [write.note for write in writes if write.note])

    def tell(self, connection: Connection, notes: Sequence[Note]) -> None:
        if self.shared and notes:
            payloads = [json.dumps((self.server, *note)) for note in notes]
            # Of equal payloads in a transaction PostgreSQL sends only the first, so "here, gone,
            # here" would end as "gone". A note tells how things stand, so we keep the last.
            latest = list(dict.fromkeys(reversed(payloads)))[::-1]
            connection.execute(_NOTIFY, {"notes": latest})

    async def check(self) -> None:
        """Raises `Unavailable` unless the database can be read, and has room for a new table."""
        if self._file and is_disk_full(self._file):
            raise Unavailable
        await self.transact(_probe)
        if self._failing:  # a small write may fit where a table does not
            await self.transact(_write_filler)
            await self.transact(_drop_filler)
            self._failing = False

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        with suppress(Unavailable):  # waits for a transaction whose caller was cancelled
            await self._threads.run("writer", lambda: None)
        self._threads.stop()
        self.engine.dispose()

    async def _flush(self) -> None:
        while self._waiting:
            # In one order, so that two servers' groups cannot each wait for the other.
            group, self._waiting = sorted(self._waiting, key=lambda w: w[0].table_id), []
            writes = [write for write, _ in group]
            try:
                errors = await self._threads.run("writer", partial(self._commit, writes))
            except Unavailable:
                errors = [Unavailable() for _ in writes]
            for (_, done), error in zip(group, errors, strict=True):
                if done.cancelled():
                    continue
                if error:
                    done.set_exception(error)
                else:
                    done.set_result(None)
        self._flushing = None

    def _commit(self, writes: Sequence[Write]) -> Sequence[Exception | None]:
        try:
            with self._writing() as connection:
                self.execute(connection, writes)
        except Unavailable:
            return [Unavailable() for _ in writes]
        except Exception as error:
            # One write is at fault, and must not take the others down with it.
            return [error] if len(writes) == 1 else [self._commit([w])[0] for w in writes]
        return [None] * len(writes)

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        try:
            with _translated(), writing(self.engine) as connection:
                yield connection
        except Unavailable:
            self._failing = True
            raise


def _probe(connection: Connection) -> None:
    connection.execute(select(schema.tables.c.id).limit(1))
    connection.execute(text("DELETE FROM alembic_version WHERE 1 = 0"))


def _write_filler(connection: Connection) -> None:
    connection.execute(text("CREATE TABLE IF NOT EXISTS filler (content TEXT)"))
    content = secrets.token_hex(ROOM_BYTES // 2)
    connection.execute(text("INSERT INTO filler VALUES (:content)"), {"content": content})


def _drop_filler(connection: Connection) -> None:
    connection.execute(text("DROP TABLE IF EXISTS filler"))


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except IntegrityError:
        raise Conflict from None
    except SQLAlchemyError as error:
        _logger.warning("The database failed: %s", cause(error))
        raise Unavailable from None
