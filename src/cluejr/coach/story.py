"""The story with which a case opens: what happened, and the three things to find out."""

from typing import Literal, TypedDict

from cluejr.case.case import Case

ILLUSTRATED = ("cake", "toy", "glasses", "volcano", "ship", "bedtime", "cheese")
"""The cases for which we have drawn and written what happened."""


class StoryPicture(TypedDict):
    kind: Literal["scene", "cover", "marker", "suspects", "questions"]
    scene: str | None
    """For a `scene`, the name of its drawing and of its sentence."""


def story(case: Case) -> list[StoryPicture]:
    """A home-made case is told from its own cover, marker, suspects and words."""
    if case.id in ILLUSTRATED and case.display.cover == f"cover-{case.id}":
        opening = [
            StoryPicture(kind="scene", scene=f"{case.id}-{when}") for when in ("before", "after")
        ]
    else:
        opening = [StoryPicture(kind="cover", scene=None), StoryPicture(kind="marker", scene=None)]
    return [
        *opening,
        StoryPicture(kind="suspects", scene=None),
        StoryPicture(kind="questions", scene=None),
    ]
