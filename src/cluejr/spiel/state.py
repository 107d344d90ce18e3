"""A `Game` as an OpenSpiel state. The only thing added is that chance is a player.

Chance first names the answer, then puts a base under each piece but the culprit. After that it
answers every `roll` with a face.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from random import Random
from typing import Protocol, Self

import pyspiel

from cluejr.case.case import BLANK, Case
from cluejr.observations import ObservationEncoder
from cluejr.rules.actions import ROLL, Accuse
from cluejr.rules.deal import Deal, bases_for
from cluejr.rules.game import Game, View
from cluejr.rules.house_rules import HouseRules
from cluejr.rules.offers import offered


class Setup(Protocol):
    """What a state needs from its `SpielGame`."""

    case: Case
    characters: tuple[str, ...]
    house_rules: HouseRules
    encoder: ObservationEncoder


class _QuickCopy:
    """OpenSpiel clones a state by deep copy, and `Game.copy` is far quicker."""

    def __init__(self, game: Game) -> None:
        self.game = game

    def __deepcopy__(self, memo: object) -> Self:
        return type(self)(self.game.copy())


class SpielState(pyspiel.State):
    def __init__(self, game: Setup) -> None:
        super().__init__(game)
        self._answer: Accuse | None = None
        self._under: dict[str, str] = {}
        self._dealt: _QuickCopy | None = None
        self._rolling = False
        self._player: int = pyspiel.PlayerId.CHANCE

    def is_dealt(self) -> bool:
        return self._dealt is not None

    def view(self, seat: int | None) -> View:
        """What a seat knows, as our bots want it."""
        return self._game.view(seat)

    def current_player(self) -> int:
        return self._player

    def is_terminal(self) -> bool:
        return bool(self._player == pyspiel.PlayerId.TERMINAL)

    def returns(self) -> list[float]:
        """The winner has 1, and the others share -1. A game that is cut short is drawn."""
        spiel = self.get_game()
        seats = len(spiel.characters)
        if not self._dealt or not (outcome := self._game.outcome):
            return [0.0] * seats
        return [1.0 if seat in outcome.winners else spiel.min_utility() for seat in range(seats)]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        case = self.get_game().case
        if self._dealt:
            return list(enumerate(chance for _, chance in self._game.chance_outcomes()))
        if not self._answer:
            return [(number, 1 / len(case.accusations)) for number in range(len(case.accusations))]
        piece = self._next_piece(case)
        left = Counter(bases_for(case, piece, self._answer))
        left.subtract(self._under[p] for p in _same_colour(case, piece) if p in self._under)
        counts = [left[base] for base in _bases(case, piece)]
        return [(number, count / sum(counts)) for number, count in enumerate(counts) if count]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state that `player` cannot tell from this one, drawn evenly."""
        if not self._dealt:
            return SpielState(self.get_game())
        state = sampled_state(self.get_game(), self.view(player), Random(sampler()))
        if self._rolling:
            state.apply_action(self.get_game().encoder.number[ROLL])
        return state

    def sample(self, player: int, random: Random) -> "SpielState":
        """Like `resample_from_infostate`, without the replay: its `history()` begins here."""
        state = SpielState(self.get_game())
        state._dealt = _QuickCopy(self.view(player).sample(random))
        state._rolling, state._player = self._rolling, self._player
        return state

    def _legal_actions(self, player: int) -> list[int]:
        spiel, game = self.get_game(), self._game
        actions = offered(game.legal_actions(), game.known_to(player)[1], spiel.max_solutions)
        return sorted(map(spiel.encoder.number.__getitem__, actions))

    def _apply_action(self, number: int) -> None:
        spiel = self.get_game()
        if not self._dealt:
            self._deal(spiel, number)
        elif self._rolling:
            self._game.play(ROLL, self._game.chance_outcomes()[number][0])
            self._rolling = False
        elif (action := spiel.encoder.action(number)) is ROLL and self._game.chance_outcomes():
            self._rolling = True
        else:
            self._game.play(action)
        if not self._dealt or self._rolling:
            self._player = pyspiel.PlayerId.CHANCE
        elif (seat := self._game.to_move) is None or self._game.turn > spiel.max_turns:
            self._player = pyspiel.PlayerId.TERMINAL
        else:
            self._player = seat

    def _action_to_string(self, player: int, number: int) -> str:
        spiel = self.get_game()
        if player != pyspiel.PlayerId.CHANCE:
            return str(spiel.encoder.action(number))
        if self._dealt:
            return f"face {list(dict.fromkeys(spiel.case.die))[number]}"
        if not self._answer:
            return f"answer {' '.join(spiel.case.accusations[number])}"
        piece = self._next_piece(spiel.case)
        return f"under {piece} {_bases(spiel.case, piece)[number]}"

    def __str__(self) -> str:
        deal = [*(self._answer or ()), *map("=".join, self._under.items())]
        steps = [event.notation() for event in self.view(None).history] if self._dealt else []
        return f"{' '.join(deal)}\n{', '.join(steps + ['roll'] * self._rolling)}"

    @property
    def _game(self) -> Game:
        if not self._dealt:
            raise ValueError("The deal is not finished: chance is to move.")
        return self._dealt.game

    def _next_piece(self, case: Case) -> str:
        return next(piece for piece in case.pieces if piece not in self._under)

    def _deal(self, spiel: Setup, number: int) -> None:
        case = spiel.case
        if number not in dict(self.chance_outcomes()):
            raise ValueError(f"Chance has no outcome {number} here.")
        if not self._answer:
            self._answer = case.accusations[number]
            self._under[self._answer.who] = case.marker
            return
        piece = self._next_piece(case)
        self._under[piece] = _bases(case, piece)[number]
        if len(self._under) == len(case.pieces):
            deal = Deal(self._answer, self._under).to_dict()
            self._dealt = _QuickCopy(
                Game(case, spiel.characters, deal=deal, house_rules=spiel.house_rules)
            )


def sampled_state(spiel: Setup, view: View, random: Random) -> SpielState:
    """A state that agrees with a view. It is played from the start, so its history is true."""
    state = SpielState(spiel)
    for number in _numbers(spiel, view, view.deal or Deal.agreeing_with(view.notepad, random)):
        state.apply_action(number)
    return state


def _numbers(spiel: Setup, view: View, deal: Deal) -> Iterator[int]:
    case, faces = view.case, list(dict.fromkeys(view.case.die))
    yield case.accusations.index(deal.answer)
    for piece in case.pieces:
        if piece != deal.answer.who:
            yield _bases(case, piece).index(deal.under[piece])
    for event in view.history:
        yield spiel.encoder.number[event.action]
        if event.roll:
            yield faces.index(event.roll)


def _bases(case: Case, piece: str) -> tuple[str, ...]:
    """What chance may put under a piece, in the order in which it is numbered."""
    return (*(case.white if piece in case.characters else case.yellow).labels, BLANK)


def _same_colour(case: Case, piece: str) -> tuple[str, ...]:
    return case.characters if piece in case.characters else case.furniture
