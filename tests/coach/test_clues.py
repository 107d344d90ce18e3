from random import Random

import pytest

from cluejr.coach import desk
from cluejr.coach.clues import ideas
from cluejr.rules.notepad import Notepad
from tests.support.drawing import DEAL, drawn_case, drawn_game, peek_turn, play
from tests.support.random_games import RULE_MIXES, mix_name, moments, random_game, seeded


def told(*pieces, about=None, **how):
    notepad = Notepad(drawn_case(), {piece: DEAL["under"][piece] for piece in pieces})
    found = ideas(notepad, about or pieces[-1], **how)
    return [(idea["kind"], idea["picture"]) for idea in found]


@pytest.mark.parametrize(
    ("pieces", "expected"),
    [
        (["sofa"], [("label", "yellow/apple")]),
        (["lamp"], [("nothing", None)]),
        (["bo"], [("innocent", "characters/bo")]),
        (["ann"], [("label", "white/dawn"), ("innocent", "characters/ann")]),
        (["cy"], [("marker", None), ("culprit", "characters/cy")]),
        (["cy", "ann"], [("label", "white/dawn")]),
        (["sofa", "bed"], [("label", "yellow/pear"), ("last-one", "yellow/fig")]),
        (["sofa", "bed", "lamp"], [("nothing", None)]),
    ],
)
def test_a_look_is_told_one_idea_at_a_time(pieces, expected):
    assert told(*pieces) == expected


@pytest.mark.parametrize("seed", range(4))
def test_every_picture_that_she_must_mark_by_hand_comes_with_its_reason(seed):
    pieces = Random(seed).sample(list(DEAL["under"]), 6)
    game = drawn_game(players=2, head_start=(6, 0))
    found = desk(play(game, *(f"peek {piece}" for piece in pieces)).view(0), {})
    for slip in found["notepad"]["slips"]:
        assert slip["picture"] in [idea["picture"] for idea in found["clues"][slip["piece"]]]


def test_by_hand_a_suspect_is_cleared_aloud_even_when_the_culprit_is_known():
    view = play(drawn_game(players=2, head_start=(2, 0)), "peek cy", "peek ann").view(0)
    assert [idea["kind"] for idea in desk(view, {})["clues"]["ann"]] == ["label", "innocent"]


def test_each_row_that_is_down_to_one_follows_the_cross_that_did_it():
    assert told("ann", "bo", "di", "flo", "ed") == [
        ("label", "white/night"),
        ("last-one", "white/noon"),
        ("innocent", "characters/ed"),
        ("last-one", "characters/cy"),
    ]


def test_a_culprit_who_was_the_last_one_left_is_not_named_a_second_time():
    pieces = ("ann", "bo", "di", "flo", "ed", "cy")
    assert told(*pieces) == [("marker", None)]
    for how in ({"deduce": False}, {"by_hand": True}):
        assert told(*pieces, **how) == [("marker", None), ("culprit", "characters/cy")]


def test_with_less_help_nothing_is_worked_out():
    assert told("sofa", "bed", deduce=False) == [("label", "yellow/pear")]


def test_a_head_start_shows_each_line_up_as_it_stood_then():
    game = play(drawn_game(players=2, head_start=(2, 0)), "peek sofa", "peek bed")
    clues = desk(game.view(0))["clues"]
    assert [clues[piece][0]["left"] for piece in ("sofa", "bed")] == [["pear", "fig"], ["fig"]]


def test_after_the_first_round_a_desk_tells_only_of_the_latest_piece():
    game = drawn_game(players=2)
    for piece in ("sofa", "ann", "bed"):
        peek_turn(game, piece)
    assert list(desk(game.view(0))["clues"]) == ["bed"]


@pytest.mark.parametrize("rules", RULE_MIXES, ids=mix_name)
def test_in_any_game_an_idea_never_rules_out_the_answer_or_names_anything_else(rules):
    random = seeded("clues", rules)
    for game in moments(random, random_game(random, rules, "plain")):
        deal = game.record()["deal"]
        who = next(pawn for pawn, under in deal["under"].items() if under == game.case.marker)
        answer = {f"characters/{who}", f"white/{deal['white']}", f"yellow/{deal['yellow']}"}
        for clue in desk(game.view(0))["clues"].values():
            for idea in clue:
                assert (idea["picture"] in answer) == (idea["kind"] in ("culprit", "last-one"))
