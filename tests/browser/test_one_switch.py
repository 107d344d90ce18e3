"""Playing with nothing but Space, Enter or a touch anywhere."""

from tests.support.playing import PERSON, actions_sent, overhear, set_table, with_children
from tests.support.school import read_clues
from tests.support.switch import Switch

HER = {"person": {"child": "a"}}


def with_a_switch(device, profile=(), **settings):
    hers = {"one_switch": True, "switch_seconds": 2, **dict(profile)}
    child = with_children(device(**settings), a=hers)
    return child, Switch(child), overhear(child)


def test_her_first_case_from_the_first_page_to_the_result(device, server):
    child, switch, spoken = with_a_switch(device, think=8000)
    child.open(server.url, "home")
    switch.play_until(lambda: child.glowing() == ["again"])
    assert child.table["game"]["outcome"]["winners"]
    switch.take("home")
    child.wait_for_screen("home")
    assert "The first page!" in spoken()


def test_a_puzzle_whose_help_waits_until_every_choice_has_been_offered(device, server):
    begun = {"chapters": {1: {"found": ["ball"] * 4, "unaided": [True] * 4}}}
    child, switch, spoken = with_a_switch(device, begun, think=3000)
    child.open(f"{server.url}/school/1", "chapter")
    switch.take("another")
    ruled_out, _ = read_clues(child)
    switch.wait_until(lambda: switch.highlighted)
    asked = len(spoken())
    switch.wait_until(lambda: switch.highlighted == "name")
    assert len(spoken()) - asked == len(ruled_out) + 1  # the other pictures' names, and its own
    assert spoken()[-1] == "I know the answer!"

    switch.take(*(f"cell {it}" for it in ruled_out), "name")
    switch.wait_until(lambda: switch.highlighted == "another")
    assert child.caption.startswith("That's right!")


def test_a_grown_up_gets_through_the_door_and_turns_it_off(device, server):
    child, switch, _ = with_a_switch(device)
    child.open(server.url, "home").tap("settings")
    switch.take("close")  # she has touched the cog by chance
    assert not child.page.locator("dialog").count()

    child.through_the_door().tap("edit a", "one-switch")
    child.until(lambda: child.control("one-switch").get_attribute("aria-pressed") == "false")
    child.tap("close", "home")
    child.wait_for_screen("home")
    child.tap("casebook")
    child.wait_for_screen("casebook")


def test_at_a_shared_screen_only_her_turns_are_scanned_and_no_card_is_read_out(device, server):
    family, switch, spoken = with_a_switch(device)
    seats = [{**HER, "head_start": 1}, PERSON]
    set_table(family, server.url, "toy", seats)
    switch.take("play", "first scarlet")
    switch.wait_until(lambda: "The piano!" in spoken())
    switch.take("peek piano", "look")
    switch.play_until(lambda: family.glowing() == ["done"])
    before = spoken()
    switch.take("notepad")
    switch.wait_until(lambda: switch.highlighted == "guide")
    assert spoken()[len(before) :] == ["A cross means it is not the answer."]

    switch.take("done")
    switch.play_until(lambda: family.table["game"]["to_move"] == 1 and family.glowing() == ["roll"])
    family.page.clock.fast_forward(5000)
    assert switch.highlighted is None
    family.tap("roll")
    family.until(lambda: actions_sent(family).count("roll") == 2)
