"""Everything that is kept, in one database."""

from cluejr.store.cases import CaseShelf
from cluejr.store.database import Database
from cluejr.store.directory import Directory
from cluejr.store.log import Log
from cluejr.store.marks import MarkBook
from cluejr.store.passes import Passes


class Store:
    def __init__(self, url: str) -> None:
        """Opens and migrates the database. Raises `CannotOpen`."""
        self.database = Database(url)
        self.log = Log(self.database)
        self.directory = Directory(self.database)
        self.marks = MarkBook(self.database)
        self.passes = Passes(self.database)
        self.cases = CaseShelf(self.database)
