"""What the maker needs to know, so that a draft can become a sound case."""

from functools import cache
from typing import TypedDict

from cluejr.app.state import AppState
from cluejr.app.wire import shapes
from cluejr.app.wire.web import Request, Response, json_response
from cluejr.case.board_plans import MakerBoard, board_for
from cluejr.case.case import (
    BLANK,
    MAX_PIECES,
    MIN_CHARACTERS,
    MIN_FURNITURE,
    MIN_LABELS,
    SPARE_LABELS,
)
from cluejr.case.data import PawnColour
from cluejr.case.display import COLOURS
from cluejr.case.display_reader import MAX_EMOJI
from cluejr.case.draft_faults import DraftFault, DraftParts, faults_of
from cluejr.case.fields import MAX_ID, MAX_TEXT
from cluejr.case.photo import MAX_PHOTO_BYTES
from cluejr.case.plain_text import all_made_plain
from cluejr.files import BUILT_IN, load_case
from cluejr.table.quick import QuickPeeks, quick_peeks

_PARTS_BYTES = 64 * 1024  # enough for every text of a draft at its longest


class FewestPieces(TypedDict):
    characters: int
    furniture: int


class MostLabels(TypedDict):
    white: int
    yellow: int


class CaseSize(TypedDict):
    """What follows from a case's numbers of suspects and of furniture."""

    board: MakerBoard
    most_labels: MostLabels
    quick_peeks: QuickPeeks


class MakerLimits(TypedDict):
    built_in: list[str]
    """Ids that a new case must not take."""
    built_in_lines: list[str]
    """What is said in the built-in endings, which a copy with another story gives up."""
    blank: str
    """The id that no label may take."""
    colours: list[PawnColour]
    longest_text: int
    longest_id: int
    longest_emoji: int
    fewest_labels: int
    fewest_pieces: FewestPieces
    most_pieces: int
    photo_bytes: int
    sizes: dict[str, CaseSize]
    """By the numbers of suspects and of furniture, such as "4 3"."""


class DraftFaults(TypedDict):
    faults: list[DraftFault]


async def limits(_: AppState, __: Request[None]) -> Response[MakerLimits]:
    sizes = {
        f"{suspects} {furniture}": _size(suspects, furniture)
        for suspects in range(MIN_CHARACTERS, MAX_PIECES + 1)
        for furniture in range(MIN_FURNITURE, MAX_PIECES + 1)
    }
    return json_response(
        {
            "built_in": list(BUILT_IN),
            "built_in_lines": _built_in_lines(),
            "blank": BLANK,
            "colours": list(COLOURS),
            "longest_text": MAX_TEXT,
            "longest_id": MAX_ID,
            "longest_emoji": MAX_EMOJI,
            "fewest_labels": MIN_LABELS,
            "fewest_pieces": {"characters": MIN_CHARACTERS, "furniture": MIN_FURNITURE},
            "most_pieces": MAX_PIECES,
            "photo_bytes": MAX_PHOTO_BYTES,
            "sizes": sizes,
        }
    )


async def check_draft(_: AppState, request: Request[DraftParts]) -> Response[DraftFaults]:
    """Its text is made plain first, as it will be when it is saved."""
    data = all_made_plain(shapes.parse(await request.body(_PARTS_BYTES)))
    return json_response({"faults": list(faults_of(shapes.read(DraftParts, data)))})


@cache
def _built_in_lines() -> list[str]:
    lines: set[str | None] = set()
    for case in map(load_case, BUILT_IN):
        lines.update(scene.words for scene in case.display.ending)
        for suspect in case.display.characters:
            lines.update((suspect.reason, suspect.amends))
    return sorted(filter(None, lines))


def _size(suspects: int, furniture: int) -> CaseSize:
    return {
        "board": board_for(suspects, furniture),
        "most_labels": {
            "white": suspects + SPARE_LABELS["white"],
            "yellow": furniture + SPARE_LABELS["yellow"],
        },
        "quick_peeks": quick_peeks(suspects + furniture),
    }
