"""The children that a browser stores, and merging a backup's into them.

A stored child is her profile with her log beside it. Restoring any backups, in any order and any
number of times, gives the same children.
"""

from dataclasses import asdict, dataclass, field, replace
from typing import Any, NamedTuple

from cluejr.app.wire import shapes
from cluejr.learning.child import FACES, ChildProfile
from cluejr.learning.log import ChildEntry, first_entry, is_removed, union
from cluejr.learning.progress import profile_of
from cluejr.table.refusal import Refusal


@dataclass
class StoredLog:
    log: list[ChildEntry] = field(default_factory=list)
    waiting: list[ChildEntry] = field(default_factory=list)
    """Entries that her profile does not count yet."""
    restored: bool = False
    """Whether she came to this browser from a backup."""


@dataclass
class ChildLabel:
    id: str
    name: str | None
    face: str


@dataclass
class MergedChildren:
    children: dict[str, Any]
    """For the browser to store."""
    added: list[ChildLabel]
    updated: list[ChildLabel]
    removed: list[ChildLabel]


class _Child(NamedTuple):
    log: list[ChildEntry]
    restored: bool


def merge_children(here: object, saved: object) -> MergedChildren:
    """Each is what a browser stores as `cluejr.children`, or None. Only `saved` must be sound."""
    stored = here if isinstance(here, dict) else {}
    ours = {id: child for id, data in stored.items() if (child := _read_if_sound(data))}
    merged = dict(ours)
    for id, theirs in _read_backup(saved).items():
        mine = ours.get(id, _Child([], restored=True))
        merged[id] = mine._replace(log=union(mine.log, theirs.log))
    before, after = _profiles(ours), _profiles(merged)
    return MergedChildren(
        stored | {id: _to_stored(child, after.get(id)) for id, child in merged.items()},
        added=_labels({id: child for id, child in after.items() if id not in before}),
        updated=_labels(
            {id: child for id, child in after.items() if before.get(id, child) != child}
        ),
        removed=_labels({id: child for id, child in before.items() if id not in after}),
    )


def _entry_to_stored(entry: ChildEntry) -> dict[str, Any]:
    """Leaves out the parts that an entry does not have, since a browser's storage is small."""
    parts = asdict(entry, dict_factory=lambda pairs: {k: v for k, v in pairs if v is not None})
    return {key: part for key, part in parts.items() if part or key in ("id", "at")}


def _read(data: object) -> _Child:
    profile, stored = shapes.read(ChildProfile, data), shapes.read(StoredLog, data)
    has_log = profile.format > 1 and (stored.log or stored.waiting)
    start = [] if has_log else [first_entry(profile)]
    return _Child(union(start, stored.log, stored.waiting), stored.restored)


def _read_if_sound(data: object) -> _Child | None:
    """None too for a child who was removed in this browser, so that a backup can undo that."""
    try:
        waiting = shapes.read(StoredLog, data).waiting
        return None if any(entry.removed for entry in waiting) else _read(data)
    except Refusal:
        return None


def _read_backup(saved: object) -> dict[str, _Child]:
    try:
        children = shapes.read(dict[str, Any], {} if saved is None else saved)
        return {id: _read(data) for id, data in children.items()}
    except Refusal:
        raise Refusal("damaged-backup") from None


def _profiles(children: dict[str, _Child]) -> dict[str, ChildProfile]:
    """Of those who are not removed, each with a face of her own while there are enough."""
    profiles = {id: profile_of(log) for id, (log, _) in children.items() if not is_removed(log)}

    def right_to_face(id: str) -> tuple[bool, bool, str]:
        child = profiles[id]
        is_known = child.name or child.games or child.recent or child.chapters
        return not is_known, children[id].restored, id

    wanted = {child.face for child in profiles.values()}
    free, taken = (face for face in FACES if face not in wanted), set()
    for id in sorted(profiles, key=right_to_face):
        if (face := profiles[id].face) in taken:
            profiles[id] = replace(profiles[id], face=next(free, face))
        taken.add(face)
    return profiles


def _to_stored(child: _Child, profile: ChildProfile | None) -> dict[str, Any]:
    head = asdict(profile) if profile else {"format": 2, "removed": True}
    return head | {"log": list(map(_entry_to_stored, child.log)), "restored": child.restored}


def _labels(children: dict[str, ChildProfile]) -> list[ChildLabel]:
    return [ChildLabel(id, child.name, child.face) for id, child in children.items()]
