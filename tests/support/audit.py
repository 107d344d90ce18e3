"""What every screen must pass: it fits, its targets are large and apart, and axe is content."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

from tests.support.browser import SIZES


def _script(name):
    return Path(__file__).with_name(name).read_text(encoding="utf-8").rstrip(";\n")


_MISFITS = _script("misfits.js")
_WCAG_22_AA = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    "rules": {"target-size": {"enabled": True}, "label-content-name-mismatch": {"enabled": True}},
    "preload": False,
    "resultTypes": ["violations"],
}
# The sheets of art are most of the page's elements, and are never shown.
_VIOLATIONS = 'async (options) => (await axe.run({exclude: "body > .art"}, options)).violations'


def misfits(device, *, may_scroll=False):
    size = device.page.viewport_size
    least = 64 if size["width"] >= 700 and size["height"] >= 600 else 44
    return device.page.evaluate(_MISFITS, [least, may_scroll])


def shortened_captions(device):
    """Those that end in an ellipsis for want of room, as a very long home-made one may."""
    shortened = "it.scrollHeight > it.clientHeight + parseFloat(getComputedStyle(it).fontSize) / 2"
    captions = device.page.locator(".bubble p:visible")
    return captions.evaluate_all(
        f"(all) => all.filter((it) => {shortened}).map((it) => it.innerText)"
    )


def faults(device, *, may_scroll=False):
    """Everything wrong with the screen as it is now, at every size."""
    page, was = device.page, device.page.viewport_size
    found = []
    for size in SIZES:
        device.resize(size)
        found += [f"{size}: {fault}" for fault in misfits(device, may_scroll=may_scroll)]
    page.set_viewport_size(was)
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    violations = page.evaluate(_VIOLATIONS, _WCAG_22_AA)
    return found + [
        f"{it['id']}: {node['html'][:160]}" for it in violations for node in it["nodes"]
    ]
