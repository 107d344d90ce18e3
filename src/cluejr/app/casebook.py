"""A child's casebook: a page for each game that she solved, and a line-up for each mystery. No I/O.

It follows from her log, so a page outlasts its table, and a home-made case outlasts its deletion.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from cluejr.app.cases.library import LibraryCase
from cluejr.case.case import Case
from cluejr.files import BUILT_IN
from cluejr.learning.log import LoggedGame, SolvedCase


class Page(NamedTuple):
    game: str
    at: int
    answer: list[str]
    case: Case
    """A home-made case as it was in that game, or a built-in one as it is now."""


class Mystery(NamedTuple):
    ref: str
    case: Case
    """As it is offered now, or else as it was when she last solved it."""
    pages: list[Page]
    """Newest first."""

    @property
    def line_up(self) -> dict[str, str | None]:
        """For each suspect, the latest game in which she found that they had done it."""
        latest = {page.answer[0]: page.game for page in reversed(self.pages)}
        return {who: latest.get(who) for who in self.case.characters}


def mysteries(
    games: Iterable[LoggedGame], offered: Sequence[LibraryCase], copies: Mapping[str, Case]
) -> list[Mystery]:
    """First those that have pages, in the order that she began them, and then the rest on offer."""
    by_ref = {entry.ref: entry.case for entry in offered}
    # A restore may have given her case another ref.
    refs = {case.fingerprint: ref for ref, case in by_ref.items()}
    pages: dict[str, list[Page]] = {}
    seen: set[str] = set()
    for game in sorted(games, key=lambda game: (game.at, game.game)):
        if (solved := game.solved) is None or game.game in seen:
            continue
        ref = solved.ref if solved.ref in by_ref else refs.get(solved.fingerprint, solved.ref)
        then, now = copies.get(solved.fingerprint), by_ref.get(ref)
        cases = (now, then) if ref in BUILT_IN else (then, now)
        if case := next((it for it in cases if it and _has_answer(it, solved)), None):
            seen.add(game.game)
            pages.setdefault(ref, []).insert(0, Page(game.game, game.at, solved.answer, case))
    begun = [Mystery(ref, by_ref.get(ref, its[0].case), its) for ref, its in pages.items()]
    return begun + [Mystery(ref, case, []) for ref, case in by_ref.items() if ref not in pages]


def _has_answer(case: Case, solved: SolvedCase) -> bool:
    rows = (case.characters, case.white.labels, case.yellow.labels)
    answer = solved.answer
    return len(answer) == len(rows) and all(id in row for id, row in zip(answer, rows, strict=True))
