"""One connection, from `hello` until it ends."""

import asyncio
import time
from contextlib import nullcontext, suppress

from cluejr.app.joining.guests import Caller
from cluejr.app.limits.allowance import Allowance
from cluejr.app.state import AppState
from cluejr.app.tables.connection import Closed, Connection
from cluejr.app.tables.live_table import LiveTable
from cluejr.app.tables.messages import (
    Ask,
    Hello,
    Mark,
    Ping,
    React,
    case_frame,
    frame,
    id_in,
    read_hello,
    read_message,
)
from cluejr.app.wire.faults import as_refusal
from cluejr.app.wire.tokens import device_of, digest
from cluejr.table.device_view import desk_of
from cluejr.table.in_class import check_may_see
from cluejr.table.refusal import Refusal


async def serve(state: AppState, connection: Connection, guest: Caller | None = None) -> None:
    """Returns when the connection has ended, and its host may close it.

    `guest` is who calls, if it has come through a relay.
    """
    try:
        with state.guests.connected(guest, connection) if guest else nullcontext():
            live, link_code, notice = await _greet(state, connection, guest)
            await Session(state, connection, live).run(link_code, notice)
    except (Closed, TimeoutError):
        pass
    except Exception as error:
        refusal = as_refusal(error)
        if refusal.error == "bad-token":  # so that the client knows not to try again
            refusal.error = "bad-message"
        connection.end(refusal)


async def _greet(
    state: AppState, connection: Connection, guest: Caller | None
) -> tuple[LiveTable, str, str | None]:
    """The table that is asked for, its link code, and the key of anything to tell the device."""
    async with asyncio.timeout(state.limits.hello_seconds):
        hello = read_hello(await connection.receive())
    if guest:
        await state.guests.admit(guest, hello.table)
        hello = Hello(token=guest.token, table=hello.table)
    device = connection.device = device_of(hello.token)
    await state.jobs.give_way()
    code, link_code = await state.access.open_table(hello.table, device, hello.pass_)
    live = await state.registry.get(code)
    if hello.pass_:
        await live.redeem(digest(hello.pass_), device)
    check_may_see(live.table.setting, device)
    if device == live.table.setting.host:
        await live.follow_answer()
    if hello.pass_ and not live.table.setting.seats_of(device):
        return live, link_code, "server.pass-used"
    return live, link_code, None


class Session:
    def __init__(self, state: AppState, connection: Connection, live: LiveTable) -> None:
        self._state = state
        self._connection = connection
        self._live = live
        self._allowance = Allowance(state.limits.messages)
        self._hinting = asyncio.Lock()

    async def run(self, link_code: str, notice: str | None) -> None:
        state, connection, live, table = self._state, self._connection, self._live, self._live.table
        if live.closed:
            raise live.closed
        live.roster.check_room_for(connection.device)
        link = state.link(f"/t/{link_code}")
        connection.send(case_frame(table.case, table.ref, link, notice))
        state.registry.enter(live, connection)
        listening = asyncio.create_task(self._listen())
        try:
            await connection.ended.wait()
        finally:
            state.registry.leave(live, connection)
            async with live.lock:  # so that it is not cut off between a commit and its broadcast
                listening.cancel()

    async def _listen(self) -> None:
        with suppress(Closed):
            while True:
                text = await self._connection.receive()
                self._connection.heard = time.monotonic()
                try:
                    await self._answer(text)
                except Exception as error:
                    self._refuse(id_in(text), error)
        self._connection.end()

    async def _answer(self, text: str) -> None:
        if not self._allowance.take():
            await asyncio.sleep(0.01)  # a flood is read slowly, so that it crowds nobody out
            raise Refusal("too-fast")
        match message := read_message(text):
            case Ping():
                self._connection.send('{"type":"pong"}')
            case Mark():
                await self._live.mark(self._connection, message)
                self._send_desk(message)
            case React():
                self._state.registry.react(self._live, self._connection, message)
            case Ask(type="look"):
                self._send_desk(message)
            case Ask(type="view"):
                self._check_seat(message.seat)
                view = self._live.table.playing().view(message.seat)
                self._connection.send(
                    frame({"type": "view", "id": message.id, "view": view.to_dict()})
                )
            case Ask():
                self._check_seat(message.seat)
                self._state.tasks.start(self._send_hint(message))
            case _:
                await self._live.command(self._connection, message)

    def _check_seat(self, seat: int) -> None:
        self._live.table.playing()
        self._live.table.setting.own_seat(seat, self._connection.device)

    def _send_desk(self, ask: Ask | Mark) -> None:
        self._check_seat(ask.seat)
        desk = desk_of(self._live.table, ask.seat, self._live.broadcaster.marks)
        self._connection.send(frame({"type": "desk", "id": ask.id, "desk": desk}))

    async def _send_hint(self, ask: Ask) -> None:
        table = self._live.table
        try:
            async with self._hinting:  # one at a time, so that a flood of them crowds nobody out
                while not self._connection.ended.is_set():
                    self._check_seat(ask.seat)  # again, as it may have moved meanwhile
                    version = table.version
                    advice = await self._state.planning.hint(table.playing().view(ask.seat))
                    if table.version == version:
                        if advice:
                            self._live.note_hint()
                        self._connection.send(frame({"type": "hint", "id": ask.id, "hint": advice}))
                        return
        except Exception as error:
            self._refuse(ask.id, error)

    def _refuse(self, id: str | None, error: Exception) -> None:
        refusal = as_refusal(error)
        self._connection.send(frame({"type": "refused", "id": id, **refusal.to_dict()}))
        if refusal.error == "stale":
            self._live.broadcaster.show(self._connection)
