"""Seeded random cases, tables and play, for tests of what holds in every game."""

from itertools import product
from random import Random

from cluejr import Game, HouseRules
from cluejr.case.case_reader import read_case
from cluejr.rules.actions import Accuse

RULE_MIXES = [
    {"move": move, "pass_through": through, "white_space": white, "accuse": accuse}
    for move, through, white, accuse in product(
        ("any", "own"), (False, True), ("moved", "any"), ("end", "anytime")
    )
]
HOUSES = ("plain", "second-chance", "together")

# Ids that are awkward on purpose: words of the notation and the format, numbers, other scripts.
_IDS = [
    "id",
    "roll",
    "end",
    "white",
    "yellow",
    "next",
    "1",
    "02",
    "3:00",
    "zoë",
    "猫",
    "A",
    "a",
    "_",
]


def mix_name(rules):
    return "-".join(map(str, rules.values()))


def random_case_data(random, rules, most_labels=7):
    """A sound case: any connected board, from a cramped one up, with any labels and die."""
    pawns, size = random.choice([(6, 12), (6, 12), (3, 5), (3, 9), (4, 7), (5, 10), (6, 8)])
    pieces = random.sample(_IDS, size)
    ids = [*_IDS, *(f"s{n}" for n in range(20))]
    ids = random.sample(ids, random.choice([size, size + 1, 20, 34]))
    spaces = {id: {"at": [n % 6, n // 6], "next": []} for n, id in enumerate(ids)}
    random.shuffle(ids)
    for n in range(1, len(ids)):
        spaces[ids[n]]["next"].append(random.choice(ids[max(0, n - 3) : n]))
    for _ in range(random.randrange(6)):
        here, there = random.sample(ids, 2)
        spaces[here]["next"].append(there)
    random.shuffle(ids)
    for id, piece in zip(ids[pawns:], pieces[pawns:], strict=False):
        spaces[id] |= {"kind": "yellow", "furniture": piece}
    for id in ids[size:]:
        second_door = {"kind": "yellow", "furniture": random.choice(pieces[pawns:])}
        spaces[id] |= random.choice([{}, {}, {}, {"kind": "white"}, second_door])
    die = ["yellow", "white", *random.choices([*range(1, 10), "yellow", "white"], k=4)]
    marker, *labels = random.sample(_IDS, len(_IDS))
    whites = random.sample(labels, random.randint(3, min(pawns, most_labels)))
    yellows = random.sample(labels, random.randint(3, min(size - pawns + 1, most_labels)))
    return {
        "format": 1,
        "id": "random",
        "title": "A random case",
        "die": random.sample(die, 6),
        "rules": rules,
        "white": {"name": "white", "marker": marker, "labels": whites},
        "yellow": {"name": "yellow", "labels": yellows},
        "characters": {pawn: {"start": id} for pawn, id in zip(pieces[:pawns], ids, strict=False)},
        "furniture": {piece: {} for piece in pieces[pawns:]},
        "spaces": spaces,
    }


def random_game(random, rules, house, most_labels=7):
    case = read_case(random_case_data(random, rules, most_labels))
    players = random.sample(case.characters, random.randint(2, len(case.characters)))
    house_rules = HouseRules(
        head_start=random.choice([(), tuple(random.randint(0, 6) for _ in players)]),
        second_chance=house == "second-chance",
        together=house == "together",
        turns=random.randint(1, 40) if house == "together" else None,
    )
    return Game(case, players, seed=random.getrandbits(32), house_rules=house_rules)


def random_action(random, game):
    """Any action, but a guess only now and then, and the answer as soon as it is known."""
    view = game.view(game.to_move)
    if view.may_accuse and (view.notepad.answer or random.random() < 0.04):
        return Accuse(*random.choice(view.solutions()))
    return random.choice(view.options())


def moments(random, game):
    """Play a game to its end, giving it before each action and once more when it is over."""
    for _ in range(20_000):
        yield game
        if game.outcome:
            return
        game.play(random_action(random, game))
    raise AssertionError("The game did not end.")


def seeded(*names):
    return Random(repr(names))


def assert_uniform(counts, cells):
    """Pearson's chi-squared test, at about five standard deviations."""
    assert len(counts) == cells
    mean = counts.total() / cells
    chi_squared = sum((count - mean) ** 2 / mean for count in counts.values())
    assert chi_squared < cells - 1 + 5 * (2 * (cells - 1)) ** 0.5
