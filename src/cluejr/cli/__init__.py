"""The command line: one module to a command."""

import typer

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def main() -> None:
    app()
