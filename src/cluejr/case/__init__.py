"""A case as a value, and reading one from plain data. Standard library only, and no I/O."""
