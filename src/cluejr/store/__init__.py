"""SQL and its migrations, for SQLite and PostgreSQL. Every statement runs off the event loop."""
