"""A child's way through the chapters of detective school.

A chapter's story goes on with every puzzle that she solves, whatever help she had, so she always
reaches its ending. The next chapter opens only on what she got right unaided.
"""

from typing import TypedDict, get_args

from cluejr.learning.child import ChapterRecord, ChildProfile
from cluejr.learning.log import PuzzleTry
from cluejr.learning.puzzles.puzzle import PARTS, Chapter
from cluejr.learning.stars import stars

CHAPTERS: tuple[Chapter, ...] = get_args(Chapter)
_ENOUGH_UNAIDED = 4
_REMEMBERED = 10
_MOST_WRONG = 3
_PASSED_BY_MINI_LEVEL = {1: 0, 2: 1, 3: 1, 4: 2}
"""The mini mysteries' second and third levels were both what chapter 2 now is."""


class ChapterStanding(TypedDict):
    open: bool
    begun: bool
    passed: bool
    found: list[str]
    page: list[str]
    stars: int
    right: int
    """How many of her latest first answers were right."""
    of: int


def count(child: ChildProfile, tried: PuzzleTry) -> None:
    record = child.chapters.setdefault(str(tried.chapter), ChapterRecord())
    if tried.right is not None:
        record.recent = [*record.recent, tried.right][-_REMEMBERED:]
        record.right += tried.right
    # In a merged log, one device's puzzles may come between another's. The later play holds.
    before = tried.part - 1
    if tried.found is None or not 0 <= before <= len(record.found):
        return
    record.found = [*record.found[:before], tried.found]
    record.unaided = [*record.unaided[:before], bool(tried.right)]
    if len(record.found) == len(PARTS):
        record.passed |= _is_enough(record)
        record.page, record.found, record.unaided = record.found, [], []


def standings(child: ChildProfile) -> list[ChapterStanding]:
    last_open = max(child.last_open_chapter, *(it + 1 for it in (0, *_passed(child))))
    return [
        ChapterStanding(
            open=chapter <= last_open,
            begun=str(chapter) in child.chapters,
            passed=chapter in _passed(child),
            found=record.found,
            page=record.page,
            stars=stars(record.right),
            right=sum(record.recent),
            of=len(record.recent),
        )
        for chapter in CHAPTERS
        for record in [child.chapters.get(str(chapter), ChapterRecord())]
    ]


def next_chapter(child: ChildProfile) -> Chapter | None:
    """The furthest that is open to her and that she has not passed."""
    both = zip(CHAPTERS, standings(child), strict=True)
    return max((chapter for chapter, it in both if it["open"] and not it["passed"]), default=None)


def _is_enough(record: ChapterRecord) -> bool:
    """Someone who guesses gets four of five in the end, but only among many wrong answers."""
    is_no_luck = record.recent.count(False) <= _MOST_WRONG or all(record.recent[-len(PARTS) :])
    return sum(record.unaided) >= _ENOUGH_UNAIDED and is_no_luck


def _passed(child: ChildProfile) -> set[int]:
    here = {it for it in CHAPTERS if child.chapters.get(str(it), ChapterRecord()).passed}
    return {*here, *CHAPTERS[: _PASSED_BY_MINI_LEVEL[child.mini_level]]}
