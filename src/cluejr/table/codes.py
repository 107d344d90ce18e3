"""Table codes: four letters that a child can copy, and that spell nothing."""

import re
from random import Random

LETTERS = "BCDFGHJKMNPRSTVWXZ"
"""No vowels, so no words; and no I, L, O or Q, which look like each other or like digits."""

_CODE = re.compile(f"[{LETTERS}]{{4}}")
_RUDE = re.compile(
    "F[CKVX]K|FKN|FKR|FFS|FTW|WTF|STF|GTF|SHT|SH.T|C.?NT|KNT|[CDK]CK|DKS|PRK|TWT|TTS|BCH|BTCH|WNK"
    "|PSS|CRP|DMN|DSM|SX|XXX|PRN|JZZ|VGN|PNS|BJ|NG[GR]|FG[GT]|KK|NZ|RTRD|SPZ|KMS|STD"
)


def new_code(random: Random) -> str:
    while _RUDE.search(code := "".join(random.choices(LETTERS, k=4))):
        pass
    return code


def read_code(text: str) -> str | None:
    """The code that someone typed, in any case and with any spaces. None if it cannot be one."""
    code = "".join(text.split()).upper()
    return code if _CODE.fullmatch(code) else None
