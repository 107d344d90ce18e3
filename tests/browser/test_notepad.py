"""The notepad, marked by itself or by hand, and the help that goes with it."""

import re

from tests.support.playing import (
    ROOKIE,
    actions_sent,
    marks,
    new_game,
    pick_wrongly,
    see_a_label,
    set_table,
    start,
)

BY_HAND = {"marks": "hand", "head_start": 1}


def test_it_marks_itself_once_the_piece_is_tipped_and_the_board_badges_the_piece(device, server):
    child = new_game(device(), server.url, "toy", [{"head_start": 1}, ROOKIE])
    child.tap("peek piano")
    child.follow_glow_to("done")

    time = child.table["desk"]["sightings"]["piano"]
    assert marks(child) == {"piano": "cross", time: "cross"}
    badged = child.page.locator(".piece.lifted")
    assert [badged.count(), badged.get_attribute("data-piece")] == [1, "piano"]


def test_marks_by_hand_can_be_undone_and_survive_a_reload(device, server):
    child = device("phone")
    set_table(child, server.url, "toy", [{"head_start": 1}, ROOKIE])
    child.tap("edit scarlet", "marks:hand", "close")
    start(child).tap("peek piano")
    child.follow_glow_to("yellow/")
    assert marks(child) == {}

    child.tap("furniture/piano", "furniture/desk")
    child.until(lambda: marks(child) == {"piano": "cross", "desk": "cross"})
    child.tap("undo")
    child.until(lambda: marks(child) == {"piano": "cross"})
    child.page.reload()
    child.tap("notepad")
    assert marks(child) == {"piano": "cross"}


def test_the_guide_points_out_a_missed_mark_and_a_wrong_one(device, server):
    child = new_game(device(), server.url, "toy", [BY_HAND, ROOKIE])
    child.tap("peek piano", "done")
    time = child.table["desk"]["sightings"]["piano"]
    assert child.caption == f"Wait! We forgot to cross off {time}."
    assert child.until(child.glowing) == [f"yellow/{time}"]

    child.tap("white/ball")
    child.until(lambda: "it could still be the ball" in child.caption)
    assert child.until(child.glowing) == ["white/ball"]


def test_the_glow_leads_through_a_whole_game_marked_by_hand(device, server):
    child = new_game(device(), server.url, "cake", [{**BY_HAND, "head_start": 6}, ROOKIE])
    child.follow_glow()
    assert child.table["game"]["outcome"]["reason"] == "solved"
    assert sum(message["type"] == "mark" for message in child.sent) >= 6


def test_a_row_that_is_down_to_one_is_explained(device, server):
    child = new_game(device(), server.url, "toy", [{"head_start": 6}, ROOKIE])
    for piece in ("pool-table", "desk", "chair", "piano", "plant", "dining-table"):
        child.tap(f"peek {piece}", "done")
    [time] = child.table["desk"]["lessons"]
    assert child.caption == f"Six times are crossed off, so it must be {time['id']}!"
    assert marks(child)[time["id"]] == "circle"


def test_help_me_shows_a_move_and_says_why(device, server):
    child = new_game(device(), server.url)
    child.follow_glow_to("move")
    child.tap("hint")
    bulb = child.page.locator(".target:has(.bulb)")
    assert bulb.get_attribute("data-key") in child.table["game"]["options"]
    assert re.match("Go (this way|to the white space)", child.caption)


def test_with_help_turned_down_all_legal_choices_look_alike(device, server):
    child = new_game(device(), server.url, "toy", [{"help": "low", "head_start": 2}, ROOKIE])
    child.tap("peek piano", "done")
    child.until(lambda: len(child.glowing()) == 12)
    assert "peek piano" not in child.table["game"]["glow"]


def test_an_early_accusation_is_warned_of_and_cancelling_changes_nothing(device, server):
    child = new_game(device(), server.url)
    child.follow_glow_to("roll")
    assert child.glowing() == ["roll"]
    child.tap("accuse")
    assert child.caption == "We don't know all three yet. Guess wrong, and you're out of the game!"
    child.tap("back")

    see_a_label(child)
    version, sent = child.table["version"], actions_sent(child)
    pick_wrongly(child)
    assert child.caption.startswith("Careful!")
    assert child.glowing() == []
    child.tap("back")
    assert child.until(child.glowing) == ["done"]
    assert (child.table["version"], actions_sent(child)) == (version, sent)


def test_the_crosses_so_far_carry_over_when_a_child_starts_to_mark_by_hand(device, server):
    child = new_game(device(), server.url, "toy", [{"head_start": 1}, ROOKIE])
    child.tap("peek piano", "done", "player 0", "marks:hand", "open-notepad")
    child.until(child.control("undo").count)
    assert marks(child) == {"piano": "cross", child.table["desk"]["sightings"]["piano"]: "cross"}


def test_a_peek_that_is_closed_before_the_piece_is_tipped_can_still_be_taken(device, server):
    child = new_game(device(), server.url, "cake")
    child.follow_glow_to("tip")
    child.page.keyboard.press("Escape")
    child.tap("look")
    assert child.until(child.glowing) == ["tip"]


def test_a_child_who_is_lost_in_the_warning_is_pointed_back_but_nothing_glows(device, server):
    child = new_game(device(), server.url)
    child.follow_glow_to("roll")
    child.tap("accuse", "guide")
    assert child.control("back").locator(".hand").is_visible()
    assert child.glowing() == []
