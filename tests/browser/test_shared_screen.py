"""A screen that several people look at is public."""

import pytest

from tests.support.playing import PERSON, marks, new_game, overhear, see_a_label

LABELS = ("t-rex", "race-car", "teddy-bear", "potato", "xylophone", "ball", "toy-chest", "1:00")
# Notes for each frame whether it holds a secret outside the open card of the player to move.
NOTE_LEAKS = """(secrets) => {
  window.leaks = [];
  let closing = false;
  addEventListener("keydown", ({key}) => (closing = key === "Escape"), true);
  const check = () => {
    const mover = document.querySelector('.player[aria-current="true"]').dataset.key;
    const card = document.querySelector('.card:not([data-card="curtain"])');
    const own = !closing && mover === `player ${card?.dataset.seat}` ? card : null;
    leaks.push([...document.querySelectorAll(secrets)].some((it) => !own?.contains(it)));
    closing = false;
    requestAnimationFrame(check);
  };
  check();
}"""
SECRETS = ", ".join([*(f'#screen [data-picture="{it}"]' for it in LABELS), ".note", ".on-base"])


def aloud(caption):
    """The deal decides which of these a caption holds."""
    titles = {"Mr.": "Mister", "Mrs.": "Missus", "Dr.": "Doctor"}
    for written, said in {":00": " o'clock", "T. rex": "T-rex", **titles}.items():
        caption = caption.replace(written, said)
    return caption


def secrets_on(device):
    """Every label, marker or mark that the page holds, shown or not."""
    return device.page.locator(SECRETS).count()


def test_no_secret_is_fetched_before_its_curtain_opens_or_stays_a_frame_after(device, server):
    family = new_game(device(), server.url, "toy", [PERSON, PERSON])
    family.page.evaluate(NOTE_LEAKS, SECRETS)
    family.follow_glow_to("look")

    assert family.page.locator(".board").is_visible()
    assert family.page.locator("dialog").count() == secrets_on(family) == 0
    assert [message for message in family.heard if message.get("desk")] == []
    mover = family.table["seats"][family.table["game"]["to_move"]]["character"]
    assert family.control("look").locator(f'[data-picture="{mover}"]').is_visible()

    family.follow_glow_to("done")
    assert secrets_on(family)
    family.tap("done")
    family.follow_glow_to("roll")
    assert secrets_on(family) == 0

    family.tap("side-notepad", "open")
    family.until(lambda: secrets_on(family))
    family.page.keyboard.press("Escape")
    family.page.evaluate("new Promise(requestAnimationFrame)")
    assert set(family.page.evaluate("leaks")) == {False}


@pytest.mark.both_hosts
def test_a_reload_lands_covered_and_the_peek_is_still_there(device, server):
    family = new_game(device(), server.url, "toy", [PERSON, PERSON])
    see_a_label(family)
    seen = marks(family)

    family.page.reload()
    assert family.until(family.glowing) == ["look"]
    assert secrets_on(family) == 0
    family.follow_glow_to("done")
    assert marks(family) == seen


def test_notepad_hint_and_accusation_each_wait_behind_the_curtain(device, server):
    family = new_game(device("phone"), server.url, "toy", [PERSON, PERSON])
    family.follow_glow_to("roll")
    assert family.control("hint").is_disabled()
    family.follow_glow_to("peek")
    for key in ("notepad", "hint", "accuse"):
        family.tap(key)
        assert family.page.locator("dialog .curtain").is_visible()
        assert secrets_on(family) == 0
        family.tap("open")
        family.until(lambda: not family.page.locator("dialog .curtain").count())
        family.page.keyboard.press("Escape")
        assert secrets_on(family) == 0


def test_each_player_can_open_their_own_notepad_out_of_turn(device, server):
    family = new_game(device(), server.url, "toy", [{"head_start": 2}, PERSON])
    family.follow_glow_to("roll")
    family.tap("player 1", "open-notepad", "open")
    family.until(family.page.locator("dialog .note").count)
    assert marks(family) == {}
    family.tap("done", "player 0", "open-notepad", "open")
    family.until(lambda: marks(family))


def test_secrets_are_not_spoken_where_others_could_hear(device, server):
    family = device()
    spoken = overhear(family)
    see_a_label(new_game(family, server.url, "toy", [PERSON, PERSON]))

    assert any("Roll" in line or "die" in line for line in spoken())
    assert aloud(family.caption) not in spoken()


def test_one_person_has_no_curtain_and_hears_their_secrets(device, server):
    child = device()
    spoken = overhear(child)
    see_a_label(new_game(child, server.url))

    assert child.page.locator(".curtain").count() == 0
    assert spoken()[-1] == aloud(child.caption)


def test_what_is_spoken_is_the_same_whatever_a_player_knows(device, server):
    family = device()
    spoken = overhear(family)
    new_game(family, server.url, "toy", [{"head_start": 6, "name": "Jo"}, {"name": "Jo"}])
    family.tap(
        *(f"peek {pawn}" for pawn in ("scarlet", "mustard", "orchid", "green", "peacock", "plum"))
    )
    family.follow_glow_to("roll")

    heard, captions = [], []
    for seat in (0, 1):
        before = len(spoken())
        family.tap(f"player {seat}", "open-notepad", "open")
        family.until(family.page.locator("dialog .note").count)
        heard.append(set(spoken()[before:]))
        captions.append(family.caption)
        family.tap("done")
    assert captions[0] != captions[1]
    assert heard[0] & heard[1] >= {captions[1]}
    assert captions[0] not in spoken()


def test_the_big_curtain_warns_before_it_shows_a_notepad(device, server):
    family = new_game(device(), server.url, "toy", [PERSON, PERSON])
    family.follow_glow_to("roll")
    family.tap("side-notepad")
    assert "eyes shut" in family.caption
    assert [message for message in family.sent if message["type"] == "look"] == []
