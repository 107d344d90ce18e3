"""The tables, as the latest migration leaves them.

The log is the truth. `tables.stage`, `tables.setting`, `games` and `members` only index it, and are
written in the same transaction. Times are seconds since the epoch, and JSON is kept as text, which
no database reorders. Devices and passes are hashes.
"""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()


def _table_id() -> Column[int]:
    return Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def _link_code() -> Column[str]:
    """Null, unless the row's `code` is short because an earlier release made it."""
    return Column("link_code", Text, index=True, unique=True)


tables = Table(
    "tables",
    metadata,
    Column("id", Integer, primary_key=True),  # never used twice, as a code may be
    Column("code", Text, nullable=False, unique=True),
    Column("maker", Text, nullable=False),
    Column("request", Text, nullable=False),
    Column("stage", Text, nullable=False),
    Column("setting", Text, nullable=False),
    Column("ref", Text, nullable=False),
    Column("case_copy", Text, nullable=False),
    _link_code(),
    UniqueConstraint("maker", "request"),
    sqlite_autoincrement=True,
)

log = Table(
    "log",
    metadata,
    _table_id(),
    Column("version", Integer, primary_key=True),
    Column("device", Text),
    Column("command", Text),
    Column("change", Text, nullable=False),
    Column("at", Double, nullable=False),
)

games = Table(
    "games",
    metadata,
    _table_id(),
    Column("round", Integer, primary_key=True),
    Column("first_version", Integer, nullable=False),
    Column("last_version", Integer),  # null unless it was played to the end
)

members = Table(
    "members",
    metadata,
    _table_id(),
    Column("device", Text, primary_key=True, index=True),
    Column("hidden_at", Integer),  # the version at which the device took it off its list
)

marks = Table(
    "marks",
    metadata,
    _table_id(),
    Column("round", Integer, primary_key=True),
    Column("notepad", Integer, primary_key=True),
    Column("picture", Text, primary_key=True),
    Column("mark", Text, nullable=False),
)

passes = Table(
    "passes",
    metadata,
    _table_id(),
    Column("secret", Text, primary_key=True),
    Column("device", Text, nullable=False),
    Column("expires", Double, nullable=False),
)

cases = Table(
    "cases",
    metadata,
    Column("ref", Text, primary_key=True),
    Column("maker", Text, nullable=False, index=True),
    Column("body", Text, nullable=False),
    Column("house_rules", Text, nullable=False),
    Column("at", Double, nullable=False),
)

answers = Table(
    "answers",
    metadata,
    Column("device", Text, primary_key=True),
    Column("ref", Text, primary_key=True),
    Column("answer", Text, nullable=False),
)

classes = Table(
    "classes",
    metadata,
    Column("code", Text, primary_key=True),
    Column("teacher", Text, nullable=False, unique=True),
    Column("ref", Text, nullable=False),
    Column("case_copy", Text, nullable=False),
    Column("lesson", Text, nullable=False),
    Column("seed", Text, nullable=False),
    Column("switches", Integer, nullable=False),
    Column("at", Double, nullable=False),
    _link_code(),
)

places = Table(
    "places",
    metadata,
    Column("class_code", ForeignKey("classes.code", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("device", Text, nullable=False),
    Column("request", Text, nullable=False),  # with the device, this names a row of `tables`
)

closed_tables = Table(
    "closed_tables",
    metadata,
    Column("code", Text, primary_key=True),  # of a class's table that has been deleted
    Column("device", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("at", Double, nullable=False),
)

short_codes = Table(
    "short_codes",
    metadata,
    Column("code", Text, primary_key=True),
    Column("link_code", Text, nullable=False, unique=True),  # of a table or a class
    Column("expires", Double, nullable=False),
)

newcomers = Table(
    "newcomers",
    metadata,
    Column("short_code", Text, primary_key=True),
    Column("device", Text, primary_key=True),
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), nullable=False),
    Column("id", Text, nullable=False),
    Column("number", Integer, nullable=False),
    Column("let_in", Boolean),  # null while she waits
    Column("expires", Double, nullable=False),
)

photos = Table(
    "photos",
    metadata,
    Column("name", Text, primary_key=True),
    Column("url", Text, nullable=False),
    Column("at", Double, nullable=False),
)
