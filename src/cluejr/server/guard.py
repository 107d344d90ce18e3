"""Which names and which pages may use this server, and what its own page may load."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cluejr.app.wire.web import error_response
from cluejr.server.public_url import HOST, origin_of, path_of
from cluejr.server.responses import as_http
from cluejr.table.refusal import Refusal

_POLICY = (
    "default-src 'self'; connect-src 'self' {sockets}; object-src 'none'; base-uri 'none'; "
    "img-src 'self' data: blob:; form-action 'self'; frame-ancestors 'none'"
)


class Guard:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public_origin = public_url and origin_of(public_url)
        self._public_path = path_of(public_url)
        self._public_name = urlsplit(public_url).hostname if public_url else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        # A proxy may pass the public path on, or take it off.
        if self._public_path and f"{scope['path']}/".startswith(f"{self._public_path}/"):
            scope = {**scope, "path": scope["path"].removeprefix(self._public_path) or "/"}
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        refusal = self._check(host, headers.get("origin"))
        if scope["type"] == "websocket":
            return await (
                send({"type": "websocket.close"}) if refusal else self._app(scope, receive, send)
            )
        if refusal:
            return await as_http(error_response(refusal))(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *self._headers(host)]
            await send(message)

        return await self._app(scope, receive, send_guarded)

    def _check(self, host: str, origin: str | None) -> Refusal | None:
        if not self._knows(host):
            return Refusal("bad-host")
        if origin and origin.lower() not in (
            f"http://{host}",
            f"https://{host}",
            self._public_origin,
        ):
            return Refusal("bad-origin")
        return None

    def _knows(self, host: str) -> bool:
        """A stranger can point a name of their own at this machine, but not one of these."""
        if not (found := HOST.fullmatch(host)):
            return False
        name = (found["v6"] or found["name"]).removesuffix(".")
        if name in ("localhost", self._public_name) or name.endswith((".local", ".localhost")):
            return True
        try:
            ip_address(name)
        except ValueError:
            return False
        return True

    def _headers(self, host: str) -> list[tuple[bytes, bytes]]:
        # To older Safari, 'self' does not cover a socket to the same host.
        sockets = f"ws://{host} wss://{host}"
        if self._public_origin:
            sockets += f" ws{self._public_origin.removeprefix('http')}"
        return [
            (b"content-security-policy", _POLICY.format(sockets=sockets).encode()),
            (b"x-content-type-options", b"nosniff"),
            (b"referrer-policy", b"same-origin"),
        ]
