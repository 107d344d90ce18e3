"""`Storage` in SQL."""

from cluejr.store.access import SqlAccess
from cluejr.store.answers import SqlAnswers
from cluejr.store.backups import SqlBackups
from cluejr.store.cases import SqlCases
from cluejr.store.classes import SqlClasses
from cluejr.store.database import Database
from cluejr.store.directory import SqlDirectory
from cluejr.store.log import SqlLogs
from cluejr.store.marks import SqlMarks
from cluejr.store.passes import SqlPasses
from cluejr.store.photos import SqlPhotos


class SqlStorage:
    own_tables = None

    def __init__(self, url: str) -> None:
        """Opens and migrates the database. Raises `CannotOpen`."""
        self.database = Database(url)
        self.shared = self.database.shared
        self.logs = SqlLogs(self.database)
        self.directory = SqlDirectory(self.database)
        self.access = SqlAccess(self.database)
        self.marks = SqlMarks(self.database)
        self.passes = SqlPasses(self.database)
        self.classes = SqlClasses(self.database)
        self.guests = None
        self.cases = SqlCases(self.database)
        self.answers = SqlAnswers(self.database)
        self.photos = SqlPhotos(self.database)
        self.backups = SqlBackups(self.database, self.logs)
