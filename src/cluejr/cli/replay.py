"""`cluejr replay`: the story of a record."""

from pathlib import Path
from typing import Annotated

import typer

from cluejr.files import load_game
from cluejr.rules.errors import RecordError


def replay(
    file: Annotated[Path, typer.Argument(help="A game's record.")],
    secrets: Annotated[
        bool, typer.Option("--secrets", help="Tell the secrets of an unfinished game too.")
    ] = False,
) -> None:
    """Tell a recorded game, turn by turn."""
    from cluejr.cli.terminal.plain import fail, make_console
    from cluejr.cli.terminal.retelling import retell

    try:
        game = load_game(file)
    except RecordError as error:
        fail(f"{file}: {error}")
    console = make_console()
    for line in retell(game, secrets or game.outcome is not None):
        console.print(line, soft_wrap=True)
