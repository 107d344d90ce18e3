"""Where the labels, blanks and marker probably lie.

A seat's own sightings are certain. Its rivals give soft evidence: someone who spends a free peek on
a piece that they have seen before has probably finished with that colour, so what they have not
lifted hides no label; and someone who ends a turn without accusing is probably not sure yet. But
they may just be careless, and so no layout is ever ruled out by either. Their wrong accusations are
evidence too, which `wrong_guesses.py` weighs.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations
from math import prod
from typing import NamedTuple

from cluejr.bots.piles import SOLVED, Pile, Piles, full_piles, pile
from cluejr.bots.wrong_guesses import Trust, read_guesses, wrong_guesses
from cluejr.case.case import BLANK
from cluejr.rules.actions import Accuse, Peek
from cluejr.rules.game import View

_THOROUGH = 0.3
"""The share of players who lift every piece, even when it can tell them nothing."""
_SLIPS, _PEEKS = 0.1, 2
"""A stranger is taken to have slipped so many times in so many peeks, before any is seen."""
SILENT = 0.12
"""The share of players who do not accuse when they are sure. Small children often do not."""
_TELLING = 6
"""How many of a rival's latest peeks of a colour are weighed."""


class _Layout(NamedTuple):
    """The pieces of one colour that hide a label, and the one that hides the marker, if any."""

    labels: frozenset[str]
    marker: str | None

    def pile(self, unlifted: frozenset[str]) -> Pile:
        labels, markers = len(self.labels & unlifted), int(self.marker in unlifted)
        return pile(labels, len(unlifted) - labels - markers, markers)


class _Choice(NamedTuple):
    """A free peek: what its player had not yet lifted of that colour, and whether it was new."""

    unlifted: frozenset[str]
    new: bool
    among: int


class Beliefs:
    """With no `trust`, nothing is read into wrong accusations."""

    def __init__(self, view: View, trust: Trust | None = None) -> None:
        case, self._notepad = view.case, view.notepad
        self._colours = frozenset(case.characters), frozenset(case.furniture)
        dealt = full_piles(case)
        self._spare = [max(blanks, markers) for _, blanks, markers in dealt]
        """With more pieces of a colour unlifted than this, nobody can have finished it."""
        self._weights = [
            dict.fromkeys(_layouts(view, pieces, hidden), 1.0)
            for pieces, hidden in zip((case.characters, case.furniture), dealt, strict=True)
        ]
        self._piles: dict[tuple[int, frozenset[str]], dict[Pile, float]] = {}
        self._slips: dict[int, float] = {}
        self._silent: dict[int, float] = {}
        if not view.house_rules.together:
            for seat, choices in _free_peeks(view, self._colours).items():
                if seat != view.seat:
                    self._slips[seat] = self._read(choices)
        self._normalise()
        # Seats take their first turns in order, so those before this turn have all had one.
        for seat in self._slips:
            if seat + 1 < view.turn and seat not in view.out:
                self._silent[seat] = self._read_silence(view.lifted[seat])

        self.wrong_guesses = wrong_guesses(view) if trust else []
        self._reading = trust and read_guesses(view, self.wrong_guesses, trust)
        self.lifted = frozenset(view.notepad.sightings)
        """The pieces that this seat has lifted, and those that it can do without lifting."""
        self.needed = view.notepad.needed
        if self._reading:
            self._odds = self._weigh_suspects(self._reading.odds)
            # With nothing left to look for, it goes on to check what it was told.
            if needed := tuple(p for p in self.needed if p not in self._reading.told):
                self.lifted, self.needed = self.lifted | self._reading.told, needed

    def odds(self) -> Mapping[Accuse, float]:
        """The chance of each answer that is still open."""
        if self._reading:
            return self._odds
        guilt = {pawn: self.guilt(pawn) for pawn in self._notepad.suspects}
        return _shares({Accuse(*answer): guilt[answer[0]] for answer in self._notepad.solutions()})

    def guilt(self, pawn: str) -> float:
        """The chance that `pawn` hides the marker."""
        return sum(weight for layout, weight in self._weights[0].items() if layout.marker == pawn)

    def piles(self, lifted: Collection[str]) -> list[tuple[float, Piles]]:
        """What may be left for someone who has lifted these pieces, and with what chance."""
        pawns, furniture = self._left(0, lifted), self._left(1, lifted)
        return [(pawns[p] * furniture[f], (p, f)) for p in pawns for f in furniture]

    def has_passed(self, seat: int) -> bool:
        """Whether a rival has had the chance to accuse with all that they know, and let it go."""
        return seat in self._silent

    def habits(self, seat: int) -> tuple[float, float]:
        """A rival's share of wasted peeks, and the chance that they do not accuse when sure."""
        return self._slips[seat], self._silent.get(seat, SILENT)

    def _left(self, colour: int, lifted: Collection[str]) -> dict[Pile, float]:
        unlifted = self._colours[colour].difference(lifted)
        if (colour, unlifted) not in self._piles:
            chances = self._piles[colour, unlifted] = defaultdict(float)
            for layout, weight in self._weights[colour].items():
                chances[layout.pile(unlifted)] += weight
        return self._piles[colour, unlifted]

    def _weigh_suspects(self, odds: Mapping[Accuse, float]) -> dict[Accuse, float]:
        """Joins the evidence of accusations to that of peeks, in the layouts and in the odds."""
        guilt = {pawn: self.guilt(pawn) for pawn in self._notepad.suspects}
        named: dict[str | None, float] = defaultdict(float)
        for answer, chance in odds.items():
            named[answer.who] += chance
        for layout in self._weights[0]:
            self._weights[0][layout] *= named[layout.marker]
        self._normalise()
        return _shares({answer: chance * guilt[answer.who] for answer, chance in odds.items()})

    def _normalise(self) -> None:
        self._piles.clear()
        for weights in self._weights:
            total = sum(weights.values())
            weights.update({layout: weight / total for layout, weight in weights.items()})

    def _read_silence(self, lifted: Collection[str]) -> float:
        """Weigh the layouts by a rival's not accusing. Gives the chance that they never do."""
        unlifted = [colour.difference(lifted) for colour in self._colours]
        if any(len(left) > spare for left, spare in zip(unlifted, self._spare, strict=True)):
            return SILENT
        solved = [self._left(colour, lifted).get(SOLVED, 0.0) for colour in (0, 1)]
        for weights, left, other in zip(self._weights, unlifted, solved[::-1], strict=True):
            for layout in weights:
                if layout.pile(left) == SOLVED:
                    weights[layout] *= 1 - (1 - SILENT) * other
        self._normalise()
        return SILENT / (1 - (1 - SILENT) * prod(solved))

    def _read(self, choices: Sequence[list[_Choice]]) -> float:
        """Weigh the layouts by one rival's free peeks. Gives the share of them that are slips."""
        early: list[_Choice] = []
        late: list[list[_Choice]] = []
        for spare, peeks in zip(self._spare, choices, strict=True):
            early += (peek for peek in peeks if len(peek.unlifted) > spare)
            late.append([peek for peek in peeks if len(peek.unlifted) <= spare][-_TELLING:])
        slip = (_SLIPS + sum(not peek.new for peek in early)) / (_PEEKS + len(early))
        for weights, peeks in zip(self._weights, late, strict=True):
            if peeks:
                thorough = prod(_likelihood(peek, slip, finished=False) for peek in peeks)
                for layout in weights:
                    thrifty = prod(
                        _likelihood(peek, slip, layout.pile(peek.unlifted) == SOLVED)
                        for peek in peeks
                    )
                    weights[layout] *= _THOROUGH * thorough + (1 - _THOROUGH) * thrifty
        return slip


def _shares(weights: Mapping[Accuse, float]) -> dict[Accuse, float]:
    total = sum(weights.values())
    return {answer: weight / total for answer, weight in weights.items()}


def _likelihood(peek: _Choice, slip: float, finished: bool) -> float:
    """Someone who has finished a colour peeks anywhere. Anyone else means to lift a new piece."""
    new = len(peek.unlifted) / peek.among if finished else 1 - slip
    return new if peek.new else 1 - new


def _layouts(view: View, pieces: Sequence[str], dealt: Pile) -> Iterator[_Layout]:
    """Every layout of one colour that agrees with this seat's sightings."""
    sightings, marker = view.notepad.sightings, view.case.marker
    unseen = [piece for piece in pieces if piece not in sightings]
    found = [piece for piece in pieces if sightings.get(piece) == marker]
    seen = [piece for piece in pieces if sightings.get(piece, BLANK) not in (BLANK, marker)]
    suspects: Sequence[str | None] = (found or unseen) if dealt.markers else [None]
    for suspect in suspects:
        others = [piece for piece in unseen if piece != suspect]
        for hidden in combinations(others, dealt.labels - len(seen)):
            yield _Layout(frozenset((*seen, *hidden)), suspect)


def _free_peeks(view: View, colours: Sequence[frozenset[str]]) -> dict[int, list[list[_Choice]]]:
    """For each seat and colour, the peeks made while there was still a new piece to choose."""
    seats = range(len(view.players))
    unlifted = [list(colours) for _ in seats]
    choices: dict[int, list[list[_Choice]]] = {seat: [[], []] for seat in seats}
    for event in view.history:
        if piece := event.lifted:
            colour = int(piece in colours[1])
            before = unlifted[event.seat][colour]
            if before and isinstance(event.action, Peek):
                choice = _Choice(before, piece in before, len(colours[colour]))
                choices[event.seat][colour].append(choice)
            unlifted[event.seat][colour] = before - {piece}
    return choices
