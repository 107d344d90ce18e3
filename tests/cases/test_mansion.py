"""The board that both built-in cases share."""

from collections import Counter
from itertools import combinations, product

import pytest

from cluejr import load_case
from cluejr.bots import par

CELLS = set(product(range(8), repeat=2))
MIDDLE = set(product((3, 4), repeat=2))
ROOMS = {
    "Study": ("desk", {"globe", "lamp"}),
    "Billiard room": ("pool-table", {"cue-rack", "dartboard"}),
    "Conservatory": ("plant", {"watering-can", "fountain"}),
    "Ballroom": ("piano", {"harp", "gramophone"}),
    "Dining room": ("dining-table", {"dresser", "candles"}),
    "Lounge": ("chair", {"fireplace", "fishbowl", "rug"}),
    "Kitchen": (None, {"stove", "fridge", "sink"}),
    "Library": (None, {"bookcase", "books"}),
    "Hall": (None, {"coat-stand", "stairs"}),
}


@pytest.fixture(params=["cake", "toy", "glasses"])
def case(request):
    return load_case(request.param)


def cells(room):
    (x, y), (width, height) = room.at, room.size
    return set(product(range(x, x + width), range(y, y + height)))


def beside(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1


def clues(case):
    return [space for space in case.board.spaces.values() if space.kind != "plain"]


def links(case):
    return {frozenset((s.id, other)) for s in case.board.spaces.values() for other in s.next}


def test_both_cases_share_one_mansion():
    cake, toy = load_case("cake"), load_case("toy")
    assert (cake.board, cake.starts) == (toy.board, toy.starts)
    assert cake.display.rooms == toy.display.rooms
    assert [it.at for it in cake.display.furniture] == [it.at for it in toy.display.furniture]


def test_nine_rooms_fill_the_grid_round_the_middle(case):
    assert sorted(room.name for room in case.display.rooms) == sorted(ROOMS)
    covered = [cell for room in case.display.rooms for cell in cells(room)]
    assert Counter(covered) == Counter(CELLS - MIDDLE)
    assert case.display.middle == (3.5, 3.5)


def test_there_are_forty_to_forty_eight_spaces_named_as_on_a_chessboard(case):
    assert 40 <= len(case.board.spaces) <= 48
    for id, (x, y) in ((space.id, space.at) for space in case.board.spaces.values()):
        assert id == f"{'abcdefgh'[x]}{y + 1}"


def test_every_cell_outside_the_middle_holds_exactly_one_thing(case):
    things = [space.at for space in case.board.spaces.values()]
    things += [look.at for look in case.display.furniture]
    things += [ornament.at for room in case.display.rooms for ornament in room.ornaments]
    assert Counter(things) == Counter(CELLS - MIDDLE)


def test_each_room_has_one_clue_space_of_its_own_kind(case):
    for room in case.display.rooms:
        furniture, _ = ROOMS[room.name]
        inside = [(space.kind, space.furniture) for space in clues(case) if space.at in cells(room)]
        assert inside == [("yellow" if furniture else "white", furniture)]


def test_furniture_stands_by_its_yellow_space_against_the_outer_wall_of_its_room(case):
    stands = {look.id: look.at for look in case.display.furniture}
    for room in case.display.rooms:
        if furniture := ROOMS[room.name][0]:
            (space,) = case.board.spaces_of(furniture)
            assert stands[furniture] in cells(room)
            assert beside(stands[furniture], case.board.spaces[space].at)
            assert {0, 7} & set(stands[furniture])


def test_each_room_has_different_ornaments_that_suit_it(case):
    for room in case.display.rooms:
        furniture, suitable = ROOMS[room.name]
        pictures = {ornament.picture.removeprefix("decor-") for ornament in room.ornaments}
        assert pictures <= suitable
        assert len(pictures) == len(room.ornaments) >= (1 if furniture else 2)
        assert {ornament.at for ornament in room.ornaments} <= cells(room)


def test_paths_join_neighbouring_cells_and_so_never_cross(case):
    for link in links(case):
        assert beside(*(case.board.spaces[id].at for id in link))


def test_spaces_side_by_side_are_always_joined_so_a_path_can_be_followed_by_eye(case):
    for one, other in combinations(case.board.spaces.values(), 2):
        assert beside(one.at, other.at) == (other.id in one.next)


def test_no_four_spaces_make_a_knot(case):
    taken = {space.at for space in case.board.spaces.values()}
    for x, y in taken:
        assert not {(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= taken


def test_a_few_loops_give_routes_to_choose(case):
    assert 3 <= len(links(case)) - len(case.board.spaces) + 1 <= 5


def test_yellow_spaces_are_three_to_nine_steps_apart(case):
    yellows = [space.id for space in clues(case) if space.kind == "yellow"]
    for one, other in combinations(yellows, 2):
        assert 3 <= case.board.distances(one)[other] <= 9


def test_the_starts_are_the_only_dead_ends(case):
    dead_ends = {space.id for space in case.board.spaces.values() if len(space.next) == 1}
    assert dead_ends == set(case.starts)


def test_each_start_is_two_to_four_steps_from_a_clue(case):
    for start in case.starts:
        assert 2 <= min(case.board.distances(start)[space.id] for space in clues(case)) <= 4


def test_the_six_starts_are_about_equally_good():
    toy = load_case("toy")
    pars = [par(toy, character) for character in toy.characters]
    assert 15 <= min(pars) <= max(pars) <= 18
    assert max(pars) - min(pars) <= 0.3
