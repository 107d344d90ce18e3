"""Fits a board's spaces, at whatever coordinates, into rows and columns: one to a cell."""

from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction
from itertools import count
from math import ceil

Point = tuple[float, float]
Cell = tuple[int, int]

_ROWS = 16


def fit(points: Mapping[str, Point], columns: int) -> dict[str, Cell]:
    """Each point's (column, row). Order is kept along both axes as far as there is room."""
    rows = max(_ROWS, ceil(2 * len(points) / columns))
    column_of = _axis({x for x, _ in points.values()}, columns)
    row_of = _axis({y for _, y in points.values()}, rows)
    taken: dict[Cell, str] = {}
    for id, (x, y) in points.items():
        near = _outward((column_of[x], row_of[y]), columns)
        taken[next(cell for cell in near if cell not in taken)] = id
    return {id: cell for cell, id in taken.items()}


def _axis(values: Collection[float], room: int) -> dict[float, int]:
    low, high = Fraction(min(values)), Fraction(max(values))  # exact, so that none overflows
    if high - low < room and all((Fraction(value) - low).denominator == 1 for value in values):
        return {value: int(Fraction(value) - low) for value in values}
    if len(values) <= room:
        return {value: rank for rank, value in enumerate(sorted(values))}
    return {value: round((Fraction(value) - low) / (high - low) * (room - 1)) for value in values}


def _outward(cell: Cell, columns: int) -> Iterator[Cell]:
    x, y = cell
    for distance in count():
        for column in range(max(0, x - distance), min(columns, x + distance + 1)):
            rise = distance - abs(column - x)
            yield from ((column, row) for row in (y + rise, y - rise) if row >= 0)
