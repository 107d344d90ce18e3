"""The HTTP routes. Those that `docs/protocol.md` does not name are internal to the page."""
