"""Children of every manner play in every way, and each one's record tells the truth."""

from random import Random

import pytest

from cluejr.learning import progress
from cluejr.learning.ladder import STEPS
from cluejr.table import commands as c
from cluejr.table.device_view import desk_of, open_seat
from cluejr.table.person import Person
from tests.support.family import Child, Visit


def each_alone(case, **how):
    def play(children, random, games):
        for child in children * games:
            Visit.alone(case, child, random, **how).play()

    return play


def at_one_table(case, devices, **rules):
    def play(children, random, games):
        visit = Visit.together(case, children, devices, random, **rules).play()
        for _ in range(games - 1):
            visit.again().play()

    return play


WAYS = {
    "alone": each_alone("toy"),
    "quick": each_alone("cake", quick=True),
    "bedtime alone": each_alone("bedtime"),
    "rivals on one tablet": at_one_table("cake", "aaa"),
    "rivals on their own tablets": at_one_table("toy", "abc", head_start=2),
    "a team on one tablet": at_one_table("toy", "aaa", together=True),
    "a team on two tablets": at_one_table("cake", "aba", together=True, head_start=1),
    "bedtime together": at_one_table("bedtime", "aaa", together=True, endless=True),
}


def assert_true_record(child):
    record = child.record
    assert (record.games, record.solved) == (child.games, child.named)
    assert record.unaided == {kind: sum(taps) for kind, taps in child.taps.items()}
    assert {kind: len(tries) for kind, tries in record.recent.items()} == {
        kind: min(len(taps), progress.REMEMBERED) for kind, taps in child.taps.items()
    }
    assert record == progress.profile_of(child.log)


@pytest.mark.parametrize("way", WAYS)
def test_only_the_child_who_is_right_is_promoted_however_slow_she_is(way):
    random = Random(way)
    slow, *others = children = [Child(manner, manner) for manner in ("slow", "random", "glow")]
    # Each sits first in turn, since a team's first seat once got all the credit.
    for first in range(3):
        games = 12 if "team" in way or "together" in way else 4
        WAYS[way](children[first:] + children[:first], random, games)
    for child in children:
        assert_true_record(child)
    assert slow.offers[:1] == [2]
    assert all(all(tries) for tries in slow.record.recent.values())
    assert [(child.offers, child.record.step) for child in others] == [([], 1)] * 2


@pytest.mark.parametrize("step", STEPS[1:-1])
def test_at_no_step_does_luck_or_the_glow_earn_the_next(step):
    random = Random(step)
    slow, *others = children = [Child(it, it, step) for it in ("slow", "random", "glow")]
    for play in WAYS.values():
        play(random.sample(children, 3), random, 1)
    for child in children:
        assert_true_record(child)
    assert (slow.offers[:1], [child.offers for child in others]) == ([step + 1], [[], []])
    assert not any(child.record.solved_alone for child in others)


@pytest.mark.parametrize("manner", ["right", "random", "glow"])
def test_the_first_case_counts_for_her_and_leaves_her_step_alone(manner):
    child = Child("ana", manner)
    Visit.guided(child, Random(1)).play()
    assert_true_record(child)
    assert (child.record.solved, child.record.step, progress.offer(child.record)) == (1, 1, None)


@pytest.mark.parametrize("devices", ["aa", "ab"])
@pytest.mark.parametrize("step", STEPS[1:])
def test_in_a_team_each_child_has_the_help_of_her_own_step(step, devices):
    ana, ben = children = [Child("ana", "right", step), Child("ben", "right")]
    visit = Visit.together("toy", children, devices, Random(1), together=True, head_start=1)
    table, marks = visit.table, visit.marks
    visit.do("a", c.Play, seat=0, action="peek plum")
    assert open_seat(table, "a") == 0
    visit.do(devices[1], c.Play, seat=1, action="peek green")
    assert open_seat(table, devices[1]) == 1
    hers, his = (desk_of(table, number, marks) for number in (0, 1))
    assert (his["own_marks"], his["slips"]) == (None, [])
    assert {slip["piece"] for slip in hers["notepad"]["slips"]} == {"plum"}
    assert "characters/green" in hers["notepad"]["marks"]
    visit.play()
    assert ben.record.recent.keys() <= {"last-one"}
    assert ana.record.solved_alone == 0


def solo_win(step, before_accusing):
    """The record of a child after a game that she solves."""
    child = Child("ana", "right", step)
    visit = Visit.alone("bedtime", child, Random(1))
    visit.choose_step(0, step)
    visit.choose_step(1, step)
    visit.play(lambda number: before_accusing(visit, number))
    assert child.record.solved == 1
    return child


def notepad_marks_itself(visit, number):
    character = visit.table.setting.seats[number].character
    visit.do("a", c.ChangeSeat, character=character, to=c.SeatChoices(marks="auto"))


@pytest.mark.parametrize(
    ("step", "before_accusing", "counts_at", "alone"),
    [
        (5, lambda visit, number: None, 5, 1),
        (1, lambda visit, number: [visit.choose_step(n, 5) for n in (0, 1)], 1, 0),
        (5, lambda visit, number: [visit.choose_step(number, to) for to in (2, 5)], 2, 0),
        (5, notepad_marks_itself, 5, 0),
    ],
)
def test_a_game_counts_at_the_most_help_that_it_had(step, before_accusing, counts_at, alone):
    child = solo_win(step, before_accusing)
    assert (child.log[-1].played.step, child.record.solved_alone) == (counts_at, alone)


def test_a_step_that_is_lowered_in_a_game_is_not_offered_back_for_that_games_tries():
    child = Child("ana", "right", 3)
    visit = Visit.together("cake", [child, Child("ben", "glow")], "aa", Random(1), head_start=6)
    visit.play(lambda number: visit.choose_step(0, 2))
    assert sum(child.taps["cross"]) >= 8
    assert (child.record.step, progress.offer(child.record)) == (2, None)


@pytest.mark.parametrize(
    ("case", "chosen", "record", "expected"),
    [
        ("toy", 3, 4, 4),
        ("toy", 3, 2, 2),
        ("toy", 1, 3, 1),
        ("toy", 1, 2, 1),
        ("toy", 5, 4, 5),
        ("bedtime", 3, 4, 3),
    ],
)
def test_a_seat_follows_a_change_in_her_record(case, chosen, record, expected):
    visit = Visit.together(case, [Child("ana", "right", 3), Child("ben", "glow")], "ab", Random(1))
    for to in (
        c.SeatChoices(step=chosen),
        c.SeatChoices(person=Person(child="ana", step=record, thinking="long")),
        c.SeatChoices(person=Person(child="someone else", step=5)),
    ):
        visit.do("a", c.ChangeSeat, character=visit.table.setting.seats[0].character, to=to)
    hers = visit.seen_by("b")["seats"][0]
    assert (hers["step"], hers["thinking"], hers["record_step"]) == (expected, "long", None)
