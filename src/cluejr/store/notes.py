"""Hearing the other servers, by PostgreSQL's LISTEN and NOTIFY.

A note is lost if nobody is listening, so notes only say what to read again, and each new
connection is reported: whoever listens must then assume that it has missed something.
"""

import asyncio
import json
import logging
import threading
from collections.abc import Callable
from contextlib import closing, suppress

from cluejr.store.database import CHANNEL, Database, Note
from cluejr.store.engine import cause

_logger = logging.getLogger(__name__)


class Listener:
    """Calls `hear(server, note)` on the event loop. It also sends this server's heartbeat."""

    def __init__(self, database: Database, hear: Callable[[str, Note], None], beat: float) -> None:
        self._database = database
        self._hear = hear
        self._beat = beat
        self._loop = asyncio.get_running_loop()
        self._stopping = threading.Event()
        # A thread, since psycopg's asyncio does not work with the default loop on Windows.
        threading.Thread(target=self._run, name="listener", daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()

    def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                self._listen()
            except Exception as error:
                if not self._stopping.is_set():
                    _logger.warning("Cannot hear the other servers: %s", cause(error))
                self._stopping.wait(self._beat)

    def _listen(self) -> None:
        engine, server = self._database.engine, self._database.server
        arguments, options = engine.dialect.create_connect_args(engine.url)
        with closing(engine.dialect.connect(*arguments, **options, autocommit=True)) as connection:
            connection.execute(f"LISTEN {CHANNEL}")
            self._loop.call_soon_threadsafe(self._hear, server, ("listening",))
            while not self._stopping.is_set():
                beat = json.dumps((server, "beat"))
                connection.execute("SELECT pg_notify(%s, %s)", (CHANNEL, beat))
                for notice in connection.notifies(timeout=self._beat):
                    with suppress(ValueError, TypeError):  # not one of ours
                        sender, *note = json.loads(notice.payload)
                        if sender != server:
                            self._loop.call_soon_threadsafe(self._hear, sender, tuple(note))
