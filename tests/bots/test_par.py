from math import sqrt
from random import Random
from statistics import fmean, stdev

import pytest

from cluejr import HouseRules, load_case
from cluejr.bots import par, pars
from cluejr.bots.planner import Planner
from cluejr.case.case_reader import read_case
from cluejr.rules.actions import Move, Peek
from cluejr.rules.deal import Deal
from cluejr.rules.game import View
from cluejr.rules.history import History
from cluejr.rules.notepad import Notepad
from cluejr.rules.state import State
from cluejr.rules.turn import Referee
from tests.support.drawing import CAKE, TOY, case_data
from tests.support.random_games import RULE_MIXES, mix_name, random_case_data, seeded

OWN_PAWN = [rules for rules in RULE_MIXES if rules["move"] == "own"]


def full_case(drawing, die, **rules):
    """A case with no blanks: six peeks under furniture, and five or six under pawns."""
    data = case_data(drawing, {**TOY, **rules})
    data["die"] = die
    data["white"]["labels"], data["yellow"]["labels"] = list("abcdef"), list("abcdefg")
    return read_case(data)


def wait_for(whites, yellows):
    """The expected tosses of a fair coin until it has come down each way so many times."""
    if not whites or not yellows:
        return 2 * (whites + yellows)
    return 1 + (wait_for(whites - 1, yellows) + wait_for(whites, yellows - 1)) / 2


# Five pawns are enough only if the marker is under the sixth.
COIN_TOSSES = wait_for(5, 6) / 6 + wait_for(6, 6) * 5 / 6


def test_with_no_number_on_the_die_par_is_a_wait_for_coin_tosses():
    case = full_case("A-.-B", ["white", "yellow"] * 3)
    assert par(case, "ann") == pytest.approx(COIN_TOSSES, abs=1e-6)


def test_a_pawn_that_is_walled_in_waits_three_times_as_long_for_the_colours():
    case = full_case("A-B-w", ["white", "yellow", 1, 2, 3, 4], pass_through=False)
    assert par(case, "ann") == pytest.approx(3 * COIN_TOSSES, abs=1e-6)


def test_between_two_white_spaces_every_number_is_a_peek_under_a_pawn():
    # She is shut in with the two white spaces, so five faces give a pawn and one gives furniture.
    def wait(whites, yellows):
        if not whites or not yellows:
            return whites * 6 / 5 + yellows * 6
        return 1 + wait(whites - 1, yellows) * 5 / 6 + wait(whites, yellows - 1) / 6

    case = full_case("A-w-w-B", ["white", "yellow", 1, 1, 1, 1], pass_through=False)
    assert par(case, "ann") == pytest.approx(wait(5, 6) / 6 + wait(6, 6) * 5 / 6, abs=1e-6)


def turns_alone(case, character, random):
    """One game with the real referee and notepad, in which the planner makes every choice."""
    referee = Referee(case, [character], HouseRules())
    deal, state = Deal.shuffled(case, random), State(*referee.opening())
    while not (notepad := Notepad(case, {p: deal.under[p] for p in state.lifted[0]})).answer:
        options = referee.options(state)
        if len(options) > 1:
            view = View(referee, state, History([], 0), 0, notepad, None)
            options = Planner(view, hinder=False).best(options)
        if isinstance(options[0], Move):
            state, _, _ = referee.move(state, options[0])
        elif isinstance(options[0], Peek):
            state, _, _ = referee.peek(state, options[0])
        elif state.phase == "roll":
            state, _, _ = referee.roll(state, random.choice(case.die))
        else:
            state, _, _ = referee.end(state)
        state = State(*state)
    return state.turn


def assert_play_meets_par(case, games):
    character, random = case.characters[0], Random(0)
    turns = [turns_alone(case, character, random) for _ in range(games)]
    assert fmean(turns) == pytest.approx(par(case, character), abs=3 * stdev(turns) / sqrt(games))


def test_planned_play_in_the_mansion_takes_as_long_as_par_says():
    assert_play_meets_par(load_case("toy"), games=600)


def test_play_meets_par_with_blanks_and_white_spaces_that_show_only_the_pawn_moved():
    drawing = """
        A-.-1-.-2-B
          |     |
        C-w     3-D
          |     |
        E-6-5-.-4-F
    """
    data = case_data(drawing, {**TOY, "white_space": "moved"})
    data["white"]["labels"] = list("abcde")
    assert_play_meets_par(read_case(data), games=600)


@pytest.mark.parametrize("rules", OWN_PAWN, ids=mix_name)
def test_any_sound_case_has_a_par_between_the_fewest_peeks_and_a_wait_for_the_colours(rules):
    case = read_case(random_case_data(seeded("par", rules), rules))
    fewest = len(case.white.labels) - 1 + len(case.yellow.labels) - 1
    assert fewest < par(case, case.characters[0]) <= 3 * COIN_TOSSES


def test_par_is_refused_where_any_pawn_may_be_moved():
    with pytest.raises(ValueError, match='move = "own"'):
        par(read_case(case_data(rules=CAKE)), "ann")


def test_par_is_refused_for_a_stranger():
    with pytest.raises(ValueError, match="no character 'white'"):
        par(load_case("toy"), "white")


def test_par_is_refused_and_never_estimated_when_the_work_runs_out(monkeypatch):
    monkeypatch.setattr(pars, "_WORK", 1_000_000)
    with pytest.raises(ValueError, match="too many routes"):
        par(load_case("toy"), "plum")
