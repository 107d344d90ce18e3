"""Asking to be let in with the short code that Invite shows."""

import json
import re
import secrets
import time
from collections.abc import Callable
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from cluejr.app.joining.invitations import JoinReply
from cluejr.cli.remote.link import Unwelcome
from cluejr.table.codes import read_short_code
from cluejr.text import say

_LINK = re.compile(r"(https?://[^\s#?]+?)/(?:join|t)/(\w+)/?", re.IGNORECASE)


def table_link(url: str, tell: Callable[[str], object]) -> str:
    """`url` itself; or, if it ends in a short code, the table's link once the bot is let in."""
    found = _LINK.fullmatch(url.strip())
    if not (found and (short_code := read_short_code(found[2]))):
        return url
    token = {"authorization": f"Bearer {secrets.token_hex(32)}"}
    request = Request(f"{found[1]}/api/join/{short_code}", headers=token, method="POST")
    told = None
    while (reply := _ask(request, found[1]))["code"] is None:
        if reply["number"] != told:
            tell(say("terminal.asking", number=(told := reply["number"])))
        time.sleep(1)
    return f"{found[1]}/t/{reply['code']}"


def _ask(request: Request, address: str) -> JoinReply:
    try:
        try:
            with urlopen(request, timeout=20) as response:
                reply: JoinReply = json.load(response)
        except HTTPError as error:
            raise Unwelcome(json.load(error)["message"]) from error
    except (OSError, HTTPException, ValueError, KeyError) as error:
        raise Unwelcome(say("terminal.no_server", address=address, cause=error)) from error
    return reply
