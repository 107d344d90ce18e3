"""The deal: what lies in the middle, and what is under every piece."""

from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import NamedTuple, Self, TypedDict

from cluejr.case.case import BLANK, Case, Labels
from cluejr.case.fields import Field
from cluejr.rules.actions import Accuse
from cluejr.rules.notepad import Notepad


class DealData(TypedDict):
    white: str
    yellow: str
    under: dict[str, str]


class Deal(NamedTuple):
    answer: Accuse
    under: Mapping[str, str]

    @classmethod
    def shuffled(cls, case: Case, random: Random) -> Self:
        """A deal chosen uniformly from all that the case allows."""
        white, yellow = random.choice(case.white.labels), random.choice(case.yellow.labels)
        whites, yellows = [case.marker, *_bases(case.white, white)], _bases(case.yellow, yellow)
        random.shuffle(whites)
        random.shuffle(yellows)
        who = case.characters[whites.index(case.marker)]
        under = dict(zip(case.pieces, whites + yellows, strict=True))
        return cls(Accuse(who, white, yellow), under)

    @classmethod
    def agreeing_with(cls, notepad: Notepad, random: Random) -> Self:
        """A deal chosen uniformly from all that would have shown what `notepad` holds."""
        # Every solution leaves as many ways to place the other bases, so it can be drawn first.
        case, answer = notepad.case, Accuse(*notepad.random_solution(random))
        under = {**notepad.sightings, answer.who: case.marker}
        for pieces, bases in (
            (case.characters, [case.marker, *_bases(case.white, answer.white)]),
            (case.furniture, _bases(case.yellow, answer.yellow)),
        ):
            hidden = []
            for piece in pieces:
                if piece in under:
                    bases.remove(under[piece])
                else:
                    hidden.append(piece)
            for piece in hidden:
                under[piece] = bases.pop(int(random.random() * len(bases)))
        return cls(answer, {piece: under[piece] for piece in case.pieces})

    @classmethod
    def checked(cls, case: Case, data: object) -> Self:
        """The deal that `data` spells. Raises `ValueError`."""
        field = Field(data, "deal")
        deal = cls.read(case, field)
        if field.problems:
            raise ValueError("\n".join(map(str, field.problems)))
        return deal

    @classmethod
    def read(cls, case: Case, field: Field) -> Self:
        """The deal that `field` spells. Only to be trusted if the field notes no problem."""
        table = field.table("white", "yellow", "under")
        white = table["white"].reference(case.white.labels, "white label")
        yellow = table["yellow"].reference(case.yellow.labels, "yellow label")
        entries = table["under"].entries('{"plum": "crumbs", ...}', len(case.pieces))
        under = {piece: entries[piece].text() for piece in case.pieces if piece in entries}
        if missing := [piece for piece in case.pieces if piece not in under]:
            table["under"].complain(f"Nothing is under: {', '.join(missing)}.", "Name them all.")
        elif white and yellow:
            for name, pieces, bases in (
                ("pawns", case.characters, [case.marker, *_bases(case.white, white)]),
                ("furniture", case.furniture, _bases(case.yellow, yellow)),
            ):
                if Counter(under[piece] for piece in pieces) != Counter(bases):
                    table["under"].complain(
                        f"The {name} cannot hide these.", f"They hide: {', '.join(bases)}."
                    )
        who = next((pawn for pawn in case.characters if under.get(pawn) == case.marker), "")
        return cls(Accuse(who, white, yellow), under)

    def notepad(self, case: Case) -> Notepad:
        """What everyone knows once the game is over."""
        return Notepad(case, dict(self.under), middle=self.answer[1:])

    def to_dict(self) -> DealData:
        _, white, yellow = self.answer
        return {"white": white, "yellow": yellow, "under": dict(self.under)}


def bases_for(case: Case, piece: str, answer: Accuse) -> list[str]:
    """The bases that are dealt to the pieces of this one's colour, except the marker."""
    if piece in case.characters:
        return _bases(case.white, answer.white)
    return _bases(case.yellow, answer.yellow)


def _bases(colour: Labels, in_the_middle: str) -> list[str]:
    return [label for label in colour.labels if label != in_the_middle] + [BLANK] * colour.blanks
