"""The opponent to fear."""

from cluejr.bots.detective import Detective


class Master(Detective):
    """Plays as the detective does, until it has a plan to follow."""
