import pytest

from cluejr.coach import desk, is_mark
from tests.support.drawing import TOY, WRONG, drawn_case, drawn_game, peek_turn, play


def slips(piece, own_marks):
    found = desk(peek_turn(drawn_game(), piece).view(0), own_marks)["slips"]
    return {slip["picture"]: slip["slip"] for slip in found}


def test_a_desk_holds_what_its_own_seat_has_seen():
    game = peek_turn(drawn_game(), "sofa")
    mine, theirs = desk(game.view(0)), desk(game.view(1))
    assert (mine["seat"], mine["sightings"]) == (0, {"sofa": "apple"})
    assert (mine["own_marks"], mine["slips"], mine["middle"]) == (None, [], None)
    assert (theirs["sightings"], theirs["marks"]) == ({}, {})


def test_a_wrong_accuser_is_shown_the_middle():
    shown = desk(play(drawn_game(rules=TOY), WRONG).view(0))
    assert shown["middle"] == ["noon", "fig"]
    assert [lesson["why"] for lesson in shown["lessons"]] == ["middle", "middle"]


def test_a_sighting_calls_for_marks_on_its_label_and_its_piece():
    assert slips("sofa", {}) == {"yellow/apple": "missed", "furniture/sofa": "missed"}
    assert slips("sofa", {"yellow/apple": "cross", "furniture/sofa": "cross"}) == {}


def test_a_blank_calls_for_one_mark():
    assert slips("bo", {}) == {"characters/bo": "missed"}


def test_the_marker_calls_for_a_circle_and_allows_crossing_off_the_others():
    assert slips("cy", {"characters/cy": "cross"}) == {"characters/cy": "wrong"}
    assert slips("cy", {"characters/cy": "circle", "characters/bo": "cross"}) == {}


def test_a_lucky_guess_is_a_slip_like_any_other_so_that_it_gives_nothing_away():
    own = {"furniture/lamp": "cross", "white/noon": "circle", "white/dawn": "circle"}
    assert slips("lamp", own) == {"white/noon": "wrong", "white/dawn": "wrong"}


@pytest.mark.parametrize("picture", ["characters/ann", "white/dawn", "yellow/fig", "furniture/bed"])
def test_any_picture_in_the_four_rows_can_be_marked(picture):
    assert is_mark(drawn_case(), picture)


@pytest.mark.parametrize("picture", ["", "ann", "white/fig", "white/smudge", "yellow/blank", "x/y"])
def test_nothing_else_can_be_marked(picture):
    assert not is_mark(drawn_case(), picture)


def drawn(*pieces, own=None, **how):
    game = drawn_game(players=2, head_start=(len(pieces), 0))
    view = play(game, *(f"peek {piece}" for piece in pieces)).view(0)
    return desk(view, own, **how)["notepad"]


def test_on_the_notepad_as_drawn_a_cross_only_ever_means_not_the_answer():
    assert drawn("sofa", "lamp")["marks"] == {"yellow/apple": "cross"}
    assert drawn("sofa", "lamp")["evidence"]["yellow/apple"] == "sofa"
    by_hand = drawn("sofa", own={"furniture/bed": "cross"})
    assert by_hand["marks"] == {}
    assert by_hand["slips"] == [{"picture": "yellow/apple", "slip": "missed", "piece": "sofa"}]


CROSSED = {"yellow/apple": "cross", "yellow/pear": "cross"}


@pytest.mark.parametrize(
    ("how", "circled"),
    [
        ({}, False),
        ({"circled": ["yellow/fig"]}, True),
        ({"circled": ["yellow/fig"], "deduce": False}, False),
        ({"own": CROSSED}, False),
        ({"own": CROSSED, "deduce": False}, False),
        ({"own": CROSSED | {"yellow/fig": "circle"}}, True),
    ],
)
def test_the_last_one_is_not_circled_until_she_has_found_it(how, circled):
    assert ("yellow/fig" in drawn("sofa", "bed", **how)["marks"]) == circled


@pytest.mark.parametrize("deduce", [True, False])
def test_with_help_a_notepad_that_marks_itself_circles_it_after_her_next_look(deduce):
    game = drawn_game(players=2)
    for piece in ("sofa", "lamp", "bed", "lamp", "lamp"):
        peek_turn(game, piece)
    assert ("yellow/fig" in desk(game.view(0), deduce=deduce)["notepad"]["marks"]) == deduce


def test_once_the_marker_is_found_the_pawns_not_lifted_are_crossed_off_and_still_hiding():
    notepad = drawn("ann", "cy")
    assert (notepad["caught"], notepad["hiding"]) == ("characters/cy", ["bo", "di", "ed", "flo"])


def test_a_wrong_accuser_is_told_which_parts_were_right():
    game = play(drawn_game(rules=TOY), "accuse ann noon apple")
    assert [tuple(part.values()) for part in desk(game.view(0))["accusation"]] == [
        ("ann", "dawn", False),
        ("noon", "noon", True),
        ("apple", "fig", False),
    ]
    assert desk(game.view(1))["accusation"] is None
