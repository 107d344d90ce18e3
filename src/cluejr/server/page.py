"""The page's files, its sentences and its voice.

    /client/VERSION/client/…, /client/VERSION/text/…   what the page asks for; kept for ever
    /client/…, /text/…                                 the same files, at addresses that last

The routes may read files, so they are plain functions, which run in a thread.
"""

import re
from functools import cache
from typing import TypeVar

from fastapi import APIRouter, Request, Response

from cluejr.app.page_files import PAGE
from cluejr.app.wire.codec import encode
from cluejr.server.assets import FOR_EVER, REVALIDATE, Asset
from cluejr.server.page_version import PageFolder
from cluejr.server.public_url import SCREENS, path_of
from cluejr.table.refusal import Refusal
from cluejr.text.languages import languages, packs, voice_index

T = TypeVar("T")
_VERSIONED = re.compile(r"([0-9a-f]{12})/(.*)")


def page_routes(public_url: str | None) -> APIRouter:
    router, folder = APIRouter(), PageFolder(PAGE, path_of(public_url))

    def index(request: Request) -> Response:
        return folder.latest().index.answer(request)

    for screen in SCREENS:
        router.add_api_route(screen, index, methods=["GET", "HEAD"])

    @router.get("/client/{version}/text/{language}/voice.json")
    def clips_of_a_version(request: Request, language: str) -> Response:
        # A pack is named by its content, so it outlasts the version.
        return _voice_index(_known(language), f"../../../../text/{language}/").answer(request)

    @router.api_route("/client/{name:path}", methods=["GET", "HEAD"])
    def client_file(request: Request, name: str) -> Response:
        if not (found := _VERSIONED.fullmatch(name)):
            return _among(folder.latest().files, f"client/{name}").answer(request)
        # A page that was open during an upgrade gets today's file, which no cache may keep as its.
        version = folder.named(found[1])
        caching = FOR_EVER if version.name == found[1] else REVALIDATE
        return _among(version.files, found[2]).answer(request, caching)

    @router.get("/favicon.ico")
    def favicon(request: Request) -> Response:
        return client_file(request, "icon-180.png")

    @router.get("/text/{language}.json")
    def sentences(request: Request, language: str) -> Response:
        return _among(folder.latest().files, f"text/{language}.json").answer(request)

    @router.get("/text/{language}/voice.json")
    def clips(request: Request, language: str) -> Response:
        return _voice_index(_known(language), "").answer(request)

    @router.get("/text/{language}/{name}")
    def pack_of_clips(language: str, name: str) -> Response:
        content = _among({pack.name: pack.content for pack in packs(_known(language))}, name)
        return Response(content, 200, {"cache-control": FOR_EVER}, "audio/mpeg")

    return router


def _among(files: dict[str, T], name: str) -> T:
    if name not in files:
        raise Refusal("not-found")
    return files[name]


def _known(language: str) -> str:
    if language not in languages():
        raise Refusal("not-found")
    return language


@cache
def _voice_index(language: str, packs_folder: str) -> Asset:
    return Asset("voice.json", encode(voice_index(language, packs_folder)))
