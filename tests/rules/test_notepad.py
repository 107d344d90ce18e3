import pytest

from cluejr.rules.notepad import Notepad
from tests.support.drawing import drawn_case

CASE = drawn_case()
FIVE_INNOCENTS = {"ann": "dawn", "bo": "blank", "di": "dusk", "ed": "night", "flo": "blank"}


def test_the_last_pawn_is_known_without_lifting_it():
    notepad = Notepad(CASE, FIVE_INNOCENTS)
    assert (notepad.suspects, notepad.whites, notepad.answer) == (("cy",), ("noon",), None)
    assert notepad.needed == CASE.furniture


def test_a_wrong_accusation_can_settle_the_answer():
    notepad = Notepad(CASE, {**FIVE_INNOCENTS, "sofa": "apple"}, [("cy", "noon", "pear")])
    assert (notepad.answer, notepad.needed) == (("cy", "noon", "fig"), ())


@pytest.mark.parametrize(
    ("sightings", "contradiction"),
    [
        (FIVE_INNOCENTS, None),
        ({"ann": "apple"}, "wrong-colour"),
        ({"sofa": "smudge"}, "wrong-colour"),
        ({"ann": "dawn", "bo": "dawn"}, "seen-twice"),
        ({"ann": "smudge", "bo": "smudge"}, "seen-twice"),
        ({"ann": "blank", "bo": "blank", "cy": "blank"}, "too-many-blanks"),
        ({"sofa": "apple", "bed": "pear", "rug": "fig"}, "none-left"),
        ({**FIVE_INNOCENTS, "cy": "noon"}, "none-left"),
    ],
)
def test_sightings_that_no_deal_could_show_are_named(sightings, contradiction):
    assert Notepad(CASE, sightings).contradiction() == contradiction
