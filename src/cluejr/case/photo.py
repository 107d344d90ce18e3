"""A photo or finger drawing inside a case: a small JPEG or PNG, written as a `data:` URL."""

import re
from base64 import b64decode, b64encode
from hashlib import sha256

from cluejr.case.jpeg import Jpeg
from cluejr.case.png import Png

MAX_PHOTO_BYTES = 20 * 1024
"""With a photo for every piece, label, cover and first question, a case file is under its limit."""
MAX_PHOTO_PIXELS = 512
PHOTO_NAME = re.compile(r"photo:[0-9a-f]{32}")
"""What stands for a photo that is kept apart from its case."""

_SIGNATURES = {
    rb"\xff\xd8\xff": "JPEG",
    rb"\x89PNG\r\n\x1a\n": "PNG",
    rb"GIF8[79]a": "GIF",
    rb"RIFF....WEBP": "WebP",
    rb"....ftyp(hei[cx]|mif1)": "HEIC",
    rb"....ftypavif": "AVIF",
    rb"II\*\0|MM\0\*": "TIFF",
    rb"BM....\0\0\0\0": "BMP",
    rb"(\xef\xbb\xbf)?\s*(<[?!].{0,500})?<svg": "SVG",
}
_URL = re.compile(r"data:[^,]*;base64,(.*)", re.DOTALL | re.IGNORECASE)
_ADD_IN_MAKER = "Add it in the page's maker, which makes any photo fit."
# EXIF's orientation tag with any value but "upright", in either byte order.
_TURNED = re.compile(rb"\x01\x12\0\x03\0\0\0\x01\0[\x02-\x08]|\x12\x01\x03\0\x01\0\0\0[\x02-\x08]")


class BadPhoto(ValueError):
    def __init__(self, cause: str, fix: str = _ADD_IN_MAKER) -> None:
        super().__init__(cause, fix)
        self.cause, self.fix = cause, fix


def is_photo(picture: str) -> bool:
    return picture.lstrip()[:5].lower() == "data:"


def photo_name(url: str) -> str:
    return f"photo:{sha256(url.encode()).hexdigest()[:32]}"


def read_new_photo(url: str) -> str:
    """Like `read_photo`, and it also refuses a picture that cannot be decoded."""
    kind, picture = _read(url)
    if not picture.can_be_decoded():
        raise _damaged(kind)
    return _as_url(kind, picture)


def read_photo(url: str) -> str:
    """The same picture with no metadata, always spelt in the same way. Raises `BadPhoto`.

    This is for a photo that was stored. Earlier releases stored some that cannot be decoded.
    """
    return _as_url(*_read(url))


def _read(url: str) -> tuple[str, Jpeg | Png]:
    data = _decode(url)
    kind = _picture_format(data) or ("SVG" if "svg" in url.partition(",")[0].lower() else "")
    if kind == "SVG":
        raise BadPhoto("This is an SVG, which can hold a program.", "Use a JPEG or a PNG.")
    if kind not in ("JPEG", "PNG"):
        raise BadPhoto(f"This is {f'in {kind} format, ' if kind else ''}not a JPEG or a PNG.")
    try:
        picture = Jpeg(data) if kind == "JPEG" else Png(data)
    except ValueError:
        raise _damaged(kind) from None
    width, height, size = picture.width, picture.height, len(picture.without_metadata)
    if _TURNED.search(picture.exif):
        raise BadPhoto("This photo is the right way up only by its metadata, which is not kept.")
    if not (width and height):
        raise _damaged(kind)
    if max(width, height) > MAX_PHOTO_PIXELS:
        raise BadPhoto(f"This is {width} by {height} pixels, and the limit is {MAX_PHOTO_PIXELS}.")
    if size > MAX_PHOTO_BYTES:
        raise BadPhoto(f"This is {size:,} bytes, and the limit is {MAX_PHOTO_BYTES:,}.")
    return kind, picture


def _as_url(kind: str, picture: Jpeg | Png) -> str:
    return f"data:image/{kind.lower()};base64,{b64encode(picture.without_metadata).decode()}"


def _picture_format(data: bytes) -> str | None:
    """Which kind of picture file this is, going by how it begins."""
    return next((kind for start, kind in _SIGNATURES.items() if re.match(start, data, re.S)), None)


def _decode(url: str) -> bytes:
    """Empty if the URL is not in base64 at all."""
    found = _URL.fullmatch(url.strip())
    try:
        return b64decode("".join(found[1].split()), validate=True) if found else b""
    except ValueError:
        raise BadPhoto("This photo's text is damaged or cut short.", "Copy it again.") from None


def _damaged(kind: str) -> BadPhoto:
    return BadPhoto(f"This {kind} is damaged or cut short.")
