"""Which photos a case may hold, and what is kept of them."""

import pytest

from cluejr import CaseError, load_case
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
