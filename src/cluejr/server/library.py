"""Every case that this server knows: built in, from the operator's folder, or made in the page."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

from cluejr.files import BUILT_IN, load_case
from cluejr.rules.case import Case
from cluejr.rules.errors import CaseError
from cluejr.store.cases import CaseShelf, Shelved
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device
from cluejr.text import say

_MADE_REF = re.compile(r"[A-Za-z0-9_-]{1,64}")


def read_folder(folder: Path, report: Callable[[str], None]) -> dict[str, Case]:
    """The sound cases in a folder, by id. Each of the others is reported in one line."""
    found: dict[str, Case] = {}
    for path in sorted(folder.iterdir()):
        if path.suffix.lower() != ".toml" or path.name.startswith("."):
            continue
        try:
            case = load_case(path)
        except CaseError as error:
            first, *rest = map(str, error.problems)
            cause = say("server.skipped-more", first=first) if rest else first
        else:
            if case.id not in (*BUILT_IN, *found):
                found[case.id] = case
                continue
            cause = say("server.skipped-twin", id=case.id)
        report(say("server.skipped-case", path=path, cause=cause))
    return found


class Library:
    def __init__(self, shelf: CaseShelf, from_folder: Mapping[str, Case]) -> None:
        self._shelf = shelf
        fixed = {id: load_case(id) for id in BUILT_IN} | dict(from_folder)
        self._fixed = {ref: Shelved(ref, case) for ref, case in fixed.items()}

    async def find(self, ref: str) -> Shelved:
        found = self._fixed.get(ref)
        if found is None and _MADE_REF.fullmatch(ref):
            found = await self._shelf.get(ref)
        if found is None:
            raise Refusal("no-case")
        return found

    async def offered_to(self, device: Device | None) -> list[Shelved]:
        return [*self._fixed.values(), *(await self._shelf.made_by(device) if device else ())]
