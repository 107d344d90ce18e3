"""Picture messages at one table. They are passed on and not stored."""

from collections import deque

from cluejr.app.limits import Limits
from cluejr.app.limits.allowance import Allowance, Allowances
from cluejr.app.tables.messages import React, ReactionMessage, frame
from cluejr.app.tables.roster import Roster
from cluejr.app.wire.tokens import digest
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device
from cluejr.table.table import Table

_REMEMBERED = 256
"""How many ids are kept, to know a repeat by."""


class Reactions:
    def __init__(self, table: Table, roster: Roster, limits: Limits) -> None:
        self._table = table
        self._roster = roster
        self._each_device = Allowances(limits.reactions)
        self._all_devices = Allowance(limits.reactions_per_table)
        self._shown: deque[str] = deque(maxlen=_REMEMBERED)

    def accept(self, device: Device, sent: React) -> ReactionMessage | None:
        """What to tell the table, or None for a repeat."""
        setting = self._table.setting
        if setting.in_class:
            raise Refusal("not-in-class")
        # A client's id is unique only for its device, and no device may learn another's name.
        id = digest(f"{device} {sent.id}")
        if id in self._shown:
            return None
        self._each_device.forget_full()
        if not (self._each_device.take(device) and self._all_devices.take()):
            raise Refusal("too-fast")
        seats = setting.seats_of(device)
        seat = self._table.to_move if self._table.to_move in seats else next(iter(seats), None)
        return {"type": "reaction", "id": id, "seat": seat, "picture": sent.picture}

    def show(self, reaction: ReactionMessage) -> None:
        """To every connection here, the sender's included."""
        self._shown.append(reaction["id"])
        text = frame(reaction)
        for connection in self._roster.connections:
            connection.send(text)
