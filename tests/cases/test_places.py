"""The science room and the ship: shorter games than the mansion's, on boards of their own."""

import re
from itertools import combinations
from statistics import mean

import pytest
from pettingzoo.test import api_test

from cluejr import Game, load_case
from cluejr.app.page_files import PAGE
from cluejr.bots import make_bot, par
from cluejr.env import env
from cluejr.files.cases import BUILT_IN
from cluejr.lab import simulate

IN_THE_MANSION = {"volcano": "cake", "ship": "toy"}
"""Each place, and the boxed game whose pawns move in the same way."""

each_place = pytest.mark.parametrize("id", IN_THE_MANSION)


def mean_turns(id):
    turns = []
    for seed in range(60):
        game, bot = Game(load_case(id), 3, seed=seed), make_bot("detective", seed=seed)
        while game.to_move is not None:
            game.play(bot.choose(game.view(game.to_move)))
        turns.append(game.view(None).turn)
    return mean(turns)


def pars(id):
    case = load_case(id)
    return [par(case, character) for character in case.characters]


def drawings_on(sheet):
    text = (PAGE / "art" / f"{sheet}.svg").read_text(encoding="utf-8")
    return set(re.findall(r'<symbol id="([^"]+)"', text))


@each_place
def test_a_game_takes_about_two_thirds_of_the_mansions_turns(id):
    assert 0.6 <= mean_turns(id) / mean_turns(IN_THE_MANSION[id]) <= 0.73


def test_the_ships_starts_are_fair_and_its_par_is_two_thirds_of_the_mansions():
    ship = pars("ship")
    assert max(ship) - min(ship) <= 0.5
    assert 0.6 <= mean(ship) / mean(pars("toy")) <= 0.73


@each_place
def test_every_start_is_a_dead_end_within_two_steps_of_a_clue(id):
    case = load_case(id)
    clues = [space.id for space in case.board.spaces.values() if space.kind != "plain"]
    for start in case.starts:
        assert len(case.board.spaces[start].next) == 1
        assert min(case.board.distances(start)[clue] for clue in clues) <= 2


@each_place
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_every_level_of_bot_plays_it_and_it_is_an_environment(id):
    report = simulate(id, ["master", "detective", "rookie"], 3, seed=1, jobs=1).to_dict()
    assert report["finished"] == 3
    api_test(env(id, 3), num_cycles=50)


def test_the_two_differ_in_every_rule_and_neither_plays_like_a_boxed_game():
    rules = {id: load_case(id).rules for id in ("volcano", "ship", "cake", "toy")}
    assert all(one != other for one, other in zip(rules["volcano"], rules["ship"], strict=True))
    assert len(set(rules.values())) == 4


@each_place
def test_spaces_are_joined_exactly_when_side_by_side_and_nothing_overlaps(id):
    case = load_case(id)
    spaces = case.board.spaces.values()
    for one, other in combinations(spaces, 2):
        beside = abs(one.at[0] - other.at[0]) + abs(one.at[1] - other.at[1]) == 1
        assert beside == (other.id in one.next)
    ornaments = [ornament for room in case.display.rooms for ornament in room.ornaments]
    for one, other in combinations([*spaces, *case.display.furniture, *ornaments], 2):
        assert max(abs(one.at[0] - other.at[0]), abs(one.at[1] - other.at[1])) >= 1


@each_place
def test_its_art_is_on_its_own_sheet_under_names_by_which_the_page_finds_that_sheet(id):
    display, drawings = load_case(id).display, drawings_on(id)
    assert all(re.match(f"(story-)?{id}-", name) for name in drawings)
    wanted = {display.backdrop, f"story-{id}-before", f"story-{id}-after", *display.pictures()}
    assert {name for name in wanted if not name.startswith(("cover-", "gift-"))} <= drawings
    assert display.cover in drawings_on("covers")


def test_only_the_two_games_that_are_sold_have_a_box():
    assert [id for id in BUILT_IN if load_case(id).to_dict()["display"].get("boxed")] == [
        "cake",
        "toy",
    ]
