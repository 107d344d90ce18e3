"""The guide's voice, the switches, and what a tap does."""

from tests.support.playing import new_game, overhear

COUNT_NOTES = """window.notes = 0;
OscillatorNode.prototype.start = () => notes++;
OscillatorNode.prototype.stop = () => {};"""

# A real Back arrives when it likes. This is its event, sent as soon as the board is drawn.
BACK_AT_ONCE = """new MutationObserver((_, observer) => {
  if (!document.querySelector("[data-screen=play]")) return;
  observer.disconnect();
  dispatchEvent(new PopStateEvent("popstate", {state: history.state}));
}).observe(document.body, {childList: true, subtree: true})"""

NOTE_CAPTIONS = """() => {
  const bubble = document.querySelector(".talk .bubble p");
  window.captions = [];
  const note = () => captions.at(-1) === bubble.textContent || captions.push(bubble.textContent);
  new MutationObserver(note).observe(bubble, {characterData: true, subtree: true});
}"""


def test_the_guide_repeats_on_a_tap_and_nudges_a_child_who_has_stopped(device, server):
    child = device(taught=True)
    spoken = overhear(child)
    new_game(child, server.url).follow_glow_to("roll")
    line = "Your turn, Miss Scarlet! Roll the die."
    assert (child.caption, spoken().count(line)) == (line, 1)
    assert child.page.locator(".hand").count() == 0

    child.until(lambda: spoken().count(line) == 2, "the nudge")
    assert child.control("roll").locator(".hand").is_visible()
    child.tap("guide")
    assert spoken().count(line) >= 3


def test_the_first_game_teaches_itself(device, server):
    child = new_game(device(), server.url)
    child.follow_glow_to("roll")
    assert "Tap the die" in child.caption
    assert child.control("roll").locator(".hand").is_visible()


def test_voice_and_sound_have_separate_switches_that_are_kept(device, server):
    child = device()
    spoken = overhear(child)
    child.context.add_init_script(COUNT_NOTES)
    new_game(child, server.url).tap("settings", "voice", "close")
    child.page.reload()
    child.follow_glow_to("done", "end")
    assert (spoken(), child.page.evaluate("notes") > 0) == ([], True)

    child.page.keyboard.press("Escape")
    child.tap("settings", "voice", "sound", "close")
    child.page.reload()
    child.until(spoken)
    child.follow_glow_to("roll")
    assert child.page.evaluate("notes") == 0


def test_nothing_moves_when_reduced_motion_is_asked_for(device, server):
    calm, lively = device(), device(motion=True)
    for each in (calm, lively):
        new_game(each, server.url).follow_glow_to("roll")
    assert calm.page.evaluate("document.getAnimations().length") == 0
    assert lively.page.evaluate("document.getAnimations().length") > 0


def test_the_computers_turn_is_one_line(device, server):
    child = device(speed="walk")
    spoken = overhear(child)
    new_game(child, server.url).follow_glow_to("done", "end")
    before = len(spoken())
    child.page.evaluate(NOTE_CAPTIONS)
    child.tap_glow()
    child.until(lambda: "roll" in child.glowing())
    told = [line for line in child.page.evaluate("captions") if "Colonel Mustard" in line]
    assert told == ["It's Colonel Mustard's turn."]
    assert [line for line in spoken()[before:] if not line.startswith("Your turn")] == told


def test_leaving_takes_a_confirmation_and_the_game_waits_on_the_first_page(device, server):
    child = new_game(device(), server.url)
    child.follow_glow_to("move", "peek")
    before = child.table
    child.tap("home", "no")
    assert child.screen == "play"
    child.tap("home", "yes", f"table {before['code']}")
    child.wait_for_screen("play")
    assert set(child.until(child.glowing)) == set(before["game"]["glow"])


def test_the_browsers_back_button_asks_too_and_the_game_just_left_glows(device, server):
    child = device().open(server.url)
    child.play("toy")
    child.follow_glow_to("roll")
    child.page.go_back()
    child.tap("no")
    assert (child.screen, child.page.url.split("/")[-1]) == ("play", child.table["code"])
    child.page.go_back()
    child.tap("yes")
    child.wait_for_screen("home")
    assert f"table {child.table['code']}" in child.until(child.glowing)


def test_back_asks_from_the_boards_first_frame(device, server):
    child = device().open(server.url)
    child.page.evaluate(BACK_AT_ONCE)
    child.play("toy").tap("no")
    assert child.screen == "play"


def test_the_only_person_playing_cannot_hand_the_game_to_the_computer(device, server):
    child = new_game(device(), server.url)
    child.tap("player 0")
    assert child.control("open-notepad").count() == 1
    assert child.control("stand-in").count() == 0
