"""The notepad, marked by itself or by hand, and the help that goes with it."""

import re

import pytest

from tests.support.playing import (
    ROOKIE,
    actions_sent,
    marks,
    new_game,
    peek,
    pick_wrongly,
    see_a_label,
    set_table,
    start,
)

BY_HAND = {"marks": "hand", "head_start": 1}


def largest_picture(device):
    return device.page.locator("dialog .picture").evaluate_all(
        """(all) => all.reduce((a, b) =>
          a.getBoundingClientRect().width >= b.getBoundingClientRect().width ? a : b
        ).dataset.picture"""
    )


def test_the_card_shows_what_was_found_leaving_its_own_row_and_nothing_else(device, server):
    child = peek(new_game(device(), server.url, "toy", [{"head_start": 1}, ROOKIE]), "piano")

    time = child.table["desk"]["sightings"]["piano"]
    assert largest_picture(child) == time
    assert child.page.locator(".hero > .cross").is_visible()
    assert (child.page.locator("dialog .note").count(), marks(child)) == (7, {time: "cross"})
    child.tap("notepad")
    assert (child.page.locator("dialog .note").count(), marks(child)) == (19, {time: "cross"})
    child.tap("done")
    assert largest_picture(child) == time


def test_the_board_marks_my_pawn_and_every_piece_that_still_hides_a_clue(device, server):
    child = peek(new_game(device(), server.url, "toy", [{"head_start": 1}, ROOKIE]), "piano")
    child.tap("done")

    def wearing(badge):
        pieces = child.page.locator(f".piece:has(> .{badge}:visible)")
        return pieces.evaluate_all("(all) => all.map((it) => it.dataset.piece)")

    assert wearing("pin") == ["scarlet"]
    assert child.control("player 0").locator(".pin").is_visible()
    assert (len(wearing("badge")), "piano" in wearing("badge")) == (11, False)


def test_a_pawn_that_is_crossed_off_and_still_glows_is_shown_to_hide_a_clue(device, server):
    child = new_game(device(), server.url, "toy", [{"head_start": 6}, ROOKIE])
    for pawn in ("scarlet", "mustard", "orchid", "green", "peacock"):
        peek(child, pawn).tap("done")
        if child.table["desk"]["notepad"]["caught"]:
            break
    hiding = child.table["desk"]["notepad"]["hiding"]
    assert child.page.locator(".side .note .badge").count() == len(hiding)
    assert bool(hiding) == bool(child.table["desk"]["notepad"]["caught"])


@pytest.mark.both_hosts
def test_marks_by_hand_can_be_undone_and_survive_a_reload(device, server):
    child = device("phone")
    set_table(child, server.url, "toy", [{"head_start": 1}, ROOKIE])
    child.tap("edit scarlet", "step:2")
    child.open_the_door().tap("close")
    start(child).tap("peek piano")
    child.follow_glow_to("yellow/")
    assert marks(child) == {}

    time = child.table["desk"]["sightings"]["piano"]
    child.tap(f"yellow/{time}", "notepad", "white/ball")
    child.until(lambda: marks(child) == {time: "cross", "ball": "cross"})
    child.page.reload()
    child.until(lambda: marks(child) == {time: "cross", "ball": "cross"}, "the same card")
    child.tap("undo")
    child.until(lambda: marks(child) == {time: "cross"})
    child.tap("done", "undo")
    child.until(lambda: marks(child) == {})


def test_the_guide_points_out_a_missed_mark_and_a_wrong_one(device, server):
    child = new_game(device(), server.url, "toy", [BY_HAND, ROOKIE])
    child.tap("peek piano", "done")
    time = child.table["desk"]["sightings"]["piano"]
    assert child.caption == f"Wait! We forgot to cross off this one: {time}."
    assert child.until(child.glowing) == [f"yellow/{time}"]

    child.tap("notepad", "white/ball", "done")
    child.until(lambda: "it could still be this one: the ball" in child.caption)
    assert child.until(child.glowing) == ["white/ball"]
    assert largest_picture(child) == "ball"


def test_a_wrong_mark_is_pointed_out_in_the_notepad_and_in_the_accusation(device, server):
    child = new_game(device(), server.url, "toy", [{"marks": "hand", "help": "low"}, ROOKIE])
    child.follow_glow_to("roll")
    child.tap("side-notepad", "white/ball", "done")
    for card in ("side-notepad", "accuse"):
        child.tap(card)
        assert child.until(child.glowing) == ["white/ball"]
        assert "it could still be this one: the ball" in child.caption
        child.page.keyboard.press("Escape")


def test_an_accusations_picks_outlast_a_reload_and_do_not_come_back_once_she_has_gone_back(
    device, server
):
    child = new_game(device(), server.url)
    child.follow_glow_to("roll")
    child.tap("accuse", "guess", "characters/plum", "white/ball")
    picked = child.page.locator('.note[aria-pressed="true"]')
    child.page.reload()
    child.until(lambda: picked.count() == 2)
    child.tap("yellow/1:00", "back", "accuse", "guess")
    assert (picked.count(), child.control("confirm").is_disabled()) == (0, True)


def test_the_glow_leads_through_a_whole_game_marked_by_hand(device, server):
    child = new_game(device(), server.url, "bedtime", [{**BY_HAND, "head_start": 6}, ROOKIE])
    child.follow_glow()
    assert child.table["game"]["outcome"]["reason"] == "solved"
    assert sum(message["type"] == "mark" for message in child.sent) >= 6


def test_a_row_that_is_down_to_one_is_explained(device, server):
    child = new_game(device(), server.url, "toy", [{"head_start": 6}, ROOKIE])
    peek(child, "pool-table", "desk", "chair", "piano", "plant", "dining-table")
    [time] = child.table["desk"]["lessons"]
    reason = f"All the other times are crossed off. So it must be… {time['id']}!"
    assert child.caption == f"That's right! {reason}"
    assert marks(child)[time["id"]] == "circle"
    assert largest_picture(child) == time["id"]


def test_help_me_has_words_hand_and_glow_agree_on_one_move(device, server):
    child = new_game(device(taught=True), server.url)
    child.follow_glow_to("move")
    child.tap("hint")
    child.until(child.page.locator(".bulb").count)
    [action] = [message["hint"]["action"] for message in child.heard if message["type"] == "hint"]
    assert child.until(child.glowing) == [action]
    assert child.control(action).locator(".bulb, .hand").count() == 2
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
    child.tap("peek piano", "done", "player 0", "step:2")
    child.open_the_door().tap("open-notepad")
    child.until(child.control("undo").count)
    assert marks(child) == {child.table["desk"]["sightings"]["piano"]: "cross"}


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
