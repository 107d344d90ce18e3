"""The last chapter's puzzles, in which she gets each clue by asking a yes-or-no question.

Whoever the answer is, there is just one question that halves the suspects who are left, until only
two are.
"""

from collections.abc import Collection, Sequence
from itertools import combinations
from random import Random

from cluejr.learning.puzzles.cast import WEARS
from cluejr.learning.puzzles.puzzle import Puzzle, PuzzleClue, Suspect, YesOrNoQuestion
from cluejr.learning.puzzles.recipes import Recipe

Outfit = tuple[str, ...]


def draw(recipe: Recipe, place: int, barred: Collection[object], random: Random) -> Puzzle | None:
    first, *others = wears = random.sample(WEARS, recipe.wears)
    if ("with", (first,)) in barred or ("without", (first,)) in barred:
        return None
    half = recipe.size // 2
    outfits = [(first, *it) for it in _half(others, half, random)] + _half(others, half, random)
    if _halving(outfits, wears) != [first]:
        return None
    random.shuffle(outfits)
    suspects = tuple(
        Suspect(name, tuple(sorted(outfit, key=WEARS.index)))
        for name, outfit in zip(random.sample(recipe.cast, recipe.size), outfits, strict=True)
    )
    answer, left, unasked = suspects[place], suspects, sorted(wears, key=WEARS.index)
    rounds, clues = [], []
    while len(left) > 1:
        rounds.append(tuple(_question(worn, suspects, left, answer) for worn in unasked))
        clues.append(next(question.reply for question in rounds[-1] if question.halves))
        left = tuple(filter(clues[-1].allows, left))
        unasked.remove(*clues[-1].about)
    return Puzzle(suspects, (), tuple(clues), answer.cells, 0, tuple(rounds))


def _half(wears: Sequence[str], size: int, random: Random) -> list[Outfit]:
    """Two different outfits, or four of which just one thing is on two."""
    every = [it for number in range(len(wears) + 1) for it in combinations(wears, number)]
    while True:
        outfits = random.sample(every, size)
        if size == 2 or len(_halving(outfits, wears)) == 1:
            return outfits


def _halving(outfits: Sequence[Outfit], wears: Sequence[str]) -> list[str]:
    return [worn for worn in wears if 2 * sum(worn in it for it in outfits) == len(outfits)]


def _question(
    worn: str, suspects: Sequence[Suspect], left: Sequence[Suspect], answer: Suspect
) -> YesOrNoQuestion:
    has = worn in answer.wears
    out = tuple(it.name for it in suspects if (worn in it.wears) != has)
    reply = PuzzleClue("with" if has else "without", (worn,), out)
    return YesOrNoQuestion(reply, halves=bool(_halving([it.wears for it in left], [worn])))
