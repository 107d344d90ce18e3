"""The answer is acted out, at her pace, and not in front of a child who is still looking."""

import pytest
from playwright.sync_api import expect

from cluejr import load_case
from tests.support.playing import PERSON, accuse_at_once, join, overhear, set_table, start

# The scenes then turn only by a tap.
_HOLD_SCENES = """window.setTimeout = ((usual) => (then, ms, ...rest) =>
  document.querySelector('[data-key="next scene"]') && ms > 2000 ? 0 : usual(then, ms, ...rest)
)(window.setTimeout)"""


@pytest.mark.server_only
@pytest.mark.with_shapes
def test_the_television_waits_for_a_finisher_and_then_goes_on_at_each_tap(device, server):
    host, guest, television = device(), device("phone", finish=True), device(story=True)
    television.context.add_init_script(_HOLD_SCENES)
    spoken = overhear(television)
    code = set_table(host, server.url, "toy", [PERSON])
    join(guest, server.url, code)
    accuse_at_once(start(host))
    host.follow_glow()
    guest.follow_glow_to("peek")
    who, toy, time = guest.table["game"]["ending"]["answer"]
    television.open(f"{server.url}/t/{code}", "result")

    def on_show(device):
        pictures = device.page.locator(".answer [data-picture]")
        names = pictures.evaluate_all("(all) => all.map((it) => it.dataset.picture)")
        return {name.split("\n")[-1] for name in names} & {who, toy, time}

    assert (on_show(host), on_show(guest), on_show(television)) == ({who, toy, time}, set(), set())
    guest.tap("show-answer", "yes")
    television.tap(*["next scene"] * 3)
    assert on_show(television) == {who, toy, time}
    [culprit] = (it for it in load_case("toy").display.characters if it.id == who)
    expect(television.page.locator(".bubble")).to_have_text(culprit.reason)
    television.tap("next scene", "next scene")
    television.control("recap").wait_for()
    assert spoken()[-3:-1] == [f"[{culprit.voice}] {it}" for it in (culprit.reason, culprit.amends)]
