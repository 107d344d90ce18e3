"""Mini mysteries, checked from what the page is sent, with none of the generator's own code."""

import re
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from cluejr.app.page_files import PAGE
from cluejr.learning import minis
from cluejr.text import catalogue


def left(mini, clues):
    """By brute force: the places of the suspects that fit every clue."""

    def fits(suspect, clue):
        match clue["kind"]:
            case "not":
                return suspect["picture"] != clue["about"]
            case "with":
                return clue["about"] in suspect["wears"]
            case "without":
                return clue["about"] not in suspect["wears"]

    suspects = enumerate(mini["suspects"])
    return [place for place, suspect in suspects if all(fits(suspect, clue) for clue in clues)]


@pytest.mark.parametrize(
    ("level", "kinds"),
    [
        (1, {("not",) * 4}),
        (2, {("with",)}),
        (3, {("without",)}),
        (4, {("with", "with"), ("with", "without")}),
    ],
)
def test_2500_of_each_level_have_exactly_one_answer_and_no_needless_clue(level, kinds):
    random, answers, seen = Random(level), Counter(), []
    for _ in range(2500):
        mini = minis.make_mini(level, random).to_dict()
        clues, suspects = mini["clues"], mini["suspects"]
        (answer,) = left(mini, clues)
        assert all(len(left(mini, fewer)) > 1 for fewer in combinations(clues, len(clues) - 1))
        assert len({suspect["picture"] for suspect in suspects}) == len(suspects)
        for place, suspect in enumerate(suspects):
            reason = suspect["against"]
            assert reason is None if place == answer else place not in left(mini, [clues[reason]])
        answers[answer] += 1
        seen.append(mini)
    assert {tuple(clue["kind"] for clue in mini["clues"]) for mini in seen} == kinds
    assert len({str(mini) for mini in seen}) > 2400
    assert min(answers.values()) > 0.8 * 2500 / len(suspects)  # no place is worth guessing


def test_all_that_a_mini_can_show_has_a_drawing_and_its_words():
    art = "".join(sheet.read_text(encoding="utf-8") for sheet in PAGE.glob("art/*.svg"))
    things = [thing for row in minis.THINGS.values() for thing in row]
    worn = [f"{how}-{it}" for how in ("wear", "lone") for it in minis.WEARS]
    assert {*things, *worn, *minis.PEOPLE} <= set(re.findall(r'symbol id="([^"]+)"', art))
    words = {f"mini.ask-{about}" for about in minis.THINGS}
    assert words | {f"mini.wearing-{it}" for it in minis.WEARS} <= catalogue().keys()
