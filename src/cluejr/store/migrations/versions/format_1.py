"""The first format."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text, UniqueConstraint

revision = "1"
down_revision = None


def _table_id() -> Column[int]:
    owner = ForeignKey("tables.id", ondelete="CASCADE")
    return Column("table_id", Integer, owner, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", Integer, primary_key=True),
        Column("code", Text, nullable=False, unique=True),
        Column("maker", Text, nullable=False),
        Column("request", Text, nullable=False),
        Column("stage", Text, nullable=False),
        Column("setting", Text, nullable=False),
        Column("ref", Text, nullable=False),
        Column("case_copy", Text, nullable=False),
        UniqueConstraint("maker", "request"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "log",
        _table_id(),
        Column("version", Integer, primary_key=True),
        Column("device", Text),
        Column("command", Text),
        Column("change", Text, nullable=False),
        Column("at", Double, nullable=False),
    )
    op.create_table(
        "games",
        _table_id(),
        Column("round", Integer, primary_key=True),
        Column("first_version", Integer, nullable=False),
        Column("last_version", Integer),
    )
    op.create_table(
        "members",
        _table_id(),
        Column("device", Text, primary_key=True, index=True),
        Column("hidden_at", Integer),
    )
    op.create_table(
        "marks",
        _table_id(),
        Column("round", Integer, primary_key=True),
        Column("notepad", Integer, primary_key=True),
        Column("picture", Text, primary_key=True),
        Column("mark", Text, nullable=False),
    )
    op.create_table(
        "passes",
        _table_id(),
        Column("secret", Text, primary_key=True),
        Column("device", Text, nullable=False),
        Column("expires", Double, nullable=False),
    )
    op.create_table(
        "cases",
        Column("ref", Text, primary_key=True),
        Column("maker", Text, nullable=False, index=True),
        Column("body", Text, nullable=False),
        Column("house_rules", Text, nullable=False),
        Column("at", Double, nullable=False),
    )
