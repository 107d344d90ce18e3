"""`python -m cluejr`, for when the `cluejr` command is not on the PATH."""

from cluejr.cli import main

if __name__ == "__main__":
    main()
