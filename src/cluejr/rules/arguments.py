"""Checks of what a program hands to the library. NumPy's whole numbers do as well as Python's."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from numbers import Integral
from typing import Any, Protocol

from cluejr.case.case import Case, DieFace
from cluejr.case.fields import quote


class _Path(Protocol):
    def __fspath__(self) -> str: ...


CaseSource = Case | str | _Path | Mapping[str, Any]
"""A case, a built-in id, the path of a case file, or a case as a record holds it."""

_load_case: Callable[[Any], Case]


def load_cases_with(loader: Callable[[Any], Case]) -> None:
    """The rules read no files, so the package hands them `load_case` as it is imported."""
    global _load_case
    _load_case = loader


def as_case(source: CaseSource) -> Case:
    if isinstance(source, Case):
        return source
    if not isinstance(source, str | Mapping) and not hasattr(source, "__fspath__"):
        raise ValueError("case must be a case, a built-in id or a path.")
    return _load_case(source)


def as_whole(value: object) -> int | None:
    """The whole number that `value` is, if it is one. True and False are not."""
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else None


def as_face(case: Case, value: object) -> DieFace | None:
    """The face of the case's die that `value` is, if it is one."""
    wanted = value if isinstance(value, str) else as_whole(value)
    return next((face for face in case.die if face == wanted), None)


def no_such_face(case: Case, value: object) -> str:
    return f"The die has no face {quote(value)}: it has {list(case.die)}."


def read_seed(seed: object) -> int | None:
    if seed is not None and not isinstance(seed, (int, Integral)):
        raise ValueError(f"seed must be a whole number, not {quote(seed)}.")
    return None if seed is None else int(seed)


def read_players(case: Case, players: int | Sequence[str]) -> tuple[str, ...]:
    """Each seat's character."""
    if type(players) is not int and isinstance(players, Integral):
        players = int(players)
    if isinstance(players, str) or not isinstance(players, (int, Sequence)):
        raise ValueError("players must be a number, or a list of characters.")
    count, most = players if isinstance(players, int) else len(players), len(case.characters)
    if not 2 <= count <= most:
        raise ValueError(f"A game of this case has 2 to {most} players, not {quote(count)}.")
    if isinstance(players, int):
        return case.characters[:players]
    characters = tuple(players)
    for seat, character in enumerate(characters):
        if character not in case.characters:
            known = ", ".join(case.characters)
            raise ValueError(f"There is no character {quote(character)}. Choose from: {known}.")
        if character in characters[:seat]:
            raise ValueError(f"Two players cannot both be {quote(character)}.")
    return characters


def read_rolls(case: Case, rolls: Iterable[DieFace] | None) -> list[DieFace]:
    if isinstance(rolls, str) or not isinstance(rolls, Iterable | None):
        raise ValueError("rolls must be a list of the die's faces.")
    faces = []
    for roll in () if rolls is None else rolls:
        if (face := as_face(case, roll)) is None:
            raise ValueError(no_such_face(case, roll))
        faces.append(face)
    return faces
