"""Every way in which the rules say no."""

from cluejr.case.errors import FileError


class RecordError(FileError):
    """A record that cannot be read, or tells of a game that could not have been played."""


class IllegalAction(ValueError):
    """An action that the rules do not allow now. Nothing has changed."""
