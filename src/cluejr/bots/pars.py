"""Par: how long a case takes a perfect player who has the board to themselves."""

from cluejr.bots.routes import TooHard, best_routes, first_stage
from cluejr.rules.arguments import CaseSource, as_case

_WORK = 600_000_000
"""About half a minute. A boxed-size board takes a hundredth of it."""


def par(case: CaseSource, character: str) -> float:
    """The least expected turns in which `character` can be sure of the answer.

    The other pawns stand on their starts. Raises ValueError if it cannot be found exactly.
    """
    case = as_case(case)
    if character not in case.characters:
        known = ", ".join(case.characters)
        raise ValueError(f"There is no character {character!r}. Choose from: {known}.")
    if case.rules.move != "own":
        raise ValueError('Par needs a case in which players move their own pawn: move = "own".')
    start = case.starts[case.characters.index(character)]
    try:
        routes = best_routes(case, set(case.starts) - {start}, _WORK)
    except TooHard:
        raise ValueError(
            "This case has too many routes to work out its par exactly. "
            "Try fewer spaces, fewer links or smaller numbers on the die."
        ) from None
    return routes[first_stage(case)][list(case.board.spaces).index(start)]
