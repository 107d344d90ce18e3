"""A mystery by post: a case, its sender and its answer as text for a link. A stored format.

The link holds a random id, a seal, and the compressed letter. The seal is a hash of the other two
with the answer, which is found again by trying each that the case has. So every answer gives a link
of the same length and look, and any damage leaves no answer that fits. It hides the answer from the
eye only: whoever has the link can play it.
"""

import re
import zlib
from dataclasses import dataclass
from hashlib import sha256
from itertools import product
from secrets import token_bytes
from typing import Any, NamedTuple, Self

from cluejr.app.cases.link_text import from_text, inflate, to_text
from cluejr.app.wire import shapes
from cluejr.app.wire.codec import encode
from cluejr.case.actions import Accuse
from cluejr.case.case import Case
from cluejr.case.photo import BadPhoto, read_new_photo
from cluejr.table.commands import RuleChoices
from cluejr.table.dealing import answer_rows
from cluejr.table.lobby import read_name
from cluejr.table.refusal import Refusal

_MARK = "#post="
_ID_BYTES, _SEAL_BYTES = 10, 8
_DRAWING = re.compile(r"[a-z0-9-]{1,40}")


@dataclass
class Sender:
    face: str
    """The name of one of our drawings, or a photo as a `data:` URL."""
    name: str | None = None

    def checked(self) -> "Sender":
        """A photo loses its metadata."""
        try:
            face = self.face if _DRAWING.fullmatch(self.face) else read_new_photo(self.face)
        except BadPhoto:
            raise Refusal("bad-face") from None
        return Sender(face, read_name(self.name or ""))


@dataclass
class Letter:
    sender: Sender
    built_in: str | None = None
    """A built-in case is only named, which keeps the link short."""
    case: Any = None
    house_rules: RuleChoices | None = None


@dataclass
class Envelope:
    """What a device keeps of a link, under its id in `cluejr.envelopes`. A stored format."""

    link: str
    title: str
    sender: Sender
    solved_by: list[str]
    """The children who have played it to the end."""


class Sealed(NamedTuple):
    id: bytes
    seal: bytes
    letter: bytes
    """A `Letter`, as JSON."""

    @classmethod
    def around(cls, letter: dict[str, Any], answer: Accuse) -> Self:
        id, text = token_bytes(_ID_BYTES), encode(letter).encode()
        return cls(id, _seal(sha256(id + text).digest(), answer), text)

    @classmethod
    def from_link(cls, link: str, limit: int) -> Self:
        data, end = from_text(link, _MARK), _ID_BYTES + _SEAL_BYTES
        return cls(data[:_ID_BYTES], data[_ID_BYTES:end], inflate(data[end:], limit))

    def fragment(self) -> str:
        """The end of a link, from its `#`."""
        return to_text(self.id + self.seal + zlib.compress(self.letter, 9), _MARK)

    def read_letter(self) -> Letter:
        try:
            return shapes.read(Letter, shapes.parse(self.letter))
        except Refusal:
            raise Refusal("bad-post") from None

    def answer(self, case: Case) -> Accuse:
        contents = sha256(self.id + self.letter).digest()
        for parts in product(*answer_rows(case)):
            if _seal(contents, answer := Accuse(*parts)) == self.seal:
                return answer
        raise Refusal("bad-post")


def _seal(contents: bytes, answer: Accuse) -> bytes:
    return sha256(contents + " ".join(answer).encode()).digest()[:_SEAL_BYTES]
