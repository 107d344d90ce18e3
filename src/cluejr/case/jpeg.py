"""The structure of a JPEG file, and whether it has all that a decoder needs."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_START, _END = b"\xff\xd8", b"\xff\xd9"
_FRAMES = (0xC0, 0xC1, 0xC2)  # the kinds that browsers draw
_HUFFMAN, _SCAN, _QUANTISATION, _RESTARTS, _ADOBE = 0xC4, 0xDA, 0xDB, 0xDD, 0xEE
_KEPT = (*_FRAMES, _HUFFMAN, _SCAN, _QUANTISATION, _RESTARTS)
_MARKER = re.compile(rb"\xff[^\0\xd0-\xd7\xff]")


class _Segment(NamedTuple):
    marker: int
    body: bytes
    whole: bytes
    """For a scan, this includes the coded pixels that follow its body."""


class Jpeg:
    """Raises `ValueError` if the file's structure is damaged."""

    def __init__(self, data: bytes) -> None:
        self._segments = segments = list(_segments(data))
        frames = [it.body for it in segments if it.marker in _FRAMES]
        if len(frames) != 1 or not self._all(_SCAN):
            raise ValueError("There must be one frame, and a scan.")
        self._frame = frame = frames[0]
        self.height, self.width = int.from_bytes(frame[1:3]), int.from_bytes(frame[3:5])
        self.exif = b"".join(it.body for it in segments if it.body.startswith(b"Exif"))
        # Adobe's segment says how the colours are coded.
        kept = (it for it in segments if it.marker in _KEPT or _is_adobes(it))
        self.without_metadata = b"".join([_START, *(it.whole for it in kept), _END])

    def can_be_decoded(self) -> bool:
        """Checks the headers and tables. Browsers draw a scan whatever its coded pixels hold."""
        frame = self._frame
        ids, samplings, tables = frame[6::3], frame[7::3], frame[8::3]
        first = next(it for it in self._segments if it.marker in (*_FRAMES, _SCAN))
        return (
            first.marker != _SCAN
            and len(ids) in (1, 3, 4)
            and (frame[0], frame[5], len(frame)) == (8, len(ids), 6 + 3 * len(ids))
            and all(1 <= part <= 4 for sampling in samplings for part in divmod(sampling, 16))
            and set(tables) <= _quantisation_tables(self._all(_QUANTISATION))
            and all(_are_huffman_tables(it.body) for it in self._all(_HUFFMAN))
            and all(_is_scan_of(ids, it) for it in self._all(_SCAN))
        )

    def _all(self, marker: int) -> list[_Segment]:
        return [it for it in self._segments if it.marker == marker]


def _segments(data: bytes) -> Iterator[_Segment]:
    at = len(_START)
    while not data.startswith(_END, at):
        end = at + 2 + int.from_bytes(data[at + 2 : at + 4])
        if not _MARKER.match(data, at) or not at + 4 <= end <= len(data):
            raise ValueError("A segment is damaged.")
        marker, body = data[at + 1], data[at + 4 : end]
        if marker == _SCAN:
            following = _MARKER.search(data, end)
            end = following.start() if following else len(data)
        yield _Segment(marker, body, data[at:end])
        at = end


def _is_adobes(segment: _Segment) -> bool:
    return segment.marker == _ADOBE and len(segment.body) == 12


def _quantisation_tables(segments: list[_Segment]) -> set[int]:
    """The numbers of the tables that are there whole."""
    numbers = set()
    for _, body, _ in segments:
        while body and len(body) >= (size := 129 if body[0] >> 4 else 65):
            numbers.add(body[0] & 15)
            body = body[size:]
    return numbers & {0, 1, 2, 3}


def _are_huffman_tables(body: bytes) -> bool:
    while body:
        counts = body[1:17]  # how many codes there are of each length, from 1 bit to 16
        codes_fit = sum(count << 15 - index for index, count in enumerate(counts)) < 1 << 16
        size = 17 + sum(counts)
        if body[0] & 0b11101100 or not codes_fit or size > min(len(body), 17 + 256):
            return False
        body = body[size:]
    return True


def _is_scan_of(components: bytes, scan: _Segment) -> bool:
    count = int.from_bytes(scan.body[:1])
    has_pixels = len(scan.whole) > 4 + len(scan.body)
    named = set(scan.body[1 : 1 + 2 * count : 2])
    return count > 0 and len(scan.body) == 4 + 2 * count and named <= set(components) and has_pixels
