"""Views as arrays, and actions as numbers. It is handed only what one seat knows."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from operator import index
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cluejr.case.case import BLANK, MAX_HEAD_START, Case
from cluejr.rules.actions import END, ROLL, Accuse, Action, Move
from cluejr.rules.errors import IllegalAction
from cluejr.rules.game import View
from cluejr.rules.notepad import Notepad
from cluejr.rules.state import Packed, State

Bits = NDArray[np.int8]
_Kept = tuple[object, bytes]
"""A part of a view, and its bits."""

# Saved models depend on the order of everything here: a change needs new environment ids.
_PHASES = ("head-start", "roll", "move", "peek-pawn", "peek-furniture", "end", "over")
_TURNS_SHOWN = 32
_INT8 = np.dtype(np.int8)
_join = bytearray().join  # an array made from bytes would be read-only


class ObservationEncoder:
    def __init__(self, case: Case, seats: int) -> None:
        moves = [move for to in case.moves for move in to.values()]
        self.actions: tuple[Action, ...] = (ROLL, END, *case.peeks, *moves, *case.accusations)
        self.number = {action: number for number, action in enumerate(self.actions)}
        self._every_accusation = bytes([1] * len(case.accusations))

        spaces, pieces, order = case.board.spaces, case.pieces, range(seats)
        faces = list(dict.fromkeys(case.die))
        under_pawns = (*case.white.labels, case.marker, BLANK)
        under_furniture = (*case.yellow.labels, BLANK)
        parts: dict[str, Sequence[object]] = {
            "suspects": case.characters,
            "whites": case.white.labels,
            "yellows": case.yellow.labels,
            "needed": pieces,
            "sightings": [(pawn, under) for pawn in case.characters for under in under_pawns]
            + [(piece, under) for piece in case.furniture for under in under_furniture],
            "phase": _PHASES,
            "roll": faces,
            "positions": [
                (pawn, space) for pawn in range(len(case.characters)) for space in spaces
            ],
            "players": [(seat, character) for seat in order for character in case.characters],
            "lifted": [(seat, piece) for seat in order for piece in pieces],
            "to_move": order,
            "out": order,
            "resting": order,
            "wrong_accusations": case.accusations,
            "peeks_left": range(MAX_HEAD_START),
            "turns_left": range(_TURNS_SHOWN),
        }
        *starts, self.size = accumulate(map(len, parts.values()), initial=0)
        self.layout: dict[str, slice] = {}
        self._place: dict[str, dict[object, int]] = {}
        for (part, facts), start in zip(parts.items(), starts, strict=True):
            self.layout[part] = slice(start, start + len(facts))
            self._place[part] = {fact: place for place, fact in enumerate(facts, start)}
        # An observation is joined from pieces that are kept, as few of them change in a step.
        self._spaces = {space: _bits(spaces, [space]) for space in spaces}
        self._to_move = [_bits(order, [seat]) for seat in order]
        self._rolled = {
            (phase, roll): _bits(_PHASES, [phase]) + _bits(faces, [roll])
            for phase in _PHASES
            for roll in (None, *faces)
        }
        self._characters = {pawn: _bits(case.characters, [pawn]) for pawn in case.characters}
        self._pieces = {piece: place for place, piece in enumerate(pieces)}
        self._notepads: list[_Kept] = [(None, b"")] * seats
        self._standings: list[_Kept] = [(None, b"")] * seats
        self._players: list[_Kept] = [(None, b"")] * seats
        self._hands: list[_Kept] = [(None, b"")] * seats
        self._positions: _Kept = None, b""
        self._lifted: _Kept = None, b""
        self._masks: dict[tuple[Action, int], Bits] = {}

    def action(self, number: Any) -> Action:
        try:
            if (place := index(number)) >= 0:
                return self.actions[place]
        except (TypeError, IndexError):
            pass
        last = len(self.actions) - 1
        raise IllegalAction(f"An action is a whole number from 0 to {last}, not {number!r}.")

    def mask(self, legal: Sequence[Action]) -> Bits:
        """`legal` is as `legal_actions` gives it: with all the accusations last, or with none."""
        if not legal or type(legal[0]) is Move:
            return self._encode_mask(legal)
        # Moves apart, each phase always has the same actions.
        if (phase := (legal[0], len(legal))) not in self._masks:
            self._masks[phase] = self._encode_mask(legal)
        return self._masks[phase].copy()

    def mask_of(self, actions: Iterable[Action]) -> Bits:
        """Like `mask`, for any actions."""
        mask = np.zeros(len(self.actions), _INT8)
        mask[[self.number[action] for action in actions]] = 1
        return mask

    def observe(self, view: View) -> Bits:
        assert view.seat is not None
        return self.observe_parts(view.seat, view.players, view.state, view.notepad)

    def observe_parts(
        self, seat: int, players: tuple[str, ...], state: Packed, notepad: Notepad
    ) -> Bits:
        """Seats are counted from the observer's, so that one policy can play in any."""
        to_move, phase, roll, _, positions, lifted, standing = state
        if self._notepads[seat][0] is not notepad:
            self._notepads[seat] = notepad, self._encode_notepad(notepad)
        if self._standings[seat][0] is not standing or standing.last_turn is not None:
            self._standings[seat] = standing, self._encode_standing(State(*state), seat)
        if self._positions[0] is not positions:
            self._positions = positions, b"".join(map(self._spaces.__getitem__, positions))
        if self._players[seat][0] is not players:
            in_order = players[seat:] + players[:seat]
            self._players[seat] = players, b"".join(map(self._characters.__getitem__, in_order))
        if self._lifted[0] is not lifted:
            self._lifted = lifted, self._encode_lifted(lifted)
        hands, own_hand = self._lifted[1], seat * len(self._pieces)
        parts = (
            self._notepads[seat][1],
            self._rolled[phase, roll],
            self._positions[1],
            self._players[seat][1],
            hands[own_hand:],
            hands[:own_hand],
            bytes(len(lifted)) if phase == "over" else self._to_move[to_move - seat],
            self._standings[seat][1],
        )
        return np.frombuffer(_join(parts), _INT8)

    def _encode_mask(self, legal: Sequence[Action]) -> Bits:
        mask = bytearray(len(self.actions))  # far quicker than an array to fill bit by bit
        if legal and type(legal[-1]) is Accuse:
            first = -len(self._every_accusation)
            mask[first:], legal = self._every_accusation, legal[:first]
        number = self.number
        for action in legal:
            mask[number[action]] = 1
        return np.frombuffer(mask, _INT8)

    def _encode_notepad(self, notepad: Notepad) -> bytes:
        bits, place = bytearray(self.layout["sightings"].stop), self._place
        for part, facts in (
            (place["suspects"], notepad.suspects),
            (place["whites"], notepad.whites),
            (place["yellows"], notepad.yellows),
            (place["needed"], notepad.needed),
            (place["sightings"], notepad.sightings.items()),
        ):
            for fact in facts:
                bits[part[fact]] = 1
        return bytes(bits)

    def _encode_lifted(self, lifted: tuple[tuple[str, ...], ...]) -> bytes:
        for seat, pieces in enumerate(lifted):
            if self._hands[seat][0] is not pieces:
                bits = bytearray(len(self._pieces))
                for piece in pieces:
                    bits[self._pieces[piece]] = 1
                self._hands[seat] = pieces, bytes(bits)
        return b"".join([bits for _, bits in self._hands])

    def _encode_standing(self, state: State, observer: int) -> bytes:
        seats, standing, start = len(state.lifted), state.standing, self.layout["out"].start
        facts: dict[str, Iterable[object]] = {
            "out": [(seat - observer) % seats for seat in standing.out],
            "resting": [(seat - observer) % seats for seat in standing.resting],
            "wrong_accusations": standing.wrong,
            "peeks_left": range(state.peeks_left),
            "turns_left": range(min(state.turns_left or 0, _TURNS_SHOWN)),
        }
        bits = bytearray(self.size - start)
        for part, true_ones in facts.items():
            for fact in true_ones:
                bits[self._place[part][fact] - start] = 1
        return bytes(bits)


def _bits(facts: Iterable[object], true_ones: Sequence[object]) -> bytes:
    return bytes(fact in true_ones for fact in facts)
