"""What rivals' wrong accusations say about the answer.

A careful player names only what is still open on their notepad, and everyone has seen which pieces
they lifted. So each deal that agrees with this seat's sightings is weighed by the chance that the
accuser would have named just that. A player may instead be guessing wildly or bluffing, and so no
deal is ever ruled out.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import permutations, product, repeat
from typing import NamedTuple

from cluejr.case.case import BLANK, Case, Labels
from cluejr.rules.actions import Accuse
from cluejr.rules.game import View

_TELLING = 4
"""How many of the latest wrong guesses are weighed."""
_FAIR_ODDS = 8
"""A careful player seldom guesses with more answers left than this."""
_BLUFFING = 4, 0.15
"""With a second chance, a bluff costs only a turn: the fair odds then, and the chance of any one
guess from a player who makes them up, and chooses one that will be believed."""
_MIDDLE, _UNNAMED = "the middle", "any other label"  # no id has a space


class Trust(NamedTuple):
    wild: float = 0.2
    """The share of wrong accusers who pay no heed to their notepads."""
    enough: float = 0.8
    """What is at least this likely is not worth a look."""


class WrongGuess(NamedTuple):
    seat: int
    accusation: Accuse
    lifted: frozenset[str]
    """What the accuser had lifted by then."""


class Reading(NamedTuple):
    odds: Mapping[Accuse, float]
    """The chance of each answer that the notepad leaves open."""
    told: frozenset[str]
    """The pieces that are no longer worth a look."""


class _Kind(NamedTuple):
    """What some deals of one colour have in common."""

    answer: tuple[str, ...]
    """This colour's part of it: who and the white label, or the yellow label."""
    choices: tuple[int, ...]
    """For each guess: how many such parts were open to the accuser, or 0 if theirs was not."""
    ways: int
    """In proportion to the number of deals for which one layout stands."""


_Deals = dict[_Kind, list[Mapping[str, str]]]
"""For each kind, its layouts: what is under each piece, with the unnamed labels not told apart."""


def wrong_guesses(view: View) -> list[WrongGuess]:
    """Everyone's, in order, but for those made too early in a search to tell anything."""
    if not view.wrong_accusations or view.house_rules.together:
        return []
    guesses = []
    lifted: dict[int, set[str]] = defaultdict(set)
    for seat, action, _, _, piece, _ in view.history:
        if isinstance(action, Accuse) and 2 * len(lifted[seat]) >= len(view.case.pieces):
            guesses.append(WrongGuess(seat, action, frozenset(lifted[seat])))
        if piece:
            lifted[seat].add(piece)
    return guesses


def read_guesses(view: View, guesses: Sequence[WrongGuess], trust: Trust) -> Reading | None:
    """What this seat makes of them. None if no rival has made one."""
    if not (theirs := [guess for guess in guesses if guess.seat != view.seat][-_TELLING:]):
        return None
    sightings = tuple(view.notepad.sightings.items())
    wrong, may_bluff = view.state.standing.wrong, view.house_rules.second_chance
    return _read(view.case.bare, sightings, wrong, tuple(theirs), trust, may_bluff)


@lru_cache(maxsize=64)
def _read(
    case: Case,
    sightings: tuple[tuple[str, str], ...],
    wrong: frozenset[Accuse],
    guesses: tuple[WrongGuess, ...],
    trust: Trust,
    may_bluff: bool,
) -> Reading:
    whites = _sorted_deals(case, case.characters, case.white, dict(sightings), guesses)
    yellows = _sorted_deals(case, case.furniture, case.yellow, dict(sightings), guesses)
    odds: dict[Accuse, float] = defaultdict(float)
    weights: dict[_Kind, float] = defaultdict(float)
    for white, yellow in product(whites, yellows):
        if (answer := Accuse(*white.answer, *yellow.answer)) not in wrong:
            weight = white.ways * len(whites[white]) * yellow.ways * len(yellows[yellow])
            likely = weight * _likelihood(case, guesses, white, yellow, trust.wild, may_bluff)
            odds[answer] += likely
            weights[white] += likely
            weights[yellow] += likely
    total = sum(odds.values())
    told = [p for deals in (whites, yellows) for p in _told(deals, weights, trust.enough * total)]
    return Reading({answer: odds[answer] / total for answer in odds}, frozenset(told))


def _sorted_deals(
    case: Case,
    pieces: Sequence[str],
    colour: Labels,
    sightings: Mapping[str, str],
    guesses: Sequence[WrongGuess],
) -> _Deals:
    """Every deal of one colour that agrees with the sightings, by its kind."""
    pawns = pieces == case.characters
    seen = {piece: sightings[piece] for piece in pieces if piece in sightings}
    places = [_MIDDLE, *(piece for piece in pieces if piece not in seen)]
    hidden = [*colour.labels, *[BLANK] * colour.blanks, *[case.marker] * pawns]
    for base in seen.values():
        hidden.remove(base)
    # Labels that nobody has named are all alike, which leaves far fewer deals to look at.
    named = {label for guess in guesses for label in guess.accusation[1:]}
    alike = [base for base in hidden if base in colour.labels and base not in named]
    bases = [_UNNAMED if base in alike else base for base in hidden]
    hands = [[piece for piece in pieces if piece in guess.lifted] for guess in guesses]

    def choices(under: Mapping[str, str], guess: Accuse, hand: Sequence[str]) -> int:
        found = [under[piece] for piece in hand]
        if (guess.white if pawns else guess.yellow) in found:
            return 0
        labels = len(colour.labels) - len(found) + found.count(BLANK)
        if case.marker in found:
            return (labels + 1) * (under[guess.who] == case.marker)
        return labels * (len(pieces) - len(hand)) * (guess.who not in hand) if pawns else labels

    deals: _Deals = defaultdict(list)
    for order in dict.fromkeys(permutations(bases)):
        if order[0] not in (BLANK, case.marker):
            under = seen | dict(zip(places, order, strict=True))
            middle = under.pop(_MIDDLE)
            who = [piece for piece in under if under[piece] == case.marker]
            counts = tuple(map(choices, repeat(under), (g.accusation for g in guesses), hands))
            labels, ways = (alike, 1) if middle == _UNNAMED else ([middle], len(alike) or 1)
            for label in labels:
                deals[_Kind((*who, label), counts, ways)].append(under)
    return deals


def _likelihood(
    case: Case,
    guesses: Sequence[WrongGuess],
    white: _Kind,
    yellow: _Kind,
    wild: float,
    may_bluff: bool,
) -> float:
    """The chance of these guesses, in such a deal. A player is careful in all theirs or in none."""
    fair_odds, made_up = _BLUFFING if may_bluff else (_FAIR_ODDS, 1 / len(case.accusations))
    players: dict[int, tuple[float, float]] = {}
    for guess, whites, yellows in zip(guesses, white.choices, yellow.choices, strict=True):
        careful, careless = players.get(guess.seat, (1 - wild, wild))
        left = whites * yellows
        chance = min(1, fair_odds / left) ** 2 / left if left else 0
        players[guess.seat] = careful * chance, careless * made_up
    likelihood = 1.0
    for careful, careless in players.values():
        likelihood *= careful + careless
    return likelihood


def _told(deals: _Deals, weights: Mapping[_Kind, float], enough: float) -> Iterator[str]:
    """The pieces whose bases are all but known; or all, if this colour's part of the answer is."""
    answers: dict[tuple[str, ...], float] = defaultdict(float)
    bases: dict[tuple[str, str], float] = defaultdict(float)
    for kind, alike in deals.items():
        answers[kind.answer] += weights[kind]
        for under in alike:
            for sighting in under.items():
                bases[sighting] += weights[kind] / len(alike)
    solved = max(answers.values()) >= enough
    return (
        piece
        for (piece, base), weight in bases.items()
        if solved or (weight >= enough and base != _UNNAMED)
    )
