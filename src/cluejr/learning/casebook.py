"""A child's stickers, and what a grown-up can truly be told of her."""

from typing import TypedDict, get_args

from cluejr.learning.child import ChildProfile, TryKind
from cluejr.learning.progress import can_do

_EARNED_AT = (1, 3, 6, 10, 15, 25, 40, 60)
"""How many times she must have done a thing for each further sticker of it."""
_FEWEST_TRIES = 3
_STICKERS = {"last-one": "last-one", "accuse": "answer", "where": "search"}


class StickerCount(TypedDict):
    sticker: str
    count: int


class SkillReport(TypedDict):
    kind: TryKind
    can: bool
    right: int
    """How many of her latest tries were right with no help."""
    of: int


def stickers(child: ChildProfile) -> list[StickerCount]:
    """Every kind of sticker, and how many she has of it. Winning earns none."""
    times = {"finish": child.solved}
    times |= {_STICKERS.get(kind, kind): child.unaided.get(kind, 0) for kind in get_args(TryKind)}
    times["alone"] = child.solved_alone
    return [
        StickerCount(sticker=name, count=sum(done >= needed for needed in _EARNED_AT))
        for name, done in times.items()
    ]


def new_stickers(before: ChildProfile, after: ChildProfile) -> list[str]:
    pages = zip(stickers(before), stickers(after), strict=True)
    return [now["sticker"] for was, now in pages if now["count"] > was["count"]]


def report(child: ChildProfile) -> list[SkillReport]:
    """Each thing that she has been asked often enough to tell how it goes."""
    return [
        SkillReport(kind=kind, can=can_do(tries), right=sum(tries), of=len(tries))
        for kind in get_args(TryKind)
        if len(tries := child.recent.get(kind, ())) >= _FEWEST_TRIES
    ]
