from random import Random

import pytest
from rich.cells import cell_len

from cluejr import load_case
from cluejr.case.case_reader import read_case
from cluejr.cli.terminal.board import draw_board
from cluejr.cli.terminal.grid import fit
from cluejr.cli.terminal.names import Names
from cluejr.cli.terminal.plain import plain

PLACINGS = {
    "all in one place": lambda random, n: [0, 0],
    "in a row": lambda random, n: [n, 0],
    "in a column": lambda random, n: [-3, n],
    "far apart": lambda random, n: [random.uniform(-9999, 9999) for _ in "xy"],
    "close together": lambda random, n: [random.random() / 1000 for _ in "xy"],
}


@pytest.mark.parametrize("width", [20, 80])
@pytest.mark.parametrize("placing", PLACINGS)
def test_every_space_is_drawn_within_the_width_wherever_it_is(placing, width):
    data, random = load_case("toy").to_dict(), Random(1)
    for n, space in enumerate(data["spaces"]):
        space["at"] = PLACINGS[placing](random, n)
    data["display"]["characters"]["plum"]["name"] = "探偵さん"
    case = read_case(data)
    names, positions = Names(case), dict(zip(case.characters, case.starts, strict=True))
    free = [space for space in case.board.spaces if space not in case.starts]
    numbers = {space: n for n, space in enumerate(free, start=10)}
    drawing = draw_board(names, positions, width, numbers).plain
    (drawn_width,) = set(map(cell_len, drawing.splitlines()))
    assert drawn_width <= width
    for label in [*numbers.values(), *(names.tags[pawn] for pawn in case.characters)]:
        assert str(label) in drawing


def test_a_grid_keeps_its_gaps_and_other_coordinates_keep_their_order():
    assert fit({"a": (-2, 5), "b": (1, 7)}, columns=8) == {"a": (0, 0), "b": (3, 2)}
    points = {"a": (0.5, 900), "b": (-40, 0), "c": (0.6, 20)}
    assert fit(points, columns=8) == {"a": (1, 2), "b": (0, 0), "c": (2, 1)}


def test_pieces_with_the_same_name_get_different_tags():
    data = load_case("toy").to_dict()
    for look in data["display"]["characters"].values():
        look["name"] = "Twin Sister"
    assert len(set(Names(read_case(data)).tags.values())) == 12


def test_control_codes_never_reach_the_terminal():
    assert plain("a\x1b[2J\x9b\u202e\rb").plain == "a [2J   b"
