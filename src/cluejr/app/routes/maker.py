"""What the maker needs to know, so that a draft can become a sound case."""

from typing import TypedDict

from cluejr.app.state import AppState
from cluejr.app.web import Request, Response, json_response
from cluejr.case.board_plans import MakerBoard, board_for
from cluejr.case.case import MAX_PIECES, MIN_CHARACTERS, MIN_FURNITURE, MIN_LABELS, SPARE_LABELS
from cluejr.case.display_reader import MAX_EMOJI
from cluejr.case.fields import MAX_ID, MAX_TEXT
from cluejr.case.photo import MAX_PHOTO_BYTES
from cluejr.files import BUILT_IN
from cluejr.table.quick import QuickPeeks, quick_peeks


class FewestPieces(TypedDict):
    characters: int
    furniture: int


class SpareLabels(TypedDict):
    white: int
    yellow: int


class MakerLimits(TypedDict):
    built_in: list[str]
    longest_text: int
    longest_id: int
    longest_emoji: int
    fewest_labels: int
    spare_labels: SpareLabels
    fewest_pieces: FewestPieces
    most_pieces: int
    photo_bytes: int
    quick_peeks: QuickPeeks
    boards: dict[str, MakerBoard]
    """By the numbers of suspects and of furniture, such as "4 3"."""


async def limits(_: AppState, __: Request[None]) -> Response[MakerLimits]:
    boards = {
        f"{suspects} {furniture}": board_for(suspects, furniture)
        for suspects in range(MIN_CHARACTERS, MAX_PIECES + 1)
        for furniture in range(MIN_FURNITURE, MAX_PIECES + 1)
    }
    return json_response(
        {
            "built_in": list(BUILT_IN),
            "longest_text": MAX_TEXT,
            "longest_id": MAX_ID,
            "longest_emoji": MAX_EMOJI,
            "fewest_labels": MIN_LABELS,
            "spare_labels": {"white": SPARE_LABELS["white"], "yellow": SPARE_LABELS["yellow"]},
            "fewest_pieces": {"characters": MIN_CHARACTERS, "furniture": MIN_FURNITURE},
            "most_pieces": MAX_PIECES,
            "photo_bytes": MAX_PHOTO_BYTES,
            "quick_peeks": quick_peeks(),
            "boards": boards,
        }
    )
