"""How far each piece is from being lifted, with the pawns standing as they do."""

from collections.abc import Mapping, Sequence

from cluejr.case.case import Case
from cluejr.rules.leads import steps_to_clue

OUT_OF_REACH = 10_000
MOST_LINKS = 300
"""On a board with more, looking round other pawns takes too long, so they are looked through."""


def count_links(case: Case) -> int:
    """The links of the board, counted from both ends: the most work that a search can be."""
    return sum(len(space.next) for space in case.board.spaces.values())


class Reach:
    """Measures walks for one player, who may move the pawns in `movers`."""

    def __init__(self, case: Case, player: str) -> None:
        self._case = case
        self.movers = case.characters if case.rules.move == "any" else (player,)
        self._numbers = sorted({face for face in case.die if isinstance(face, int)})
        self._careful = bool(self._numbers) and count_links(case) <= MOST_LINKS
        self._clues = {s.id: s.furniture for s in case.board.spaces.values() if s.kind != "plain"}

    def lifts(self, pawn: str, space: str) -> Sequence[str]:
        """The pieces of which one is lifted when `pawn` stops on `space`."""
        if space not in self._clues:
            return ()
        if furniture := self._clues[space]:
            return (furniture,)
        return (pawn,) if self._case.rules.white_space == "moved" else self._case.characters

    def steps(self, positions: Mapping[str, str]) -> dict[str, int]:
        """For each piece, the least roll that lifts it; or, if none does, about how far it is."""
        steps = self._rolls(positions) if self._careful else {}
        least = self._numbers[-1] + 1 if self._careful else 1
        for piece in self._case.pieces:
            if piece not in steps:
                roads = ((pawn, steps_to_clue(self._case, pawn, [piece])) for pawn in self.movers)
                nearest = min(road.get(positions[pawn], OUT_OF_REACH) for pawn, road in roads)
                steps[piece] = max(nearest, least)
        return steps

    def _rolls(self, positions: Mapping[str, str]) -> dict[str, int]:
        board, passing = self._case.board, self._case.rules.pass_through
        origins = [positions[pawn] for pawn in self.movers]
        rolls: dict[str, int] = {}
        for number in reversed(self._numbers):
            walks = board.walks(origins, number, positions.values(), passing)
            for pawn, ends in zip(self.movers, walks, strict=True):
                for space in self._clues.keys() & ends:
                    for piece in self.lifts(pawn, space):
                        rolls[piece] = number
        return rolls
