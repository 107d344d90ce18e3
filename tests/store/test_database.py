"""Writes that wait together share a commit, but not a fate."""

import asyncio

from sqlalchemy import event, select

from cluejr.app.ports.storage import Conflict, LogRow, NewTable
from cluejr.store.database import Write
from cluejr.store.engine import open_engine
from cluejr.store.schema import log, marks
from cluejr.store.store import SqlStorage


def write(table_id, version, picture):
    entry = LogRow(version, None, None, "{}", 0)
    mark = marks.insert().values(table_id=1, round=1, notepad=0, picture=picture, mark="cross")
    return Write(table_id, entry, [mark])


def commit_together(*writes):
    """What became of each write, how many commits there were, and which marks were stored."""

    async def run():
        store, commits = SqlStorage("sqlite://"), []
        database = store.database
        table = NewTable("ann", "1", "cake", "{}", [(LogRow(0, None, None, "{}", 0), None)])
        await store.logs.begin(table, iter(["BKTZ"]), most=1)
        event.listen(database.engine, "commit", commits.append)
        results = await asyncio.gather(*map(database.write, writes), return_exceptions=True)
        pictures = await database.read(lambda c: set(c.scalars(select(marks.c.picture))))
        versions = await database.read(lambda c: c.scalars(select(log.c.version)).all())
        await database.close()
        assert len(versions) == len(pictures) + 1
        return [result and type(result) for result in results], len(commits), pictures

    return asyncio.run(run())


def test_writes_that_wait_together_share_one_commit():
    assert commit_together(write(1, 1, "a"), write(1, 2, "b")) == ([None, None], 1, {"a", "b"})


def test_a_write_that_loses_a_race_or_its_table_leaves_no_trace_and_harms_no_other():
    writes = write(1, 1, "a"), write(1, 1, "b"), write(2, 1, "c"), write(1, 2, "d")
    results, _, pictures = commit_together(*writes)
    assert (results, pictures) == ([None, Conflict, Conflict, None], {"a", "d"})


def test_sqlite_is_asked_to_flush_the_drives_cache(tmp_path):
    with open_engine(f"sqlite:///{tmp_path / 'games.db'}").connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
