"""The maker's boards, and the one that `cluejr case new` writes."""

from importlib.resources import files
from itertools import product

import pytest

from cluejr import Game, load_case
from cluejr.bots import make_bot
from cluejr.case.board_plans import board_for
from cluejr.case.case_reader import read_case
from cluejr.files import case_from_bytes


def case_for(suspects, furniture):
    board, data = board_for(suspects, furniture), load_case("toy").to_dict()
    data["white"]["labels"][suspects:] = data["yellow"]["labels"][furniture + 1 :] = []
    places = {str(n): {"at": at} for n, at in enumerate(board["furniture"])}
    return read_case(
        data
        | {
            "characters": {f"suspect-{n}": {"start": at} for n, at in enumerate(board["starts"])},
            "furniture": {id: {} for id in places},
            "spaces": board["spaces"],
            "display": {"furniture": places, "rooms": board["rooms"], "middle": board["middle"]},
        }
    )


def assert_nothing_overlaps(case):
    display = case.display
    cells = [space.at for space in case.board.spaces.values()]
    cells += (look.at for look in display.furniture)
    cells += (ornament.at for room in display.rooms for ornament in room.ornaments)
    assert len(set(cells)) == len(cells)
    x, y = display.middle
    assert [cell for cell in cells if abs(cell[0] - x) < 1.5 and abs(cell[1] - y) < 1] == []


@pytest.mark.parametrize(("suspects", "furniture"), list(product(range(3, 7), range(2, 7))))
def test_any_numbers_have_a_board_that_plays_with_a_full_table(suspects, furniture):
    case = case_for(suspects, furniture)
    assert (len(case.characters), len(case.furniture)) == (suspects, furniture)
    assert_nothing_overlaps(case)
    game, bot = Game(case, players=suspects, seed=1), make_bot("detective", seed=1)
    while game.to_move is not None:
        game.play(bot.choose(game.view(game.to_move)))
    assert game.winner is not None


def test_fewer_pieces_get_a_smaller_board():
    sizes = [len(board_for(count, count)["spaces"]) for count in range(3, 7)]
    assert sizes == sorted(set(sizes))


def test_the_template_keeps_clear_of_the_answers_places():
    template = files("cluejr.cli").joinpath("new_case.toml").read_bytes()
    assert_nothing_overlaps(case_from_bytes(template))
