"""Tokens are known only by their hashes."""

import re
from hashlib import sha256

from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device

_TOKEN = re.compile(r"[A-Za-z0-9_.~-]{32,128}")


def digest(secret: str) -> str:
    """Secrets here are long and random, so a quick hash is enough. This is a stored format."""
    return sha256(secret.encode()).hexdigest()[:32]


def device_of(token: str) -> Device:
    if not _TOKEN.fullmatch(token):
        raise Refusal("bad-token")
    return digest(token)
