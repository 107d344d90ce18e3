"""Photos are kept once, apart from the cases that show them.

In storage and in messages a case has only each photo's name, so that no game grows by its
pictures. They are put back into whatever leaves as a file or a link.
"""

import time
from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from cluejr.app.ports.storage import Photos, Unavailable
from cluejr.case.case import Case
from cluejr.case.photo import PHOTO_NAME, is_photo, photo_name
from cluejr.rules.game import Game


def take_photos_out(case: Case) -> tuple[Case, dict[str, str]]:
    """The case with a name in place of each photo, and the photos by name."""
    names = {it: photo_name(it) for it in case.display.pictures() if is_photo(it)}
    return _with_pictures(case, names), {name: url for url, name in names.items()}


def photo_names(case: Case) -> set[str]:
    return {picture for picture in case.display.pictures() if PHOTO_NAME.fullmatch(picture)}


class PhotoStore:
    def __init__(self, stored: Photos, fixed: Iterable[Case]) -> None:
        """`fixed` are the cases that are not in storage, with their photos in them."""
        self._stored = stored
        self._fixed = {n: url for case in fixed for n, url in take_photos_out(case)[1].items()}

    async def get(self, names: Iterable[str]) -> dict[str, str]:
        """Those of them that are here."""
        wanted = sorted(filter(PHOTO_NAME.fullmatch, names))
        fixed = {name: self._fixed[name] for name in wanted if name in self._fixed}
        rest = [name for name in wanted if name not in fixed]
        return fixed | (await self._stored.get(rest) if rest else {})

    async def put(self, photos: Mapping[str, str]) -> None:
        if photos:
            await self._stored.put(photos)

    @asynccontextmanager
    async def storing(self, photos: Mapping[str, str]) -> AsyncIterator[None]:
        """Wraps the write of a case that names these photos.

        They are put before it, so that no crash leaves the case without them, and again after it,
        in case a sweep came in between.
        """
        await self.put(photos)
        yield
        await self.put(photos)

    async def store_fixed(self, case: Case) -> None:
        """So that a game keeps its photos when the operator changes the case's file."""
        await self.put({n: self._fixed[n] for n in photo_names(case) if n in self._fixed})

    async def whole_case(self, case: Case) -> Case:
        return _with_pictures(case, await self.get(photo_names(case)))

    async def whole_game(self, game: Game) -> Game:
        if (case := await self.whole_case(game.case)) is game.case:
            return game
        return Game.from_record({**game.record(), "case": case.to_dict()})

    async def sweep(self) -> None:
        """Delete the photos that no case or table names any more."""
        with suppress(Unavailable):
            await self._stored.sweep(time.time())


def _with_pictures(case: Case, changes: Mapping[str, str]) -> Case:
    return replace(case, display=case.display.with_pictures(changes)) if changes else case
