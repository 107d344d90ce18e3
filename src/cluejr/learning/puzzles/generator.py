"""Making a puzzle from its recipe: draw one, and keep it if the solver gives it the right grade.

Nothing but the clues' meaning tells the answer. All the suspects of a line-up wear the same number
of things. The answer's place, and whom a witness names, are drawn once and kept through every try,
since some make a puzzle much easier to find than others.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import combinations
from random import Random

from cluejr.learning.puzzles import asking
from cluejr.learning.puzzles.cast import WEARS, WITNESSES
from cluejr.learning.puzzles.clues import every_clue
from cluejr.learning.puzzles.puzzle import (
    PARTS,
    Chapter,
    Part,
    Puzzle,
    PuzzleClue,
    Suspect,
    candidates_of,
)
from cluejr.learning.puzzles.recipes import NAMED, RECIPES, Recipe
from cluejr.learning.puzzles.solver import Reasoning, grade

_FEET = (1, 2, 3)
_TRIES_FOR_NEW_CLUES = 300


def make(
    chapter: Chapter, random: Random, part: Part | None = None, seen: Sequence[PuzzleClue] = ()
) -> Puzzle:
    """A new puzzle, of any part if none is given. `seen` are the clues of the one before."""
    recipe = RECIPES[chapter][random.choice(PARTS) if part is None else part]
    place = random.randrange(recipe.size)
    named = random.randrange(recipe.size)
    draw = asking.draw if recipe.grade is Reasoning.ASKING else partial(_draw, named=named)
    barred, tries = {(clue.kind, clue.about) for clue in seen}, 0
    while not (puzzle := draw(recipe, place, barred, random)) or not _is_good(puzzle, recipe):
        # A recipe may be unable to do without what was seen, if it rules out five things of six.
        if (tries := tries + 1) == _TRIES_FOR_NEW_CLUES:
            barred = set()
    return puzzle


def _draw(
    recipe: Recipe, place: int, barred: Collection[object], random: Random, named: int
) -> Puzzle | None:
    suspects = _suspects(recipe, random)
    things = tuple(random.sample(recipe.things, recipe.size)) if recipe.things else ()
    candidates = candidates_of(suspects, things)
    answer = random.choice(candidates) if things else candidates[place]
    fibs = int(recipe.grade is Reasoning.SUPPOSING)
    false = random.sample(range(len(recipe.clues)), fibs)

    clues: list[PuzzleClue] = []
    # For each wrong answer that is still possible, how many of the clues it breaks.
    rivals = {it: 0 for it in candidates if it != answer}
    for number, kinds in enumerate(recipe.clues):
        pool = list(every_clue(random.choice(kinds), suspects, things))
        if kinds == NAMED:
            pool = [pool[named]]
        random.shuffle(pool)
        is_last = number == len(recipe.clues) - 1
        for clue in pool:
            if clue in clues or (clue.kind, clue.about) in barred:
                continue
            if clue.allows(answer) == (number in false):
                continue
            broken = {it: before + (not clue.allows(it)) for it, before in rivals.items()}
            left = {it: times for it, times in broken.items() if times <= fibs}
            if broken != rivals and is_last == (not left):
                clues.append(clue)
                rivals = left
                break
        else:
            return None

    random.shuffle(clues)
    if fibs:
        witnesses = random.sample(WITNESSES, len(clues))
        clues = [replace(it, witness=who) for it, who in zip(clues, witnesses, strict=True)]
    return Puzzle(suspects, things, tuple(clues), answer.cells, fibs, rounds=())


def _suspects(recipe: Recipe, random: Random) -> tuple[Suspect, ...]:
    names = random.sample(recipe.cast, recipe.size)
    outfits = (
        random.sample(_outfits(recipe.wears), len(names)) if recipe.wears else [()] * len(names)
    )
    has_feet = recipe.grade is Reasoning.COMPARING
    return tuple(
        Suspect(name, outfit, random.choice(_FEET) if has_feet else None)
        for name, outfit in zip(names, outfits, strict=True)
    )


@cache
def _outfits(things: int) -> list[tuple[str, ...]]:
    return list(combinations(WEARS, things))


def _is_good(puzzle: Puzzle, recipe: Recipe) -> bool:
    return (puzzle.fibs > 0 or _needs_every_clue(puzzle)) and grade(puzzle) is recipe.grade


def _needs_every_clue(puzzle: Puzzle) -> bool:
    """A clue is needed if it alone rules out some candidate."""
    broken = ([clue for clue in puzzle.clues if not clue.allows(it)] for it in puzzle.candidates)
    return len({only[0] for only in broken if len(only) == 1}) == len(puzzle.clues)
