"""The only deduction in the project: from what someone has seen to what the answer may be."""

from collections import Counter
from collections.abc import Collection, Mapping
from itertools import product
from random import Random
from typing import Literal, TypedDict

from cluejr.case.case import BLANK, Case
from cluejr.rules.actions import Accuse

Solution = tuple[str, str, str]
Contradiction = Literal["wrong-colour", "seen-twice", "too-many-blanks", "none-left"]


class NotepadData(TypedDict):
    sightings: dict[str, str]
    middle: list[str] | None
    suspects: list[str]
    whites: list[str]
    yellows: list[str]


class Notepad:
    """What follows from some sightings (piece → what was under it) and wrong accusations.

    `middle` is the white and the yellow label in the middle, for someone who has looked there.
    Sightings bear on the three parts of the answer separately, so the solutions are every mix of
    the open suspects, whites and yellows, except the accusations known to be wrong.
    """

    __slots__ = ("_ruled_out", "case", "middle", "sightings", "suspects", "whites", "yellows")

    def __init__(
        self,
        case: Case,
        sightings: Mapping[str, str],
        wrong_accusations: Collection[Solution] = (),
        middle: tuple[str, str] | None = None,
    ) -> None:
        self.case = case
        self.sightings = sightings
        self.middle = middle
        under_pawns = [sightings.get(pawn) for pawn in case.characters]
        under_furniture = [sightings.get(piece) for piece in case.furniture]
        telltale = case.marker if case.marker in under_pawns else None
        pawns = zip(case.characters, under_pawns, strict=True)
        self.suspects = tuple([pawn for pawn, under in pawns if under == telltale])
        self.whites = tuple([w for w in case.white.labels if w not in under_pawns])
        self.yellows = tuple([y for y in case.yellow.labels if y not in under_furniture])
        if middle:
            self.whites, self.yellows = middle[:1], middle[1:]
        self._ruled_out: Collection[Solution] = ()
        if wrong_accusations:
            self._rule_out(wrong_accusations)

    def _rule_out(self, wrong: Collection[Solution]) -> None:
        self._ruled_out = {
            (who, white, yellow)
            for who, white, yellow in wrong
            if who in self.suspects and white in self.whites and yellow in self.yellows
        }
        if self._ruled_out:
            # Enough wrong accusations can cross off a picture that no sighting has.
            left = self.solutions()
            self.suspects, self.whites, self.yellows = (
                tuple(id for id in row if any(solution[part] == id for solution in left))
                for part, row in enumerate(self.rows)
            )

    @property
    def rows(self) -> tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]]:
        """The suspects, white labels and yellow labels that are still open."""
        return self.suspects, self.whites, self.yellows

    def solutions(self) -> list[Solution]:
        mixes = product(self.suspects, self.whites, self.yellows)
        return [mix for mix in mixes if mix not in self._ruled_out]

    def random_solution(self, random: Random) -> Solution:
        """One of the solutions, drawn evenly."""
        choice = random.choice
        while True:
            mix = choice(self.suspects), choice(self.whites), choice(self.yellows)
            if mix not in self._ruled_out:
                return mix

    @property
    def answer(self) -> Accuse | None:
        """The accusation to make, once only one is left."""
        if len(self.suspects) == len(self.whites) == len(self.yellows) == 1:
            return Accuse(self.suspects[0], self.whites[0], self.yellows[0])
        return None

    @property
    def unlifted(self) -> tuple[str, ...]:
        return tuple([piece for piece in self.case.pieces if piece not in self.sightings])

    @property
    def needed(self) -> tuple[str, ...]:
        """The pieces that may yet tell something new."""
        pieces: list[str] = []
        if len(self.suspects) > 1:
            pieces += self.case.characters
        elif len(self.whites) > 1:
            pieces += (pawn for pawn in self.case.characters if pawn not in self.suspects)
        if len(self.yellows) > 1:
            pieces += self.case.furniture
        return tuple([piece for piece in pieces if piece not in self.sightings])

    def contradiction(self) -> Contradiction | None:
        """Why no deal could have shown these sightings, or None if one could."""
        case = self.case
        for pieces, colour, extras in (
            (case.characters, case.white, (case.marker, BLANK)),
            (case.furniture, case.yellow, (BLANK,)),
        ):
            seen = Counter(self.sightings[piece] for piece in pieces if piece in self.sightings)
            if not seen.keys() <= {*colour.labels, *extras}:
                return "wrong-colour"
            if seen.pop(BLANK, 0) > colour.blanks:
                return "too-many-blanks"
            if any(count > 1 for count in seen.values()):
                return "seen-twice"
        return None if all(self.rows) else "none-left"

    def to_dict(self) -> NotepadData:
        return {
            "sightings": dict(self.sightings),
            "middle": list(self.middle) if self.middle else None,
            "suspects": list(self.suspects),
            "whites": list(self.whites),
            "yellows": list(self.yellows),
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Notepad) and self._facts() == other._facts()

    def __hash__(self) -> int:
        return hash(self._facts())

    def __repr__(self) -> str:
        return f"Notepad(suspects={self.suspects}, whites={self.whites}, yellows={self.yellows})"

    def _facts(self) -> tuple[object, ...]:
        return self.case, frozenset(self.sightings.items()), self.middle, tuple(self.solutions())
