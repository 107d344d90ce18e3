"""Plays real games in a browser, and takes pictures of them.

    .venv/bin/python -m scripts.screenshots          the manual's, into docs/pictures/
    .venv/bin/python -m scripts.screenshots FOLDER   every screen, at every size, to look at

With a folder, `--covered` hides the captions, as they are to a child who cannot read, and
`--sizes phone,tablet` takes only those sizes. `--tours a_team` plays only that game.
`--language es` sets the browser's language; `longer` is English made 40% longer.

It needs what `scripts/test` installs.
"""

import argparse
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support import playing
from tests.support.browser import SIZES, Device, launch
from tests.support.playing import PERSON, ROOKIE
from tests.support.server import ServerProcess

MANUAL = dict.fromkeys(("home", "move", "send"), "tablet-sideways") | dict.fromkeys(
    ("ship", "clue", "puzzle", "result"), "phone"
)
"""The size of each picture in the README and the manual."""

CAPTIONS = (
    ":is(dialog[open], body:not(:has(dialog[open]))) :is(.bubble p, .button > span, dialog > p)"
)

Tour = Iterator[tuple[str, Device]]
NewDevice = Callable[..., Device]


def opened(device: Device, name: str, key: str, back: str = "close") -> Tour:
    device.tap(key)
    yield name, device
    device.tap(back)


def play_until_sure(child: Device) -> bool:
    """False if the computer wins first."""

    def stop() -> bool:
        return child.screen == "result" or "accuse" in child.glowing()

    child.follow_glow(stop, unless=("accuse",))
    return child.screen != "result"


def each_idea(child: Device) -> Tour:
    """The first page of each kind that the clue card shows, until the child is sure."""
    kinds = {"label", "nothing", "marker", "innocent", "culprit", "last-one"}

    def new_kind() -> str | None:
        kind = child.page.evaluate('document.querySelector(".idea")?.dataset.idea')
        return kind if kind in kinds else None

    def stop() -> bool:
        return bool(new_kind()) or child.screen == "result" or "accuse" in child.glowing()

    while True:
        child.follow_glow(lambda: stop() or "done" in child.glowing(), unless=("accuse", "done"))
        if not stop():
            child.tap("done")
            child.until(lambda: "done" not in child.glowing())
            continue
        if not (kind := new_kind()):
            return
        kinds.remove(kind)
        with playing.page_held(child):
            yield f"clue-{kind}", child
            if kind == "label":
                yield from opened(child, "notepad", "notepad", "done")


def one_child(new_device: NewDevice, server: ServerProcess) -> Tour:
    child = new_device().open(server.owner_url)
    yield "first-page", child
    child.tap("case cake")
    yield "how-shall-we-play", child
    child.tap("together")
    child.wait_for_screen("lobby")
    child.tap("add", "played-by mustard:rookie")
    yield "lobby", child
    for name, key in ("seat", "edit scarlet"), ("invite", "invite"), ("who-starts", "play"):
        yield from opened(child, name, key)
    child.follow_glow_to("roll")
    yield "roll", child
    yield from opened(child, "settings", "settings")
    yield from opened(child, "leave", "home", "no")
    child.follow_glow_to("tip")
    yield "tip", child
    child.follow_glow(lambda: child.table["game"]["turn"] > 8)
    child.follow_glow_to("pawn")
    yield "choose-pawn", child
    child.follow_glow_to("move")
    yield "move", child
    child.tap("hint")
    yield "hint", child
    yield from each_idea(child)
    while not play_until_sure(child):
        child.tap("again")
        child.wait_for_screen("play")
    yield "sure", child
    child.follow_glow_to("confirm")
    yield "accuse", child
    child.follow_glow()
    child.until(child.glowing)
    yield "result", child
    yield from opened(child, "recap", "recap")
    for path in "how/cake", "join", "tables", "make", "paper/cake", "gallery":
        yield path.split("/")[0], child.open(f"{server.url}/{path}")
    yield "boxed", child.open(f"{server.url}/notepad/bedtime")


def growing_up(new_device: NewDevice, server: ServerProcess) -> Tour:
    child = new_device(story=True).open(server.url)
    child.play("bedtime")
    child.until(child.control("skip").count)
    yield "story", child
    child.until(lambda: child.glowing() == ["begin"])
    yield "story-questions", child
    child.follow_glow_to("move")
    yield "bedtime", child
    child.follow_glow()
    child.until(child.control("again").count)
    yield "goodnight", child
    child.tap("home", "minis")
    child.wait_for_screen("school")
    yield "school", child
    child.tap("chapter 1")
    child.wait_for_screen("chapter")
    yield "chapter", child
    child.follow_glow_to("name")
    yield "puzzle", child
    child.open(f"{server.url}/casebook")
    child.wait_for_screen("casebook")
    yield "casebook", child
    child.tap("home")
    yield from opened(child, "door", "grown-ups")
    yield "grown-ups", child.through_the_door()
    yield from opened(child, "which-case", "paper")


def a_late_finisher(new_device: NewDevice, server: ServerProcess) -> Tour:
    seats = [{"person": {"child": "a"}, "help": "low"}, {"bot": "master", "head_start": 6}]
    child = playing.new_game(new_device(finish=True), server.url, "cake", seats)
    child.follow_glow_to("begin")
    yield "can-you", child
    child.tap("begin")
    yield "finishing", child


def a_family(new_device: NewDevice, server: ServerProcess) -> Tour:
    seats = [{"name": "Mia", "head_start": 4}, {"name": "Dad"}, PERSON, ROOKIE]
    family = playing.new_game(new_device(), server.url, "toy", seats)
    family.follow_glow_to("peek")
    yield "head-start", family
    family.follow_glow_to("look")
    yield "curtain", family
    family.follow_glow_to("done")
    yield "head-start-seen", family
    family.follow_glow_to("roll")
    yield from opened(family, "player", "player 0")
    family.tap("accuse")
    yield "covered", family
    family.tap("open")
    family.until(family.control("guess").count)
    yield "warning", family
    family.tap("back")
    playing.accuse_wrongly(family)
    family.follow_glow_to("done")
    yield "wrong", family
    yield "watching", new_device().open(family.page.url, "play")
    yield "unfinished", family.open(server.url)


def a_team(new_device: NewDevice, server: ServerProcess) -> Tour:
    seats = [{"marks": "hand"}, PERSON]
    team = playing.new_game(new_device(), server.url, "glasses", seats, together=True)
    team.follow_glow_to("roll")
    yield "team", team
    team.follow_glow_to("white/", "yellow/")
    yield "by-hand", team


def for_the_readme(new_device: NewDevice, server: ServerProcess) -> Tour:
    child = new_device(story=True).open(server.url)
    child.until(child.glowing)
    yield "home", child
    child.play("toy", "quick")
    child.until(lambda: child.glowing() == ["begin"])
    child.tap("begin", "peek piano")
    child.follow_glow_to("done")
    yield "clue", child
    child.follow_glow_to("move")
    yield "move", child
    child.follow_glow()
    child.until(child.glowing)
    yield "result", child
    child.open(f"{server.url}/school/class-4").tap("another")
    child.wait_for_screen("puzzle")
    yield "puzzle", child
    child.open(f"{server.url}/send/volcano").control("send").wait_for()
    yield "send", child
    playing.new_game(child, server.url, "ship", [PERSON, ROOKIE]).follow_glow_to("roll")
    yield "ship", child


TOURS = {it.__name__: it for it in (one_child, a_family, a_team, growing_up, a_late_finisher)}


def main(
    folder: Path | None, sizes: list[str], tours: list[str], covered: bool, language: str
) -> None:
    into = folder or Path(__file__).parents[1] / "docs" / "pictures"
    into.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as scratch,
        ServerProcess(Path(scratch), "--public-url", "https://clue.example.org") as server,
        sync_playwright() as playwright,
    ):
        new_device = partial(
            Device, launch(playwright), scale=1 if folder else 1.25, locale=language
        )
        for tour in [TOURS[name] for name in tours] if folder else [for_the_readme]:
            for name, device in tour(new_device, server):
                was = device.page.viewport_size
                for size in sizes if folder else [MANUAL[name]]:
                    device.resize(size)
                    device.page.wait_for_timeout(100)
                    device.page.screenshot(
                        path=into / f"{name}{f'-{size}' if folder else ''}.png",
                        animations="disabled",
                        mask=[device.page.locator(CAPTIONS)] if covered else [],
                        mask_color="#e8dfd0",
                    )
                device.page.set_viewport_size(was)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--sizes", type=lambda names: names.split(","), default=list(SIZES))
    parser.add_argument("--tours", nargs="+", choices=TOURS, default=list(TOURS))
    parser.add_argument("--covered", action="store_true")
    parser.add_argument("--language", default="en-US")
    main(**vars(parser.parse_args()))
