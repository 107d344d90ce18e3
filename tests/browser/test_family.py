"""A mystery that stars a family: their photos and drawings, and as many of them as there are."""

from base64 import b64decode

import pytest
from playwright.sync_api import expect

from cluejr import load_case
from cluejr.text import say
from tests.support.audit import faults
from tests.support.maker import download, own_titles, press, saved, write
from tests.support.photos import BLUE, GREEN, RED, YELLOW, exif, noise, png, url, with_exif

_AS_JPEG = """async (src) => {
  const image = Object.assign(new Image(), {src});
  await image.decode();
  const {width, height} = image;
  const canvas = Object.assign(document.createElement("canvas"), {width, height});
  canvas.getContext("2d").drawImage(image, 0, 0);
  return canvas.toDataURL("image/jpeg");
}"""
# The colour in the middle of each quarter, as it is read, with each channel either off or on.
_QUARTERS = """async (src) => {
  const image = Object.assign(new Image(), {src});
  await image.decode();
  const pen = new OffscreenCanvas(100, 100).getContext("2d");
  pen.drawImage(image, 0, 0, 100, 100);
  return [[30, 30], [70, 30], [30, 70], [70, 70]].map(([x, y]) =>
    [...pen.getImageData(x, y, 1, 1).data].slice(0, 3).map((it) => (it > 127 ? 255 : 0)));
}"""
WHITE, BLACK = (255, 255, 255), (0, 0, 0)
QUARTERED = png([[RED] * 50 + [GREEN] * 50] * 50 + [[BLUE] * 50 + [YELLOW] * 50] * 50)


def choose_photo(device, data, name="photo.png", kind="image/png"):
    with device.page.expect_file_chooser() as chooser:
        device.tap("choose-photo")
    chooser.value.set_files({"name": name, "mimeType": kind, "buffer": data})


def crop(device, key, data):
    press(device, f"picture {key}")
    choose_photo(device, data)
    device.page.wait_for_selector(".own-picture")


def drag(device, start, end):
    """Between two points of the round frame, each from 0 to 1 across and down."""
    box, mouse = device.page.locator(".round-frame canvas").bounding_box(), device.page.mouse
    for (x, y), then in ((start, mouse.down), (end, mouse.up)):
        mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"])
        then()


def quarters(device, picture):
    return [tuple(colour) for colour in device.page.evaluate(_QUARTERS, picture)]


@pytest.mark.both_hosts
def test_a_photo_is_upright_small_and_bare_and_is_drawn_in_the_game(maker, tmp_path):
    jpeg = b64decode(maker.page.evaluate(_AS_JPEG, url(QUARTERED)).partition(",")[2])
    press(maker, "step suspects")
    crop(maker, "characters 0", with_exif(jpeg, exif(6)))
    press(maker, "use")
    maker.page.keyboard.type("Mum")
    crop(maker, "characters 1", noise(1, side=256))
    press(maker, "use")
    saved(maker)
    maker.page.reload()
    mum = download(maker, tmp_path / "made.toml").display.characters[0]
    assert (mum.id, quarters(maker, mum.picture)) == ("mum", [BLUE, RED, YELLOW, GREEN])
    assert b"GPS" not in b64decode(mum.picture.partition(",")[2])
    expect(maker.page.locator(".who-will-see")).to_be_visible()

    press(maker, "play")
    maker.follow_glow_to("roll")
    expect(maker.page.locator('[data-piece="mum"] image')).to_have_attribute("href", mum.picture)
    assert "data:image" not in str(maker.heard)


def test_a_photo_is_turned_zoomed_and_dragged_and_a_picture_is_drawn(maker, tmp_path):
    press(maker, "step suspects")
    crop(maker, "characters 0", QUARTERED)
    assert faults(maker, may_scroll=True) == []
    press(maker, "turn", "turn", "use")
    crop(maker, "characters 1", QUARTERED)
    maker.control("zoom").fill("1")
    drag(maker, (0.2, 0.2), (0.9, 0.9))
    press(maker, "use", "picture characters 2", "draw", "thick")
    drag(maker, (0.3, 0.3), (0.7, 0.3))
    drag(maker, (0.7, 0.3), (0.7, 0.7))
    press(maker, "undo", "colour-red")
    drag(maker, (0.3, 0.7), (0.3, 0.7))
    press(maker, "use")
    looks = download(maker, tmp_path / "made.toml").display.characters[:3]
    assert [quarters(maker, look.picture) for look in looks] == [
        [YELLOW, BLUE, GREEN, RED],
        [RED] * 4,
        [BLACK, BLACK, RED, WHITE],
    ]


def test_what_is_not_a_photo_is_refused_with_the_reason(maker):
    press(maker, "cover-own")
    svg = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
    choose_photo(maker, svg, "mum.svg", "image/svg+xml")
    expect(maker.page.locator(".notice")).to_have_text(say("maker.photo-svg"))
    choose_photo(maker, b"%PDF-1.7", "mum.jpg", "image/jpeg")
    expect(maker.page.locator(".notice")).to_have_text(say("maker.photo-unreadable"))


def test_the_smallest_family_gets_a_small_board_and_can_grow_again(maker, tmp_path):
    press(maker, "step clues")
    write(maker, {"name white 5": "kite"})
    press(maker, "step suspects", *["remove characters 0"] * 3)
    expect(maker.control("remove characters 0")).to_be_disabled()
    expect(maker.page.locator(".notice")).to_contain_text("teddy bear")
    press(maker, "step furniture", *["remove furniture 1"] * 4)
    small = download(maker, tmp_path / "small.toml")
    assert small.pieces == ("green", "peacock", "plum", "pool-table", "dining-table")
    assert (small.white.labels, len(small.yellow.labels)) == (("t-rex", "race-car", "kite"), 3)
    assert len(small.board.spaces) < len(load_case("toy").board.spaces) / 2

    press(maker, "step furniture", "add furniture", "pick bed", "step suspects")
    press(maker, "add characters", "pick baby-3", "colour 3", "colour:green")
    grown = download(maker, tmp_path / "grown.toml")
    assert (grown.characters[3], grown.furniture[2]) == ("baby", "bed")
    assert [look.colour for look in grown.display.characters] == ["red", "blue", "purple", "green"]


def test_no_single_touch_escape_or_back_loses_a_drawing_or_a_photo(device, server):
    parent = device().open(f"{server.url}/make", "maker-start")
    page, frame = parent.page, parent.page.locator(".round-frame canvas")
    press(parent, "from toy", "step suspects", "picture characters 0", "draw", "close")
    expect(frame).to_have_count(0)

    def draw():
        press(parent, "draw")
        drag(parent, (0.3, 0.3), (0.7, 0.3))

    def escape():
        page.keyboard.press("Escape")

    for begin in (draw, lambda: choose_photo(parent, QUARTERED)):
        begin()
        work = frame.evaluate("(it) => it.toDataURL()")
        parent.page.keyboard.press("Tab")  # so that the touch is not taken for a double tap
        page.touchscreen.tap(3, 3)
        for leave in (escape, lambda: press(parent, "close"), page.go_back):
            leave()
            expect(page.locator("dialog.question p")).to_have_text(say("maker.discard-question"))
            press(parent, "no")
        # From the second Escape in a row, the browser closes dialogs without asking.
        for _ in range(5):
            escape()
        page.evaluate("new Promise((it) => requestAnimationFrame(() => setTimeout(it)))")
        if page.locator("dialog.question").count():
            parent.tap("no")
        assert frame.evaluate("(it) => it.toDataURL()") == work
        parent.tap("close", "yes")
        expect(frame).to_have_count(0)
    page.go_back()
    parent.wait_for_screen("maker-start")


def test_a_mysterys_house_rules_are_in_its_preview_download_and_quick_game(maker, tmp_path):
    press(maker, "step share", "second_chance", "preview")
    expect(maker.page.locator(".how li").last).to_contain_text(say("guide.risk-rest"))
    expect(maker.page.locator(".how")).not_to_contain_text(say("how.wrong-out"))
    press(maker, "close")
    assert download(maker, tmp_path / "made.toml").house_rules.second_chance
    ref = saved(maker)
    press(maker, "home", f"case {ref}", f"quick {ref}")
    maker.wait_for_screen("play")
    assert maker.table["house_rules"] == {"head_start": 6, "second_chance": True, "together": False}


def test_the_first_page_tells_copies_apart_and_says_which_is_an_older_version(maker):
    write(maker, {"title": "Ours"})
    first = saved(maker)
    press(maker, "step share", "duplicate")
    expect(maker.control("title")).to_have_value("Ours (copy)")
    second = saved(maker)
    write(maker, {"title": ""})
    press(maker, "home")
    expect(maker.control(f"case {second}")).to_contain_text(say("maker.older-version"))
    expect(maker.control(f"case {first}")).to_have_text("Ours")
    covers = {
        maker.control(f"case {ref}").locator(".cover").inner_html()
        for ref in ("toy", first, second)
    }
    assert (len(covers), own_titles(maker)) == (3, ["Ours", "Ours (copy)"])
    assert faults(maker, may_scroll=True) == []


def test_a_sentence_grows_and_the_page_keeps_its_place_in_a_browser_that_helps_with_neither(maker):
    write(maker, {"question": "Who " + "really " * 40})
    assert maker.control("question").evaluate("(it) => it.scrollHeight <= it.clientHeight")
    maker.page.evaluate("""() => {
      const focus = HTMLElement.prototype.focus;
      HTMLElement.prototype.focus = function () { focus.call(this); };
    }""")
    press(maker, "step clues")
    maker.control("remove yellow 5").focus()
    maker.page.evaluate("scrollTo(0, 10)")
    press(maker, "remove yellow 5")
    expect(maker.control("remove yellow 5")).to_be_focused()
    assert maker.page.evaluate("scrollY") == 10
