"""Using the case maker in a browser."""

import json

from cluejr.files import load_case
from cluejr.text import say


def press(device, *keys):
    """As `tap`, without the pause that a finger needs between taps."""
    for key in keys:
        device.control(key).dispatch_event("click")


def write(device, texts):
    for key, text in texts.items():
        device.control(key).fill(text)


def repaint(device, group, pictures):
    for index, picture in enumerate(pictures):
        press(device, f"picture {group} {index}")
        if not device.control(f"pick {picture}").count():
            press(device, "kind:drawings")
        press(device, f"pick {picture}")


def status(device):
    return device.page.locator(".saving").inner_text()


def saved(device):
    """Waits for the save, and gives the case's ref."""
    device.until(lambda: status(device) == say("maker.saved"), "the save")
    return device.page.url.rsplit("/", 1)[1]


def own_titles(device):
    home = device.api("GET", "/home")
    return [case["title"] for case in home["cases"] if case["mine"]]


def stored_drafts(device):
    return json.loads(device.page.evaluate('localStorage[keyOf("cluejr.drafts")] ?? "{}"'))


def download(device, path):
    press(device, "step share")
    with device.page.expect_download() as file:
        press(device, "download")
    file.value.save_as(path)
    case = load_case(path)
    assert file.value.suggested_filename == f"{case.id}.toml"
    return case


def upload(device, path):
    with device.page.expect_file_chooser() as chooser:
        device.tap("upload")
    chooser.value.set_files(path)


def note_on(device, key):
    return device.page.locator(f"#note-{key.replace(' ', '-')}")


def forgive_refusals(device):
    """The browser logs each request that fails."""
    device.errors[:] = [error for error in device.errors if "Failed to load resource" not in error]
