"""Merging a backup into what the page keeps in `localStorage`. No I/O: the page writes the result.

A value may be any JSON, so one that does not have the expected shape counts as empty.
"""

import json
import re
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import asdict
from typing import Any, NamedTuple

from cluejr.app.cases.post_link import Envelope
from cluejr.app.children import MergedChildren, merge_children
from cluejr.app.wire import shapes
from cluejr.app.wire.tokens import digest
from cluejr.table.refusal import Refusal

Values = Mapping[str, Any]
"""By key, such as `cluejr.settings`."""

_KEY = re.compile(r"cluejr\.[^@]+")
_CHILDREN, _SETTINGS, _DRAFTS = "cluejr.children", "cluejr.settings", "cluejr.drafts"
_GAME_MEMORY, _ENVELOPES = "cluejr.games", "cluejr.envelopes"
_NOTES, _NOTE_IDS = "cluejr.boxed.", "cluejr.boxed-ids."
_UNSAVED = "draft."
"""Begins the key of a draft that is not yet a case. Any other draft's key is its case's ref."""
_NOT_BACKED_UP = {
    _GAME_MEMORY,
    *(
        f"cluejr.{name}"
        for name in ("device", "owner", "lan", "used", "test-seed", "friends", "relay")
    ),
}
"""Tokens, and notes about one host or about what was on one screen."""


class MergedBrowser(NamedTuple):
    changes: dict[str, Any]
    children: MergedChildren
    drafts: int
    notepads: int


def backed_up(values: Values) -> dict[str, Any]:
    return {k: v for k, v in values.items() if _KEY.fullmatch(k) and k not in _NOT_BACKED_UP}


def merge_browser(
    here: Values,
    saved: Values,
    refs: Mapping[str, str],
    is_case: Callable[[str], bool],
    moved_on: Collection[str],
) -> MergedBrowser:
    """`refs` gives the ref here of each saved case, and `moved_on` the games brought forward.

    `is_case` says whether the unsaved draft with some key has become a case here.
    """
    saved = backed_up(saved)
    children = merge_children(here.get(_CHILDREN), saved.get(_CHILDREN))
    chosen = _object(here.get(_SETTINGS))
    settings = _object(saved.get(_SETTINGS)) | chosen
    if "child" in settings:
        settings |= _who_is_playing(chosen, children)
    before = _object(here.get(_DRAFTS))
    drafts = _merge_drafts(before, _object(saved.get(_DRAFTS)), refs, is_case)
    notes = _merge_notes(here, saved, refs)
    merged = {k: v for k, v in saved.items() if k not in here and not k.startswith("cluejr.boxed")}
    merged |= notes | {
        _CHILDREN: children.children,
        _SETTINGS: settings,
        _DRAFTS: drafts,
        _ENVELOPES: _merge_envelopes(_object(here.get(_ENVELOPES)), _object(saved.get(_ENVELOPES))),
        _GAME_MEMORY: _forget_games(here.get(_GAME_MEMORY), moved_on),
    }
    return MergedBrowser(
        {key: value for key, value in merged.items() if (value or None) != (here.get(key) or None)},
        children,
        drafts=len(drafts) - len(before),
        notepads=sum(key.startswith(_NOTES) and bool(_entries(notes[key])) for key in notes),
    )


def _who_is_playing(settings: Values, merged: MergedChildren) -> dict[str, str]:
    """The child who was playing here, if any was: the one chosen, or else the first."""
    added = {child.id for child in merged.added}
    ours = [
        id
        for id, child in merged.children.items()
        if id not in added and not _object(child).get("removed")
    ]
    return (
        {"child": settings["child"] if settings.get("child") in ours else ours[0]} if ours else {}
    )


def _merge_drafts(
    here: Values, saved: Values, refs: Mapping[str, str], is_case: Callable[[str], bool]
) -> dict[str, Any]:
    """The maker saves a draft over the case that its key names, so a key in use is replaced."""
    merged, known = dict(here), set(map(_content, here.values()))
    for saved_key, draft in saved.items():
        if not isinstance(draft, dict) or (content := _content(draft)) in known:
            continue
        key = saved_key if saved_key.startswith(_UNSAVED) else refs.get(saved_key)
        while key is None or key in merged or not key.isascii() or is_case(key):
            key = _UNSAVED + digest(f"{key!a} {content}")[:12]
        merged[key] = draft
        known.add(content)
    return merged


def _merge_notes(here: Values, saved: Values, refs: Mapping[str, str]) -> dict[str, Any]:
    """A case has one notepad for the box. The backup's is taken if it continues the one here."""
    taken = {}
    for key, notepad in saved.items():
        if key.startswith(_NOTES):
            saved_ref = key.removeprefix(_NOTES)
            ref = refs.get(saved_ref, saved_ref)
            ours, theirs = _entries(here.get(_NOTES + ref)), _entries(notepad)
            if _NOTES + ref not in here or (theirs != ours and theirs[: len(ours)] == ours):
                taken[_NOTES + ref] = notepad
                if ids := saved.get(_NOTE_IDS + saved_ref):
                    taken[_NOTE_IDS + ref] = ids
    return taken


def _merge_envelopes(here: Values, saved: Values) -> dict[str, Any]:
    """A child has solved one if she has on either side."""
    merged: dict[str, Envelope] = {}
    for id, value in [*here.items(), *saved.items()]:
        with suppress(Refusal):
            envelope = shapes.read(Envelope, value)
            envelope.sender = envelope.sender.checked()
            solved_by = merged.setdefault(id, envelope).solved_by
            solved_by += [child for child in envelope.solved_by if child not in solved_by]
    return {id: asdict(envelope) for id, envelope in merged.items()}


def _forget_games(memory: object, codes: Collection[str]) -> list[Any]:
    """Open cards and picks belong to the position that a game has now left."""
    games = memory if isinstance(memory, list) else []
    return [it for it in games if str(_object(it).get("game")).partition(" ")[0] not in codes]


def _entries(notepad: object) -> list[Any]:
    entries = _object(notepad).get("entries")
    return entries if isinstance(entries, list) else []


def _content(draft: object) -> str:
    return json.dumps(draft, sort_keys=True)


def _object(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
