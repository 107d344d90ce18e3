"""One socket to a table: the greeting, the heartbeat, and questions with their answers."""

import hmac
import json
import os
import re
import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from platformdirs import user_state_path
from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from cluejr.case.case import Case
from cluejr.case.case_reader import read_case
from cluejr.text import say

_LINK = re.compile(r"http(s?://[^\s#?]+?)/t/([^/\s#?]+)/?([?#]\S*)?", re.IGNORECASE)
_HEARTBEAT, _SILENCE = 5, 20
_FINAL = ("no-table", "class-table", "protocol", "bad-message", "damaged")
_PASSING = ("too-fast", "storage")

Message = dict[str, Any]


class Unwelcome(Exception):
    """There is no seat to be had, and trying again will not help."""


class Lost(Exception):
    """The connection has failed, and may come back."""


class Link:
    case: Case
    table: Message
    """The latest that the server has sent."""
    _socket: ClientConnection

    def __init__(self, url: str, token: str) -> None:
        """Raises `ValueError`."""
        self.address, code = _read_link(url)
        self._hello = {"type": "hello", "protocol": 1, "token": token, "table": code}

    @contextmanager
    def connected(self) -> Iterator[None]:
        try:
            socket = connect(self.address, open_timeout=10, close_timeout=1, max_size=2**24)
        except InvalidStatus as error:
            refused = error.response.status_code in (400, 403, 404)
            raise (Unwelcome if refused else Lost)(str(error)) from error
        except (OSError, ValueError, WebSocketException) as error:
            raise Lost(str(error)) from error
        closed = threading.Event()
        with socket as self._socket:
            try:
                self._send(self._hello)
                # From a thread, so that a bot may think for as long as it likes.
                threading.Thread(target=_beat, args=(socket, closed), daemon=True).start()
                self.wait()
                yield
            finally:
                closed.set()

    def wait(self) -> None:
        """Until the table changes."""
        while self._receive()["type"] != "table":
            pass

    def ask(self, message: Message) -> Message:
        """The answer, which may be `refused`."""
        id = secrets.token_hex(8)
        while True:
            self._send({**message, "id": id})
            while (answer := self._receive()).get("id") != id:
                pass
            if answer.get("error") not in _PASSING:
                return answer
            time.sleep(1)

    def command(self, do: str, **keys: Any) -> Message:
        """The answer, once `table` has caught up with it."""
        version = self.table["version"]
        answer = self.ask({"type": "command", "version": version, "do": do, **keys})
        while self.table["version"] < answer.get("version", 0):
            self.wait()
        if answer.get("error") == "stale" and self.table["version"] == version:
            self.wait()
        return answer

    def _send(self, message: Message) -> None:
        try:
            self._socket.send(json.dumps(message))
        except (OSError, WebSocketException) as error:
            raise Lost(str(error)) from error

    def _receive(self) -> Message:
        try:
            message: Message = json.loads(self._socket.recv(_SILENCE))
        except (OSError, WebSocketException) as error:
            raise Lost(str(error)) from error
        if message["type"] == "bye":
            raise (Unwelcome if message["error"] in _FINAL else Lost)(message["message"])
        if message["type"] == "case":
            self.case = read_case(message["case"])
        elif message["type"] == "table":
            self.table = message
        return message


def device_token(url: str, name: str) -> str:
    """The same for one name at one table, so that a bot started again gets its seat back."""
    address, code = _read_link(url)
    path, secret = user_state_path("cluejr") / "join-secret", secrets.token_bytes(32)
    with suppress(OSError):  # without the file, a seat is only this process's
        path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError), open(path, "xb", opener=_private) as file:
            file.write(secret)
        secret = path.read_bytes() or secret
    return hmac.new(secret, f"{address} {code} {name}".encode(), "sha256").hexdigest()


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _read_link(url: str) -> tuple[str, str]:
    """The socket's address, and the table's code."""
    if not (found := _LINK.fullmatch(url.strip())):
        raise ValueError(say("terminal.site_link" if "#/t/" in url else "terminal.bad_link"))
    return f"ws{found[1]}/ws", found[2].upper()


def _beat(socket: ClientConnection, closed: threading.Event) -> None:
    with suppress(OSError, WebSocketException):
        while not closed.wait(_HEARTBEAT):
            socket.send('{"type":"ping"}')
