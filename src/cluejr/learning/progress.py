"""What a child's log does to her profile, and when she is ready for the next step."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace

from cluejr.learning import challenge, school
from cluejr.learning.child import FACES, ChildProfile
from cluejr.learning.ladder import ALONE, STEPS, Step, asks, new_at
from cluejr.learning.log import ChildEntry, OfferAnswer, Played, ProfileChanges

REMEMBERED = 10
GAMES_BETWEEN_OFFERS = 3
# Right tries, of so many latest. The first step asks for most, as it has only one kind of question
# to tell her from a child who taps at random, and a row may have as few as three pictures.
_ENOUGH = {"last-one": (9, 10), "cross": (8, 10), "accuse": (5, 6), "where": (8, 10)}
_CAN = 0.75


def profile_of(log: Sequence[ChildEntry]) -> ChildProfile:
    """Two first entries are copies of one record, so only the one that got further counts."""
    starts = sorted((entry.start for entry in log if entry.start), key=_how_far, reverse=True)
    name = next((start.name for start in starts if start.name), None)
    return after(replace(starts[0] if starts else ChildProfile(), name=name), *log)


def after(child: ChildProfile, *entries: ChildEntry) -> ChildProfile:
    child = replace(deepcopy(child), format=2)
    for entry in entries:
        if entry.changes:
            _change(child, entry.changes)
        for kind, tries in entry.tries.items():
            for unaided in tries:
                if unaided is not None:  # waiting is not a wrong answer
                    _count_try(child, kind, unaided)
        for instruction in entry.followed:
            child.followed[instruction] = child.followed.get(instruction, 0) + 1
        if entry.played:
            _count_game(child, entry.played)
        if entry.puzzle:
            school.count(child, entry.puzzle)
        if entry.offer:
            _answer_offer(child, entry.offer)
    return child


def offer(child: ChildProfile) -> Step | None:
    """The next step, if she gets this step's new question right and can still do the earlier."""
    if child.step_fixed or child.step == ALONE or child.games < child.offer_from:
        return None
    tries = {skill: _toward_step(child, skill) for skill in asks(child.step)}
    new = new_at(child.step)
    right, of = _ENOUGH[new]
    ready = sum(tries.pop(new)[-of:]) >= right and all(map(can_do, tries.values()))
    return STEPS[STEPS.index(child.step) + 1] if ready else None


def can_do(tries: Sequence[bool]) -> bool:
    return sum(tries) >= _CAN * len(tries)


def _how_far(child: ChildProfile) -> tuple[int, ...]:
    """Each of these only grows as she plays, or as a grown-up sets her up."""
    tries = sum(map(len, child.recent.values()))
    set_up = bool(child.name) + child.step_fixed + bool(child.level)
    return child.games, sum(child.unaided.values()), tries, child.offer_from, set_up, child.step


def _change(child: ChildProfile, changes: ProfileChanges) -> None:
    if changes.name is not None:
        child.name = changes.name.strip() or None
    if changes.face and changes.face in FACES:
        child.face = changes.face
    if changes.step is not None:
        _set_step(child, changes.step)
    if changes.more_help is not None and not child.step_fixed:
        _set_step(child, min(child.step, changes.more_help))
    for setting in ("step_fixed", "thinking", "any_press", "one_switch", "switch_seconds"):
        if (value := getattr(changes, setting)) is not None:
            setattr(child, setting, value)
    if changes.last_open_chapter is not None:
        child.last_open_chapter = changes.last_open_chapter
    if changes.level is not None:
        child.level = None if changes.level == "matched" else changes.level


def _set_step(child: ChildProfile, step: Step) -> None:
    if step < child.step:
        child.tries_since_lowered = {}
    child.step = step


def _count_try(child: ChildProfile, kind: str, unaided: bool) -> None:
    child.recent[kind] = [*child.recent.get(kind, ()), unaided][-REMEMBERED:]
    child.unaided[kind] = child.unaided.get(kind, 0) + unaided
    if child.tries_since_lowered is not None:
        child.tries_since_lowered[kind] = child.tries_since_lowered.get(kind, 0) + 1


def _count_game(child: ChildProfile, played: Played) -> None:
    child.games += 1
    child.solved += played.named_answer
    child.solved_alone += played.named_answer and played.step == ALONE and not played.helped
    if played.lowered:  # a game's tries are counted at its end, but some came before the change
        child.tries_since_lowered = {}
    if played.matched:
        child.challenge = challenge.after(child.challenge, played.won)


def _answer_offer(child: ChildProfile, answer: OfferAnswer) -> None:
    if answer.taken and not child.step_fixed:
        child.step = max(child.step, answer.step)
    # Either way she has a game or more before the next, even if her tries so far would earn it.
    child.offer_from = child.games + (1 if answer.taken else GAMES_BETWEEN_OFFERS)


def _toward_step(child: ChildProfile, kind: str) -> Sequence[bool]:
    since = child.tries_since_lowered
    return _last(child.recent.get(kind, ()), None if since is None else since.get(kind, 0))


def _last(tries: Sequence[bool], count: int | None) -> Sequence[bool]:
    return tries if count is None else tries[max(0, len(tries) - count) :]
