"""The head start that makes a game quick. `docs/bots.md` has the lengths that it gives."""

from typing import TypedDict, cast

from cluejr.case.case import MAX_HEAD_START, MAX_PIECES, TableRules
from cluejr.table.commands import HeadStart


class QuickPeeks(TypedDict):
    """How many peeks each player starts with."""

    rivals: HeadStart
    team: HeadStart


def quick_peeks(pieces: int = 2 * MAX_PIECES) -> QuickPeeks:
    """A rival sees at most half of the pieces. A team's peeks add up, so each player gets one."""
    return QuickPeeks(rivals=cast(HeadStart, min(MAX_HEAD_START, pieces // 2)), team=1)


def quickened(rules: TableRules, pieces: int) -> TableRules:
    """A longer head start that the case's maker chose is kept."""
    peeks = quick_peeks(pieces)["team" if rules.together else "rivals"]
    return rules._replace(head_start=max(peeks, rules.head_start))
