"""The report of a simulation or a tournament, as tables and a histogram."""

from collections import Counter
from collections.abc import Iterator, Mapping
from math import ceil
from typing import Any

from rich.bar import Bar
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from cluejr.case.case import Case
from cluejr.cli.terminal.plain import plain, plain_lines
from cluejr.text import say

_BARS = 14


def results(case: Case, report: dict[str, Any]) -> Group:
    parts: list[RenderableType] = [_heading(case, report)]
    if report["finished"]:
        endings = (say(f"lab.ending_{why}", count=n) for why, n in report["endings"].items())
        parts += [
            "",
            _rates(case, report),
            plain(say("lab.length", mean=report["mean_turns"]), "bold"),
            _histogram({row["turns"]: row["games"] for row in report["lengths"]}),
            "",
            plain(say("lab.endings", endings=", ".join(endings))),
        ]
    return Group(*parts)


def standings(case: Case, report: dict[str, Any]) -> Group:
    ratings = _table(say("lab.bot"), say("lab.rating"), say("lab.interval"), say("lab.games"))
    matrix = _table(say("lab.matrix"), *map(str, range(1, len(report["bots"]) + 1)))
    for place, (row, rates) in enumerate(zip(report["bots"], report["matrix"], strict=True), 1):
        name, (low, high) = plain(f"{place} {row['bot']}"), map(round, row["interval"])
        rating = Text(f"{round(row['rating']):+}", "bold cyan")
        interval = say("lab.range", low=f"{low:+}", high=f"{high:+}")
        shown = (rating, interval) if row["games"] else (say("lab.not_rated"), "")
        ratings.add_row(name, *shown, f"{row['games']:,}")
        matrix.add_row(name, *("·" if rate is None else f"{rate:.1%}" for rate in rates))
    pairs = _table(say("lab.pairs"), say("lab.win_rate"), say("lab.interval"), say("lab.games"))
    for pair in report["pairs"]:
        if pair["games"]:
            pairs.add_row(plain(say("lab.versus", **pair)), *_rate(pair), f"{pair['games']:,}")
    intervals = (pair["interval"] for pair in report["pairs"] if pair["games"])
    unsettled = not report["stopped"] and any(low < 0.5 < high for low, high in intervals)
    note: list[RenderableType] = ["", plain(say("lab.unsettled"))] if unsettled else []
    return Group(_heading(case, report), "", ratings, "", *_field(report), matrix, "", pairs, *note)


def _field(report: dict[str, Any]) -> Iterator[RenderableType]:
    if field := report["field"]:
        title = say("lab.field", count=report["players"] - 1, bot=field["bot"])
        table = _table(say("lab.bot"), say("lab.win_rate"), say("lab.interval"), say("lab.games"))
        for row in field["bots"]:
            if row["games"]:
                table.add_row(plain(row["bot"]), *_rate(row), f"{row['games']:,}")
        yield from (plain(title, "bold"), table, "", plain(say("lab.field_explained")))


def troubles(report: dict[str, Any], saved: Mapping[int, str]) -> Iterator[RenderableType]:
    """Failed games, and why a run stopped. `saved` is each failure's record, by its number."""
    yield from _failures(report, saved)
    if report["stopped"]:
        yield ""
        yield plain(
            say(f"lab.stopped_{report['stopped']}", best=report["bots"][0]["bot"]), "yellow"
        )


def _heading(case: Case, report: dict[str, Any]) -> Text:
    summary = say("lab.summary", count=report["games"], seed=report["seed"])
    return Text.assemble(plain(case.title, "bold"), " · ", summary)


def _table(*headings: str) -> Table:
    table = Table(box=None, pad_edge=False)
    for column, heading in enumerate(headings):
        table.add_column(heading, justify="right" if column else "left", overflow="fold")
    return table


def _rate(row: dict[str, Any]) -> tuple[Text, str]:
    low, high = row["interval"]
    return Text(f"{row['win_rate']:.1%}", "bold cyan"), f"{low:.1%} – {high:.1%}"


def _rates(case: Case, report: dict[str, Any]) -> Table:
    table = Table(box=None, show_header=False, pad_edge=False)
    table.add_column(overflow="fold")
    columns = ("games", "win_rate", "interval", "wrong_accusations")
    for _ in columns:
        table.add_column(justify="right", overflow="fold")
    for group in ("bot", "seat", "character"):
        table.add_row(*(say(f"lab.{key}") for key in (group, *columns)), style="bold")
        for row in report[f"{group}s"]:
            if row["games"]:
                table.add_row(
                    plain(_name(case, group, row[group])),
                    f"{row['games']:,}",
                    *_rate(row),
                    f"{row['wrong_accusations']:,}",
                )
        table.add_row()
    return table


def _name(case: Case, group: str, key: Any) -> str:
    if group == "seat":
        return say("lab.seat_number" if key else "lab.first_seat", seat=key)
    return case.display.name("characters", key) if group == "character" else str(key)


def _histogram(lengths: Mapping[int, int]) -> Table:
    shortest, longest = min(lengths), max(lengths)
    width = ceil((longest - shortest + 1) / _BARS)
    bars: Counter[int] = Counter()
    for turns, games in lengths.items():
        bars[turns - (turns - shortest) % width] += games
    table = Table.grid(padding=(0, 1))
    for justify in ("right", "left", "right"):
        table.add_column(justify=justify)
    for start in range(shortest, longest + 1, width):
        label = f"{start}–{start + width - 1}" if width > 1 else str(start)
        bar = Bar(max(bars.values()), 0, bars[start], width=40, color="cyan")
        table.add_row(label, bar, f"{bars[start]:,}")
    return table


def _failures(report: dict[str, Any], saved: Mapping[int, str]) -> Iterator[RenderableType]:
    if not (failed := report["failed"]):
        return
    kinds = (say("lab.failed_kind", count=n, kind=say(f"lab.{k}")) for k, n in failed.items())
    yield ""
    yield plain(say("lab.failed", count=sum(failed.values()), kinds=", ".join(kinds)), "bold red")
    told = set()
    for failure in report["failures"]:
        bots, kind = ", ".join(failure["bots"]), say(f"lab.{failure['kind']}")
        yield ""
        yield plain(say("lab.failure", game=failure["game"], bots=bots, kind=kind), "red")
        if failure["message"] not in told:
            told.add(failure["message"])
            yield Padding.indent(plain_lines(failure["message"]), 2)
        if path := saved.get(failure["game"]):
            yield Padding.indent(plain(say("lab.replay_with", path=path), "bold"), 2)
