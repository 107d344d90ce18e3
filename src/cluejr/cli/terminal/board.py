"""The board, drawn in characters: rooms, then paths, then spaces and pawns."""

from collections.abc import Mapping
from itertools import product

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from cluejr.case.board import Space
from cluejr.cli.terminal.grid import Cell, fit
from cluejr.cli.terminal.names import TAG_WIDTH, Names
from cluejr.cli.terminal.plain import plain

_ACROSS, _DOWN = TAG_WIDTH + 1, 2
"""From the middle of one cell to the middle of the next."""
_GROUND = "#1c1f2b"
_FLOORS = ("#33283f", "#1f3a33", "#3b2c26", "#213449", "#3a3622", "#3f252d", "#25383d")
_PATH, _ROOM_NAME = "#9aa0b5", "italic #858ba3"
_YELLOW, _WHITE = "#ffe066 on #5c4d12", "bold #ffffff on #6a7089"
CHOICE = "bold #000000 on #5ce1e6"
WHITE_SPACE = Text(" ? ", _WHITE)


def board_width(names: Names, room: int) -> int:
    return (max(column for column, _ in _cells(names, room).values()) + 1) * _ACROSS - 1


def draw_board(
    names: Names,
    positions: Mapping[str, str],
    room: int,
    numbers: Mapping[str, int] | None = None,
    ids: bool = False,
) -> Text:
    """The board in at most `room` columns, with `numbers` on the spaces that can be chosen.

    With `ids`, plain and white spaces show theirs.
    """
    spaces, cells = names.case.board.spaces, _cells(names, room)
    middle = {id: (x * _ACROSS + TAG_WIDTH // 2, y * _DOWN + 1) for id, (x, y) in cells.items()}
    canvas = _Canvas(board_width(names, room), max(y for _, y in middle.values()) + 1)
    centres = set(middle.values())
    for space in spaces.values():
        for other in space.next:
            if middle[space.id] < middle[other]:
                _draw_path(canvas, middle[space.id], middle[other], centres)
    pawns = {space: pawn for pawn, space in positions.items()}
    for id, (x, y) in middle.items():
        label, style = _tile(names, spaces[id], pawns.get(id), (numbers or {}).get(id))
        if ids and id not in pawns and spaces[id].kind != "yellow":
            label = set_cell_size(id, min(cell_len(id), TAG_WIDTH))
        canvas.write(x - cell_len(label) // 2, y, label, style)
    # Rooms are in the case's coordinates, which mean something only if no space had to move.
    shifts = {(x - spaces[id].at[0], y - spaces[id].at[1]) for id, (x, y) in cells.items()}
    if len(shifts) == 1:
        _draw_rooms(canvas, names, *shifts.pop())
    return canvas.text()


class _Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.floor: dict[Cell, str] = {}
        self.ink: dict[Cell, tuple[str, str]] = {}

    def write(self, x: int, y: int, label: str, style: str) -> None:
        self.ink.update({(x + step, y): ("", style) for step in range(cell_len(label))})
        self.ink[x, y] = label, style

    def text(self) -> Text:
        text = Text(no_wrap=True, overflow="crop")
        for y, x in product(range(self.height), range(self.width)):
            label, style = self.ink.get((x, y), (" ", ""))
            if y and not x:
                text.append("\n")
            text.append(label, f"on {self.floor.get((x, y), _GROUND)} {style}")
        return text


def _cells(names: Names, room: int) -> dict[str, Cell]:
    points = {id: space.at for id, space in names.case.board.spaces.items()}
    return fit(points, max(2, (room + 1) // _ACROSS))


def _tile(names: Names, space: Space, pawn: str | None, number: int | None) -> tuple[str, str]:
    if pawn:
        return _centred(names.tags[pawn]), f"bold #000000 on {names.paint[pawn]}"
    if number:
        return f"{number:^3}", CHOICE
    if space.furniture:
        return _centred(names.tags[space.furniture]), _YELLOW
    return (WHITE_SPACE.plain, _WHITE) if space.kind == "white" else ("○", _PATH)


def _centred(label: str) -> str:
    spare = TAG_WIDTH - cell_len(label)
    return " " * (spare // 2) + label + " " * (spare - spare // 2)


def _draw_path(canvas: _Canvas, start: Cell, end: Cell, centres: set[Cell]) -> None:
    (x1, y1), (x2, y2) = start, end
    line = _line(start, end)
    if (x1 == x2 or y1 == y2) and centres.isdisjoint(line):
        canvas.ink.update(dict.fromkeys(line, ("│" if x1 == x2 else "─", _PATH)))
        return
    # A straight path steps aside for the spaces that it passes, so as not to seem to join them.
    if y1 == y2:
        line = _line((x1, y1 - 1), (x2, y1 - 1))
    elif x1 == x2:
        aside = x1 + _ACROSS // 2 * (-1 if x1 > _ACROSS else 1)
        line = [(aside, y1), *_line((aside, y1), (aside, y2)), (aside, y2)]
    for cell in line:
        canvas.ink.setdefault(cell, ("·", _PATH))


def _line(start: Cell, end: Cell) -> list[Cell]:
    """The cells between two, less the two themselves."""
    (x1, y1), (x2, y2) = start, end
    steps = max(abs(x2 - x1), abs(y2 - y1))
    shares = (step / steps for step in range(1, steps))
    return [(round(x1 + (x2 - x1) * share), round(y1 + (y2 - y1) * share)) for share in shares]


def _draw_rooms(canvas: _Canvas, names: Names, right: float, down: float) -> None:
    for number, room in enumerate(names.case.display.rooms):
        left, top = (room.at[0] + right) * _ACROSS, (room.at[1] + down) * _DOWN
        xs = [x for x in range(canvas.width) if left <= x < left + room.size[0] * _ACROSS]
        ys = [y for y in range(canvas.height) if top <= y < top + room.size[1] * _DOWN]
        canvas.floor.update(dict.fromkeys(product(xs, ys), _FLOORS[number % len(_FLOORS)]))
        name = plain(room.name).plain
        for y, x in product(ys, xs[1:]):
            run = [(x + step, y) for step in range(-1, cell_len(name) + 1)]
            if name and x + cell_len(name) - 1 <= xs[-1] and canvas.ink.keys().isdisjoint(run):
                canvas.write(x, y, name, _ROOM_NAME)
                break
