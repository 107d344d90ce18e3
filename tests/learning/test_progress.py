"""How a child is doing: steps, stickers, and what grown-ups are told."""

from random import Random

import pytest

from cluejr.learning import casebook, progress
from cluejr.learning.child import ChildProfile
from cluejr.learning.ladder import STEPS, asks
from cluejr.learning.log import ChildEntry, OfferAnswer, Played, ProfileChanges, PuzzleTry

WON = Played(won=True, named_answer=True, matched=True, step=1)


def after(child, tries=(), played=None, **parts):
    entries = [ChildEntry("", 0, tries={kind: [unaided]}) for kind, unaided in tries]
    return progress.after(child, *entries, ChildEntry("", 0, played=played, **parts))


def answered(child, takes_it):
    return after(child, offer=OfferAnswer(child.step + 1, takes_it))


def practise(child, unaided, games=1):
    """Games at her step. `unaided()` says how a try goes."""
    for _ in range(games):
        kinds = asks(child.step) * 3
        played = Played(
            won=True, named_answer=True, matched=True, step=child.step, helped=not unaided()
        )
        child = after(child, [(kind, unaided()) for kind in kinds], played)
    return child


def earned(child):
    return {page["sticker"]: page["count"] for page in casebook.stickers(child) if page["count"]}


@pytest.mark.parametrize("step", STEPS)
def test_a_glow_follower_earns_no_step_however_often_she_wins(step):
    child = ChildProfile(step=step)
    for _ in range(50):
        child = practise(child, lambda: None)
        assert progress.offer(child) is None
    assert earned(child).keys() == {"finish"}


@pytest.mark.parametrize("step", STEPS)
def test_a_child_who_taps_at_random_is_not_offered_a_step(step):
    random, offers = Random(step), 0
    for _ in range(200):
        child = practise(ChildProfile(step=step), lambda: random.random() < 0.25, games=5)
        offers += progress.offer(child) is not None
    assert offers == 0


def test_a_child_who_gets_it_right_climbs_one_step_at_a_time_to_the_top():
    child, steps = ChildProfile(), []
    for _ in range(20):
        child = practise(child, lambda: True)
        if step := progress.offer(child):
            steps.append(step)
            child = answered(child, takes_it=True)
            assert (child.step, progress.offer(child)) == (step, None)
    assert steps == [2, 3, 4, 5]
    assert len(earned(child)) == len(casebook.stickers(child))


def test_waiting_for_the_answer_changes_nothing():
    child = practise(ChildProfile(step=4), lambda: True, games=2)
    assert after(child, [(kind, None) for kind in asks(4) * 10]) == child


def test_only_right_answers_in_games_earn_the_second_step():
    schooled = after(ChildProfile(), puzzle=PuzzleTry(1, 1, True, "cheese"))
    offers = [progress.offer(after(schooled, [("last-one", True)] * n)) for n in (0, 8, 9)]
    assert offers == [None, None, 2]


def test_a_step_waits_while_she_gets_an_earlier_question_wrong():
    child = after(ChildProfile(step=4), [("where", True)] * 10)
    lost = after(child, [("cross", n % 2 == 0) for n in range(10)])
    assert (progress.offer(child), progress.offer(lost)) == (5, None)


@pytest.mark.parametrize(("fixed", "chosen", "step"), [(False, 1, 1), (False, 5, 3), (True, 1, 3)])
def test_she_can_choose_more_help_for_good_unless_her_step_is_fixed(fixed, chosen, step):
    child = ChildProfile(step=3, step_fixed=fixed)
    assert after(child, changes=ProfileChanges(more_help=chosen)).step == step


def test_her_settings_and_the_instructions_that_she_has_followed_are_kept():
    wanted = {"thinking": "long", "any_press": True, "one_switch": True, "switch_seconds": 5}
    child = after(ChildProfile(), changes=ProfileChanges(**wanted), followed=["roll", "tip"])
    child = after(child, changes=ProfileChanges(any_press=False), followed=["roll"])
    assert [getattr(child, key) for key in wanted] == ["long", False, True, 5]
    assert child.followed == {"roll": 2, "tip": 1}


def test_a_step_that_is_turned_down_is_not_offered_for_three_games():
    child = answered(practise(ChildProfile(step=2), lambda: True, games=4), takes_it=False)
    offers = [progress.offer(practise(child, lambda: True, games)) for games in range(4)]
    assert (child.step, offers) == (2, [None, None, None, 3])


def test_a_step_that_a_grown_up_has_fixed_is_never_left():
    child = practise(ChildProfile(step=2, step_fixed=True), lambda: True, games=9)
    assert (progress.offer(child), answered(child, takes_it=True).step) == (None, 2)


def test_stickers_are_for_working_it_out_and_none_is_for_winning():
    handed_the_win = Played(won=True, named_answer=False, matched=True, step=2)
    finished_second = Played(won=False, named_answer=True, matched=True, step=2)
    assert earned(after(ChildProfile(), [], handed_the_win)) == {}
    child = after(ChildProfile(), [("cross", True), ("where", False)], finished_second)
    assert casebook.new_stickers(ChildProfile(), child) == ["finish", "cross"]


def test_only_a_game_whose_level_was_chosen_for_her_moves_that_level():
    chosen_by_hand = Played(won=True, named_answer=True, matched=False, step=1)
    challenges = [after(ChildProfile(), [], game).challenge for game in (chosen_by_hand, WON)]
    assert challenges == [ChildProfile().challenge, ChildProfile().challenge + 1]


def test_grown_ups_are_told_only_what_has_been_seen():
    tries = [("cross", n != 11) for n in range(12)] + [("where", n == 0) for n in range(4)]
    child = after(ChildProfile(), [*tries, ("accuse", True)], WON)
    assert casebook.report(child) == [
        {"kind": "cross", "can": True, "right": 9, "of": 10},
        {"kind": "where", "can": False, "right": 1, "of": 4},
    ]
    assert casebook.report(ChildProfile()) == []


@pytest.mark.parametrize("step", STEPS[:-1])
def test_a_step_that_a_grown_up_took_back_is_earned_again_by_new_tries(step):
    child = ChildProfile()
    while child.step <= step:
        child = practise(child, lambda: True)
        child = answered(child, takes_it=True) if progress.offer(child) else child
    child = practise(child, lambda: True, games=12)
    lowered = after(child, changes=ProfileChanges(step=step))
    assert casebook.report(lowered) == casebook.report(child)
    offers = [progress.offer(practise(lowered, lambda: True, games)) for games in (0, 1, 5)]
    assert offers == [None, None, step + 1]


@pytest.mark.parametrize(("step", "helped", "alone"), [(5, False, 1), (4, False, 0), (5, True, 0)])
def test_a_game_is_solved_alone_only_with_no_help_of_any_kind(step, helped, alone):
    child = after(ChildProfile(), played=Played(False, True, False, step, helped))
    assert (child.solved, child.solved_alone) == (1, alone)
