"""From plain data to a sound `Case`, or a `CaseError` that lists every problem."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Literal

from cluejr.case.board import Board
from cluejr.case.board_reader import read_board
from cluejr.case.case import (
    BLANK,
    FORMAT,
    MAX_HEAD_START,
    MAX_PIECES,
    MIN_CHARACTERS,
    MIN_FURNITURE,
    MIN_LABELS,
    SPARE_LABELS,
    Case,
    DieFace,
    Labels,
    Rules,
    TableRules,
)
from cluejr.case.display_reader import read_display
from cluejr.case.errors import CaseError
from cluejr.case.fields import Field, quote, read_format

_MAX_LISTED = 100  # far more pieces, labels or faces than are sound: not worth a problem each
_COLOURS: tuple[Literal["yellow", "white"], ...] = ("yellow", "white")
_KEYS = ("format", "id", "title", "die", "rules", "white", "yellow")
_TABLES = ("characters", "furniture", "spaces", "display", "house_rules")


def read_case(data: object, stored: bool = False) -> Case:
    """The case that `data` describes, as a TOML file or as `Case.to_dict` spells it.

    A case that was `stored`, in a record or a link, opens even if a photo cannot be decoded.
    """
    file = Field(data)
    top = file.table(*_KEYS, *_TABLES)
    if not read_format(top["format"], FORMAT, "case"):
        raise CaseError(*file.problems)
    id, title = top["id"].id('"my-case"'), top["title"].text('"The Case of the Lost Sock"')
    die, rules = _read_die(top["die"]), _read_rules(top["rules"])

    whites = top["white"].table("name", "marker", "labels")
    marker = whites["marker"].id('"crumbs"')
    if marker == BLANK:
        whites["marker"].complain('"blank" stands for an empty base.', "Choose another id.")
    characters = _read_pieces(top["characters"], MIN_CHARACTERS, 'ann = { start = "a1" }')
    furniture = _read_pieces(top["furniture"], MIN_FURNITURE, "chair = {}")
    most_white = _bases(characters, MIN_CHARACTERS) + SPARE_LABELS["white"]
    white = _read_labels(whites, marker, most_white, "characters")
    yellows = top["yellow"].table("name", "labels")
    most_yellow = _bases(furniture, MIN_FURNITURE) + SPARE_LABELS["yellow"]
    yellow = _read_labels(yellows, marker, most_yellow, "furniture")

    for piece, entry in furniture.items():
        entry.table()
        if piece in characters:
            entry.complain(f"{quote(piece)} is a character too.", "Give each its own id.")
    board = read_board(top["spaces"], furniture)
    starts = _read_starts(characters, board)

    ids = {
        "characters": characters,
        "furniture": furniture,
        "white": (*white.labels, marker) if white.labels and marker else (),
        "yellow": yellow.labels,
    }
    display = read_display(top["display"], ids, stored)
    house_rules = _read_house_rules(top["house_rules"]) if top["house_rules"].given else None
    if file.problems:
        raise CaseError(*file.problems)
    pieces = tuple(characters), starts, tuple(furniture)
    case = Case(id, title, die, rules, white, yellow, marker, *pieces, board, display, house_rules)
    return _shared(case)


@lru_cache(maxsize=32)
def _shared(case: Case) -> Case:
    """The first equal case, so that a thousand stored games share one set of lookups."""
    return case


def read_face(field: Field) -> DieFace:
    if field.as_number() is not None:
        return field.whole(1, 9)
    if isinstance(field.value, str):
        return field.word(*_COLOURS)
    field.expected('"yellow", "white" or a number from 1 to 9', "3")
    return 1


def _read_die(field: Field) -> tuple[DieFace, ...]:
    example = '["yellow", "white", 2, 2, 3, 4]'
    before = len(field.problems)
    faces = field.items(example, _MAX_LISTED)
    if len(field.problems) > before:
        return ()
    die = tuple(map(read_face, faces))
    if len(die) != 6:
        field.complain(f"A die has six faces, not {len(die)}.", f"Try {example}.")
    for colour in missing_colours(die):
        field.complain(
            f"The die has no {colour} face, so a game might never end.",
            f"Make one face {quote(colour)}.",
        )
    return die


def missing_colours(die: Collection[int | str]) -> list[Literal["yellow", "white"]]:
    """The coloured faces that a die needs and lacks."""
    return [colour for colour in _COLOURS if colour not in die]


def _read_rules(field: Field) -> Rules:
    rules = field.table(*Rules._fields)
    return Rules(
        move=rules["move"].word("any", "own"),
        pass_through=rules["pass_through"].truth(),
        white_space=rules["white_space"].word("moved", "any"),
        accuse=rules["accuse"].word("end", "anytime"),
    )


def _read_house_rules(field: Field) -> TableRules:
    peeks, *switches = field.table(*TableRules._fields).values()
    head_start = peeks.whole(0, MAX_HEAD_START) if peeks.given else 0
    return TableRules(head_start, *(switch.given and switch.truth() for switch in switches))


def _bases(pieces: Mapping[str, Field], least: int) -> int:
    """How many pieces there are. A wrong number is reported once, and not again as labels."""
    return len(pieces) if least <= len(pieces) <= MAX_PIECES else MAX_PIECES


def _read_labels(table: Mapping[str, Field], marker: str, most: int, pieces: str) -> Labels:
    name, field = table["name"].text('"drink"'), table["labels"]
    before = len(field.problems)
    items = field.items('["cola", "water", "milk"]', _MAX_LISTED)
    if len(field.problems) == before and not MIN_LABELS <= len(items) <= most:
        allowed = f"{MIN_LABELS} to {most}" if most > MIN_LABELS else most
        if len(items) < MIN_LABELS:
            fix = f"Add {MIN_LABELS - len(items)}."
        else:
            fix = f"Remove {len(items) - most}: the rest have no room under the {pieces}."
        field.complain(f"There must be {allowed} labels, not {len(items)}.", fix)
    labels: list[str] = []
    for item in items:
        label = item.id()
        if label == BLANK:
            item.complain('"blank" is not a label.', "Remove it: bases left over are blank.")
        elif label and label == marker:
            item.complain(f"{quote(label)} is the marker too.", "Rename one of them.")
        elif label and label in labels:
            item.complain(f"{quote(label)} is here twice.", "Make every label different.")
        labels.append(label)
    return Labels(name, tuple(labels), blanks=most - len(labels))


def _read_pieces(field: Field, least: int, example: str) -> dict[str, Field]:
    before = len(field.problems)
    pieces = field.entries(example, _MAX_LISTED)
    cause = f"There must be {least} to {MAX_PIECES}, not {len(pieces)}."
    if len(pieces) >= 2 * MAX_PIECES:
        # Judging each of them as a piece would bury the one mistake.
        fix = "Remove some, or put back the [heading] that is missing among them."
        field.complain(cause, fix)
        return {}
    if len(pieces) > MAX_PIECES:
        field.complain(cause, f"Remove {len(pieces) - MAX_PIECES}.")
    elif len(pieces) < least and (pieces or len(field.problems) == before):
        field.complain(cause, f"Add {least - len(pieces)}, like this: {example}")
    return pieces


def _read_starts(characters: Mapping[str, Field], board: Board) -> tuple[str, ...]:
    taken: dict[str, str] = {}
    for character, entry in characters.items():
        field = entry.table("start")["start"]
        if not board.spaces or not (start := field.reference(board.spaces, "space")):
            continue
        if start in taken:
            field.complain(
                f"{quote(taken[start])} starts on {quote(start)} too.",
                "Give each pawn its own start.",
            )
        elif (kind := board.spaces[start].kind) != "plain":
            field.complain(f"{quote(start)} is a {kind} space.", "Start on a plain one.")
        taken.setdefault(start, character)
    return tuple(taken)
