"""How the store fails. No message holds anything that was being stored."""


class CannotOpen(Exception):
    """The database cannot be used at all. The message is one line for whoever runs the server."""


class Unavailable(Exception):
    """The database failed just now."""


class Conflict(Exception):
    """Someone else wrote that key first, or deleted what it belongs to. Nothing was written."""


class Damaged(Exception):
    """What is stored for one table makes no sense."""
