"""What the maker needs to know, so that a draft can become a sound case."""

from typing import Any

from cluejr.app.state import AppState
from cluejr.app.web import Request, Response, json_response
from cluejr.case.board_plans import board_for
from cluejr.case.case import MAX_PIECES, MIN_CHARACTERS, MIN_FURNITURE, MIN_LABELS, SPARE_LABELS
from cluejr.case.display_reader import MAX_EMOJI
from cluejr.case.fields import MAX_ID, MAX_TEXT
from cluejr.case.photo import MAX_PHOTO_BYTES
from cluejr.files import BUILT_IN


async def limits(_: AppState, __: Request[Any]) -> Response[Any]:
    boards = {
        f"{suspects} {furniture}": board_for(suspects, furniture)
        for suspects in range(MIN_CHARACTERS, MAX_PIECES + 1)
        for furniture in range(MIN_FURNITURE, MAX_PIECES + 1)
    }
    return json_response(
        {
            "built_in": BUILT_IN,
            "longest_text": MAX_TEXT,
            "longest_id": MAX_ID,
            "longest_emoji": MAX_EMOJI,
            "fewest_labels": MIN_LABELS,
            "spare_labels": SPARE_LABELS,
            "fewest_pieces": {"characters": MIN_CHARACTERS, "furniture": MIN_FURNITURE},
            "most_pieces": MAX_PIECES,
            "photo_bytes": MAX_PHOTO_BYTES,
            "boards": boards,
        }
    )
