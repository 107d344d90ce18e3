from cluejr.coach import boxed_sheet
from tests.support.drawing import DEAL, drawn_case

CASE = drawn_case()


def sheet_after(*pieces):
    return boxed_sheet(CASE, {piece: DEAL["under"][piece] for piece in pieces})


def test_a_fresh_sheet_is_empty():
    empty = {"contradiction": None, "sightings": {}, "marks": {}, "lessons": [], "answer": None}
    assert sheet_after() == empty


def test_the_label_seen_and_the_piece_lifted_are_crossed_off():
    crossed = ["characters/ann", "white/dawn", "yellow/apple", "furniture/sofa", "furniture/lamp"]
    assert sheet_after("ann", "sofa", "lamp")["marks"] == dict.fromkeys(crossed, "cross")


def test_the_marker_circles_its_character():
    sheet = sheet_after("cy")
    assert sheet["marks"]["characters/cy"] == "circle"
    assert sheet["lessons"] == [{"row": "characters", "id": "cy", "why": "marker", "crossed": 5}]


def test_the_last_picture_in_a_row_is_circled_and_explained():
    sheet = sheet_after("sofa", "bed")
    assert sheet["marks"]["yellow/fig"] == "circle"
    assert sheet["lessons"] == [{"row": "yellow", "id": "fig", "why": "last-one", "crossed": 2}]
    assert sheet["answer"] is None


def test_three_circles_are_the_answer():
    sheet = sheet_after("ann", "bo", "di", "ed", "flo", "sofa", "bed")
    assert sheet["answer"] == ["cy", "noon", "fig"]
    assert [lesson["why"] for lesson in sheet["lessons"]] == ["last-one"] * 3


def test_an_impossible_entry_gives_only_its_reason():
    assert boxed_sheet(CASE, {"bed": "fig", "rug": "fig"}) == {"contradiction": "seen-twice"}
    assert boxed_sheet(CASE, {"oven": "fig"}) == {"contradiction": "no-such-piece"}
