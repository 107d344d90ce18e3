"""The drawn family, which the page names without fetching its sheet."""

import re

from cluejr.app.page_files import PAGE
from cluejr.text import read
from tests.support.web import needs_node, run_module
from tests.text.test_languages import each_translation

DRAWN = re.findall('symbol id="(.*?)"', (PAGE / "art" / "family.svg").read_text(encoding="utf-8"))


@needs_node
def test_the_page_lists_just_those_who_are_drawn():
    module = "./src/pictures/family.ts"
    program = f'import {{FAMILY}} from "{module}"; console.log(JSON.stringify([...FAMILY.keys()]))'
    assert run_module(program) == DRAWN


@each_translation
def test_each_has_a_name(language):
    names = {drawing.partition("-")[0].capitalize() for drawing in DRAWN}
    assert len(names) == 7
    assert names <= read(language, "cases.json").keys()
