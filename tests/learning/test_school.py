"""A child's way through the chapters."""

import json
from dataclasses import asdict
from random import Random

import pytest

from cluejr.app.limits import Limits
from cluejr.app.wire import shapes
from cluejr.app.wire.codec import encode
from cluejr.learning import casebook, progress, school
from cluejr.learning.child import ChildProfile
from cluejr.learning.log import ChildEntry, ProfileChanges, PuzzleTry
from cluejr.learning.puzzles import make
from cluejr.learning.puzzles.puzzle import PARTS

RIGHT, WRONG, HELPED = True, False, None


def tries(chapter, *firsts, found="chocolate-milk"):
    """What the page reports of a story's puzzles, given how each first went."""
    for part, first in enumerate(firsts, 1):
        if first is WRONG:
            yield PuzzleTry(chapter, part, WRONG)
        yield PuzzleTry(chapter, part, first or None, found)


def after(child, *stories):
    entries = (ChildEntry("", 0, puzzle=it) for story in stories for it in story)
    return progress.after(child, *entries)


def those(child, key):
    return [number for number, it in enumerate(school.standings(child), 1) if it[key]]


@pytest.mark.parametrize(
    ("firsts", "is_passed"),
    [
        ([RIGHT] * 5, True),
        ([RIGHT, WRONG, RIGHT, RIGHT, RIGHT], True),
        ([RIGHT, RIGHT, RIGHT, RIGHT, HELPED], True),
        ([RIGHT, HELPED, RIGHT, RIGHT, WRONG], False),
        ([HELPED] * 5, False),
    ],
)
def test_every_story_ends_in_a_page_and_four_unaided_open_the_next(firsts, is_passed):
    child = after(ChildProfile(), tries(1, *firsts))
    assert school.standings(child)[0]["page"] == ["chocolate-milk"] * 5
    assert those(child, "open") == ([1, 2] if is_passed else [1])
    assert school.next_chapter(child) == (2 if is_passed else 1)


def test_she_carries_on_where_she_left_off():
    (first, *_) = school.standings(after(ChildProfile(), tries(1, RIGHT, HELPED, found="ball")))
    assert (first["found"], first["page"], first["begun"]) == (["ball", "ball"], [], True)


def test_nothing_that_she_has_earned_is_taken_away():
    child = after(ChildProfile(), tries(1, *[RIGHT] * 5))
    later = after(child, tries(1, *[WRONG] * 5), tries(2, *[WRONG] * 5))
    assert (those(later, "open"), those(later, "passed")) == ([1, 2], [1])
    assert school.standings(later)[0]["stars"] == 2


def test_a_child_who_was_lost_passes_with_one_good_story():
    child = after(ChildProfile(), tries(1, *[WRONG] * 5), tries(1, *[RIGHT] * 5))
    assert those(child, "passed") == [1]


@pytest.mark.parametrize("chapter", range(1, 8))
def test_guessing_through_ten_stories_passes_fewer_than_three_children_in_a_hundred(chapter):
    random, passed = Random(chapter), 0
    sizes = [len(make(chapter, random, part).candidates) for part in PARTS]
    for _ in range(300):
        stories = (tries(chapter, *(random.random() < 1 / n for n in sizes)) for _ in range(10))
        passed += chapter in those(after(ChildProfile(), *stories), "passed")
    assert passed < 9


def test_a_story_that_was_begun_on_one_device_and_played_whole_on_another_counts():
    child = after(ChildProfile(), tries(1, HELPED, HELPED), tries(1, *[RIGHT] * 5))
    late = after(child, [PuzzleTry(1, 3, RIGHT, "ball")])
    assert (those(late, "passed"), those(late, "found")) == ([1], [])


def test_a_grown_up_can_open_any_chapter_and_close_only_what_was_not_earned():
    def opened(child, chapter):
        changes = ProfileChanges(last_open_chapter=chapter)
        return progress.after(child, ChildEntry("", 0, changes=changes))

    child = opened(after(ChildProfile(), tries(1, *[RIGHT] * 5)), 6)
    assert (those(child, "open")[-1], school.next_chapter(child)) == (6, 6)
    assert (those(child, "passed"), those(opened(child, 1), "open")) == ([1], [1, 2])


@pytest.mark.parametrize(("level", "chapter"), [(1, 1), (2, 2), (3, 2), (4, 3)])
def test_her_mini_level_and_stickers_carry_over(level, chapter):
    child = ChildProfile(mini_level=level, unaided={"mini-1": 7, "mini-2": 0})
    assert (school.next_chapter(child), those(child, "passed")) == (chapter, [*range(1, chapter)])
    kept = [it for it in casebook.stickers(after(child)) if it["sticker"].startswith("mini")]
    assert kept == [{"sticker": "mini-1", "count": 3}]


def test_with_every_chapter_played_her_profile_is_small_and_can_be_read_back():
    child = ChildProfile()
    for chapter in school.CHAPTERS:
        whole = [RIGHT] * len(PARTS)
        child = after(child, *(tries(chapter, *it) for it in (whole, whole, whole[1:])))
    assert (school.next_chapter(child), len(encode(child)) < Limits.message_bytes / 2) == (
        None,
        True,
    )
    assert shapes.read(ChildProfile, json.loads(json.dumps(asdict(child)))) == child
