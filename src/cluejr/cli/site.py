"""`cluejr site`: the game as a folder of plain files."""

from pathlib import Path
from typing import Annotated

import typer

from cluejr.cli.case_folder import read_folder
from cluejr.cli.complaints import fail, one_line, warn
from cluejr.text import say


def site(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write it.")],
    cases: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Add the case files in a folder.")
    ] = None,
    runtime: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Take Pyodide from this folder, and not from npm."),
    ] = None,
    relay: Annotated[
        list[str] | None,
        typer.Option(
            metavar="URL", help="Reach guests through this Nostr relay, and not the usual ones."
        ),
    ] = None,
    no_relay: Annotated[
        bool, typer.Option("--no-relay", help="Use no relay: the site then has no Invite.")
    ] = False,
) -> None:
    """Write a site that any static host can serve, and that plays with no server."""
    # Imported here, so that other commands start quickly.
    from cluejr.site import folder as destination
    from cluejr.site import python_zip
    from cluejr.site.build import site_files
    from cluejr.site.errors import CannotBuild
    from cluejr.site.relays import DEFAULT_RELAYS, origins
    from cluejr.site.runtime import cached, checked

    if relay and no_relay:
        fail(say("site.relay-or-none"))
    relays = [] if no_relay else list(dict.fromkeys(relay or DEFAULT_RELAYS))
    extra = read_folder(cases)
    try:
        origins(relays)  # refuses a bad one before the slow part
        destination.check(folder)
        pyodide = checked(runtime) if runtime else cached()
        sources = python_zip.sources(pyodide, extra.values())
        if (compiled := python_zip.compiled(sources, pyodide)) is None:
            warn(say("site.not-compiled"))
        python = python_zip.archive(compiled or sources)
        destination.write(folder, site_files(pyodide, python, extra, relays))
    except CannotBuild as error:
        fail(str(error))
    except OSError as error:
        fail(say("site.cannot-write", path=error.filename or folder, cause=error.strerror))
    typer.echo(one_line(say("site.written", path=folder)))
