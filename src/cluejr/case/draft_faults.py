"""What stops the maker's draft from becoming a case, judged by the case reader's own checks."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from cluejr.case.case_reader import missing_colours
from cluejr.case.display_reader import check_gaps
from cluejr.case.fields import Field


@dataclass
class DraftParts:
    """The parts of a draft that its author can get wrong. The maker keeps the rest sound."""

    title: str
    answer: str
    names: dict[str, list[str]]
    """By group: the characters, the furniture, the labels of each colour, and the marker."""
    kinds: dict[str, str]
    """What the labels of each colour are, such as "drink"."""
    die: list[str]


@dataclass
class DraftFault:
    place: str
    """The key of the maker's control that mends it."""
    why: Literal[
        "no-title", "too-long", "braces", "no-name", "no-kind", "no-white-face", "no-yellow-face"
    ]


def faults_of(draft: DraftParts) -> Iterator[DraftFault]:
    if not _is_text(draft.title):
        yield DraftFault("title", "no-title")
    if draft.answer.strip():
        answer = Field(draft.answer)
        check_gaps(answer, draft.answer)
        if answer.problems:
            yield DraftFault("answer", "braces")
        elif not _is_text(draft.answer):
            yield DraftFault("answer", "too-long")
    for group, names in draft.names.items():
        for index, name in enumerate(names):
            if not _is_text(name):
                yield DraftFault(f"name {group} {index}", "no-name")
    for colour, kind in draft.kinds.items():
        if not _is_text(kind):
            yield DraftFault(f"one {colour}", "no-kind")
    for colour in missing_colours(draft.die):
        yield DraftFault("die", "no-white-face" if colour == "white" else "no-yellow-face")


def _is_text(text: str) -> bool:
    return bool(Field(text).text())
