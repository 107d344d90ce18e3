"""Which options lead to a wanted piece. The page's glow and the `detective` both follow these."""

from collections import deque
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from math import inf

from cluejr.rules.actions import Action, Move, Peek
from cluejr.rules.case import Case


def steps_to_clue(case: Case, pawn: str, wanted: Collection[str]) -> Mapping[str, int]:
    """From each space, the steps to the nearest one where `pawn` would lift a wanted piece.

    Empty if there is no such space.
    """
    if case.rules.white_space == "moved":
        white = pawn in wanted
    else:
        white = any(character in wanted for character in case.characters)
    return _steps_to(case, tuple([piece for piece in case.furniture if piece in wanted]), white)


@lru_cache(maxsize=2048)
def _steps_to(case: Case, furniture: tuple[str, ...], white: bool) -> Mapping[str, int]:
    board = case.board
    goals = [space for piece in furniture for space in board.spaces_of(piece)]
    goals += board.white_spaces if white else ()
    # One search outward from all the goals, as a board may have hundreds.
    steps = dict.fromkeys(goals, 0)
    queue = deque(steps)
    while queue:
        here = queue.popleft()
        for space in board.spaces[here].next:
            if space not in steps:
                steps[space] = steps[here] + 1
                queue.append(space)
    return steps


def leads(case: Case, options: Sequence[Action], wanted: Collection[str]) -> list[Action]:
    """The options that lift a wanted piece, or else end nearest to one; all, if none does."""
    if len(options) < 2:
        return list(options)
    steps: dict[str, Mapping[str, int]] = {}
    gaps: list[float] = []
    for option in options:
        if isinstance(option, Move):
            if option.pawn not in steps:
                steps[option.pawn] = steps_to_clue(case, option.pawn, wanted)
            gaps.append(steps[option.pawn].get(option.space, inf))
        else:
            gaps.append(0 if isinstance(option, Peek) and option.piece in wanted else inf)
    least = min(gaps)
    return [option for option, gap in zip(options, gaps, strict=True) if gap == least]
