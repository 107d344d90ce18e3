"""Merging a backup's games into a device's. No I/O.

Games are compared by signature, and one continues another when its signature begins with the
other's. After any restores, in any order, a device shows every game that no other continues and
that no removed game continues. So playing on brings a removed game back. So does a backup from
before the game was removed here, unless another backup has said that it was removed.
"""

from binascii import crc32
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from cluejr.app.ports.storage import LogRow, NotepadMarks
from cluejr.table.codes import new_codes

_ROW_DIGITS = 8


class Game(NamedTuple):
    code: str
    signature: str
    marks: NotepadMarks
    hidden_at: float | None = None


class Merged(NamedTuple):
    saved: Game
    code: str
    """The code that it has on this device."""
    marks: NotepadMarks


class MergedGames(NamedTuple):
    added: list[Merged]
    copies: list[Merged]
    """Those that went differently here and there, and so are kept twice."""
    forward: list[Merged]
    """Those that are here, and have gone further in the backup."""
    hide: list[str]
    """The codes of the games that had been removed, and have not been played here since."""
    show: list[str]
    """The codes of the games that were removed here after the backup was made."""
    removed: list[str]
    """The signatures of the games that backups have said were removed."""


def signature(rows: Iterable[LogRow]) -> str:
    """A checksum for each row of a log. This is a stored format."""
    # JavaScript writes a time of 2.0 as 2.
    texts = (f"{float(row.at)} {row.device} {row.command} {row.change}" for row in rows)
    return "".join(f"{crc32(text.encode()):0{_ROW_DIGITS}x}" for text in texts)


def longest(signatures: Iterable[str]) -> list[str]:
    """Those that no other continues, in order."""
    ordered = sorted(set(signatures))
    return [it for it, after in pairwise([*ordered, ""]) if not after.startswith(it)]


def merge_games(
    here: Sequence[Game],
    removed_here: Iterable[str],
    saved: Sequence[Game],
    removed_saved: Iterable[str],
    saved_at: float,
) -> MergedGames:
    removed = longest([*removed_here, *removed_saved])
    saved_starts = set(map(_start, saved))
    hide, show, hidden = set[str](), set[str](), set[str]()
    for code, ours, _, hidden_at in here:
        if hidden_at is None:
            if _reaches(removed, ours):
                hide.add(code)
        elif (
            hidden_at > saved_at
            and ours[:_ROW_DIGITS] in saved_starts
            and not _reaches(removed, ours)
        ):
            show.add(code)
        else:
            hidden.add(code)
    merged = MergedGames([], [], [], [], [], removed)
    unwanted = longest([*removed, *(game.signature for game in here if game.code in hidden)])

    taken = {game.code for game in here}
    by_start = defaultdict[str, list[Game]](list)
    for game in here:
        by_start[_start(game)].append(game)
    furthest = set(longest(game.signature for game in (*here, *saved)))
    # Of two that continue a game here, the one with its code goes first, and takes its place.
    for game in sorted(saved, key=lambda game: game.code not in taken):
        if game.signature not in furthest or _reaches(unwanted, game.signature):
            continue
        related = by_start[_start(game)]
        earlier = [other for other in related if game.signature.startswith(other.signature)]
        if before := max(earlier, key=lambda other: len(other.signature), default=None):
            same = before.signature == game.signature
            now = Merged(
                game, before.code, _union(before.marks, game.marks) if same else game.marks
            )
            if not same or now.marks != before.marks:
                merged.forward.append(now)
                show.discard(before.code)
            related.remove(before)
            hide.discard(before.code)
            hidden.discard(before.code)
        else:
            now = Merged(game, next(new_codes()) if game.code in taken else game.code, game.marks)
            is_copy = any(other.code not in hidden and other.code not in hide for other in related)
            (merged.copies if is_copy else merged.added).append(now)
            taken.add(now.code)
        related.append(Game(now.code, game.signature, now.marks))
    return merged._replace(hide=sorted(hide), show=sorted(show))


def _start(game: Game) -> str:
    return game.signature[:_ROW_DIGITS]


def _reaches(ordered: Sequence[str], signature: str) -> bool:
    """Whether one of them is that signature, or continues it."""
    at = bisect_left(ordered, signature)
    return at < len(ordered) and ordered[at].startswith(signature)


def _union(ours: NotepadMarks, theirs: NotepadMarks) -> NotepadMarks:
    """Marks are outside the log, so neither is known to be newer. A circle wins over a cross."""

    def page(one: Mapping[str, str], other: Mapping[str, str]) -> dict[str, str]:
        return {**one, **other, **{at: mark for at, mark in one.items() if mark == "circle"}}

    return {n: page(ours.get(n, {}), theirs.get(n, {})) for n in {*ours, *theirs}}
