"""`cluejr case`: write a case file to edit, and check some."""

import re
import sys
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from statistics import median_low
from typing import Annotated

import typer

from cluejr.app.page_files import PAGE
from cluejr.bots import make_bot
from cluejr.case.case import Case
from cluejr.case.display import Display
from cluejr.case.errors import CaseError
from cluejr.case.fields import MAX_ID, MAX_PROBLEMS, quote
from cluejr.case.photo import is_photo
from cluejr.case.plain_text import made_plain
from cluejr.case.spelling import closest
from cluejr.files import BUILT_IN, load_case
from cluejr.rules.game import Game
from cluejr.text import say

_PLAYERS = 3
_GAMES = 200
# On a vast board each move has thousands of options, so fewer games are played.
_FEWEST_GAMES = 5
_MOST_OPTIONS = 600_000

app = typer.Typer(help="Write a case file of your own, and check it.", no_args_is_help=True)


@app.command()
def new(
    file: Annotated[Path, typer.Argument(help="The file to write, such as sock.toml.")],
) -> None:
    """Write a commented case that is ready to play and to edit. It never overwrites a file."""
    template = files("cluejr.cli").joinpath("new_case.toml").read_text(encoding="utf-8")
    try:
        with file.open("x", encoding="utf-8") as output:
            output.write(template.replace('"my-case"', f'"{_id_for(file)}"'))
    except FileExistsError:
        _show(say("check.exists", file=file), err=True)
        raise typer.Exit(1) from None
    except OSError as error:
        _show(say("check.unwritable", file=file, reason=error.strerror), err=True)
        raise typer.Exit(1) from None
    _show(say("check.written", file=file))


@app.command()
def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Files, or built-in ids.")],
) -> None:
    """List every problem in some cases. The exit status is 0 if all are sound."""
    sound = 0
    for number, file in enumerate(files):
        if number:
            _show("")
        sound += _check(file)
    if len(files) > 1:
        _show("")
        _show(say("check.total", sound=sound, files=len(files)))
    raise typer.Exit(0 if sound == len(files) else 1)


def _check(file: str) -> bool:
    try:
        case = load_case(file)
    except CaseError as error:
        _show(say("check.unsound", file=file, count=len(error.problems)))
        for problem in error.problems:
            _show(f"  {problem}")
        if len(error.problems) >= MAX_PROBLEMS:
            _show(say("check.more"))
        return False
    _show(say("check.sound", file=file, title=case.title))
    _show(say("check.answers", answers=len(case.accusations)))
    lengths = _game_lengths(case)
    _show(say("check.length", players=_PLAYERS, turns=median_low(lengths), games=len(lengths)))
    for note in (*_picture_notes(case.display), *_place_notes(case)):
        _show(note)
    return True


def _id_for(file: Path) -> str:
    """An id made from the file's name, so that the cases in one folder differ."""
    id = re.sub(r"\W+", "-", file.stem.lower())[:MAX_ID].strip("-") or "my-case"
    return f"my-{id}" if id in BUILT_IN else id


def _game_lengths(case: Case) -> list[int]:
    """The turns in each of some seeded games between detectives."""
    lengths: list[int] = []
    weighed = 0
    while len(lengths) < (_GAMES if weighed < _MOST_OPTIONS else _FEWEST_GAMES):
        game = Game(case, _PLAYERS, seed=len(lengths))
        bot = make_bot("detective", seed=_GAMES + len(lengths))
        while game.to_move is not None:
            view = game.view(game.to_move)
            weighed += len(view.options())
            game.play(bot.choose(view))
        lengths.append(game.view(None).turn)
    return lengths


def _picture_notes(display: Display) -> Iterator[str]:
    pictures = [picture for picture in display.pictures() if not is_photo(picture)]
    pictures += filter(None, (display.backdrop, *(room.floor for room in display.rooms)))
    drawings = _drawings()
    # The other pictures are times and emoji, which need no drawing.
    names = dict.fromkeys(name for name in pictures if re.match("[a-z]", name))
    for name in [name for name in names if name not in drawings][:MAX_PROBLEMS]:
        meant = closest(name, drawings)
        fix = say("check.did-you-mean", picture=quote(meant)) if meant else say("check.try-emoji")
        yield say("check.no-drawing", picture=quote(name), fix=fix)


def _drawings() -> list[str]:
    art = (PAGE / "art").iterdir()
    sheets = (sheet.read_text(encoding="utf-8") for sheet in art if sheet.name.endswith(".svg"))
    return sorted(re.findall(r'<(?:symbol|pattern)\b[^>]*?\sid="([^"]+)"', "".join(sheets)))


def _place_notes(case: Case) -> Iterator[str]:
    first_at: dict[tuple[float, float], str] = {}
    for space in case.board.spaces.values():
        if (first := first_at.setdefault(space.at, space.id)) != space.id:
            yield say("check.same-place", first=quote(first), second=quote(space.id))


def _show(line: str, err: bool = False) -> None:
    """Print plain text: no markup is read, and a letter that the terminal lacks is no crash."""
    stream = sys.stderr if err else sys.stdout
    encoding = stream.encoding or "utf-8"
    line = made_plain(line, "?")  # a file's name may hold anything
    print(line.encode(encoding, "backslashreplace").decode(encoding), file=stream)
