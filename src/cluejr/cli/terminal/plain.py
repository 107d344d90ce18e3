"""Text that stays text: no markup is read in it, and no control code reaches the terminal."""

from typing import NoReturn

from rich.console import Console
from rich.text import Text

from cluejr.case.plain_text import made_plain


def plain(text: object, style: str = "") -> Text:
    """One line. Whatever would move the cursor or reorder the line shows as a space."""
    return Text(made_plain(str(text)), style)


def plain_lines(text: object, style: str = "") -> Text:
    return Text("\n").join(plain(line, style) for line in str(text).split("\n"))


def make_console(*, stderr: bool = False) -> Console:
    console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if reconfigure := getattr(console.file, "reconfigure", None):
        reconfigure(errors="replace")  # an old code page loses a symbol, and not the game
    return console


def fail(error: object, status: int = 1) -> NoReturn:
    make_console(stderr=True).print(plain_lines(error, "red"), soft_wrap=True)
    raise SystemExit(status)
