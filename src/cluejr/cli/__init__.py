"""The command line: one module to a command."""

import typer

from cluejr.cli.simulate import simulate

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(simulate)


@app.callback()
def cluejr() -> None:
    """Clue Junior, for children and for programmers."""


def main() -> None:
    app()
