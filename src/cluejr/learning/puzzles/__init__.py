"""Detective school's puzzles: one generator, and one solver that reasons as a child can."""

from cluejr.learning.puzzles.generator import make

__all__ = ["make"]
