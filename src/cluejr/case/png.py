"""The structure of a PNG file, and whether its pixels can be decoded."""

import re
import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

_SIGNATURE = 8  # bytes
_KEPT = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")
_INDEXED = 3
# For each colour type: the samples in a pixel, and the bits that a sample may have.
_COLOUR_TYPES = {
    0: (1, (1, 2, 4, 8, 16)),
    2: (3, (8, 16)),
    _INDEXED: (1, (1, 2, 4, 8)),
    4: (2, (8, 16)),
    6: (4, (8, 16)),
}
# For each interlace method: every pass's first column and row, and its steps across and down.
_PASSES = {
    0: [(0, 0, 1, 1)],
    1: [
        *((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4)),
        *((0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)),
    ],
}
_LAST_FILTER = 4
_CHUNK_ORDER = re.compile(rb"IHDR(PLTE)?(tRNS)?(IDAT)+IEND")


class _Chunk(NamedTuple):
    kind: bytes
    whole: bytes

    @property
    def body(self) -> bytes:
        return self.whole[8:-4]


class Png:
    """Raises `ValueError` if the file's structure is damaged."""

    def __init__(self, data: bytes) -> None:
        chunks = list(_chunks(data))
        self._kept = [chunk for chunk in chunks if chunk.kind in _KEPT]
        if chunks[0].kind != b"IHDR" or all(chunk.kind != b"IDAT" for chunk in chunks):
            raise ValueError("There is no header, or there are no pixels.")
        self.width, self.height = int.from_bytes(data[16:20]), int.from_bytes(data[20:24])
        self.exif = b"".join(chunk.body for chunk in chunks if chunk.kind == b"eXIf")
        self.without_metadata = data[:_SIGNATURE] + b"".join(chunk.whole for chunk in self._kept)

    def can_be_decoded(self) -> bool:
        """It inflates no more than its width and height call for, so limit those first."""
        header = self._kept[0].body
        if len(header) != 13 or not _CHUNK_ORDER.fullmatch(b"".join(c.kind for c in self._kept)):
            return False
        depth, colour_type, compression, filtering, interlace = struct.unpack("5B", header[8:])
        samples, depths = _COLOUR_TYPES.get(colour_type, (0, ()))
        if depth not in depths or compression or filtering or interlace not in _PASSES:
            return False
        if colour_type == _INDEXED and len(self._joined(b"PLTE")) not in range(3, 3 * 256 + 1, 3):
            return False
        *starts, size = self._row_starts(samples * depth, interlace)
        inflater = zlib.decompressobj()
        try:
            rows = inflater.decompress(self._joined(b"IDAT"), size + 1)
        except zlib.error:
            return False
        return inflater.eof and len(rows) == size and all(rows[at] <= _LAST_FILTER for at in starts)

    def _joined(self, kind: bytes) -> bytes:
        return b"".join(chunk.body for chunk in self._kept if chunk.kind == kind)

    def _row_starts(self, bits_per_pixel: int, interlace: int) -> list[int]:
        """Where each row's filter byte lies in the inflated data, and then where the data ends."""
        starts = [0]
        for left, top, across, down in _PASSES[interlace]:
            if pixels := len(range(left, self.width, across)):
                for _ in range(top, self.height, down):
                    starts.append(starts[-1] + 1 + (pixels * bits_per_pixel + 7) // 8)
        return starts


def _chunks(data: bytes) -> Iterator[_Chunk]:
    at, kind = _SIGNATURE, b""
    while kind != b"IEND":
        end, kind = at + 12 + int.from_bytes(data[at : at + 4]), data[at + 4 : at + 8]
        checksum = int.from_bytes(data[end - 4 : end])
        if end > len(data) or zlib.crc32(data[at + 4 : end - 4]) != checksum:
            raise ValueError("A chunk is damaged.")
        yield _Chunk(kind, data[at:end])
        at = end
