"""A mystery by post, from Grandma's device to the children's; and picture messages."""

import pytest

from tests.support.playing import PERSON, join, set_table, start, with_children


def envelopes(device):
    return device.page.locator('[data-key^="envelope "]')


@pytest.mark.both_hosts
@pytest.mark.with_shapes
def test_grandma_sends_a_mystery_and_gets_a_picture_of_it_solved(device, server):
    grandma = device().open(f"{server.url}/send/cheese", "send")
    rows = grandma.page.locator(".answer-rows .choices").all()
    keys = [row.locator("button").last.get_attribute("data-key") for row in rows]
    grandma.page.locator('[data-key="sender"]').fill("<b>Nan</b>")
    grandma.tap(*keys, "send")
    link = grandma.page.locator("[data-link]").get_attribute("data-link")
    assert not grandma.page.locator(".answer-picker").count()

    home = with_children(device("phone"), ada={"face": "plum"}, ben={"face": "green"})
    home.open(link[:-9], "trouble")
    assert home.say("server.bad-post") in home.page.inner_text("#screen")
    home.errors.clear()  # the refused request
    home.open(link, "home").open(link, "home")
    assert "#post" not in home.page.url
    assert envelopes(home).all_inner_texts()[0].endswith("<b>Nan</b>")
    assert envelopes(home).count() == 1
    assert home.until(home.glowing) == [envelopes(home).get_attribute("data-key")]
    home.follow_glow()
    assert home.table["game"]["ending"]["answer"] == [key.partition(":")[2] for key in keys]

    home.tap("send-back")
    with home.page.expect_download() as saving:
        home.tap("save-picture")
    picture = saving.value.path().read_bytes()
    assert picture.startswith(b"\xff\xd8\xff")
    assert len(picture) > 50_000  # a blank one is a tenth of that
    home.tap("close", "home")
    home.wait_for_screen("home")
    assert not envelopes(home).count()
    home.tap("child:ben")
    home.until(envelopes(home).count, "his own envelope")


@pytest.mark.server_only
@pytest.mark.by_relay
def test_a_wave_reaches_the_other_device_and_leaves_its_glow_alone(device, server):
    child, grandma = device("phone"), device()
    code = set_table(child, server.url, "toy", [PERSON])
    assert not child.control("react").count()
    join(grandma, server.url, code)
    start(child).skip_to_glow()
    glowing = child.glowing()
    grandma.tap("react", "react wave")
    child.page.wait_for_selector('[data-reaction="wave"]')
    assert child.glowing() == glowing
    child.tap("react", "roll")
    child.until(lambda: child.table["game"]["roll"], "the roll")
    assert not child.control("react wave").count()
    # It closes however soon the second tap comes.
    child.control("react").evaluate("async (it) => { await it.click(); document.body.click(); }")
    assert not child.control("react wave").count()
