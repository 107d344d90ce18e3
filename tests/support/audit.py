"""What every screen must pass: it fits, its targets are large and apart, and axe is content."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

from tests.support.browser import SIZES

_MISFITS = Path(__file__).with_name("misfits.js").read_text(encoding="utf-8").rstrip(";\n")
_WCAG_22_AA = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    "rules": {"target-size": {"enabled": True}, "label-content-name-mismatch": {"enabled": True}},
    "preload": False,
}


def faults(device, *, may_scroll=False):
    """Everything wrong with the screen as it is now, at each of the five sizes."""
    page, was = device.page, device.page.viewport_size
    found = []
    for size in SIZES:
        device.resize(size)
        least = 44 if size.startswith("phone") else 64
        found += [f"{size}: {fault}" for fault in page.evaluate(_MISFITS, [least, may_scroll])]
    page.set_viewport_size(was)
    violations = Axe().run(page, options=_WCAG_22_AA).response["violations"]
    return found + [
        f"{it['id']}: {node['html'][:160]}" for it in violations for node in it["nodes"]
    ]
