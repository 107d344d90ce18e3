"""HTTP and WebSockets, to and from the application."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence

from fastapi import FastAPI, Request, Response, WebSocket
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from cluejr.app import routes, session
from cluejr.app.wire import web
from cluejr.server.guard import Guard
from cluejr.server.host import Host
from cluejr.server.page import page_routes
from cluejr.server.qr import qr_code
from cluejr.server.responses import as_http
from cluejr.server.visitors import Network, visitor_of
from cluejr.server.websocket import SocketConnection
from cluejr.table.refusal import Refusal


def make_app(
    host: Host, open_lan: Callable[[], Awaitable[None]], proxies: Sequence[Network]
) -> ASGIApp:
    app = FastAPI(openapi_url=None, redirect_slashes=False)  # its docs pages would load a CDN
    state = host.state
    state.open_lan = open_lan

    @app.websocket("/ws")
    async def connect(socket: WebSocket) -> None:
        await socket.accept()
        connection = SocketConnection(socket, visitor_of(socket, proxies), state.limits.backlog)
        try:
            await session.serve(state, connection)
        finally:
            await connection.close()

    @app.get("/healthz")
    async def health() -> Response:
        await host.storage.database.check()
        return as_http(web.json_response({"ok": True}))

    @app.get("/api/qr.svg")
    async def qr(path: str = "/") -> Response:
        return as_http(qr_code(state, path))

    @app.api_route("/api/{rest:path}", methods=["GET", "POST", "PUT", "DELETE"])
    async def api(request: Request) -> Response:
        return as_http(await routes.handle(state, _plain(request, proxies)))

    app.include_router(page_routes(state.options.public_url))
    app.add_exception_handler(HTTPException, _no_such_route)
    app.add_middleware(_PlainErrors)
    return Guard(app, state.options.public_url)


def _plain(request: Request, proxies: Sequence[Network]) -> web.Request[object]:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return web.Request(
        request.method,
        request.scope["path"],
        _chunks(request),
        token if scheme.lower() == "bearer" else "",
        request.headers.get("x-owner-token", ""),
        visitor_of(request, proxies),
    )


async def _chunks(request: Request) -> AsyncIterator[bytes]:
    try:
        async for chunk in request.stream():
            yield chunk
    except ClientDisconnect:
        raise Refusal("bad-message", cause="It was cut short.") from None


async def _no_such_route(_: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return as_http(web.json_response(Refusal("not-found").to_dict(), error.status_code))


class _PlainErrors:
    """Unlike a handler for `Exception`, this keeps the error's message out of uvicorn's log."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            return await self._app(scope, receive, send)
        except asyncio.CancelledError:  # the server is stopping, and has closed the connection
            return None
        except Exception as error:
            response = as_http(web.error_response(error))
        return await response(scope, receive, send) if scope["type"] == "http" else None
