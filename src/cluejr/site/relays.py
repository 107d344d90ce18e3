"""The Nostr relays through which a site's devices reach each other."""

import re
from collections.abc import Iterable

from cluejr.site.errors import CannotBuild
from cluejr.text import say

DEFAULT_RELAYS = (
    "wss://relay.damus.io",
    "wss://nos.lol",
    "wss://relay.primal.net",
    "wss://ftp.halifax.rwth-aachen.de/nostr",
)
"""From four operators. Electrum, which also sends ephemeral events, has each among its defaults."""

# Nothing that could end an attribute or a policy, and no host that a policy cannot name.
_ADDRESS = re.compile(
    r"(?P<origin>wss?://[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?)(/[\w./~%-]*)?",
    re.ASCII | re.IGNORECASE,
)


def origins(relays: Iterable[str]) -> list[str]:
    """As a Content-Security-Policy names them. Raises `CannotBuild` for a bad address."""
    found = []
    for relay in relays:
        if not (address := _ADDRESS.fullmatch(relay)):
            raise CannotBuild(say("site.bad-relay", url=relay))
        found.append(address["origin"].lower())
    return list(dict.fromkeys(found))
