"""`GuestStore` under one key."""

from cluejr.worker.keyvalues import KeyValues

_KEY = "guests"


class KeyedGuests:
    def __init__(self, store: KeyValues) -> None:
        self._store = store

    async def read(self) -> str | None:
        return (await self._store.read(_KEY, _KEY)).get(_KEY)

    async def replace(self, old: str | None, new: str) -> bool:
        return await self._store.write({_KEY: new}, {_KEY: old})
