"""`cluejr play`: a game in the terminal."""

import os
from pathlib import Path
from typing import Annotated

import typer

from cluejr.cli.complaints import one_line
from cluejr.cli.terminal import options
from cluejr.files import load_case, load_game, save_game
from cluejr.rules.game import Game
from cluejr.text import say


def play(
    case: Annotated[str | None, typer.Option(help=options.CASE_HELP, show_default="cake")] = None,
    players: Annotated[
        str | None,
        typer.Option(
            help=f"How many seats, or for each one: human, {options.BOT_HELP}",
            show_default="human,rookie",
        ),
    ] = None,
    characters: Annotated[
        str, typer.Option(help="Each seat's character, such as plum,green.", show_default=False)
    ] = "",
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same game.")] = None,
    save: Annotated[Path | None, typer.Option(help="A new file, saved at every step.")] = None,
    resume: Annotated[Path | None, typer.Option(help="A saved game to go on with.")] = None,
    head_start: options.HeadStart = "",
    second_chance: options.SecondChance = None,
    together: options.Together = None,
) -> None:
    """Play in the terminal, against the computer or with others at the keyboard."""
    from cluejr.cli.terminal.plain import fail
    from cluejr.cli.terminal.seats import read_seats
    from cluejr.cli.terminal.session import run

    try:
        seats = None if resume and players is None else read_seats(players or "2")
        if resume and (case or characters or head_start or {second_chance, together} != {None}):
            raise ValueError(say("terminal.resume_alone"))
        if resume:
            game = load_game(resume)
        else:
            table = options.split(characters) or len(seats or ())
            loaded = load_case(case or "cake")
            rules = options.house_rules(loaded, head_start, second_chance, together)
            game = Game(loaded, table, seed=seed, house_rules=rules)
        if seats and len(seats) != len(game.players):
            raise ValueError(say("terminal.seats_differ", count=len(game.players)))
        if save and save != resume:
            _start_file(game, save)
    except ValueError as error:
        fail(error, status=2)
    run(game, seats, seed, save or resume)


def _start_file(game: Game, path: Path) -> None:
    if os.path.lexists(path):
        raise ValueError(say("terminal.file_exists", path=one_line(path)))
    try:
        save_game(game, path)
    except OSError as error:
        raise ValueError(
            say("terminal.cannot_save", path=one_line(path), cause=error.strerror)
        ) from error
