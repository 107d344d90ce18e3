"""QR codes, for our own pages only."""

import io
import re

import segno

from cluejr.app.state import AppState
from cluejr.app.wire.web import Response
from cluejr.table.refusal import Refusal

_OUR_PATH = re.compile(r"/(?:[a-z]+(?:/[\w:%-]{1,600})?)?(?:#pass=[\w-]{1,64})?")


def qr_code(state: AppState, path: str) -> Response[bytes]:
    if not _OUR_PATH.fullmatch(path):
        raise Refusal("not-found")
    if (link := state.link(path)) is None:
        raise Refusal("no-address")
    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", scale=8, border=4, light="#fff")
    return Response(picture.getvalue().decode(), media_type="image/svg+xml")
