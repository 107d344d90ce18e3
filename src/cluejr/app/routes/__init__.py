"""Every route that both hosts have. Those that `docs/protocol.md` does not name are internal."""

import re
from collections.abc import Awaitable, Callable
from typing import Any

from cluejr.app.joining.guests import Caller
from cluejr.app.routes import (
    answers,
    backup,
    casebook,
    cases,
    children,
    classroom,
    guests,
    home,
    invitations,
    maker,
    new_tables,
    owner,
    paper,
    post,
    puzzles,
    replay,
    tables,
)
from cluejr.app.state import AppState
from cluejr.app.wire.web import Request, Response, error_response
from cluejr.table.refusal import Refusal

ROUTES: dict[str, Callable[..., Awaitable[Response[Any]]]] = {
    "GET /api/home": home.home,
    "DELETE /api/home/tables/*": home.hide_table,
    "POST /api/tables": new_tables.make_table,
    "GET /api/tables/*": tables.find_table,
    "GET /api/tables/*/record": tables.record,
    "GET /api/tables/*/results/*": tables.result,
    "GET /api/tables/*/results/*/record": tables.record,
    "POST /api/tables/*/invitation": invitations.invite_to_table,
    "PUT /api/tables/*/newcomers/*": invitations.answer_newcomer,
    "GET /api/tables/*/guests": guests.hosting,
    "PUT /api/tables/*/guests": guests.invite,
    "DELETE /api/tables/*/guests": guests.close_invitation,
    "PUT /api/tables/*/guests/*": guests.bring,
    "DELETE /api/tables/*/guests/*": guests.remove,
    "POST /api/join/*": invitations.join,
    "DELETE /api/join/*": invitations.stop_waiting,
    "POST /api/class/invitation": invitations.invite_to_class,
    "POST /api/class": classroom.begin,
    "GET /api/class": classroom.overview,
    "DELETE /api/class": classroom.end,
    "GET /api/class/lesson": classroom.details,
    "PUT /api/class/pause": classroom.pause,
    "POST /api/class/game": classroom.whole_class_game,
    "GET /api/class/tables/*/solved": classroom.solved_notepads,
    "DELETE /api/class/tables/*": classroom.remove_table,
    "POST /api/play": new_tables.play,
    "POST /api/post": post.send,
    "POST /api/post/receive": post.receive,
    "POST /api/post/play": post.play,
    "POST /api/child": children.update_child,
    "POST /api/casebook": casebook.casebook,
    "GET /api/casebook/games/*": casebook.finished_games,
    "POST /api/puzzle": puzzles.new_puzzle,
    "POST /api/puzzle/hint": puzzles.hint,
    "GET /api/answers": answers.waiting,
    "PUT /api/answers/*": answers.choose,
    "DELETE /api/answers/*": answers.discard,
    "POST /api/cases": cases.add_case,
    "POST /api/cases/read": cases.read_file,
    "GET /api/cases/*": cases.get_case,
    "PUT /api/cases/*": cases.replace_case,
    "DELETE /api/cases/*": cases.delete_case,
    "GET /api/cases/*/file": cases.case_file,
    "GET /api/cases/*/link": cases.link_to_case,
    "GET /api/cases/*/hunt": paper.hunt_limits,
    "POST /api/cases/*/hunt": paper.make_hunt,
    "GET /api/cases/*/teams": paper.turns_for_teams,
    "POST /api/cases/link": cases.add_linked_case,
    "POST /api/cases/*/keep": cases.keep_case,
    "GET /api/photos/*": cases.get_photo,
    "GET /api/maker": maker.limits,
    "POST /api/maker/check": maker.check_draft,
    "GET /api/backup": backup.make,
    "POST /api/backup/file": backup.make_with_browser,
    "POST /api/backup": backup.restore,
    "GET /api/backup/progress": backup.progress,
    "POST /api/replay": replay.read_record,
    "POST /api/notepad": cases.notepad,
    "POST /api/owner/lan": owner.open_lan,
    "GET /api/owner/tables": owner.all_tables,
    "DELETE /api/owner/tables/*": owner.delete_table,
    "POST /api/owner/tables/*/pass": owner.issue_pass,
}
"""Each is called with the state, the request, and whatever stood for a `*`."""

_PATTERNS = [(re.compile(key.replace("*", "([^/]+)")), route) for key, route in ROUTES.items()]


async def handle(
    state: AppState, request: Request[Any], guest: Caller | None = None
) -> Response[Any]:
    """Answers whatever happens. `guest` is who asks, if it has come through a relay."""
    await state.jobs.give_way()
    try:
        if guest:
            await state.guests.check_request(guest, request.method, request.path)
            request.token = guest.token
        for pattern, route in _PATTERNS:
            if found := pattern.fullmatch(f"{request.method} {request.path}"):
                return await route(state, request, *found.groups())
        raise Refusal("not-found")
    except Exception as error:
        return error_response(error)
