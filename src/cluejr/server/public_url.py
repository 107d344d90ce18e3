"""The address by which others reach this server. It may have a path."""

import re
from urllib.parse import urlsplit

HOST = re.compile(r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]+))(?::\d{1,5})?")
SCREENS = (
    *("/", "/join", "/make", "/notepad", "/replay", "/tables", "/gallery", "/t/{code}"),
    *("/casebook", "/grown-ups", "/school", "/puzzles"),
    *("/class", "/class/{ref}", "/join/{code}", "/school/{ref}", "/puzzles/{ref}"),
    "/casebook/{ref}",
    *(f"/{screen}/{{ref}}" for screen in ("c", "how", "make", "paper", "notepad", "replay")),
    *("/answer/{ref}", "/hunt/{ref}", "/send", "/send/{ref}"),
)
OWN_PATHS = sorted(
    {
        f"/{path.split('/')[1]}"
        for path in (*SCREENS[1:], "/api", "/client", "/healthz", "/text", "/ws")
    }
)
"""A public path cannot begin with these: we could not tell whether the proxy had taken it off."""
_PATH = re.compile(r"(?:/[A-Za-z0-9_~-][A-Za-z0-9._~-]*)*")


def read_public_url(text: str) -> str | None:
    """An address as a browser would write it, with no final slash. None if it cannot be ours."""
    try:
        url = urlsplit(text.strip() if "://" in text else f"https://{text.strip()}")
        usual = {"http": ":80", "https": ":443"}[url.scheme]
        host = url.netloc.removesuffix(usual if url.port else "").encode("idna").decode().lower()
    except (ValueError, KeyError):
        return None
    path = url.path.rstrip("/")
    if url.query or url.fragment or any(f"{path}/".startswith(f"{own}/") for own in OWN_PATHS):
        return None
    return (
        f"{url.scheme}://{host}{path}" if HOST.fullmatch(host) and _PATH.fullmatch(path) else None
    )


def path_of(public_url: str | None) -> str:
    return urlsplit(public_url or "").path


def origin_of(public_url: str) -> str:
    return public_url.removesuffix(path_of(public_url))
