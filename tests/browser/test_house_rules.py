from tests.bots.test_pace_of_play import QUICK_HEAD_START
from tests.support.playing import PERSON, accuse_wrongly, cards_shown, marks, set_table, start


def test_a_quick_game_starts_with_a_head_start_for_all(device, server):
    child = device("phone").open(server.url)
    child.play("cake", "quick")
    child.wait_for_screen("play")
    assert {seat["head_start"] for seat in child.table["seats"]} == {QUICK_HEAD_START}
    assert child.table["game"]["phase"] == "head-start"


def test_a_head_start_for_one_player_is_seen_behind_one_curtain(device, server):
    family = device()
    set_table(family, server.url, "toy", [PERSON, PERSON])
    family.tap("edit mustard", "head-start:3", "close")
    start(family).follow_glow_to("look")
    assert [len(pieces) for pieces in family.table["game"]["lifted"]] == [0, 3]
    shown = cards_shown(family)
    family.tap("look")
    # The pages turn by themselves, and only a question takes a tap.
    family.follow_glow(lambda: family.glowing() == ["done"], unless=("next", "done"))
    assert shown() == [[1, piece] for piece in family.table["game"]["lifted"][1]]


def test_quick_game_on_and_off_again_keeps_a_childs_own_head_start(device, server):
    family = device()
    set_table(family, server.url, "toy", [PERSON, PERSON])
    family.tap("edit mustard", "head-start:3", "close", "head_start")
    family.until(lambda: family.control("head_start").get_attribute("aria-pressed") == "true")
    family.tap("head_start")
    family.until(lambda: [seat["head_start"] for seat in family.table["seats"]] == [0, 3])


def test_second_chance_shows_a_wrong_accuser_nothing_and_keeps_them_in(device, server):
    family = device()
    set_table(family, server.url, "toy", [PERSON, PERSON])
    family.tap("second_chance")
    seat, _ = accuse_wrongly(start(family))

    family.skip_to_glow()
    game = family.table["game"]
    assert family.glowing() == ["roll"]
    assert (game["out"], game["resting"], game["to_move"]) == ([], [seat], 1 - seat)
    assert "Missing a turn" in family.control(f"player {seat}").get_attribute("aria-label")


def test_a_team_shares_one_notepad_with_no_curtain_and_sees_its_turns_run_out(device, server):
    team = device()
    set_table(team, server.url, "toy", [PERSON, PERSON])
    team.tap("together")
    start(team)
    countdown = team.page.locator(".countdown")
    turns = team.table["game"]["turns_left"]
    assert countdown.inner_text() == f"{turns} turns left"

    accuse_wrongly(team)
    team.skip_to_glow()
    played = team.table["game"]["turn"] - 1
    assert countdown.inner_text() == f"{turns - played - 2} turns left"
    team.tap("side-notepad")
    assert marks(team)
    assert team.page.locator(".curtain").count() == 0

    team.tap("done")
    team.follow_glow()
    assert team.table["game"]["outcome"]["winners"] in ([], [0, 1])
