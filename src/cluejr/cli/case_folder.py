"""`--cases DIR`: a folder of case files."""

from pathlib import Path

from cluejr.case.case import Case
from cluejr.case.errors import CaseError
from cluejr.cli.complaints import fail, warn
from cluejr.files import load_case
from cluejr.text import say

_RESERVED = ("cake", "toy", "glasses")
"""A folder's case takes the place of any other built-in one, as it may be the older of the two."""


def read_folder(folder: Path | None) -> dict[str, Case]:
    """The sound cases in a folder, by id. Each of the others is reported in one line."""
    found: dict[str, Case] = {}
    try:
        paths = sorted(folder.iterdir()) if folder else []
    except OSError as error:
        fail(say("server.start-cases", path=folder, cause=error.strerror))
    for path in paths:
        if path.suffix.lower() != ".toml" or path.name.startswith("."):
            continue
        try:
            case = load_case(path)
        except CaseError as error:
            first, *rest = map(str, error.problems)
            cause = say("server.skipped-more", first=first) if rest else first
        else:
            if case.id not in (*_RESERVED, *found):
                found[case.id] = case
                continue
            cause = say("server.skipped-twin", id=case.id)
        warn(say("server.skipped-case", path=path, cause=cause))
    return found
