"""A house for any number of suspects and furniture, so that the maker needs no board drawn.

Each is a ring of spaces round the answer's places. Every room off the ring can hold one pawn's
start and one piece of furniture.
"""

from typing import NamedTuple, TypedDict

from cluejr.case.data import OrnamentData, Point, RoomData, SpaceData

Cell = tuple[int, int]

_ROOMS = (
    ("Lounge", "floor-lounge", ("decor-fireplace", "decor-fishbowl")),
    ("Study", "floor-study", ("decor-globe", "decor-lamp")),
    ("Kitchen", "floor-kitchen", ("decor-stove", "decor-fridge")),
    ("Ballroom", "floor-ballroom", ("decor-harp", "decor-gramophone")),
    ("Conservatory", "floor-conservatory", ("decor-fountain", "decor-watering-can")),
    ("Dining room", "floor-dining-room", ("decor-dresser", "decor-candles")),
)


class _Room(NamedTuple):
    at: Cell
    size: Cell
    start: Cell
    furniture: Cell
    ornament: Cell | None


class _Plan(NamedTuple):
    corners: tuple[Cell, Cell]
    """The ring's top left and bottom right."""
    whites: tuple[Cell, ...]
    rooms: tuple[_Room, ...]
    """In the order in which they are filled, which spreads a few pieces over the house."""


_PLANS = (
    _Plan(
        ((0, 1), (4, 3)),
        ((0, 2), (4, 2)),
        (
            _Room((0, 0), (2, 2), (0, 0), (1, 0), None),
            _Room((0, 3), (5, 2), (4, 4), (2, 4), (0, 4)),
            _Room((2, 0), (3, 2), (4, 0), (3, 0), (2, 0)),
        ),
    ),
    _Plan(
        ((0, 1), (5, 3)),
        ((0, 2), (5, 2)),
        (
            _Room((0, 0), (3, 2), (0, 0), (1, 0), (2, 0)),
            _Room((3, 3), (3, 2), (5, 4), (4, 4), (3, 4)),
            _Room((3, 0), (3, 2), (5, 0), (4, 0), (3, 0)),
            _Room((0, 3), (3, 2), (0, 4), (1, 4), (2, 4)),
        ),
    ),
    _Plan(
        ((1, 1), (6, 5)),
        ((6, 2), (1, 4)),
        (
            _Room((0, 0), (4, 2), (1, 0), (2, 0), (0, 0)),
            _Room((4, 5), (4, 2), (6, 6), (5, 6), (7, 6)),
            _Room((4, 0), (4, 2), (6, 0), (5, 0), (7, 0)),
            _Room((0, 5), (4, 2), (1, 6), (2, 6), (0, 6)),
            _Room((0, 2), (2, 3), (0, 2), (0, 3), (0, 4)),
            _Room((6, 2), (2, 3), (7, 4), (7, 3), (7, 2)),
        ),
    ),
)


class MakerBoard(TypedDict):
    """`spaces`, `rooms` and `middle` as a case has them, and where each piece begins."""

    spaces: list[SpaceData]
    """A yellow space names its furniture by its place in the list, from "0"."""
    starts: list[str]
    furniture: list[Point]
    rooms: list[RoomData]
    middle: Point


def board_for(suspects: int, furniture: int) -> MakerBoard:
    plan = next(plan for plan in _PLANS if len(plan.rooms) >= max(suspects, furniture))
    ring = _ring(*plan.corners)
    spaces = {
        cell: _space(cell, following)
        for cell, following in zip(ring, [*ring[1:], ring[0]], strict=True)
    }
    for cell in plan.whites:
        spaces[cell]["kind"] = "white"
    for number, room in enumerate(plan.rooms[:furniture]):
        spaces[_beside(room.furniture, ring)] |= {"kind": "yellow", "furniture": str(number)}
    for room in plan.rooms[:suspects]:
        spaces[room.start] = _space(room.start, _beside(room.start, ring))
    (left, top), (right, bottom) = plan.corners
    return {
        "spaces": [spaces[cell] for cell in sorted(spaces, key=lambda cell: cell[::-1])],
        "starts": [_id(room.start) for room in plan.rooms[:suspects]],
        "furniture": [list(room.furniture) for room in plan.rooms[:furniture]],
        "rooms": [_scenery(n, room, n < furniture) for n, room in enumerate(plan.rooms)],
        "middle": [(left + right) / 2, (top + bottom) // 2],
    }


def _ring(first: Cell, last: Cell) -> list[Cell]:
    (left, top), (right, bottom) = first, last
    return [
        *((x, top) for x in range(left, right)),
        *((right, y) for y in range(top, bottom)),
        *((x, bottom) for x in range(right, left, -1)),
        *((left, y) for y in range(bottom, top, -1)),
    ]


def _beside(cell: Cell, ring: list[Cell]) -> Cell:
    return next(it for it in ring if abs(it[0] - cell[0]) + abs(it[1] - cell[1]) == 1)


def _id(cell: Cell) -> str:
    return f"{chr(ord('a') + cell[0])}{cell[1] + 1}"


def _space(cell: Cell, linked: Cell) -> SpaceData:
    return {"id": _id(cell), "at": list(cell), "next": [_id(linked)]}


def _scenery(number: int, room: _Room, furnished: bool) -> RoomData:
    name, floor, pictures = _ROOMS[number]
    places = (room.ornament, None if furnished else room.furniture)
    ornaments: list[OrnamentData] = [
        {"picture": it, "at": list(at)} for it, at in zip(pictures, places, strict=True) if at
    ]
    return {
        "name": name,
        "at": list(room.at),
        "size": list(room.size),
        "floor": floor,
        "ornaments": ornaments,
    }
