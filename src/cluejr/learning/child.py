"""What follows from a child's log: who she is, and how she is doing. This is a stored format."""

from dataclasses import dataclass, field
from typing import Literal

from cluejr.learning.challenge import FIRST
from cluejr.learning.ladder import Step
from cluejr.learning.puzzles.puzzle import Chapter

BotLevel = Literal["rookie", "detective", "master"]
ThinkingTime = Literal["usual", "long", "until-asked"]
"""How long the mouse waits before it helps with a question."""
SwitchSeconds = Literal[2, 3, 5]
MiniLevel = Literal[1, 2, 3, 4]

FACES = (
    *("scarlet", "mustard", "green", "peacock", "plum", "orchid", "white"),
    *("cat", "puppy", "rabbit", "piglet"),
)


@dataclass
class ChapterRecord:
    found: list[str] = field(default_factory=list)
    """A picture of each answer, in the story that she is part of the way through."""
    unaided: list[bool] = field(default_factory=list)
    """Whether she found each of those unaided."""
    page: list[str] = field(default_factory=list)
    """What she found in the last story that she finished."""
    passed: bool = False
    recent: list[bool] = field(default_factory=list)
    """Whether each of her latest first answers was right."""
    right: int = 0
    """How many ever were."""


@dataclass(kw_only=True)
class ChildProfile:
    """It stays small however long her log grows, so this is what a device sends."""

    format: Literal[1, 2] = 1
    """1 for a profile that has no log yet."""
    name: str | None = None
    face: str = FACES[0]
    """Her character, in any case that has it."""
    step: Step = 1
    step_fixed: bool = False
    level: BotLevel | None = None
    """The computer's level, if a grown-up has fixed it."""
    thinking: ThinkingTime = "usual"
    any_press: bool = False
    """Whether a press of any length counts as a tap."""
    one_switch: bool = False
    switch_seconds: SwitchSeconds = 3
    """With one switch, how long each choice is highlighted."""
    challenge: int = FIRST
    mini_level: MiniLevel = 1
    """How far she had got in the mini mysteries, which came before detective school."""
    chapters: dict[str, ChapterRecord] = field(default_factory=dict)
    """By number, those that she has begun."""
    last_open_chapter: Chapter = 1
    """As a grown-up has set it. Those that she has earned are open too."""
    followed: dict[str, int] = field(default_factory=dict)
    """By instruction: how many times she has followed it."""
    games: int = 0
    solved: int = 0
    """In how many games she named the answer, whoever won."""
    solved_alone: int = 0
    offer_from: int = 0
    """How many games she must have played before a step is offered again."""
    recent: dict[str, list[bool]] = field(default_factory=dict)
    """By kind: whether each of her latest tries was right with no help."""
    unaided: dict[str, int] = field(default_factory=dict)
    """By kind: how many ever were."""
    tries_since_lowered: dict[str, int] | None = None
    """By kind: how many tries she has made since her step was last lowered, if it ever was."""
