"""`cluejr simulate`: many games between bots."""

from typing import Annotated

import typer

from cluejr.cli.terminal import options
from cluejr.files import load_case


def simulate(
    case: options.Case = "cake",
    bots: Annotated[
        str, typer.Option(help=f"One for each seat: {options.BOT_HELP}")
    ] = "detective,detective",
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1000,
    seed: options.Seed = None,
    jobs: options.Jobs = None,
    as_json: options.Json = False,
    patience: options.Patience = 20,
    failures: options.Failures = options.FAILURES,
    records: options.Records = None,
    keep: options.Keep = "all",
    head_start: options.HeadStart = "",
    second_chance: options.SecondChance = None,
    together: options.Together = None,
) -> None:
    """Play many games between bots, and report who wins."""
    from cluejr import lab
    from cluejr.cli.terminal import runs
    from cluejr.cli.terminal.plain import fail
    from cluejr.cli.terminal.results import results

    try:
        loaded = load_case(case)
        rules = options.house_rules(loaded, head_start, second_chance, together)
    except ValueError as error:
        fail(error, status=2)
    report = runs.run(
        lab.simulate,
        games,
        jobs,
        case=loaded,
        bots=options.bots(bots),
        games=games,
        seed=seed,
        house_rules=rules,
        patience=patience,
        records=records,
        keep=keep,
    )
    runs.finish(report, None if as_json else results(loaded, report), failures, records)
