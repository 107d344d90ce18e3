import pytest
from playwright.sync_api import expect

from cluejr import Game
from cluejr.files import save_game
from tests.cli.test_replay import CAKE, DEAL
from tests.support.audit import faults

STEPS = ["roll", "peek desk", "end", "roll", "move scarlet b3"]


def saved(folder, *last):
    game = Game(CAKE, 2, deal=DEAL, rolls=["yellow", 3])
    for action in (*STEPS, *last):
        game.play(action)
    save_game(game, folder / "game.json")
    return folder / "game.json"


def choose(device, path):
    device.page.locator("input[type=file]").set_input_files(path)


def crossed(device):
    return device.page.locator('.replay .note[data-mark="cross"]')


@pytest.mark.both_hosts
def test_a_record_is_stepped_through_on_the_board_with_any_seats_notepad(device, server, tmp_path):
    tablet = device().open(f"{server.url}/replay", "open-record")
    choose(tablet, saved(tmp_path, "accuse scarlet 2:00 cola"))
    story, pawn = tablet.page.locator(".replay-story"), tablet.page.locator("[data-piece=scarlet]")
    expect(story).to_contain_text("Miss Scarlet starts.")
    start = pawn.bounding_box()
    for _ in range(2):  # in quick succession, as one does to get on
        tablet.control("on").tap()
    expect(story).to_contain_text("looks under the desk: the chocolate milk")
    expect(tablet.page.locator(".replay-seats")).to_contain_text("120 answers left")
    for _ in range(2):
        tablet.page.keyboard.press("ArrowRight")
    expect(story).to_contain_text("Colonel Mustard moves Miss Scarlet from a1 to b3.")
    expect(tablet.page.locator(".replay-trail span")).to_have_text(["a1", "a2", "a3", "b3"])
    expect(tablet.page.locator(".replay-seats")).to_contain_text("25 answers left")
    tablet.until(lambda: pawn.bounding_box()["y"] > start["y"] + start["height"], "the move")
    tablet.tap("seat:0", "on")
    expect(story).to_contain_text("Colonel Mustard wins!")
    expect(crossed(tablet).and_(tablet.page.get_by_label("chocolate milk"))).to_have_count(1)
    tablet.control("steps").fill("0")
    expect(crossed(tablet)).to_have_count(0)
    assert pawn.bounding_box() == start


def test_a_bad_file_is_explained_and_an_unfinished_game_keeps_its_secrets(device, server, tmp_path):
    tablet = device().open(f"{server.url}/replay", "open-record")
    (tmp_path / "cut.json").write_text(saved(tmp_path).read_text()[:-20])
    choose(tablet, tmp_path / "cut.json")
    expect(tablet.page.get_by_text("cut short")).to_be_visible()
    tablet.errors.clear()
    tablet.page.reload()
    choose(tablet, tmp_path / "game.json")
    tablet.control("steps").fill("2")
    expect(tablet.page.locator(".replay-story")).to_have_text(
        "Turn 1Miss Scarlet looks under the desk."
    )
    expect(crossed(tablet)).to_have_count(0)
    tablet.tap("secrets")
    expect(tablet.page.locator(".replay-story")).to_contain_text("chocolate milk")
    assert faults(tablet, may_scroll=True) == []
