"""A tournament's standings as one HTML page, with no script and nothing to fetch."""

from collections.abc import Callable, Iterator, Sequence
from html import escape
from math import ceil, floor
from typing import Any, NamedTuple

from cluejr.text import say

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #2b2622; background: #fbf8f1;
  max-width: 56rem; margin: 2rem auto; padding: 0 1rem }
h1 { margin-bottom: 0 } h2 { margin: 2.2rem 0 0 } p { margin: .2rem 0 .8rem; color: #665c53 }
.warning { color: #a3281c } section { overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th { text-align: left; font-weight: 600 } th, td { padding: .35rem .7rem }
td { text-align: right; white-space: nowrap } small { color: #665c53 }
.chart, .chart td:last-child { width: 100% } .chart td:last-child { padding: 0 1.5rem }
.chart th { min-width: 16rem } th { overflow-wrap: anywhere }
svg { display: block; width: 100%; min-width: 14rem; height: 2.4rem; overflow: visible }
.matrix td, .matrix thead th { text-align: center; border: 3px solid #fbf8f1; min-width: 4rem }
@media (max-width: 40rem) { table { font-size: 12px } th, td { padding: .3rem .25rem }
  .chart th { min-width: 6rem } .chart small { white-space: normal }
  .chart td:last-child { padding: 0 .8rem }
  svg { min-width: 8rem } .matrix td, .matrix thead th { min-width: 0 } }
"""
_BLUE, _ORANGE = "42 111 184", "214 110 30"


class _Row(NamedTuple):
    name: str
    value: float
    low: float
    high: float


def page(title: str, report: dict[str, Any]) -> str:
    """`report` is what `Standings.to_dict` gives."""
    bots = [_Row(row["bot"], row["rating"], *row["interval"]) for row in report["bots"]]
    pairs = [
        _Row(say("lab.versus", **pair), *(100 * x for x in (pair["win_rate"], *pair["interval"])))
        for pair in report["pairs"]
        if pair["games"]
    ]
    rated = [row for row, told in zip(bots, report["bots"], strict=True) if told["games"]]
    widest = max(abs(end) for row in bots for end in (row.low, row.high))
    step = next(step for step in (10, 25, 50, 100, 200, 500, 1000, 10**4) if widest <= 3 * step)
    low, high = floor(min(r.low for r in bots) / step), ceil(max(r.high for r in bots) / step)
    body = [
        f"<h1>{escape(title)}</h1>",
        f"<p>{say('lab.summary', count=report['games'], seed=report['seed'])}</p>",
        *(f'<p class="warning">{escape(line)}</p>' for line in _warnings(report)),
        *_section("ratings", _chart(rated, range(low * step, high * step + 1, step), 0, _points)),
        *_field(report),
        *_section("matrix", _matrix([row.name for row in bots], report["matrix"])),
        *_section("pairs", _chart(pairs, range(0, 101, 25), 50, _percent)),
    ]
    return (
        '<!doctype html>\n<html lang="en"><meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title)}</title>\n<style>{_STYLE}</style>\n"
        + "\n".join(body)
        + "\n</html>\n"
    )


def _field(report: dict[str, Any]) -> Iterator[str]:
    if field := report["field"]:
        rows = [
            _Row(row["bot"], *(100 * x for x in (row["win_rate"], *row["interval"])))
            for row in field["bots"]
            if row["games"]
        ]
        title = say("lab.field", count=report["players"] - 1, bot=field["bot"])
        yield f"<h2>{escape(title)}</h2>"
        yield from _chart(rows, range(0, 101, 25), 100 // report["players"], _percent)
        yield f"<p>{escape(say('lab.field_explained'))}</p>"


def _warnings(report: dict[str, Any]) -> Iterator[str]:
    if failed := report["failed"]:
        kinds = (say("lab.failed_kind", count=n, kind=say(f"lab.{k}")) for k, n in failed.items())
        yield say("lab.failed", count=sum(failed.values()), kinds=", ".join(kinds))
    if unrated := [row["bot"] for row in report["bots"] if not row["games"]]:
        yield say("lab.no_games", bots=", ".join(unrated))
    if report["stopped"]:
        yield say(f"lab.stopped_{report['stopped']}", best=report["bots"][0]["bot"])


def _section(key: str, table: Iterator[str]) -> Iterator[str]:
    yield f"<h2>{say(f'lab.{key}')}</h2><p>{say(f'lab.{key}_explained')}</p>"
    yield f"<section>{''.join(table)}</section>"


def _chart(
    rows: Sequence[_Row], ticks: range, even: int, show: Callable[[float], str]
) -> Iterator[str]:
    """A dot for each value and a bar for its interval, with a darker line at `even`."""

    def x(value: float) -> str:
        return f"{(value - ticks[0]) / (ticks[-1] - ticks[0]):.2%}"

    inks = {x(tick): "#8a7f73" if tick == even else "#e4ddcf" for tick in ticks}
    grid = "".join(f'<line x1="{at}" x2="{at}" y2="100%" stroke="{inks[at]}"/>' for at in inks)
    yield '<table class="chart">'
    for name, value, low, high in rows:
        colour = f"rgb({_BLUE if value >= even else _ORANGE})"
        yield (
            f"<tr><th>{escape(name)}<td>{show(value)}"
            f"<td><small>{say('lab.range', low=show(low), high=show(high))}</small>"
            f'<td><svg aria-hidden="true">{grid}'
            f'<line x1="{x(low)}" x2="{x(high)}" y1="50%" y2="50%" stroke="{colour}" '
            f'stroke-width="8" opacity=".4"/><circle cx="{x(value)}" cy="50%" r="5" '
            f'fill="{colour}"/></svg>'
        )
    labels = "".join(f'<text x="{x(tick)}" y="16">{tick}</text>' for tick in ticks)
    yield '<tr><td colspan="3"><td><svg aria-hidden="true" font-size="13" text-anchor="middle">'
    yield f"{labels}</svg></table>"


def _matrix(names: Sequence[str], rates: Sequence[Sequence[float | None]]) -> Iterator[str]:
    yield '<table class="matrix"><thead><tr><td>'
    yield from (f"<th>{place}" for place in range(1, len(names) + 1))
    yield "<tbody>"
    for place, (name, row) in enumerate(zip(names, rates, strict=True), 1):
        yield f"<tr><th>{place} {escape(name)}"
        for rate in row:
            if rate is None:
                yield "<td>"
            else:
                shade = f"rgb({_BLUE if rate > 0.5 else _ORANGE} / {abs(rate - 0.5) * 1.2:.2f})"
                yield f'<td style="background: {shade}">{rate:.1%}'
    yield "</table>"


def _points(rating: float) -> str:
    return f"{round(rating):+}"


def _percent(rate: float) -> str:
    return f"{rate:.1f}%"
