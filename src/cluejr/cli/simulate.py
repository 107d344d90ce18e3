"""`cluejr simulate`: many games between bots."""

import json
import os
import shlex
import signal
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cluejr.cli.terminal import options
from cluejr.files import load_case, save_game
from cluejr.rules.game import Game
from cluejr.text import say

if TYPE_CHECKING:
    from cluejr.lab.report import Report


def simulate(
    case: Annotated[str, typer.Option(help=options.CASE_HELP)] = "cake",
    bots: Annotated[
        str, typer.Option(help="Two to six of: rookie, detective, master, package.module:Class.")
    ] = "detective,detective",
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1000,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same report.")] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Worker processes.", show_default="one to a core")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
    patience: Annotated[float, typer.Option(help="Seconds that a bot may take to choose.")] = 20,
    failures: Annotated[
        Path, typer.Option(help="The folder for records of games in which a bot failed.")
    ] = Path("cluejr-failures"),
    head_start: options.HeadStart = "",
    second_chance: options.SecondChance = False,
    together: options.Together = False,
) -> None:
    """Play many games between bots, and report who wins."""
    from cluejr.cli.terminal.plain import fail, make_console
    from cluejr.cli.terminal.results import results

    if ":" in bots:
        sys.path.insert(0, os.getcwd())
    try:
        loaded = load_case(case)
        report = _run(
            games,
            case=loaded,
            bots=options.split(bots),
            seed=seed,
            house_rules=options.house_rules(head_start, second_chance, together),
            jobs=jobs or _cores(),
            patience=patience,
        ).to_dict()
    except (ValueError, ChildProcessError) as error:
        fail(error, status=2)
    if as_json:
        print(json.dumps(report, indent=1))
    else:
        make_console().print(results(loaded, report, _save_failures(report, failures)))
    if report["stopped"] == "interrupted":
        raise typer.Exit(130)
    if report["failed"]:
        raise typer.Exit(1)


def _run(games: int, **arguments: Any) -> "Report":
    """Simulate behind a progress bar. Ctrl-C gives the report so far."""
    from rich.progress import MofNCompleteColumn, Progress

    from cluejr import lab
    from cluejr.cli.terminal.plain import make_console

    console = make_console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task = bar.add_task(say("lab.playing"), total=games)
    so_far: Report | None = None

    def progress(report: "Report") -> None:
        nonlocal so_far
        so_far = report
        bar.update(task, completed=report.games)

    # Being told to stop is like Ctrl-C: no worker is left behind, and no result is lost.
    handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with redirect_stdout(sys.stderr), bar:  # a bot's module may print as it is imported
            return lab.simulate(games=games, progress=progress, **arguments)
    except KeyboardInterrupt:
        if so_far is None:
            raise
        so_far.stopped = "interrupted"
        return so_far
    finally:
        signal.signal(signal.SIGTERM, handler)


def _save_failures(report: dict[str, Any], folder: Path) -> dict[int, str]:
    saved = {}
    try:
        for failure in report["failures"]:
            folder.mkdir(parents=True, exist_ok=True)
            path = folder / f"seed-{report['seed']}-game-{failure['game']}.json"
            save_game(Game.from_record(failure["record"]), path)
            saved[failure["game"]] = shlex.quote(path.as_posix())
    except OSError as error:
        print(say("lab.cannot_save", path=folder, cause=error.strerror), file=sys.stderr)
    return saved


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
