"""`cluejr serve`: the game in a browser."""

import gc
import logging
import os
import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cluejr.cli import welcome
from cluejr.cli.case_folder import read_folder
from cluejr.cli.complaints import fail, warn
from cluejr.text import say

if TYPE_CHECKING:
    from cluejr.server.running import Server

PORT = 8642
"""Always the same, because a browser keeps its seats for one address only."""
CLASS_PAGE = "/class"
SEED = "CLUEJR_TEST_SEED"


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on.")] = PORT,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    lan: Annotated[bool, typer.Option("--lan", help="Let devices on this network play.")] = False,
    share: Annotated[
        bool, typer.Option("--share", help="Let anyone with the link play, through cloudflared.")
    ] = False,
    host: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Listen here, not on 127.0.0.1.")
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of a tunnel or proxy to here.")
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="ADDRESS", help="Believe this proxy about each visitor's address."),
    ] = None,
    owner_file: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the owner's address here, and do not print it."),
    ] = None,
    database: Annotated[
        str | None,
        typer.Option(metavar="URL", help="SQLite or PostgreSQL; by default, in your data folder."),
    ] = None,
    cases: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Also serve the case files in a folder.")
    ] = None,
    keep_days: Annotated[
        int | None,
        typer.Option(min=1, max=36_500, metavar="N", help="Delete tables unused for N days."),
    ] = None,
    page: Annotated[str, typer.Option(hidden=True)] = "/",
) -> None:
    """Serve the game and open it in a browser. Plain `cluejr` does the same."""
    # Imported here, since the web stack would make every other command slow to start.
    from platformdirs import user_data_path

    from cluejr.app.state import Options
    from cluejr.server import instance, network
    from cluejr.server.running import Server
    from cluejr.server.tunnel import tunnel_to
    from cluejr.store.engine import sqlite_file
    from cluejr.store.errors import CannotOpen
    from cluejr.table.refusal import Refusal

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    address, proxies = _read_public_url(public_url, share), _read_proxies(trusted_proxy or [])
    folder, seed = read_folder(cases), os.getenv(SEED)
    if seed is not None:
        warn(say("server.start-seeded", name=SEED))
    database = database or f"sqlite:///{user_data_path('cluejr', appauthor=False) / 'cluejr.db'}"
    host = host or (network.EVERYWHERE if lan else network.LOOPBACK)
    _on_stop(sys.exit)  # this unwinds the stack, so that no tunnel is left behind
    with ExitStack() as stack:
        try:
            if file := sqlite_file(database):
                stack.enter_context(instance.only_server_of(file))
            listener = stack.enter_context(network.claim(host, port))
            if share:
                own_host, own_port = network.own_address(listener)
                address = stack.enter_context(tunnel_to(network.url_of(own_host, own_port), _lost))
                proxies += map(ip_network, (own_host, network.LOOPBACK))
            options = Options(address, folder, keep_days, seed=seed)
            server = Server(database, options, listener, proxies, quick_tunnel=share)
        except instance.AlreadyRunning as other:
            opened = welcome.point_to_other(other.owner_url, page, browser=not no_browser)
            raise typer.Exit(0 if opened else 1) from None
        except Refusal as refusal:
            fail(refusal.message)
        except CannotOpen as error:
            fail(str(error))
        _on_stop(server.stop)
        usual = file and instance.owner_file_of(file)
        _tell_owner(stack, server.owner_url, page, owner_file, usual)
        _tell_way_in(server, page, lan and network.reaches_others(listener.getsockname()[0]))
        _run(server, None if no_browser else page)


def _on_stop(stop: Callable[[], None]) -> None:
    numbers = [signal.SIGINT, signal.SIGTERM]
    # A closed terminal sends this one, unless `nohup` was used.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        numbers.append(signal.SIGHUP)
    for number in numbers:
        signal.signal(number, lambda *_: stop())


def _read_public_url(text: str | None, share: bool) -> str | None:
    from cluejr.server.public_url import OWN_PATHS, read_public_url

    if not text:
        return None
    if share:
        fail(say("server.start-share-alone"))
    return read_public_url(text) or fail(say("server.start-public-url", taken=", ".join(OWN_PATHS)))


def _read_proxies(texts: list[str]) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(it.strip(), strict=False) for text in texts for it in text.split(",")]
    except ValueError:
        fail(say("server.start-trusted-proxy"))


def _lost(cause: str) -> None:
    warn(say("server.start-tunnel-lost", cause=cause))


def _tell_owner(
    stack: ExitStack, url: str, page: str, chosen: Path | None, usual: Path | None
) -> None:
    """`usual` is where a second `cluejr` looks for the owner's address."""
    from cluejr.server.instance import private_file

    written = None
    with suppress(OSError):  # on a full disk the server still starts
        if usual:
            stack.enter_context(private_file(usual, url))
            written = usual
    try:
        if chosen:
            stack.enter_context(private_file(chosen, welcome.at_page(url, page)))
    except OSError as error:
        fail(say("server.start-owner-file", path=chosen, cause=error.strerror))
    secret = bool(chosen) or welcome.writes_to_journal()
    welcome.announce(welcome.at_page(url, page), chosen or written, secret)


def _tell_way_in(server: "Server", page: str, wants_network: bool) -> None:
    if server.state.address and page == CLASS_PAGE:
        typer.echo(say("server.ready-class"))
    elif server.state.address:
        welcome.invite(server.state.address)
    elif wants_network:
        warn(say("server.no-network"))


def _run(server: "Server", page: str | None) -> None:
    if page:
        welcome.open_browser(welcome.at_page(server.owner_url, page))
    # Nearly all garbage here is freed by counting. Searching for the rest stalls every table.
    # A lower threshold gives more stalls and no shorter ones: new objects mostly replace old ones,
    # and only the difference is counted.
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)
    server.run()
