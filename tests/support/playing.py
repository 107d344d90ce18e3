"""Short cuts to moments in a game, for a browser `Device`."""

import json
import secrets
from contextlib import contextmanager

from tests.support.browser import MAIN
from tests.support.drawing import TOY, smallest_case

PERSON = {}
ROOKIE = {"bot": "rookie"}
ANSWER_ROWS = ("characters", "white", "yellow")


# With no clips the device speaks. This gives it a voice that never finishes, and takes it away.
_HOLD = """(holding) => {
  speechSynthesis.getVoices = () => (holding ? [{lang: "en", localService: true}] : []);
  speechSynthesis.speak = (utterance) => (window.utterance = utterance);
  if (!holding) window.utterance?.onend?.();
}"""


# The list is kept in the tab's storage, so that it outlasts a reload.
_NOTE_CARDS = """new MutationObserver(() => {
  const shown = document.querySelector(".card .idea[data-under], .card .said");
  if (!shown) return;
  const card = [+shown.closest(".card").dataset.seat, shown.dataset.under ?? "wrong"];
  const cards = JSON.parse(sessionStorage.cards ?? "[]");
  if (`${cards.at(-1)}` !== `${card}`) sessionStorage.cards = JSON.stringify([...cards, card]);
}).observe(document, {childList: true, subtree: true}); null"""

# As the browser's Forward button does, which saves loading the page again.
_GO = f"""async (path) => {{
  history.pushState(null, "", {MAIN}.backend.address(path));
  dispatchEvent(new PopStateEvent("popstate"));
}}"""


def with_children(device, **profiles):
    """Call before opening a page. The device then remembers these children, by id."""
    device.start_with("cluejr.children", json.dumps(profiles))
    return device


def set_table(device, url, case="toy", seats=(PERSON, ROOKIE), **house_rules):
    """Opens the lobby of a new table, without the taps."""
    device.open(url)
    rules = {"head_start": 0, "second_chance": False, "together": False, **house_rules}
    wanted = {"case": case, "seats": list(seats), "house_rules": rules}
    code = device.api("POST", "/tables", {"id": secrets.token_hex(8), **wanted})["code"]
    device.page.evaluate(_GO, f"/t/{code}")
    device.wait_for_screen("lobby")
    return code


def add_smallest_case(device, url):
    """Stores it as the device's own, with its corridor folded into a square. Gives its ref."""
    case = smallest_case(TOY).to_dict()
    for place, space in enumerate(case["spaces"]):
        row, along = divmod(place, 3)
        space["at"] = [2 - along if row % 2 else along, row]
    return device.open(url).api("POST", "/cases", {"id": secrets.token_hex(8), "case": case})["ref"]


def start(device):
    """Starts the game, with seat 0 first."""
    device.tap("play", f"first {device.table['seats'][0]['character']}")
    device.wait_for_screen("play")
    return device


def new_game(device, url, *args, **house_rules):
    set_table(device, url, *args, **house_rules)
    return start(device)


def join(device, url, code):
    device.open(f"{url}/t/{code}", "lobby").tap("sit")
    device.until(lambda: any(seat["mine"] for seat in device.table["seats"]), "a seat")
    return device


def marks(device):
    """What is drawn on the open card's notepad, by each picture's name."""
    notes = device.page.locator("dialog .note").evaluate_all(
        "(notes) => notes.map((it) => [it.ariaLabel.split(',')[0], it.dataset.mark])"
    )
    return {name: mark for name, mark in notes if mark}


@contextmanager
def page_held(device):
    """Keeps a clue card on its page for a few seconds more, as if the guide were still talking."""
    device.page.evaluate(_HOLD, True)
    yield
    device.page.evaluate(_HOLD, False)


def see_a_label(device, others=()):
    """Plays on until a card is open on which a suspect or a label is crossed off."""
    crossed = device.page.locator('dialog .notes [data-mark="cross"]')
    while True:
        device.follow_glow_to("done", others=others)
        if crossed.count():
            return
        device.tap("done")


def pick_wrongly(device):
    """From an open card: picks an accusation with a crossed-off picture in it. Gives its parts."""
    if not device.control("accuse").count():  # at step 1, a clue's card has no such button
        device.tap("notepad")
    device.tap("accuse", "guess")
    parts = []
    for row in ANSWER_ROWS:
        notes = device.page.locator(f"dialog .notes.{row} .note")
        crossed = notes.and_(device.page.locator('[data-mark="cross"]'))
        key = (crossed if crossed.count() else notes).first.get_attribute("data-key")
        device.tap(key)
        parts.append(key.split("/")[1])
    return parts


def accuse_wrongly(device):
    """Whoever next sees a label makes a wrong accusation. Gives their seat, and its parts."""
    see_a_label(device)
    seat = device.table["game"]["to_move"]
    parts = pick_wrongly(device)
    device.tap("confirm")
    device.until(lambda: parts in device.table["game"]["wrong_accusations"], "the accusation")
    return seat, parts


def actions_sent(device):
    return [message["action"] for message in device.sent if message.get("do") == "play"]


def overhear(device):
    """Call before opening a page. Gives a function that lists all that has been spoken."""
    device.context.add_init_script(
        "window.spoken = []; addEventListener('speak', (it) => spoken.push(it.detail.join(' ')))"
    )
    return lambda: device.page.evaluate("spoken")


def count_taps(device):
    """Call before opening a page. Gives a function that counts the taps that its controls took."""
    device.context.add_init_script(
        """window.taps = 0;
        document.addEventListener("click", (it) => (taps += !!it.target.closest("button")), true)"""
    )
    return lambda: device.page.evaluate("taps")


def cards_shown(device):
    """Gives a function that lists the [seat, piece] of each clue card that is shown from now on."""
    device.context.add_init_script(_NOTE_CARDS)
    device.page.evaluate(_NOTE_CARDS)
    return lambda: device.page.evaluate('JSON.parse(sessionStorage.cards ?? "[]")')


def peek(device, *pieces):
    """Takes head-start peeks alone at a screen, and leaves the last one's card on its last page."""
    for piece in pieces:
        if piece != pieces[0]:
            device.tap("done")
        device.tap(f"peek {piece}")
        device.follow_glow_to("done")
    return device


def accuse_at_once(device):
    """In Toy, alone at a screen. It is wrong, but for one deal in 252."""
    device.follow_glow_to("roll")
    device.tap("accuse", "guess", "characters/plum", "white/ball", "yellow/1:00", "confirm")


def guess(device, others=()):
    """Ends a game of Toy between two, as any accusation does."""
    accuse_at_once(device)
    device.follow_glow(others=others)
    return device
