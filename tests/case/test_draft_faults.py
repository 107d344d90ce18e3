"""The maker is told of a fault exactly when the case reader would refuse its draft."""

from dataclasses import replace

import pytest

from cluejr import CaseError, load_case
from cluejr.case.case_reader import read_case
from cluejr.case.draft_faults import DraftFault, DraftParts, faults_of

SOUND = DraftParts(
    title="Ours",
    answer="{who} did it",
    names={"characters": ["Mum"]},
    kinds={"white": "toy"},
    die=["yellow", "white", "1", "2", "3", "4"],
)


def case_of(draft):
    data = load_case("toy").to_dict() | {"title": draft.title, "die": draft.die}
    data["white"]["name"] = draft.kinds["white"]
    data["display"] = {
        "answer": draft.answer or None,
        "characters": {"scarlet": {"name": draft.names["characters"][0]}},
    }
    return read_case(data)


@pytest.mark.parametrize("answer", ["", "{who} did it", "w" * 300])
def test_a_sound_draft_has_none(answer):
    draft = replace(SOUND, answer=answer)
    assert list(faults_of(draft)) == []
    assert case_of(draft).title == "Ours"


@pytest.mark.parametrize(
    ("changes", "place", "why"),
    [
        ({"title": "  "}, "title", "no-title"),
        ({"answer": "{whom} did it"}, "answer", "braces"),
        ({"answer": "{who did it"}, "answer", "braces"),
        ({"answer": "{yellow}" * 40}, "answer", "too-long"),
        ({"names": {"characters": [""]}}, "name characters 0", "no-name"),
        ({"kinds": {"white": " "}}, "one white", "no-kind"),
        ({"die": ["9", *SOUND.die[1:]]}, "die", "no-yellow-face"),
        ({"die": ["yellow"] * 6}, "die", "no-white-face"),
    ],
)
def test_a_fault_names_the_control_that_mends_it(changes, place, why):
    draft = replace(SOUND, **changes)
    assert list(faults_of(draft)) == [DraftFault(place, why)]
    with pytest.raises(CaseError):
        case_of(draft)
