"""What a device says of the person who is about to sit down."""

from dataclasses import dataclass

from cluejr.learning.challenge import FIRST
from cluejr.learning.child import BotLevel, ThinkingTime
from cluejr.learning.ladder import Step


@dataclass(frozen=True, kw_only=True)
class Person:
    """The part of a child's record that a seat needs. The record stays on her device."""

    child: str
    """The id of her record on that device."""
    name: str | None = None
    face: str | None = None
    """Her character, in any case that has it free."""
    step: Step = 1
    thinking: ThinkingTime = "usual"
    level: BotLevel | None = None
    """The computer's level, if a grown-up has fixed it."""
    challenge: int = FIRST
