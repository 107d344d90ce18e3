"""The ladder of help. At each step the mouse asks one more thing before it tells."""

from typing import Literal, get_args

Step = Literal[1, 2, 3, 4, 5]
STEPS: tuple[Step, ...] = get_args(Step)
SHOWN, *ASKING, ALONE = STEPS

Skill = Literal["cross", "last-one", "accuse", "where"]
_FROM_STEP: dict[Skill, Step] = {"last-one": 1, "cross": 2, "accuse": 3, "where": 4}


def asks(step: Step) -> list[Skill]:
    """What the mouse asks at this step. Alone, a player is neither asked nor told."""
    return [skill for skill, first in _FROM_STEP.items() if first <= step < ALONE]


def new_at(step: Step) -> Skill:
    """What this step asks, and the one below does not. The last step has nothing."""
    return next(skill for skill, first in _FROM_STEP.items() if step == first)
