"""A photo or finger drawing inside a case: a small JPEG or PNG, written as a `data:` URL.

Only the file's structure is checked here. Its pixels are left to the browser that draws them.
"""

import re
from base64 import b64decode, b64encode
from binascii import crc32
from hashlib import sha256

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
_PNG_KEPT = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")
_JPEG_FRAMES = (0xC0, 0xC1, 0xC2)  # the kinds that browsers draw
_JPEG_KEPT = (*_JPEG_FRAMES, 0xC4, 0xDA, 0xDB, 0xDD)  # tables, scans and restart intervals
_JPEG_SCAN, _JPEG_ADOBE = 0xDA, 0xEE
_JPEG_MARKER = re.compile(rb"\xff[^\0\xd0-\xd7\xff]")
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


def picture_format(data: bytes) -> str | None:
    """Which kind of picture file this is, going by how it begins."""
    return next((kind for start, kind in _SIGNATURES.items() if re.match(start, data, re.S)), None)


def read_photo(url: str) -> str:
    """The same picture with no metadata, always spelt in the same way. Raises `BadPhoto`."""
    data = _decode(url)
    kind = picture_format(data) or ("SVG" if "svg" in url.partition(",")[0].lower() else None)
    if kind == "SVG":
        raise BadPhoto("This is an SVG, which can hold a program.", "Use a JPEG or a PNG.")
    if kind not in ("JPEG", "PNG"):
        raise BadPhoto(f"This is {f'in {kind} format, ' if kind else ''}not a JPEG or a PNG.")
    bare, width, height = _bare_jpeg(data) if kind == "JPEG" else _bare_png(data)
    if not (width and height):
        raise _damaged(kind)
    if max(width, height) > MAX_PHOTO_PIXELS:
        raise BadPhoto(f"This is {width} by {height} pixels, and the limit is {MAX_PHOTO_PIXELS}.")
    if len(bare) > MAX_PHOTO_BYTES:
        raise BadPhoto(f"This is {len(bare):,} bytes, and the limit is {MAX_PHOTO_BYTES:,}.")
    return f"data:image/{kind.lower()};base64,{b64encode(bare).decode()}"


def _decode(url: str) -> bytes:
    """Empty if the URL is not in base64 at all."""
    found = _URL.fullmatch(url.strip())
    try:
        return b64decode("".join(found[1].split()), validate=True) if found else b""
    except ValueError:
        raise BadPhoto("This photo's text is damaged or cut short.", "Copy it again.") from None


def _bare_jpeg(data: bytes) -> tuple[bytes, int, int]:
    """Its segments that make the picture, and its width and height."""
    kept, at, width, height, scanned = [data[:2]], 2, 0, 0, False
    while not data.startswith(b"\xff\xd9", at):
        end = at + 2 + int.from_bytes(data[at + 2 : at + 4])
        if not _JPEG_MARKER.match(data, at) or not at + 4 <= end <= len(data):
            raise _damaged("JPEG")
        marker, body = data[at + 1], data[at + 4 : end]
        if marker in _JPEG_FRAMES:
            if width:
                raise _damaged("JPEG")
            height, width = int.from_bytes(body[1:3]), int.from_bytes(body[3:5])
        if marker == _JPEG_SCAN:
            following, scanned = _JPEG_MARKER.search(data, end), True
            end = following.start() if following else len(data)
        # Adobe's segment says how the colours are coded.
        if marker in _JPEG_KEPT or (marker == _JPEG_ADOBE and len(body) == 12):
            kept.append(data[at:end])
        elif body.startswith(b"Exif"):
            _check_upright(body)
        at = end
    if not scanned:
        raise _damaged("JPEG")
    return b"".join([*kept, b"\xff\xd9"]), width, height


def _bare_png(data: bytes) -> tuple[bytes, int, int]:
    """Its chunks that make the picture, and its width and height."""
    kept, at, kinds = [data[:8]], 8, list[bytes]()
    while kinds[-1:] != [b"IEND"]:
        end = at + 12 + int.from_bytes(data[at : at + 4])
        kinds.append(data[at + 4 : at + 8])
        if end > len(data) or crc32(data[at + 4 : end - 4]) != int.from_bytes(data[end - 4 : end]):
            raise _damaged("PNG")
        if kinds[-1] in _PNG_KEPT:
            kept.append(data[at:end])
        elif kinds[-1] == b"eXIf":
            _check_upright(data[at:end])
        at = end
    if kinds[0] != b"IHDR" or b"IDAT" not in kinds:
        raise _damaged("PNG")
    return b"".join(kept), int.from_bytes(data[16:20]), int.from_bytes(data[20:24])


def _check_upright(exif: bytes) -> None:
    if _TURNED.search(exif):
        raise BadPhoto("This photo is the right way up only by its metadata, which is not kept.")


def _damaged(kind: str) -> BadPhoto:
    return BadPhoto(f"This {kind} is damaged or cut short.")
