"""How much a perfect player gains against `master` in two-player Toy. Needs NumPy, and 4 GB.

The game is solved by dynamic programming over both players' positions and what each has left to
find. It is simplified in three ways:
- no pawn is ever in another's way;
- each player knows whether the other has found the marker, but learns nothing else from them;
- of equally good choices, `master` takes the first.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import permutations
from typing import NamedTuple

import numpy as np

from cluejr import load_case
from cluejr.bots import prepare
from cluejr.bots.beliefs import SILENT
from cluejr.bots.pace import Outcomes, pace_of
from cluejr.bots.piles import SOLVED, Piles, draws, solutions
from cluejr.bots.race import MOST_SOLUTIONS, Race, Rival
from cluejr.bots.routes import SearchStage, first_stage
from cluejr.case.case import Case, DieFace

SETTLED = 2e-5


class Spot(NamedTuple):
    """One player between turns."""

    stage: SearchStage
    space: str


Choice = tuple[tuple[float, Spot], ...]
"""Where one way of using a roll may leave the player, and with what chance."""


class Solitaire:
    """One player's game, in a case with Toy's rules."""

    def __init__(self, case: Case) -> None:
        self.case, self.pace, self.routes = case, pace_of(case), prepare(case).routes
        self.faces = {face: case.die.count(face) / len(case.die) for face in case.die}
        self.place = {space: place for place, space in enumerate(case.board.spaces)}
        self.starts = [Spot(first_stage(case), start) for start in case.starts]

    def choices(self, spot: Spot, face: DieFace) -> list[Choice]:
        case, stage = self.case, spot.stage
        if face == "white":
            return [self._lift_pawn(spot)]
        if face == "yellow":
            wanted = [piece for n, piece in enumerate(case.furniture) if stage.unlifted >> n & 1]
            return [self._lift_furniture(spot, piece) for piece in wanted or [None]]
        ends = (case.board.spaces[end] for end in case.board.walk(spot.space, face, (), True))
        return [
            self._lift_pawn(Spot(stage, end.id))
            if end.kind == "white"
            else self._lift_furniture(Spot(stage, end.id), end.furniture)
            for end in ends
        ]

    def masters_choice(self, spot: Spot, face: DieFace) -> list[Choice]:
        def turns(choice: Choice) -> float:
            return sum(p * self.routes[stage][self.place[space]] for p, (stage, space) in choice)

        return [min(self.choices(spot, face), key=turns)]

    def next_turn(self, spot: Spot) -> Outcomes:
        """What `master` makes of a player's next turn, when it weighs a guess."""
        stage, numbers = spot.stage, [face for face in self.case.die if isinstance(face, int)]
        reached = [[c[0][1].stage for c in self.choices(spot, number)] for number in numbers]
        chances = [
            sum(any(after[colour] != stage[colour] for after in stages) for stages in reached)
            / len(numbers)
            for colour in (0, 1)
        ]
        return tuple(self.pace.turn(stage[:2], tuple(chances)))

    def _lift_pawn(self, spot: Spot) -> Choice:
        stage = spot.stage
        return tuple(
            (chance, Spot(stage._replace(pawns=left, white=left != SOLVED), spot.space))
            for chance, left in draws(stage.pawns)
        ) or ((1.0, spot),)

    def _lift_furniture(self, spot: Spot, piece: str | None) -> Choice:
        stage = spot.stage
        bit = stage.unlifted & 1 << self.case.furniture.index(piece) if piece else 0
        return tuple(
            (chance, Spot(stage._replace(furniture=left, unlifted=rest), spot.space))
            for chance, left in (draws(stage.furniture) if bit else ())
            for rest in [0 if left == SOLVED else stage.unlifted ^ bit]
        ) or ((1.0, spot),)


class Player:
    """Every spot that a player can reach, in stages by what is left to find, the last first."""

    def __init__(self, game: Solitaire, routed_by_master: bool) -> None:
        choose = game.masters_choice if routed_by_master else game.choices
        self.choices: dict[Spot, list[list[Choice]]] = {}
        waiting = list(game.starts)
        while waiting:
            if (spot := waiting.pop()) not in self.choices:
                by_face = self.choices[spot] = [choose(spot, face) for face in game.faces]
                waiting += (end for choices in by_face for choice in choices for _, end in choice)
        self.stages: dict[Piles, list[Spot]] = defaultdict(list)
        for spot in sorted(self.choices, key=lambda spot: sum(p.size for p in spot.stage[:2])):
            self.stages[spot.stage[:2]].append(spot)
        self.row = {spot: n for spots in self.stages.values() for n, spot in enumerate(spots)}
        self.outlooks = {
            stage: _numbered([game.next_turn(spot) for spot in spots])
            for stage, spots in self.stages.items()
        }


def solve(case: Case, best_route: bool = True, best_guess: bool = True) -> float:
    """The reply's chance of winning, over both seats and all pairs of characters.

    Where it is not allowed the best route or the best guess, it plays as `master` does.
    """
    game = Solitaire(case)
    reply, master = Player(game, not best_route), Player(game, routed_by_master=True)
    odds = list(game.faces.values())

    @cache
    def race_against(rival: Outcomes) -> Race:
        return Race(game.pace, [Rival(rival, silent=SILENT)])

    def guesses(player: Player, stage: Piles, rival: Player, rivals_stage: Piles) -> np.ndarray:
        """Whether `master` would guess, for each of a player's spots and each of the rival's."""
        (own, rows), (theirs, columns) = player.outlooks[stage], rival.outlooks[rivals_stage]
        if (left := solutions(stage)) > MOST_SOLUTIONS:
            return np.zeros((len(rows), len(columns)), bool)
        table = [[1 / left > race_against(t).waiting(mine) for t in theirs] for mine in own]
        return np.array(table)[np.ix_(rows, columns)]

    # The reply's chance as each player's turn ends, before any accusation: [its spot, master's].
    reply_ends: dict[tuple[Piles, Piles], np.ndarray] = {}
    master_ends: dict[tuple[Piles, Piles], np.ndarray] = {}
    steps = {stage: _masters_steps(master, stage, odds) for stage in master.stages}
    for mine, spots in reply.stages.items():
        turn = _ReplysTurn(reply, mine, odds)
        for theirs, their_spots in master.stages.items():
            shape, both = (len(spots), len(their_spots)), (mine, theirs)
            if 1 in (solutions(mine), solutions(theirs)):
                reply_ends[both], master_ends[both] = np.ones(shape, "f4"), np.zeros(shape, "f4")
                continue
            it_guesses = guesses(master, theirs, reply, mine).T
            i_guess = guesses(reply, mine, master, theirs)
            later = (master_ends[mine, s] @ to for s, to in steps[theirs].items() if s != theirs)
            after_its_find, my_finds = sum(later), turn.finds(reply_ends, theirs)
            ends, change = np.full(shape, 0.5, "f4"), 1.0
            while change > SETTLED:
                i_start = turn.worth(my_finds, ends)
                master_ends[both] = np.where(it_guesses, 1 - 1 / solutions(theirs), i_start)
                it_starts = after_its_find + master_ends[both] @ steps[theirs][theirs]
                right = np.float32(1 / solutions(mine))
                new = np.where(right > it_starts if best_guess else i_guess, right, it_starts)
                ends, change = new, np.abs(new - ends).max()
            reply_ends[both] = ends
    pairs = [(reply.row[a], master.row[b]) for a, b in permutations(game.starts, 2)]
    return float(np.mean([(i_start[pair] + it_starts[pair]) / 2 for pair in pairs]))


class _ReplysTurn:
    """The reply's choices in one stage, as indices into arrays."""

    def __init__(self, player: Player, stage: Piles, odds: list[float]) -> None:
        self._odds, spots = odds, player.stages[stage]
        finds: dict[Choice, int] = {}
        self._finds, self._stays = [], []
        for face in range(len(odds)):
            found, stayed = [], []
            for spot in spots:
                choices = player.choices[spot][face]
                stays = [c for c in choices if c[0][1].stage == spot.stage]
                stayed.append([player.row[choice[0][1]] for choice in stays])
                found.append([finds.setdefault(c, len(finds)) for c in choices if c not in stays])
            self._finds.append(_padded(found))
            self._stays.append(_padded(stayed))
        self._count, self._into = len(finds), defaultdict(list)
        for choice, number in finds.items():
            for chance, end in choice:
                self._into[end.stage[:2]].append((number, player.row[end], chance))

    def finds(self, ends: dict[tuple[Piles, Piles], np.ndarray], theirs: Piles) -> list[np.ndarray]:
        """For each face, the worth of the best choice that lifts something new."""
        worth = None
        for stage, entries in self._into.items():
            numbers, rows, chances = map(np.array, zip(*entries, strict=True))
            later = ends[stage, theirs]
            worth = np.zeros((self._count + 1, later.shape[1]), "f4") if worth is None else worth
            worth[numbers] += later[rows] * chances[:, None].astype("f4")
        return [_best(worth, columns, 0) for columns in self._finds]

    def worth(self, finds: list[np.ndarray], ends: np.ndarray) -> np.ndarray:
        ends = np.vstack([ends, np.zeros_like(ends[:1])])
        by_face = zip(self._odds, self._stays, finds, strict=True)
        return sum(odds * _best(ends, columns, found) for odds, columns, found in by_face)


def _masters_steps(player: Player, stage: Piles, odds: list[float]) -> dict[Piles, np.ndarray]:
    """For each stage that a turn may lead to, the chances: [to which spot, from which]."""
    spots = player.stages[stage]
    steps = {stage: np.zeros((len(spots), len(spots)), "f4")}
    for column, spot in enumerate(spots):
        for share, (choice,) in zip(odds, player.choices[spot], strict=True):
            for chance, end in choice:
                if (to := end.stage[:2]) not in steps:
                    steps[to] = np.zeros((len(player.stages[to]), len(spots)), "f4")
                steps[to][player.row[end], column] += share * chance
    return steps


def _best(worth: np.ndarray, columns: list[np.ndarray], floor: np.ndarray | float) -> np.ndarray:
    for rows in columns:
        floor = np.maximum(floor, worth[rows])
    return floor


def _padded(rows: list[list[int]]) -> list[np.ndarray]:
    """The lists' columns, filled out with -1: the last row of an array, which holds zeros."""
    most = max(map(len, rows))
    return list(np.array([row + [-1] * (most - len(row)) for row in rows], int).T)


def _numbered(values: list[Outcomes]) -> tuple[list[Outcomes], list[int]]:
    """The different values, and each value's place among them."""
    places = {value: place for place, value in enumerate(dict.fromkeys(values))}
    return list(places), [places[value] for value in values]


def figures(case: Case) -> Iterator[tuple[str, float]]:
    yield "master against itself", solve(case, best_route=False, best_guess=False)
    yield "the best guesses alone", solve(case, best_route=False)
    yield "the best reply", solve(case)


if __name__ == "__main__":
    for name, chance in figures(load_case("toy")):
        print(f"{name}: {chance:.2%}", flush=True)
    sys.exit(0 if chance < 0.52 else 1)
