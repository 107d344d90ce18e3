"""The story with which a case opens: what happened, and the three things to find out."""

from typing import Literal, TypedDict

from cluejr.case.case import Case


class StoryPicture(TypedDict):
    kind: Literal["scene", "cover", "marker", "suspects", "questions"]
    scene: str | None
    """For a `scene`, the name of its drawing and of its sentence."""


def story(case: Case) -> list[StoryPicture]:
    """A case that names no story is told from its own cover, marker, suspects and words."""
    if drawn := case.display.story:
        opening = [
            StoryPicture(kind="scene", scene=f"{drawn}-{when}") for when in ("before", "after")
        ]
    else:
        opening = [StoryPicture(kind="cover", scene=None), StoryPicture(kind="marker", scene=None)]
    return [
        *opening,
        StoryPicture(kind="suspects", scene=None),
        StoryPicture(kind="questions", scene=None),
    ]
