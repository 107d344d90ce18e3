"""The application's answers, as Starlette's."""

from typing import Any

from starlette.responses import Response

from cluejr.app.wire import web


def as_http(answer: web.Response[Any]) -> Response:
    return Response(answer.text, answer.status, answer.headers, answer.media_type)
