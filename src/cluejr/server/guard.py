"""The door: which names and which pages may use this server, and what its own page may load."""

import re
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cluejr.server.web import refusal_response
from cluejr.table.refusal import Refusal

_HOST = re.compile(r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]+))(?::\d{1,5})?")
_POLICY = (
    "default-src 'self'; connect-src 'self' {sockets}; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


def read_public_url(text: str) -> str | None:
    """An address as a browser would write it in `Origin`. None if it is not just an address."""
    try:
        url = urlsplit(text.strip() if "://" in text else f"https://{text.strip()}")
        usual = {"http": ":80", "https": ":443"}[url.scheme]
        host = url.netloc.removesuffix(usual if url.port else "").encode("idna").decode().lower()
    except (ValueError, KeyError):
        return None
    bare = url.path in ("", "/") and not url.query and not url.fragment
    return f"{url.scheme}://{host}" if bare and _HOST.fullmatch(host) else None


class Guard:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public_url = public_url
        self._public_name = urlsplit(public_url).hostname if public_url else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        refusal = self._check(host, headers.get("origin"))
        if scope["type"] == "websocket":
            return await (
                send({"type": "websocket.close"}) if refusal else self._app(scope, receive, send)
            )
        if refusal:
            return await refusal_response(refusal)(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *self._headers(host)]
            await send(message)

        return await self._app(scope, receive, send_guarded)

    def _check(self, host: str, origin: str | None) -> Refusal | None:
        if not self._knows(host):
            return Refusal("bad-host")
        if origin and origin.lower() not in (f"http://{host}", f"https://{host}", self._public_url):
            return Refusal("bad-origin")
        return None

    def _knows(self, host: str) -> bool:
        """A stranger can point a name of their own at this machine, but not one of these."""
        if not (found := _HOST.fullmatch(host)):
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
        if self._public_url:
            sockets += f" ws{self._public_url.removeprefix('http')}"
        return [
            (b"content-security-policy", _POLICY.format(sockets=sockets).encode()),
            (b"x-content-type-options", b"nosniff"),
            (b"referrer-policy", b"same-origin"),
        ]
