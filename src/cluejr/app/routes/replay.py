"""Reading a record for the page to step through. Nothing is stored."""

from cluejr.app.state import AppState
from cluejr.app.tables.listing import named_display
from cluejr.app.wire.codec import encode
from cluejr.app.wire.uploads import read_upload
from cluejr.app.wire.web import Request, Response, json_response
from cluejr.case.case import CaseData
from cluejr.case.data import NamedDisplay
from cluejr.coach.replay import Replay, replay
from cluejr.files import game_from_bytes
from cluejr.rules.errors import RecordError
from cluejr.text import say


class ReplayedGame(Replay):
    case: CaseData
    display: NamedDisplay


async def read_record(state: AppState, request: Request[bytes]) -> Response[ReplayedGame]:
    try:
        data = await read_upload(request, state.limits.case_bytes, RecordError)
        return json_response(await state.jobs.in_worker("files", _frames, data))
    except RecordError as error:
        key, gaps = "replay.unreadable", {"cause": str(error.problems[0])}
        body = {"error": "bad-record", "message": say(key, **gaps), "key": key, "gaps": gaps}
        return Response(encode(body), 422)


def _frames(data: bytes) -> ReplayedGame:
    game = game_from_bytes(data)
    return {"case": game.case.to_dict(), "display": named_display(game.case), **replay(game)}
