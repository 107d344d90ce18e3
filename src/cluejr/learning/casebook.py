"""A child's stickers, and what a grown-up can truly be told of her."""

from typing import TypedDict, get_args

from cluejr.learning.child import ChildProfile
from cluejr.learning.ladder import Skill
from cluejr.learning.progress import can_do
from cluejr.learning.stars import stars

_FEWEST_TRIES = 3
_STICKERS = {"last-one": "last-one", "accuse": "answer", "where": "search"}
_MINIS = ("mini-1", "mini-2", "mini-3", "mini-4")
"""The mini mysteries' stickers can no longer be earned, but she keeps those that she has."""


class StickerCount(TypedDict):
    sticker: str
    count: int


class SkillReport(TypedDict):
    kind: Skill
    can: bool
    right: int
    """How many of her latest tries were right with no help."""
    of: int


def stickers(child: ChildProfile) -> list[StickerCount]:
    """Every kind of sticker, and how many she has of it. Winning earns none."""
    times = {"finish": child.solved}
    times |= {_STICKERS.get(kind, kind): child.unaided.get(kind, 0) for kind in get_args(Skill)}
    times |= {kind: child.unaided[kind] for kind in _MINIS if child.unaided.get(kind)}
    times["alone"] = child.solved_alone
    return [StickerCount(sticker=name, count=stars(done)) for name, done in times.items()]


def new_stickers(before: ChildProfile, after: ChildProfile) -> list[str]:
    had = stickers(before)
    return [now["sticker"] for now in stickers(after) if now not in had]


def report(child: ChildProfile) -> list[SkillReport]:
    """Each thing that she has been asked often enough to tell how it goes."""
    return [
        SkillReport(kind=kind, can=can_do(tries), right=sum(tries), of=len(tries))
        for kind in get_args(Skill)
        if len(tries := child.recent.get(kind, ())) >= _FEWEST_TRIES
    ]
