"""The page's files, its sentences and its QR codes."""

import gzip
import io
import re
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import segno
from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

import cluejr
from cluejr.server.site import TheSite
from cluejr.server.web import UNCACHED
from cluejr.table.refusal import Refusal
from cluejr.text import catalogue

router = APIRouter()
CLIENT = Path(cluejr.__file__).with_name("client")
SCREENS = (
    *("/", "/join", "/make", "/notepad", "/tables", "/gallery", "/t/{code}"),
    *(f"/{screen}/{{ref}}" for screen in ("c", "how", "make", "paper", "notepad")),
)
_TERMINAL_SECTIONS = ("terminal.", "lab.", "check.")
# Not `mimetypes`: it asks the Windows registry, which may call JavaScript plain text.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
_FILE = re.compile(r"(?:[\w-]{1,64}/){0,8}[\w-][\w.-]{0,64}", re.ASCII)
_OUR_PATH = re.compile(r"/(?:[a-z]+(?:/[\w:%-]{1,600})?)?(?:#pass=[\w-]{1,64})?")


class Asset(NamedTuple):
    media_type: str
    plain: bytes
    zipped: bytes
    etag: str

    @classmethod
    def of(cls, data: bytes, media_type: str) -> "Asset":
        return cls(media_type, data, gzip.compress(data), f'W/"{sha256(data).hexdigest()[:20]}"')

    def answer(self, request: Request) -> Response:
        headers = {"etag": self.etag, "cache-control": "no-cache", "vary": "accept-encoding"}
        if self.etag.removeprefix("W/") in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("accept-encoding", ""):
            return Response(
                self.zipped, 200, headers | {"content-encoding": "gzip"}, self.media_type
            )
        return Response(self.plain, 200, headers, self.media_type)


async def index(request: Request) -> Response:
    return _file("index.html").answer(request)


for screen in SCREENS:
    router.add_api_route(screen, index, methods=["GET", "HEAD"])


@router.api_route("/client/{name:path}", methods=["GET", "HEAD"])
async def client_file(request: Request, name: str) -> Response:
    return _file(name).answer(request)


@router.get("/favicon.ico")
async def favicon(request: Request) -> Response:
    return _file("icon-180.png").answer(request)


@router.get("/text/en.json")
async def sentences(request: Request) -> Response:
    return _sentences().answer(request)


@router.get("/api/qr.svg")
async def qr_code(site: TheSite, path: str = "/") -> Response:
    if not _OUR_PATH.fullmatch(path):
        raise Refusal("not-found")
    if (link := site.link(path)) is None:
        raise Refusal("no-address")
    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", scale=8, border=4, light="#fff")
    return Response(picture.getvalue(), headers=UNCACHED, media_type=_TYPES[".svg"])


def _file(name: str) -> Asset:
    path = CLIENT / name
    if not (_FILE.fullmatch(name) and path.suffix in _TYPES and path.is_file()):
        raise Refusal("not-found")
    return _read(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=512)
def _read(path: Path, _modified: int) -> Asset:
    return Asset.of(path.read_bytes(), _TYPES[path.suffix])


@cache
def _sentences() -> Asset:
    shown = {key: s for key, s in catalogue().items() if not key.startswith(_TERMINAL_SECTIONS)}
    return Asset.of(to_json(shown), _TYPES[".json"])
