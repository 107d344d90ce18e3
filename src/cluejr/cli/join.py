"""`cluejr join`: a bot takes a seat at a real table."""

from typing import Annotated

import typer

from cluejr.cli.terminal import options


def join(
    url: Annotated[
        str,
        typer.Argument(
            help="The table's link; or its short code, as http://host:8642/join/BKTZRM."
        ),
    ],
    bot: Annotated[str, typer.Option(help=f"One of: {options.BOT_HELP}")],
    name: Annotated[
        str | None, typer.Option(help="What the others see.", show_default="the bot's class")
    ] = None,
    character: Annotated[
        str | None, typer.Option(help="Such as plum.", show_default="the first free one")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="For the bot's own choices.")] = None,
) -> None:
    """Seat a bot at a table. It plays game after game, until Ctrl-C."""
    import signal

    from cluejr.cli.remote.guest import BotFailed, Guest
    from cluejr.cli.remote.link import Link, Unwelcome, device_token
    from cluejr.cli.remote.short_code import table_link
    from cluejr.cli.terminal.plain import fail, make_console, plain
    from cluejr.lab.loading import find_bot, short_name
    from cluejr.table.lobby import read_name
    from cluejr.table.refusal import Refusal

    console = make_console()

    def tell(line: str) -> None:
        console.print(plain(line))

    options.look_here_for(bot)
    try:
        build, name = find_bot(bot), name or short_name(bot)
        read_name(name)
        url = table_link(url, tell)
        link = Link(url, device_token(url, name))
    except ValueError as error:
        fail(error, status=2)
    except Refusal as refusal:
        fail(refusal.message, status=2)
    except Unwelcome as error:
        fail(error)
    guest = Guest(link, build, name, character, seed, tell)
    handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        guest.play()
    except (BotFailed, Unwelcome) as error:
        fail(error)
    except KeyboardInterrupt:
        raise typer.Exit(130) from None
    finally:
        signal.signal(signal.SIGTERM, handler)
