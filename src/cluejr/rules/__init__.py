"""The rules of the game, as values and one pure step. Standard library only, and no I/O."""
