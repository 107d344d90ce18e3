"""A rough model of anyone's progress, which forgets where the pawns stand.

Each turn brings a peek under a pawn, a peek under furniture, or nothing. The die says how often a
peek is free, and a walk is taken to find each piece with a fixed chance.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from cluejr.bots.piles import SOLVED, Piles, draws, solutions
from cluejr.case.case import Case

Outcomes = Sequence[tuple[float, Piles]]
"""What a player may have left after their next turn, and with what chance."""
Chances = tuple[float, float]
"""That a numbered roll can reach a wanted pawn, and that it can reach wanted furniture."""

# The chance that a number reaches a white space with one given pawn, and one given yellow space.
# Where anyone may move any pawn, rivals get in the way. A tenth either way changes little.
_IN_REACH = {"own": (0.6, 0.25), "any": (0.3, 0.5)}


class Pace:
    def __init__(self, case: Case) -> None:
        self._case = case
        self._numbers = [face for face in case.die if isinstance(face, int)]
        self._turns: dict[Piles, float] = {(SOLVED, SOLVED): 0.0}
        self._gains: dict[Piles, tuple[float, float, float]] = {}
        self._next: dict[Piles, list[tuple[float, Piles]]] = {}
        self._unsure: dict[tuple[Piles, int], float] = {}
        self._right: dict[tuple[Piles, int], float] = {}

    def usual_chances(self, piles: Piles) -> Chances:
        rules, (pawns, furniture) = self._case.rules, piles
        white, yellow = _IN_REACH[rules.move]
        characters = len(self._case.characters)
        tries = 1.0 if rules.white_space == "any" else pawns.size / characters
        tries *= characters if rules.move == "any" else 1
        tries *= bool(self._case.board.white_spaces)
        return 1 - (1 - white) ** tries, 1 - (1 - yellow) ** furniture.size

    def turns(self, piles: Piles) -> float:
        """The expected turns to be sure."""
        if piles not in self._turns:
            peeks = list(self._peeks(piles, self.usual_chances(piles)))
            later = sum(chance * self.turns(left) for chance, left in peeks)
            self._turns[piles] = (1 + later) / sum(chance for chance, _ in peeks)
        return self._turns[piles]

    def gains(self, piles: Piles) -> tuple[float, float, float]:
        """The expected turns to be sure, and those saved by a peek under a pawn or furniture."""
        if piles not in self._gains:
            (pawns, furniture), turns = piles, self.turns(piles)
            self._gains[piles] = (
                turns,
                sum(p * (turns - self.turns((left, furniture))) for p, left in draws(pawns)),
                sum(p * (turns - self.turns((pawns, left))) for p, left in draws(furniture)),
            )
        return self._gains[piles]

    def turn(self, piles: Piles, chances: Chances | None = None) -> list[tuple[float, Piles]]:
        """What one turn may leave, and with what chance. Finding nothing comes last."""
        if chances is None:
            if piles not in self._next:
                self._next[piles] = self.turn(piles, self.usual_chances(piles))
            return self._next[piles]
        peeks = list(self._peeks(piles, chances))
        return [*peeks, (1 - sum(chance for chance, _ in peeks), piles)]

    def still_unsure(self, piles: Piles, turns: int) -> float:
        """The chance of not being sure after so many turns."""
        if piles == (SOLVED, SOLVED):
            return 0.0
        if turns <= 0:
            return 1.0
        if (piles, turns) not in self._unsure:
            self._unsure[piles, turns] = sum(
                chance * self.still_unsure(left, turns - 1) for chance, left in self.turn(piles)
            )
        return self._unsure[piles, turns]

    def guess_right(self, piles: Piles, turns: int) -> float:
        """The chance that a guess is right, after so many turns."""
        if turns <= 0 or piles == (SOLVED, SOLVED):
            return 1 / solutions(piles)
        if (piles, turns) not in self._right:
            self._right[piles, turns] = sum(
                chance * self.guess_right(left, turns - 1) for chance, left in self.turn(piles)
            )
        return self._right[piles, turns]

    def _peeks(self, piles: Piles, chances: Chances) -> Iterator[tuple[float, Piles]]:
        pawns, furniture = piles
        by_pawn = [(chance, (left, furniture)) for chance, left in draws(pawns)]
        by_furniture = [(chance, (pawns, left)) for chance, left in draws(furniture)]
        colours = [("white", chances[0], by_pawn), ("yellow", chances[1], by_furniture)]
        # Given both in reach, a player walks to the colour that leaves less to do.
        colours.sort(key=lambda colour: sum(p * self.turns(left) for p, left in colour[2]))
        numbers = float(len(self._numbers))
        for face, in_reach, outcomes in colours:
            if outcomes:
                share = (self._case.die.count(face) + numbers * in_reach) / len(self._case.die)
                numbers *= 1 - in_reach
                yield from ((share * chance, left) for chance, left in outcomes)


@lru_cache(maxsize=32)
def pace_of(case: Case) -> Pace:
    return Pace(case)
