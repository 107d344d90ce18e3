"""A view as an SVG diagram, for a notebook: the board with its ids, and the seat's notepad."""

from collections.abc import Iterator
from html import escape
from math import dist

from cluejr.rules.view import BaseView

_STEP, _MARGIN, _LINE, _WIDEST = 64, 48, 18, 760
_INK, _PAPER = "#3b2f2b", "#fbf7ee"
_SPACES = {"plain": "#e3dccb", "white": "#ffffff", "yellow": "#ffdf6b"}
_PAWNS = {
    "red": "#ff8a80",
    "yellow": "#f0b040",
    "white": "#e4e0f0",
    "green": "#7bd89b",
    "blue": "#82bfff",
    "purple": "#c9a2ff",
    "pink": "#ffa8d8",
    "orange": "#ffab6b",
    "brown": "#cfa988",
}


def draw(view: BaseView) -> str:
    places = _places(view)
    captions = list(_captions(view))
    top = max(y for _, y in places.values()) + _MARGIN + 10
    width = max(max(x for x, _ in places.values()) + _MARGIN, 7 * max(map(len, captions)) + 24)
    height = top + _LINE * len(captions)
    parts = [
        f'<rect width="100%" height="100%" rx="10" fill="{_PAPER}"/>',
        *_board(view, places),
        *(_text(12, top + _LINE * n, line, 13, "start") for n, line in enumerate(captions)),
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" '
        f'width="{min(width, _WIDEST):g}" font-family="sans-serif" fill="{_INK}">'
        f"{''.join(parts)}</svg>"
    )


def _places(view: BaseView) -> dict[str, tuple[float, float]]:
    """Where each space is drawn: linked ones about a step apart, whatever the case's units."""
    spaces = view.case.board.spaces
    links = sorted(dist(s.at, spaces[other].at) for s in spaces.values() for other in s.next)
    scale = _STEP / (links[len(links) // 2] or 1)
    left, top = (min(space.at[axis] for space in spaces.values()) for axis in (0, 1))
    return {
        id: (_MARGIN + (space.at[0] - left) * scale, _MARGIN + (space.at[1] - top) * scale)
        for id, space in spaces.items()
    }


def _board(view: BaseView, places: dict[str, tuple[float, float]]) -> Iterator[str]:
    case = view.case
    links = {(*places[a.id], *places[b]) for a in case.board.spaces.values() for b in a.next}
    path = "".join("M{:g} {:g}L{:g} {:g}".format(*link) for link in sorted(links))
    yield f'<path d="{path}" stroke="#b9ae98" stroke-width="3"/>'
    for space in case.board.spaces.values():
        x, y = places[space.id]
        yield f'<circle cx="{x:g}" cy="{y:g}" r="16" fill="{_SPACES[space.kind]}" stroke="{_INK}"/>'
        yield _text(x, y + 4, space.id, 12)
        if space.furniture:
            yield _tag(x, y + 25, space.furniture, _SPACES["yellow"])
    colours = case.display.colours(case.characters)
    for pawn, at in view.positions.items():
        x, y = places[at]
        yield _tag(x, y - 23, pawn, _PAWNS[colours[pawn]])


def _captions(view: BaseView) -> Iterator[str]:
    if view.outcome and view.deal:
        winners = ", ".join(view.players[seat] for seat in view.outcome.winners) or "nobody"
        yield f"won by {winners} ({view.outcome.reason}): {' '.join(view.deal.answer)}"
        return
    seat, roll = view.to_move or 0, "" if view.roll is None else f", rolled {view.roll}"
    yield f"turn {view.turn}: seat {seat} ({view.players[seat]}), {view.phase}{roll}"
    if view.seat is not None:
        notepad = view.notepad
        yield f"seat {view.seat} has {len(notepad.solutions())} solutions left"
        for name in ("suspects", "whites", "yellows", "needed"):
            yield f"{name}: {' '.join(getattr(notepad, name))}"


def _tag(x: float, y: float, words: str, colour: str) -> str:
    width = 6 * len(words) + 8
    box = f'x="{x - width / 2:g}" y="{y - 8:g}" width="{width}" height="16" rx="8"'
    return f'<rect {box} fill="{colour}" stroke="{_INK}"/>' + _text(x, y + 4, words, 11)


def _text(x: float, y: float, words: str, size: int, anchor: str = "middle") -> str:
    place = f'x="{x:g}" y="{y:g}" font-size="{size}" text-anchor="{anchor}"'
    return f"<text {place}>{escape(words)}</text>"
