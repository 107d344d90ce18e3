"""What a page prints, and what every leaf of paper must pass."""

import pytest
from pypdfium2 import PdfDocument

PAPERS = {"A4": (595, 842), "Letter": (612, 792)}
PIXELS_PER_MM = 96 / 25.4
SAFARI_ON_LETTER_MM = 235

_CUT_OFF = "it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight + 1"
_UNDER_7_PT = "parseFloat(getComputedStyle(it).fontSize) * 0.75 < 6.99"
_TOO_TALL = f"it.offsetHeight > {SAFARI_ON_LETTER_MM * PIXELS_PER_MM}"
_OUTSIDE = "it.offsetTop + it.offsetHeight > it.offsetParent.offsetHeight + 1"
_DRAWN_OUTSIDE = "it.getBBox().y + it.getBBox().height > it.viewBox.baseVal.height"


def printed(device, paper, **settings):
    """The text of each page. Every page must be upright."""
    with PdfDocument(device.page.pdf(format=paper, **settings)) as pages:
        for page in pages:
            assert page.get_size() == pytest.approx(PAPERS[paper], abs=1)
        return ["".join(page.get_textpage().get_text_range().split()) for page in pages]


def values(device, css, expression):
    return device.page.eval_on_selector_all(css, f"all => all.map((it) => {expression})")


def flaws(device):
    checks = {
        "cut off": (".fit, .leaf", _CUT_OFF),
        "under 7 pt": (".leaf :is(p, li, h2, h3)", _UNDER_7_PT),
        "too tall": (".leaf", _TOO_TALL),
        "off the leaf": (".placed", _OUTSIDE),
        # Each leaf of a board shows a part of the whole.
        "drawn off the leaf": (".leaf:not([data-leaf=board]) .shapes", _DRAWN_OUTSIDE),
    }
    return [
        f"{flaw}: {text}"
        for flaw, (css, test) in checks.items()
        for text in values(device, css, f"({test}) && `${{it.textContent.slice(0, 60)}}.`")
        if text
    ]
