"""Taking things from one device or host to another: backups, and links that hold a case."""

import pytest
from playwright.sync_api import expect

from cluejr import load_case
from cluejr.text import say
from tests.support.playing import new_game

DRAFT = {"case": load_case("toy").to_dict() | {"title": "Zoë's"}, "house_rules": {"head_start": 2}}


def restore(device, path):
    device.through_the_door().tap("keep-safe")
    with device.page.expect_file_chooser() as chooser:
        device.tap("restore")
    chooser.value.set_files(path)
    return device.page.locator("dialog [role=status]").first


@pytest.mark.both_hosts
def test_a_backup_brings_cases_games_and_notes_to_a_browser_that_has_lost_them(device, server):
    old = new_game(device(), server.url)
    ref, game = old.api("POST", "/cases", DRAFT)["ref"], old.table
    old.tap("side-notepad")  # this browser remembers an open card, which is no part of a backup
    old.open(f"{server.url}/casebook").tap("my-face", "face:rabbit")
    old.page.wait_for_selector('[data-key="my-face"] [data-picture="rabbit"]')
    old.page.evaluate("localStorage[keyOf('cluejr.boxed.cake')] = '{\"hidden\":true}'")
    old.open(server.url).through_the_door().tap("keep-safe")
    with old.page.expect_download() as saving:
        old.tap("back-up")
    assert saving.value.suggested_filename.startswith("cluejr-backup-2")
    expect(old.page.locator(".backup-outcome")).to_contain_text(saving.value.suggested_filename)

    new = device().open(server.url)
    new.page.evaluate("localStorage[keyOf('cluejr.settings')] = '{}'")
    expect(restore(new, saving.value.path())).to_contain_text(say("device.restored-settings"))
    new.tap("close", "change")
    expect(new.control(f"make {ref}")).to_have_text("Zoë's")
    new.tap("close", "home")
    expect(restore(new, saving.value.path())).to_have_text(say("device.nothing-new"))
    new.open(server.url)
    expect(new.page.locator(f'[data-key="case {ref}"]')).to_be_visible()
    assert new.page.locator('.child [data-picture="rabbit"]').count() == 1
    assert new.api("GET", f"/cases/{ref}")["mine"]
    assert new.page.evaluate("localStorage[keyOf('cluejr.boxed.cake')]") == '{"hidden":true}'
    new.tap(f"table {game['code']}", "roll")
    new.until(lambda: new.table["version"] > game["version"], "the roll")


def test_a_file_that_is_no_backup_is_refused_in_plain_words(device, server):
    parent = device().open(server.url)
    expect(restore(parent, __file__)).to_have_text(say("server.not-a-backup"))
    parent.errors.clear()


def test_a_link_from_the_site_opens_on_another_device_and_on_a_server(
    device, shared_site, shared_server
):
    maker = device().open(shared_site.address)
    ref = maker.api("POST", "/cases", DRAFT)["ref"]
    maker.open(f"{shared_site.url}/how/{ref}").tap("link")
    link = maker.page.locator("dialog input").input_value()
    assert link.startswith(f"{shared_site.address}#case=")

    escaped = link.replace(f"{shared_site.address}#case=", f"{shared_server.url}/#case%3D")
    for address in (link, escaped):
        friend = device().open(address)
        friend.until(lambda friend=friend: friend.page.title() == "Zoë's", "the case")
        assert friend.table["house_rules"]["head_start"] == 2
        assert "#case" not in friend.page.url

    pasting = device().open(f"{shared_server.url}/make")
    pasting.tap("open-link")
    pasting.control("address").fill(link)
    pasting.tap("open")
    expect(pasting.page.locator('[data-key="title"]')).to_have_value("Zoë's")
