"""Codes that cannot be guessed, short codes for typing, closed tables and chosen answers."""

import json
import secrets

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text, text

revision = "4"
down_revision = "3"


def upgrade() -> None:
    for table in ("tables", "classes"):
        _add_link_codes(table)
    op.create_table(
        "short_codes",
        Column("code", Text, primary_key=True),
        Column("link_code", Text, nullable=False, unique=True),
        Column("expires", Double, nullable=False),
    )
    op.create_table(
        "newcomers",
        Column("short_code", Text, primary_key=True),
        Column("device", Text, primary_key=True),
        Column("table_id", Integer, ForeignKey("tables.id", ondelete="CASCADE"), nullable=False),
        Column("id", Text, nullable=False),
        Column("number", Integer, nullable=False),
        Column("let_in", Boolean),
        Column("expires", Double, nullable=False),
    )
    op.create_table(
        "closed_tables",
        Column("code", Text, primary_key=True),
        Column("device", Text, nullable=False),
        Column("reason", Text, nullable=False),
        Column("at", Double, nullable=False),
    )
    op.create_table(
        "answers",
        Column("device", Text, primary_key=True),
        Column("ref", Text, primary_key=True),
        Column("answer", Text, nullable=False),
    )
    _take_answers_from_lobbies()


def _take_answers_from_lobbies() -> None:
    """An answer used to wait in a lobby. The latest for each case becomes its chosen answer."""
    connection, latest = op.get_bind(), {}
    unplayed = """
        SELECT id, maker, ref, setting, hidden_at FROM tables
        JOIN members ON table_id = id AND device = maker
        WHERE id NOT IN (SELECT table_id FROM games) ORDER BY id
    """
    for id, maker, ref, setting, hidden_at in connection.execute(text(unplayed)).all():
        try:
            answer = json.loads(setting)["answer"]
        except (ValueError, KeyError, TypeError):
            continue
        if answer:
            connection.execute(
                text("UPDATE tables SET stage = 'prepared' WHERE id = :id"), {"id": id}
            )
            if hidden_at is None:
                dated = json.dumps({"at": 0, "answer": answer})
                latest[maker, ref] = {"device": maker, "ref": ref, "answer": dated}
    for row in latest.values():
        connection.execute(text("INSERT INTO answers VALUES (:device, :ref, :answer)"), row)


def _add_link_codes(table: str) -> None:
    """Each row keeps its old code, under which browsers have stored things, and gets a long one."""
    op.add_column(table, Column("link_code", Text))
    connection = op.get_bind()
    rows = [
        {"old": code, "new": "".join(secrets.choice("BCDFGHJKMNPRSTVWXZ") for _ in range(20))}
        for code in connection.scalars(text(f"SELECT code FROM {table}"))
    ]
    if rows:
        connection.execute(text(f"UPDATE {table} SET link_code = :new WHERE code = :old"), rows)
    op.create_index(f"ix_{table}_link_code", table, ["link_code"], unique=True)
