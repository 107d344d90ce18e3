"""A child's log: all that has happened to her record. This is a stored format.

Each entry has an id of its own, so two copies of a log merge by union, and nothing counts twice.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any, Literal

from cluejr.learning.child import BotLevel, ChildProfile, SwitchSeconds, ThinkingTime
from cluejr.learning.ladder import Step
from cluejr.learning.puzzles.puzzle import Chapter, Part


@dataclass
class SolvedCase:
    """What a page of her casebook is made from."""

    ref: str
    fingerprint: str
    answer: list[str]
    """Who, white and yellow."""


@dataclass
class CaseCopy:
    """A case that she solved, which its maker may edit or delete. It has only its photos' names."""

    fingerprint: str
    case: Any


@dataclass
class LoggedGame:
    game: str
    """Its table's code, a space and its round."""
    at: int
    solved: SolvedCase | None = None


@dataclass
class Played:
    """How one game went for her."""

    won: bool
    named_answer: bool
    matched: bool
    """Whether the computer's level had been chosen for her."""
    step: Step
    """The lowest that she was on."""
    helped: bool = False
    """Whether she had any help, or did not solve it in the game itself."""
    lowered: bool = False
    """Whether her step was lowered during the game."""
    solved: SolvedCase | None = None


@dataclass
class PuzzleTry:
    """A wrong first answer to a puzzle, or its solving."""

    chapter: Chapter
    part: Part
    right: bool | None = None
    """Whether her first answer was right. None if she had been helped, or had missed already."""
    found: str | None = None
    """The answer's picture, once it is solved."""


@dataclass
class ProfileChanges:
    """None leaves a thing as it is."""

    name: str | None = None
    """Empty for no name."""
    face: str | None = None
    step: Step | None = None
    more_help: Step | None = None
    """A step that was chosen with no grown-up's say. It cannot raise hers, or move a fixed one."""
    step_fixed: bool | None = None
    level: Literal[BotLevel, "matched"] | None = None
    thinking: ThinkingTime | None = None
    any_press: bool | None = None
    one_switch: bool | None = None
    switch_seconds: SwitchSeconds | None = None
    last_open_chapter: Chapter | None = None


@dataclass
class OfferAnswer:
    step: Step
    taken: bool


@dataclass
class ChildEntry:
    id: str
    at: int
    """Milliseconds since 1970, and later than any that its device had. 0 if it is no event."""
    start: ChildProfile | None = None
    """What was known of her before she had a log."""
    changes: ProfileChanges | None = None
    tries: dict[str, list[bool | None]] = field(default_factory=dict)
    """By kind: whether each first tap was right. None if the answer was shown before she tapped."""
    followed: list[str] = field(default_factory=list)
    """Instructions that she has followed."""
    played: Played | None = None
    puzzle: PuzzleTry | None = None
    offer: OfferAnswer | None = None
    earlier: LoggedGame | None = None
    """A game that her casebook found at a table of this device. It adds nothing to her profile."""
    copy: CaseCopy | None = None
    removed: bool = False


def first_entry(child: ChildProfile) -> ChildEntry:
    return ChildEntry(f"start {sha256(repr(child).encode()).hexdigest()[:16]}", 0, start=child)


def union(*logs: Iterable[ChildEntry]) -> list[ChildEntry]:
    """In order of time. Of a game that was played to its end on two devices, the first counts."""
    by_id: dict[str, ChildEntry] = {}
    for log in logs:
        for entry in log:
            if (other := by_id.setdefault(entry.id, entry)) != entry:
                by_id[entry.id] = min(entry, other, key=lambda each: (each.at, repr(each)))
    return sorted(by_id.values(), key=lambda entry: (entry.at, entry.id))


def is_removed(log: list[ChildEntry]) -> bool:
    """A child who was removed on one device stays if she has played on another since."""
    return log[-1].removed
