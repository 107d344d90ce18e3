"""`cluejr tournament`: every pair of bots on the same deals, and their ratings."""

from pathlib import Path
from typing import Annotated

import typer

from cluejr.cli.complaints import one_line, warn
from cluejr.cli.terminal import options
from cluejr.files import load_case
from cluejr.text import say


def tournament(
    case: options.Case = "cake",
    bots: Annotated[
        str, typer.Option(help=f"Two or more: {options.BOT_HELP}")
    ] = "master,detective,rookie,random",
    games: Annotated[int, typer.Option(min=1, help="How many games each pair plays.")] = 200,
    players: Annotated[
        int,
        typer.Option(
            help="Seats at a table. With more than two, each bot has one, against a field."
        ),
    ] = 2,
    field: Annotated[
        str | None,
        typer.Option(
            help="The bot in all the other seats.",
            show_default="detective, with more than two players",
        ),
    ] = None,
    stop_early: Annotated[
        bool, typer.Option("--stop-early", help="Stop once one of two bots is shown to be better.")
    ] = False,
    html: Annotated[Path | None, typer.Option(help="Write a page of charts to this file.")] = None,
    seed: options.Seed = None,
    jobs: options.Jobs = None,
    as_json: options.Json = False,
    patience: options.Patience = 20,
    failures: options.Failures = options.FAILURES,
    records: options.Records = None,
    keep: options.Keep = "all",
    head_start: options.HeadStart = "",
    second_chance: options.SecondChance = None,
    together: Annotated[bool | None, typer.Option("--together/--no-together", hidden=True)] = None,
) -> None:
    """Rank bots: every pair plays the same deals and dice, with the seats swapped."""
    from cluejr.cli.terminal import runs
    from cluejr.cli.terminal.plain import fail
    from cluejr.cli.terminal.results import standings
    from cluejr.lab import charts, simulation

    try:
        loaded = load_case(case)
        rules = options.house_rules(loaded, head_start, second_chance, together)
    except ValueError as error:
        fail(error, status=2)
    if html and (html.is_dir() or not html.parent.is_dir()):
        # Now, and not after an hour of games.
        fail(say("lab.bad_html", path=one_line(html)), status=2)
    if html and html.is_file() and html.suffix.lower() not in (".html", ".htm"):
        fail(say("lab.not_html", path=one_line(html)), status=2)
    names = options.bots(bots)
    options.look_here_for(field or "")
    report = runs.run(
        simulation.tournament,
        simulation.total_games(len(names), games, has_field=players > 2 or field is not None),
        jobs,
        case=loaded,
        bots=names,
        games=games,
        players=players,
        field=field,
        stop_early=stop_early,
        seed=seed,
        house_rules=rules,
        patience=patience,
        records=records,
        keep=keep,
    )
    unwritten = False
    try:
        if html:
            html.write_text(charts.page(loaded.title, report), encoding="utf-8")
    except OSError as error:
        warn(say("lab.cannot_write", path=html, cause=error.strerror))
        unwritten = True
    runs.finish(report, None if as_json else standings(loaded, report), failures, records)
    raise typer.Exit(2 if unwritten else 0)
