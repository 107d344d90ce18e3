"""`Answers` under keys."""

import json
from contextlib import suppress

from cluejr.app.wire.codec import Damaged, decoding, encode
from cluejr.table.setting import Device
from cluejr.worker.keys import Keys, transact
from cluejr.worker.keyvalues import KeyValues


class KeyedAnswers:
    def __init__(self, store: KeyValues) -> None:
        self._store = store
        self._migrated = False

    async def of(self, device: Device) -> dict[str, str]:
        await self.migrate()
        return await Keys(self._store).get(f"answers/{device}") or {}

    async def put(self, device: Device, ref: str, answer: str | None) -> None:
        await self.migrate()
        await transact(self._store, lambda keys: put_answer(keys, device, ref, answer))

    async def migrate(self) -> None:
        """An answer used to wait in a lobby. The latest for each case becomes its chosen answer."""
        if not self._migrated:
            await transact(self._store, _take_from_lobbies)
            self._migrated = True


async def put_answer(keys: Keys, device: Device, ref: str, answer: str | None) -> None:
    key = f"answers/{device}"
    before = json.loads(keys.changes[key] or "{}") if key in keys.changes else await keys.get(key)
    answers = {**(before or {}), ref: answer}
    keys.put(key, {ref: text for ref, text in answers.items() if text} or None)


async def _take_from_lobbies(keys: Keys) -> None:
    unplayed = [head for head in await keys.heads() if head.stage == "lobby" and not head.games]
    for listed in sorted(unplayed, key=lambda head: head.id):
        answer = None
        with suppress(Damaged), decoding():
            answer = json.loads(listed.setting).get("answer")
        if answer and (head := await keys.head(listed.id)) and head.stage == "lobby":
            head.stage = "prepared"
            keys.put_head(head)
            if head.members.get(head.maker):
                await put_answer(
                    keys, head.maker, head.ref, encode({"at": head.updated, "answer": answer})
                )
