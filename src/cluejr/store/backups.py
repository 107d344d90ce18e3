"""`Backups` in SQL."""

import time

from sqlalchemy import Connection, func, select

from cluejr.app.ports.storage import Full, Restoration
from cluejr.store.database import Database
from cluejr.store.log import SqlLogs
from cluejr.store.photos import put_photos
from cluejr.store.schema import answers, cases


class SqlBackups:
    def __init__(self, database: Database, logs: SqlLogs) -> None:
        self._database = database
        self._logs = logs

    async def restore(self, changes: Restoration, most_cases: int) -> None:
        assert changes.tables is None
        now = time.time()
        # A microsecond apart, as cases are listed in the order of their times.
        added = [{**row._asdict(), "at": now + n / 1e6} for n, row in enumerate(changes.cases)]
        writes = [self._logs.to_write(*row) for row in sorted(changes.rows)]

        def work(connection: Connection) -> None:
            if changes.photos:
                put_photos(self._database, connection, changes.photos)
            if added:
                connection.execute(cases.insert(), added)
                if (
                    connection.execute(select(func.count()).select_from(cases)).scalar_one()
                    > most_cases
                ):
                    raise Full
            moved = cases.update().where(cases.c.ref.in_(changes.moved_cases))
            connection.execute(moved.values(maker=changes.device))
            for ref, answer in changes.answers.items():
                connection.execute(answers.delete().filter_by(device=changes.device, ref=ref))
                connection.execute(
                    answers.insert().values(device=changes.device, ref=ref, answer=answer)
                )
            self._database.execute(connection, writes)

        await self._database.transact(work)
