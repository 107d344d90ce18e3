"""Detective school's puzzles."""
