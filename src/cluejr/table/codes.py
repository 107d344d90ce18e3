"""The codes of tables and classes. They are letters that spell nothing.

A code is a secret, long enough that nobody can guess it. A short code is for typing, and stands for
a code for a few minutes. An old code, of four or five letters, is one that an earlier release made.
"""

import re
from collections.abc import Iterator
from random import Random, SystemRandom

LETTERS = "BCDFGHJKMNPRSTVWXZ"
"""No vowels, so no words; and no I, L, O or Q, which look like each other or like digits."""

CODE_LETTERS = 20
"""Over 80 random bits."""
SHORT_LETTERS = 6
_OLD_LETTERS = 4, 5

_RUDE = re.compile(
    "F[CKVX]K|FKN|FKR|FFS|FTW|WTF|STF|GTF|SHT|SH.T|C.?NT|KNT|[CDK]CK|DKS|PRK|TWT|TTS|BCH|BTCH|WNK"
    "|PSS|CRP|DMN|DSM|SX|XXX|PRN|JZZ|VGN|PNS|BJ|NG[GR]|FG[GT]|KK|NZ|RTRD|SPZ|KMS|STD"
)


def new_code(random: Random, length: int = CODE_LETTERS) -> str:
    while _RUDE.search(code := "".join(random.choices(LETTERS, k=length))):
        pass
    return code


def new_codes(length: int = CODE_LETTERS) -> Iterator[str]:
    while True:
        yield new_code(SystemRandom(), length)


def read_code(text: str) -> str | None:
    """A code or an old code, in any letter case and with any spaces. None if it cannot be one."""
    return _read(text, CODE_LETTERS, *_OLD_LETTERS)


def read_short_code(text: str) -> str | None:
    return _read(text, SHORT_LETTERS)


def is_old(code: str) -> bool:
    return len(code) in _OLD_LETTERS


def _read(text: str, *lengths: int) -> str | None:
    code = "".join(text.split()).upper()
    return code if len(code) in lengths and set(code) <= set(LETTERS) else None
