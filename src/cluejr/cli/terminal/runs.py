"""What `simulate` and `tournament` share: a run behind a progress bar, and how it is reported."""

import json
import os
import shlex
import signal
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import typer
from rich.console import Group, RenderableType
from rich.progress import MofNCompleteColumn, Progress

from cluejr.case.errors import FileError
from cluejr.cli.complaints import one_line, warn
from cluejr.cli.terminal.plain import fail, make_console, plain
from cluejr.cli.terminal.results import troubles
from cluejr.lab.records import save_new
from cluejr.lab.tally import Tally
from cluejr.rules.game import Game
from cluejr.text import say


def run(play: Callable[..., Tally], total: int, jobs: int | None, **rest: Any) -> dict[str, Any]:
    """The report of `play`. Ctrl-C gives the report so far."""
    console = make_console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task = bar.add_task(say("lab.playing"), total=total)
    so_far: Tally | None = None

    def progress(report: Tally) -> None:
        nonlocal so_far
        so_far = report
        bar.update(task, completed=report.games)

    # Being told to stop is like Ctrl-C: no worker is left behind, and no result is lost.
    handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with redirect_stdout(sys.stderr), bar:  # a bot's module may print as it is imported
            return play(jobs=jobs or _cores(), progress=progress, **rest).to_dict()
    except KeyboardInterrupt:
        if so_far is None:
            raise
        so_far.stopped = "interrupted"
        return so_far.to_dict()
    except (ValueError, OSError) as error:
        fail(error if isinstance(error, FileError) else one_line(error), status=2)
    finally:
        signal.signal(signal.SIGTERM, handler)


def finish(
    report: dict[str, Any], tables: RenderableType | None, failures: Path, records: Path | None
) -> None:
    """Print `tables`, or without them the JSON, and leave with the run's exit status."""
    if tables is None:
        print(json.dumps(report, indent=1))
    else:
        parts = [tables, *troubles(report, _save_failures(report, failures))]
        if records:
            parts += ["", plain(say("lab.saved", count=report["saved"], path=records))]
        make_console().print(Group(*parts))
    if report["stopped"] == "interrupted":
        raise typer.Exit(130)
    if report["failed"]:
        raise typer.Exit(1)


def _save_failures(report: dict[str, Any], folder: Path) -> dict[int, str]:
    saved = {}
    try:
        for failure in report["failures"]:
            folder.mkdir(parents=True, exist_ok=True)
            name = f"seed-{report['seed']}-game-{failure['game']}"
            path = save_new(Game.from_record(failure["record"]), folder, name)
            saved[failure["game"]] = shlex.quote(path.as_posix())
    except OSError as error:
        warn(say("lab.cannot_save", path=folder, cause=error.strerror))
    return saved


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
