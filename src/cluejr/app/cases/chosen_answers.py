"""The answers that a device's grown-up has chosen: at most one for each case.

An answer waits until a game with it has been played to the end, so a child who leaves that game
and starts the case again still gets it. It is sent only to the device that chose it.
"""

import json
import time
from contextlib import suppress
from dataclasses import dataclass

from cluejr.app.ports.storage import Answers
from cluejr.app.wire import shapes
from cluejr.app.wire.codec import Damaged, decoding, encode
from cluejr.case.actions import Accuse
from cluejr.case.case import Case
from cluejr.table.dealing import renamed
from cluejr.table.setting import Device
from cluejr.table.table import Table


@dataclass(order=True)
class DatedAnswer:
    """This is a stored format. The time keeps an old backup from bringing back an old answer."""

    at: float
    answer: list[str]
    """Empty once it has been discarded or used."""


class ChosenAnswers:
    def __init__(self, stored: Answers) -> None:
        self._stored = stored

    async def dated(self, device: Device) -> dict[str, DatedAnswer]:
        """By the ref of their case."""
        found = {}
        for ref, text in (await self._stored.of(device)).items():
            with suppress(Damaged), decoding():
                found[ref] = shapes.read(DatedAnswer, json.loads(text))
        return found

    async def of(self, device: Device) -> dict[str, Accuse]:
        """Those that are waiting, by the ref of their case."""
        dated = await self.dated(device)
        return {ref: Accuse(*it.answer) for ref, it in dated.items() if len(it.answer) == 3}

    async def choose(self, device: Device, ref: str, answer: Accuse | None) -> None:
        """None discards it."""
        before = (await self.dated(device)).get(ref)
        if answer or before:
            at = max(time.time(), before.at + 1 if before else 0)  # even if a clock is wrong
            await self._stored.put(device, ref, encode(DatedAnswer(at, list(answer or ()))))

    async def waiting_at(self, table: Table) -> Accuse | None:
        """Its host's answer for its case, unless its class or its own answer decides the deal."""
        setting = table.setting
        if setting.in_class or (setting.answer and setting.round == 0):
            return None
        return (await self.of(setting.host)).get(table.ref)

    async def use_up(self, table: Table) -> None:
        """The table's game is ending. An answer that was chosen since its deal goes on waiting."""
        if table.setting.chosen == await self.waiting_at(table):
            await self.choose(table.setting.host, table.ref, None)

    async def follow_edit(self, device: Device, ref: str, old: Case, new: Case) -> None:
        if answer := (await self.of(device)).get(ref):
            await self.choose(device, ref, renamed(answer, old, new))
