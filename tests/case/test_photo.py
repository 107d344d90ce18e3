"""Which photos a case may hold, and what is kept of them."""

import struct
import tracemalloc
import zlib

import pytest

from cluejr import CaseError, Game, load_case
from cluejr.case.case_reader import read_case
from cluejr.case.photo import MAX_PHOTO_BYTES
from cluejr.files import case_from_bytes, case_to_toml
from tests.support.photos import JPEG, RED, all_photos, chunk, exif, noise, png, url, with_exif

SVG = b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>'


def as_cover(picture):
    return read_case(load_case("toy").to_dict() | {"display": {"cover": picture}}).display.cover


def test_only_the_picture_is_kept_however_it_was_written():
    plain = png([[RED]])
    noted = png([[RED]], chunk(b"tEXt", b"Author\0Mum") + chunk(b"eXIf", exif(1))) + b"after"
    wrapped = "\n  ".join([url(noted, "jpeg")[:50], url(noted, "jpeg")[50:]])
    assert as_cover(wrapped) == as_cover(url(plain)) == url(plain)

    bare = JPEG[:2] + JPEG[JPEG.index(b"\xff\xdb") :]
    assert as_cover(url(with_exif(JPEG, exif(1)) + b"after", "jpeg")) == url(bare, "jpeg")
    assert as_cover(url(bare, "jpeg")) == url(bare, "jpeg")


@pytest.mark.parametrize(
    ("picture", "reason"),
    [
        (url(SVG, "svg+xml"), "an SVG"),
        (url(SVG, "png"), "an SVG"),
        ("data:image/svg+xml,<svg/>", "an SVG"),
        (url(b"GIF89a\1\0\1\0", "gif"), "in GIF format, not a JPEG or a PNG"),
        (url(b"<html>", "png"), "This is not a JPEG or a PNG"),
        (url(png([[RED] * 513])), "513 by 1 pixels"),
        (url(noise(1, side=83)), "the limit is 20,480"),
        (url(JPEG)[:-3], "cut short"),
        (url(with_exif(JPEG, exif(6))), "right way up"),
        (url(with_exif(JPEG, exif(8, "<"))), "right way up"),
        (url(png([[RED]], chunk(b"eXIf", exif(3)))), "right way up"),
        ("https://example.org/mum.jpg", "is not a picture"),
        ("mum.jpg", "is not a picture"),
    ],
    ids=lambda value: value[:24],
)
def test_anything_else_is_refused_with_the_reason(picture, reason):
    with pytest.raises(CaseError) as error:
        as_cover(picture)
    ((key, cause, fix),) = error.value.problems
    assert (key, reason in cause, bool(fix)) == ("display.cover", True, True), cause


@pytest.mark.parametrize("whole", [JPEG, png([[RED]])], ids=["jpeg", "png"])
def test_a_file_cut_off_anywhere_is_refused(whole):
    for length in range(len(whole)):
        with pytest.raises(CaseError):
            as_cover(url(whole[:length]))


def test_a_case_with_every_picture_replaced_is_within_the_size_limit():
    assert len(noise(0)) > 0.99 * MAX_PHOTO_BYTES
    case = read_case(all_photos())
    assert len({*case.display.pictures()} - {*load_case("toy").display.pictures()}) == 28
    assert case_from_bytes(case_to_toml(case).encode()) == case


def raw_png(pixels, size=(2, 2), depth=8, colour=0, interlace=0, extra=b""):
    head = chunk(b"IHDR", struct.pack(">IIBBBBB", *size, depth, colour, 0, 0, interlace))
    return b"\x89PNG\r\n\x1a\n" + head + extra + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def zeros(count):
    return zlib.compress(bytes(count))


def jpeg_with(marker, offset, byte):
    at = JPEG.index(bytes([0xFF, marker])) + offset
    return JPEG[:at] + bytes([byte]) + JPEG[at + 1 :]


DECODABLE = {
    "grey": raw_png(zeros(6)),
    "one bit": raw_png(zeros(6), size=(9, 2), depth=1),
    "sixteen bits with alpha": raw_png(zeros(34), depth=16, colour=6),
    "palette": raw_png(zeros(4), depth=4, colour=3, extra=chunk(b"PLTE", bytes(6))),
    "interlaced": raw_png(zeros(79), size=(8, 8), interlace=1),
    "interlaced with empty passes": raw_png(zeros(2), size=(1, 1), interlace=1),
    "pixels in two chunks": raw_png(zeros(6)[4:], extra=chunk(b"IDAT", zeros(6)[:4])),
}
UNDECODABLE = {
    "not deflated": raw_png(b"not pixels"),
    "no pixels": raw_png(b""),
    "stream cut": raw_png(zeros(6)[:-5]),
    "too few pixels": raw_png(zeros(5)),
    "too many pixels": raw_png(zeros(7)),
    "unknown filter": raw_png(zlib.compress(b"\0\0\0\5\0\0")),
    "unknown depth": raw_png(zeros(4), depth=3),
    "unknown colour type": raw_png(zeros(6), colour=5),
    "unknown interlace": raw_png(zeros(6), interlace=2),
    "no palette": raw_png(zeros(6), colour=3),
    "two headers": raw_png(zeros(6), extra=chunk(b"IHDR", bytes(13))),
    "JPEG with no quantisation table": jpeg_with(0xDB, 1, 0xFE),
    "JPEG with too many codes": jpeg_with(0xC4, 5, 3),
    "JPEG of 12 bits": jpeg_with(0xC0, 4, 12),
    "JPEG with no sampling": jpeg_with(0xC0, 11, 0),
    "JPEG scan of another component": jpeg_with(0xDA, 5, 9),
}


@pytest.mark.parametrize("kind", DECODABLE)
def test_every_kind_of_png_is_accepted(kind):
    assert as_cover(url(DECODABLE[kind])) == url(DECODABLE[kind])


@pytest.mark.parametrize("fault", UNDECODABLE)
def test_a_photo_that_cannot_be_decoded_is_refused_but_its_stored_game_opens(fault):
    with pytest.raises(CaseError, match=r"display\.cover: This (PNG|JPEG) is damaged"):
        as_cover(url(UNDECODABLE[fault]))
    record = Game("toy", 2).record()
    record["case"]["display"]["cover"] = url(UNDECODABLE[fault])
    assert Game.from_record(record).case.display.cover.startswith("data:image/")


def test_a_png_is_inflated_no_further_than_its_size():
    swollen = url(raw_png(zeros(16 * 2**20)))
    tracemalloc.start()
    try:
        with pytest.raises(CaseError, match="damaged"):
            as_cover(swollen)
        assert tracemalloc.get_traced_memory()[1] < 2**21
    finally:
        tracemalloc.stop()
