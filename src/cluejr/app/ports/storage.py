"""The port for all that is kept. `tests/storage/` holds every storage to these promises.

A storage keeps text that it does not read. Each method is all or nothing, is durable once it
returns, and may raise `Unavailable`. No error's message holds anything that was being stored.
Times are seconds since the epoch, and devices and passes are hashes.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

from cluejr.coach.sheet import Mark
from cluejr.table.setting import Device
from cluejr.table.table import Stage


class Unavailable(Exception):
    """The storage failed just now. A write may have gone through even so."""


class Conflict(Exception):
    """Someone else wrote that key first, or deleted what it belongs to. Nothing was written."""


class Full(Exception):
    """There are as many as are allowed. Nothing was written."""


class LogRow(NamedTuple):
    version: int
    device: Device | None
    command: str | None
    change: str
    at: float


class Index(NamedTuple):
    """What a log row changes besides the log, so that tables can be listed without reading it."""

    stage: Stage | None = None
    setting: str | None = None
    opens: int | None = None
    """The round whose first row this is."""
    closes: int | None = None
    """The round that this row finishes."""
    joined: Collection[Device] = ()
    spends: Device | None = None
    """The device whose passes are used up."""


class NewTable(NamedTuple):
    maker: Device
    request: str
    ref: str
    case: str
    rows: Sequence[tuple[LogRow, Index | None]]
    """From version 0, whose index gives the first stage, setting and members."""


class TableRow(NamedTuple):
    id: int
    """Never used twice, as a code may be."""
    ref: str
    case: str
    latest_game: int
    """The first version of the latest game, or 0."""
    finished_game: tuple[int, int] | None
    """The first and last versions of the game that was asked for, if it was played to the end."""


class ListedRow(NamedTuple):
    code: str
    stage: Stage
    updated: float
    case: str
    setting: str
    ref: str


class FinishedGame(NamedTuple):
    code: str
    round: int


class CaseRow(NamedTuple):
    ref: str
    maker: Device
    body: str
    house_rules: str


class ClassRow(NamedTuple):
    code: str
    teacher: Device
    ref: str
    case: str
    lesson: str
    seed: str
    switches: int = 0
    """How often it has been paused or resumed: odd while it is paused."""
    link_code: str | None = None
    """A long code that opens it too, if `code` is an old one."""


CloseReason = Literal["lesson-over", "removed-from-class"]


class AccessRow(NamedTuple):
    id: int
    code: str
    link_code: str
    """The same as `code`, unless that is an old one."""
    setting: str
    removed_by: set[Device]
    """The members that have taken it off their lists."""


class NewcomerRow(NamedTuple):
    table_id: int
    id: str
    number: int
    """Of two digits. No other newcomer who waits at that table has it."""
    let_in: bool | None
    """None while she waits."""
    expires: float
    link_code: str


class Place(NamedTuple):
    """A device's place in a class."""

    number: int
    request: str
    """Cannot be guessed. The table that the device makes with this request is the class's."""


NotepadMarks = Mapping[int, Mapping[str, str]]
"""By notepad, and then by picture."""


class StoredTable(NamedTuple):
    ref: str
    case: str
    rows: list[LogRow]
    marks: NotepadMarks
    """Those of its latest game."""
    listed: bool
    """Whether `Directory.all` has it."""
    hidden_at: float | None
    """When it was taken off the device's lists, if it has been."""


class NextRow(NamedTuple):
    table_id: int
    row: LogRow
    indexed: Index | None


class RestoredTable(NamedTuple):
    code: str
    version: int | None
    """The version that the table with that code has now. None if the code is free."""
    table: NewTable
    marks: NotepadMarks


class TableChanges(NamedTuple):
    put: Sequence[RestoredTable]
    hide: Mapping[str, int]
    """By code, the version that each has now."""
    show: Mapping[str, int]
    removed: list[str]


class Restoration(NamedTuple):
    """All that one restore changes."""

    device: Device
    photos: Mapping[str, str]
    cases: Sequence[CaseRow]
    """New ones, with free refs."""
    answers: Mapping[str, str]
    """By the ref of their case."""
    moved_cases: Collection[str] = ()
    """The refs of cases that become the device's. Only on a server."""
    rows: Sequence[NextRow] = ()
    """Only on a server."""
    tables: TableChanges | None = None
    """Only where there are `OwnTables`."""


class Logs(Protocol):
    async def begin(self, table: NewTable, codes: Iterator[str], most: int) -> str:
        """Make a table with the first free code. The same maker and request give the same table.

        Raises `Full` if there are `most` already.
        """

    async def append(self, id: int, row: LogRow, index: Index | None) -> None:
        """Raises `Conflict` if the table has that version already, or has been deleted."""

    async def find(self, code: str, round: int | None = None) -> TableRow | None:
        """With no `round`, the finished game is the latest that there is."""

    async def rows(self, id: int, first: int, last: int | None = None) -> list[LogRow] | None:
        """The rows from one version to another, in order. None if the table has been deleted."""


class Directory(Protocol):
    async def has(self, code: str, member: Device | None = None) -> bool:
        """Whether there is such a table and, if one is named, `member` has ever belonged to it."""

    async def unfinished(self, device: Device, most: int) -> list[ListedRow]:
        """A member's games, and its lobbies that others have joined, newest first."""

    async def finished(self, device: Device, most: int) -> list[ListedRow]:
        """A member's tables at which any game was played to the end, newest first."""

    async def finished_games(self, device: Device) -> list[FinishedGame]:
        """Every such game at those tables: the newest table first, and of its games the latest."""

    async def all(self, most: int) -> list[ListedRow]:
        """Every table but the unprepared lobbies that only their maker has seen, newest first."""

    async def hide(self, code: str, device: Device) -> None:
        """Leave a table out of a device's lists, until that device next adds to its log."""

    async def delete(self, code: str) -> list[int]:
        """Delete a table with all that belongs to it. Gives its id, if there was one."""

    async def expire(
        self, lobbies_before: float, all_before: float | None, in_use: Collection[int]
    ) -> list[int]:
        """Delete tables last changed before a time: those never played at or prepared, or all."""


class Access(Protocol):
    """The ways in for another device. Whatever has expired counts as not there."""

    async def table(self, code: str) -> AccessRow | None:
        """The table with that code or link code."""

    async def removed_by_anyone(self) -> list[AccessRow]: ...

    async def link_codes(self) -> dict[str, str]:
        """Those of the tables that have an old code, by that code."""

    async def show(self, link_code: str, codes: Iterator[str], seconds: float) -> str:
        """The short code that stands for a link code, or else the first free one. Renews it."""

    async def link_code_for(self, short_code: str) -> str | None: ...

    async def newcomer(self, short_code: str, device: Device) -> NewcomerRow | None: ...

    async def waiting(self, table_id: int) -> list[NewcomerRow]: ...

    async def wait(
        self, table_id: int, short_code: str, device: Device, seconds: float, most: int
    ) -> NewcomerRow:
        """Adds a newcomer, or renews her. Raises `Full` if `most` others are waiting there."""

    async def answer(self, table_id: int, id: str, let_in: bool, seconds: float) -> bool:
        """Keeps the answer for that long. False if she was not waiting."""

    async def stop_waiting(self, table_id: int, short_code: str, device: Device) -> None: ...


class Marks(Protocol):
    """The marks that children make on their own notepads. They are no part of the log."""

    async def load(self, id: int, round: int) -> dict[int, dict[str, Mark]]: ...

    async def put(self, id: int, round: int, notepad: int, made: Mapping[str, str | None]) -> None:
        """Marks by picture. None rubs one out."""


class Passes(Protocol):
    """One-time passes, by which the owner hands a lost device's seats to a new one."""

    async def issue(self, id: int, secret: str, lost: Device, seconds: float) -> None: ...

    async def lost_device(self, id: int, secret: str) -> Device | None:
        """None if the pass is wrong, spent or too old."""


class Cases(Protocol):
    """The cases that people have made in the page."""

    async def get(self, ref: str) -> CaseRow | None: ...

    async def made_by(self, device: Device) -> list[CaseRow]:
        """The one changed longest ago comes first."""

    async def add(self, row: CaseRow, most_each: int, most: int) -> None:
        """Takes the place of one with the same ref. Raises `Full`."""

    async def replace(self, row: CaseRow) -> None:
        """Does nothing if there is none with that ref."""

    async def delete(self, ref: str) -> None: ...


class Answers(Protocol):
    """The answers that grown-ups have chosen. A device has at most one for each case."""

    async def of(self, device: Device) -> dict[str, str]:
        """By the ref of their case."""

    async def put(self, device: Device, ref: str, answer: str | None) -> None:
        """None deletes it."""


class Classes(Protocol):
    async def add(self, row: ClassRow, codes: Iterator[str], most: int) -> None:
        """Gives it the first free code. Does nothing if its teacher has one. Raises `Full`."""

    async def with_code(self, code: str) -> ClassRow | None:
        """The class with that code or link code."""

    async def of_teacher(self, teacher: Device) -> ClassRow | None: ...

    async def has(self, code: str, device: Device) -> bool:
        """Whether that device has a place there."""

    async def enrol(self, code: str, device: Device, number: int | None, most: int) -> Place | None:
        """The place that the device has, or else a new one: with no `number`, the next from 1.

        None if there is no such class. Raises `Full` if its number would be over `most`.
        """

    async def tables(self, code: str) -> dict[int, str]:
        """The code of each place's table, if it has one, by number and in order."""

    async def pause(self, code: str, paused: bool) -> None: ...

    async def note_closed(self, table_codes: Collection[str], reason: CloseReason) -> None:
        """Keeps, for some weeks, why these tables are about to be deleted."""

    async def why_closed(self, table_code: str, device: Device) -> CloseReason | None:
        """None for any device but the one that made the table."""

    async def delete(self, code: str) -> None:
        """With its places, but not their tables."""

    async def expire(self, before: float) -> None:
        """Delete the classes that have no table left, and were last changed before a time."""


class Photos(Protocol):
    """The photos that cases name, each kept once, as its `data:` URL."""

    async def get(self, names: Collection[str]) -> dict[str, str]:
        """Those of them that are here."""

    async def put(self, new: Mapping[str, str]) -> None:
        """One that is here already counts as put just now."""

    async def sweep(self, before: float) -> None:
        """Delete those last put before a time, unless a case, table or class has their name."""


class OwnTables(Protocol):
    """Whole tables, for a backup."""

    async def codes(self) -> list[str]:
        """Of every table, oldest first."""

    async def load(self, code: str) -> StoredTable | None: ...

    async def removed(self) -> list[str]:
        """As the latest restore left it."""


class Backups(Protocol):
    async def restore(self, changes: Restoration, most_cases: int) -> None:
        """Raises `Conflict` if a ref, code or version is not as `changes` says, and `Full`."""


class GuestStore(Protocol):
    """One text: whom a site's device has invited."""

    async def read(self) -> str | None: ...

    async def replace(self, old: str | None, new: str) -> bool:
        """Only if it is still `old`. Says whether it was."""


class Storage(Protocol):
    @property
    def shared(self) -> bool:
        """Whether another server or tab may be writing here too."""

    @property
    def logs(self) -> Logs: ...

    @property
    def directory(self) -> Directory: ...

    @property
    def access(self) -> Access | None:
        """None where only invited guests can reach the storage."""

    @property
    def guests(self) -> GuestStore | None:
        """None where other devices need no relay."""

    @property
    def marks(self) -> Marks: ...

    @property
    def passes(self) -> Passes: ...

    @property
    def cases(self) -> Cases: ...

    @property
    def answers(self) -> Answers: ...

    @property
    def classes(self) -> Classes | None:
        """None where only invited guests can reach the storage."""

    @property
    def photos(self) -> Photos: ...

    @property
    def backups(self) -> Backups: ...

    @property
    def own_tables(self) -> OwnTables | None:
        """None where other devices play too, as a log holds its deal."""
