"""What follows from a child's log: who she is, and how she is doing. This is a stored format."""

from dataclasses import dataclass, field
from typing import Literal

from cluejr.learning.challenge import FIRST
from cluejr.learning.ladder import Step

BotLevel = Literal["rookie", "detective", "master"]
ThinkingTime = Literal["usual", "long", "until-asked"]
"""How long the mouse waits before it helps with a question."""
SwitchSeconds = Literal[2, 3, 5]
MiniLevel = Literal[1, 2, 3, 4]
TryKind = Literal["cross", "last-one", "accuse", "where", "mini-1", "mini-2", "mini-3", "mini-4"]
"""What can be asked of her: a skill in a game, or a mini mystery of some level."""

FACES = (
    *("scarlet", "mustard", "green", "peacock", "plum", "orchid", "white"),
    *("cat", "puppy", "rabbit", "piglet"),
)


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
    tries_at_mini_level: int | None = None
    """How many mini mysteries she has tried since their level last changed, if it ever did."""
