"""Which options lead to a wanted piece: by plain path length for the `detective`, and round the
pawns in the way for the page's glow."""

from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache
from math import inf

from cluejr.case.case import Case
from cluejr.rules.actions import Action, Move, Peek

Steps = Mapping[str, int]
"""From each space to the nearest that is worth reaching. Those with no way there are left out."""


def steps_to_clue(case: Case, pawn: str, wanted: Collection[str]) -> Steps:
    """The steps, on an empty board, to a space where `pawn` would lift a wanted piece."""
    return _steps_on_an_empty_board(case, *_clues(case, pawn, wanted))


def leads(case: Case, options: Sequence[Action], wanted: Collection[str]) -> list[Action]:
    """The options that lift a wanted piece, or else end nearest to one; all, if none does."""
    return _nearest(options, wanted, lambda pawn: steps_to_clue(case, pawn, wanted))[1]


def glow(
    case: Case, options: Sequence[Action], wanted: Collection[str], positions: Collection[str]
) -> list[Action]:
    """As `leads`, but by walks that are open, with pawns on `positions` (in the case's order).

    Otherwise a child would be led up to a pawn that she cannot pass, and back, turn after turn.
    """
    gap, nearest = _nearest(options, wanted, lambda pawn: steps_to_clue(case, pawn, wanted))
    if gap in (0, inf) or case.rules.pass_through:
        return nearest

    def open_steps(pawn: str) -> Steps:
        others = {at for other, at in zip(case.characters, positions, strict=True) if other != pawn}
        return _steps(case, *_clues(case, pawn, wanted), others)

    return _nearest(options, wanted, open_steps)[1]


def _nearest(
    options: Sequence[Action], wanted: Collection[str], steps_for: Callable[[str], Steps]
) -> tuple[float, list[Action]]:
    if len(options) < 2:
        return 0, list(options)
    steps: dict[str, Steps] = {}
    gaps: list[float] = []
    for option in options:
        if isinstance(option, Move):
            if option.pawn not in steps:
                steps[option.pawn] = steps_for(option.pawn)
            gaps.append(steps[option.pawn].get(option.space, inf))
        else:
            gaps.append(0 if isinstance(option, Peek) and option.piece in wanted else inf)
    least = min(gaps)
    return least, [option for option, gap in zip(options, gaps, strict=True) if gap == least]


def _clues(case: Case, pawn: str, wanted: Collection[str]) -> tuple[tuple[str, ...], bool]:
    """The furniture worth a visit by `pawn`, and whether a white space is."""
    if case.rules.white_space == "moved":
        white = pawn in wanted
    else:
        white = any(character in wanted for character in case.characters)
    return tuple([piece for piece in case.furniture if piece in wanted]), white


def _steps(
    case: Case, furniture: tuple[str, ...], white: bool, blocked: Collection[str] = ()
) -> Steps:
    board = case.board
    goals = [space for piece in furniture for space in board.spaces_of(piece)]
    goals += board.white_spaces if white else ()
    # One search outward from all the goals, as a board may have hundreds.
    steps = {goal: 0 for goal in goals if goal not in blocked}
    queue = deque(steps)
    while queue:
        here = queue.popleft()
        for space in board.spaces[here].next:
            if space not in steps and space not in blocked:
                steps[space] = steps[here] + 1
                queue.append(space)
    return steps


_steps_on_an_empty_board = lru_cache(maxsize=2048)(_steps)
