"""The port for one page's messages."""

import asyncio
import time
from abc import ABC, abstractmethod

from cluejr.app.tables.messages import frame
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device


class Closed(Exception):
    """The other end has gone."""


class Connection(ABC):
    def __init__(self, address: str) -> None:
        self.address = address
        """Where it comes from, as far as limits are concerned."""
        self.device: Device = ""
        self.heard = time.monotonic()
        self.ended = asyncio.Event()

    @abstractmethod
    async def receive(self) -> str:
        """The next message. Raises `Closed`."""

    @abstractmethod
    def send(self, text: str) -> None:
        """Never waits, so that a slow client delays nobody else. Does nothing once it has ended."""

    def end(self, why: Refusal | None = None) -> None:
        if why:
            self.send(frame({"type": "bye", **why.to_dict()}))
        self.ended.set()
