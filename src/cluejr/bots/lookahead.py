"""What a move or peek is worth without routes, looking as far as the next player's reply.

Each player is measured in turns still to play: the usual count for what they have left to find,
corrected by what their next roll can really reach. The counts give each a chance of winning.
Players are numbered in the order in which they play, from 0, who is to move.
"""

from collections.abc import Sequence
from math import exp, sqrt
from typing import NamedTuple

from cluejr.bots.beliefs import Beliefs
from cluejr.bots.pace import pace_of
from cluejr.bots.prospects import Positions, each_bit, moved, prospects_of
from cluejr.rules.actions import Action, Move, Peek
from cluejr.rules.game import View

# These were found by trial in play, and none is delicate.
_UNDISTURBED = 0.5
"""How much of a good or bad position outlasts another player's turn."""
_DISTANCE, _SHARED_WITH = 0.3, 3
"""The turns lost to each row that misses a wanted piece, shared among those wanted and 3 more."""
_LUCK = 0.35
"""The lead that multiplies the odds by e, over the root of the turns that the race has to run."""

_LOOKED_INTO = 5
"""The reply is worked out for so many of the options that seem best without it."""

_Lifted = tuple[int, ...]
"""For each player, the pieces that they have lifted, as bits."""


class _Colour(NamedTuple):
    """What the pawns, or the furniture, still offer one player."""

    gain: float
    """The turns saved by a peek under one of `unlifted`."""
    unlifted: int
    unsolved: float
    free: float
    """The chance that the die shows this colour."""


class Lookahead:
    def __init__(self, view: View, beliefs: Beliefs, rivals: Sequence[int]) -> None:
        case = self._case = view.case
        self._beliefs, self._pace = beliefs, pace_of(case.bare)
        self._prospects = prospects = prospects_of(case.bare)
        self._positions = view.state.positions
        self._lifted = tuple(
            map(prospects.bits, [beliefs.lifted, *(view.lifted[r] for r in rivals)])
        )
        self._movers = prospects.movers(view.players[view.to_move or 0])
        self._shares = [case.die.count(number) / len(case.die) for number in prospects.numbers]
        self._needs: dict[int, tuple[float, float, list[_Colour]]] = {}
        self._counts: dict[tuple[int, int], tuple[float, float]] = {}
        mine, *theirs = (self._needs_of(lifted)[0] for lifted in self._lifted)
        self._luck = _LUCK * sqrt(1 + mine + min(theirs, default=0))

    def worth(self, options: Sequence[Action]) -> list[float]:
        """For each option, about the chance of winning after it: the more, the better."""
        outcomes = [self._outcomes(option) for option in options]
        rough = [max(self._chances(*end, to_move=1)[0] for end in ends) for ends in outcomes]
        if len(self._lifted) == 1:
            return rough
        worths = [0.0] * len(options)
        for best in sorted(range(len(options)), key=rough.__getitem__)[-_LOOKED_INTO:]:
            worths[best] = max(self._after_reply(*end) for end in outcomes[best])
        return worths

    def _outcomes(self, option: Action) -> list[tuple[Positions, _Lifted]]:
        """How things stand after an option: in several ways, if it leaves a choice of peek."""
        positions, (mine, *theirs) = self._positions, self._lifted
        if isinstance(option, Move):
            pawn = self._case.characters.index(option.pawn)
            positions = moved(positions, pawn, option.space)
            pieces = self._prospects.lifts[pawn][option.space]
        else:
            assert isinstance(option, Peek)
            pieces = self._prospects.bit[option.piece]
        return [(positions, (mine | piece, *theirs)) for piece in each_bit(pieces & ~mine) or [0]]

    def _after_reply(self, positions: Positions, lifted: _Lifted) -> float:
        """Player 0's chance once player 1 has rolled, and has done what is best for player 1."""
        prospects, (mine, theirs, *others) = self._prospects, lifted

        def reply(positions: Positions, piece: int = 0) -> tuple[float, float]:
            chances = self._chances(positions, (mine, theirs | piece, *others), to_move=2)
            return chances[1], chances[0]

        chance, wanted = 0.0, 0
        for colour in self._needs_of(theirs)[2]:
            pieces = colour.unlifted if colour.unsolved else 0
            wanted |= pieces
            chance += colour.free * max(reply(positions, p) for p in each_bit(pieces) or [0])[1]

        moves = list(prospects.moves(positions, self._movers))
        finds = [
            (row, reply(moved(positions, pawn, end), piece))
            for pawn, end, row in moves
            if (pieces := prospects.lifts[pawn][end] & wanted)
            for piece in each_bit(pieces)
        ]
        # A number that finds nothing is taken to be used for a short move, as there are many.
        idle: list[tuple[float, float]] = []
        for number, share in enumerate(self._shares):
            replies = [chances for row, chances in finds if row <= number]
            if not replies and not idle:
                idle = [reply(moved(positions, p, end)) for p, end, row in moves if row <= number]
            chance += share * max(replies or idle or [reply(positions)])[1]
        return chance

    def _chances(self, positions: Positions, lifted: _Lifted, to_move: int) -> list[float]:
        """Each player's chance of winning. For one with no rival: minus their turns."""
        prospect, players = self._prospects.of(positions, self._movers), len(lifted)
        odds = []
        for player, pieces in enumerate(lifted):
            turns, next_turn = self._counts.get((pieces, prospect)) or self._count(pieces, prospect)
            wait = (player - to_move) % players
            turns += next_turn * _UNDISTURBED**wait + wait / players
            odds.append(exp(-turns / self._luck))
        if players == 1:
            return [-turns]
        total = sum(odds)
        return [share / total for share in odds]

    def _count(self, lifted: int, prospect: int) -> tuple[float, float]:
        """A player's turns still to play, and what to add if they rolled with this prospect."""
        turns, next_turn, colours = self._needs_of(lifted)
        wanted = missed = 0.0
        for gain, unlifted, unsolved, free in colours:
            next_turn -= free * gain
            wanted += unsolved * unlifted.bit_count()
            missed += unsolved * (unlifted * self._prospects.in_every_row & ~prospect).bit_count()
        turns += _DISTANCE * missed / (wanted + _SHARED_WITH)
        (better, worse), row = colours, prospect
        for share in self._shares:
            if row & better.unlifted:
                next_turn -= share * better.gain
            elif row & worse.unlifted:
                next_turn -= share * worse.gain
            row >>= self._prospects.width
        self._counts[lifted, prospect] = turns, next_turn
        return turns, next_turn

    def _needs_of(self, lifted: int) -> tuple[float, float, list[_Colour]]:
        """The usual turns to be sure, the chance of needing any, and the colours, better first."""
        if lifted not in self._needs:
            prospects, die = self._prospects, self._case.die
            pieces = [piece for piece, bit in prospects.bit.items() if lifted & bit]
            turns, unsure, gains, unsolved = 0.0, 0.0, [0.0, 0.0], [0.0, 0.0]
            for chance, piles in self._beliefs.piles(pieces):
                usual, *saved = self._pace.gains(piles)
                turns += chance * usual
                unsure += chance * (usual > 0)
                for colour, pile in enumerate(piles):
                    gains[colour] += chance * saved[colour]
                    unsolved[colour] += chance * any(pile)
            unlifted = prospects.pawns & ~lifted, prospects.furniture & ~lifted
            free = die.count("white") / len(die), die.count("yellow") / len(die)
            colours = sorted(map(_Colour, gains, unlifted, unsolved, free), reverse=True)
            self._needs[lifted] = turns, unsure, colours
        return self._needs[lifted]
