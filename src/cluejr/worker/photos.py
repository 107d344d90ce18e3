"""`Photos` under keys, as `keys.py` lays them out."""

import time
from collections.abc import Collection, Mapping

from cluejr.case.photo import PHOTO_NAME
from cluejr.worker.keys import Keys, transact
from cluejr.worker.keyvalues import KeyValues


class KeyedPhotos:
    def __init__(self, store: KeyValues) -> None:
        self._store = store

    async def get(self, names: Collection[str]) -> dict[str, str]:
        keys = Keys(self._store)
        return {name: url for name in names if (url := await keys.get(f"photo/{name}"))}

    async def put(self, new: Mapping[str, str]) -> None:
        await transact(self._store, lambda keys: put_photos(keys, new))

    async def sweep(self, before: float) -> None:
        async def work(keys: Keys) -> None:
            times = await keys.get("photos") or {}
            if not (unused := {name for name, at in times.items() if at < before}):
                return
            copies = [await keys.get(f"table/{head.id}/case") for head in await keys.heads()]
            for case in (*copies, *await keys.under("case/")):
                unused.difference_update(PHOTO_NAME.findall(str(case)))
            for name in unused:
                keys.put(f"photo/{name}", None)
                del times[name]
            if unused:
                keys.put("photos", times)

        await transact(self._store, work)


async def put_photos(keys: Keys, photos: Mapping[str, str]) -> None:
    times = await keys.get("photos") or {}
    keys.put("photos", times | dict.fromkeys(photos, time.time()))
    for name in photos.keys() - times:
        keys.put(f"photo/{name}", photos[name])
