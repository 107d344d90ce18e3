"""The ASGI application."""

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from cluejr.rules.errors import CaseError
from cluejr.server import session
from cluejr.server.faults import as_refusal
from cluejr.server.guard import Guard
from cluejr.server.routes import cases, home, owner, page, tables
from cluejr.server.site import Site
from cluejr.server.web import json_response, refusal_response
from cluejr.table.refusal import Refusal


def make_app(site: Site) -> ASGIApp:
    app = FastAPI(openapi_url=None, redirect_slashes=False)  # its docs pages would load a CDN
    app.state.site = site
    for part in (session, page, home, tables, cases, owner):
        app.include_router(part.router)
    app.add_exception_handler(HTTPException, _no_such_route)
    app.add_middleware(_PlainErrors)
    return Guard(app, site.options.public_url)


async def _no_such_route(_: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return json_response(Refusal("not-found").to_dict(), error.status_code)


class _PlainErrors:
    """Unlike a handler for `Exception`, this keeps the error's message out of uvicorn's log."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            return await self._app(scope, receive, send)
        except ClientDisconnect:
            return None
        except CaseError as error:
            problems = [problem._asdict() for problem in error.problems]
            response = refusal_response(Refusal("bad-case"), problems=problems)
        except Exception as error:
            response = refusal_response(as_refusal(error))
        return await response(scope, receive, send) if scope["type"] == "http" else None
