"""Cases made from a drawing, so that a test shows the position that it is about.

    A-.-w-1     A to F   the starts of ann, bo, cy, di, ed and flo
      |         .  w     a plain space and a white one
      B         1 to 6   the yellow spaces of sofa, lamp, bed, rug, stool and shelf

Spaces are named by column and row: above, ann is on a1 and bo on b2. Pawns and furniture that are
not drawn stand far away, down a corridor that leaves from the last space drawn.
"""

from itertools import pairwise
from textwrap import dedent

from cluejr import Game, HouseRules
from cluejr.case.case_reader import read_case
from cluejr.rules.actions import Move

PAWNS = dict(zip("ABCDEF", ("ann", "bo", "cy", "di", "ed", "flo"), strict=True))
FURNITURE = dict(zip("123456", ("sofa", "lamp", "bed", "rug", "stool", "shelf"), strict=True))

CAKE = {"move": "any", "pass_through": False, "white_space": "moved", "accuse": "end"}
TOY = {"move": "own", "pass_through": True, "white_space": "any", "accuse": "anytime"}

DEAL = {
    "white": "noon",
    "yellow": "fig",
    "under": {
        "ann": "dawn",
        "bo": "blank",
        "cy": "smudge",
        "di": "dusk",
        "ed": "night",
        "flo": "blank",
        "sofa": "apple",
        "lamp": "blank",
        "bed": "pear",
        "rug": "blank",
        "stool": "blank",
        "shelf": "blank",
    },
}
RIGHT = "accuse cy noon fig"
WRONG = "accuse ann dawn apple"
ANSWERS = 6 * 4 * 3


def case_data(drawing="A-.-B", rules=CAKE):
    """The drawing as the tables of a case file."""
    lines = dedent(drawing).strip("\n").split("\n")
    marks = {(x, y): mark for y, line in enumerate(lines) for x, mark in enumerate(line)}
    cells = {at: mark for at, mark in marks.items() if mark not in " -|"}
    names = {(x, y): f"{chr(ord('a') + x // 2)}{y // 2 + 1}" for x, y in cells}
    spaces = {names[x, y]: {"at": [x // 2, y // 2], "next": []} for x, y in cells}
    for (x, y), mark in marks.items():
        if mark == "-":
            spaces[names[x - 1, y]]["next"].append(names[x + 1, y])
        elif mark == "|":
            spaces[names[x, y - 1]]["next"].append(names[x, y + 1])
    contents = {names[at]: mark for at, mark in cells.items()}

    undrawn = [mark for mark in (*FURNITURE, *PAWNS) if mark not in cells.values()]
    corridor = {f"far{n}": mark for n, mark in enumerate(["."] * 9 + undrawn)} if undrawn else {}
    spaces |= {id: {"at": [n, 20], "next": []} for n, id in enumerate(corridor)}
    for here, there in pairwise([list(contents)[-1], *corridor]):
        spaces[here]["next"].append(there)
    contents |= corridor

    for id, mark in contents.items():
        if mark == "w":
            spaces[id]["kind"] = "white"
        elif mark in FURNITURE:
            spaces[id] |= {"kind": "yellow", "furniture": FURNITURE[mark]}
    where = {mark: id for id, mark in contents.items()}
    return {
        "format": 1,
        "id": "drawn",
        "title": "A drawn case",
        "die": ["yellow", "white", 1, 2, 3, 4],
        "rules": dict(rules),
        "white": {"name": "time", "marker": "smudge", "labels": ["dawn", "noon", "dusk", "night"]},
        "yellow": {"name": "fruit", "labels": ["apple", "pear", "fig"]},
        "characters": {pawn: {"start": where[mark]} for mark, pawn in PAWNS.items()},
        "furniture": {piece: {} for piece in FURNITURE.values()},
        "spaces": spaces,
    }


def drawn_case(drawing="A-.-B", rules=CAKE):
    return read_case(case_data(drawing, rules))


def smallest_case(rules=CAKE):
    """Three characters and two pieces of furniture, with no blank."""
    data = case_data("A-.-1-w-B-.-2-.-C", rules)
    data["spaces"] = {id: space for id, space in data["spaces"].items() if "far" not in id}
    data["spaces"]["i1"]["next"] = []
    data["characters"] = dict([*data["characters"].items()][:3])
    data["furniture"] = {"sofa": {}, "lamp": {}}
    data["white"]["labels"].pop()
    return read_case(data)


def drawn_game(drawing="A-.-B", rules=CAKE, *, players=3, rolls=(), **house_rules):
    """A game of `DEAL`, in which ann is to move."""
    case = drawn_case(drawing, rules)
    return Game(
        case, players, seed=0, deal=DEAL, rolls=rolls, house_rules=HouseRules(**house_rules)
    )


def play(game, *actions):
    for action in actions:
        game.play(action)
    return game


def peek_turn(game, piece="lamp", then="end"):
    """A whole turn, in which the die shows the colour of `piece`."""
    game.replay("roll", "white" if piece in game.case.characters else "yellow")
    return play(game, f"peek {piece}", then)


def options(game):
    """The legal actions but accusations, in notation."""
    return [str(action) for action in game.legal_actions() if not str(action).startswith("accuse")]


def reach(game, pawn):
    """The spaces in the drawing to which a pawn may now be moved."""
    moves = (action for action in game.legal_actions() if isinstance(action, Move))
    return {move.space for move in moves if move.pawn == pawn and not move.space.startswith("far")}
