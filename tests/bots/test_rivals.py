"""The benchmark of rivals to `master`, on a case small enough for a test."""

from functools import partial

import pytest

from benchmarks.rivals import RIVALS, gains, guesser, interval, master
from cluejr import load_case

BEDTIME = load_case("bedtime")


@pytest.mark.parametrize("second_chance", [False, True])
def test_master_itself_gains_exactly_nothing_whoever_else_is_tried(second_chance):
    found = gains(BEDTIME, 3, second_chance, range(5), RIVALS | {"master": master})
    assert found["master"] == pytest.approx([0] * 5)


def test_it_shows_a_gain_against_a_field_that_never_guesses():
    found = gains(BEDTIME, 4, False, range(40), {"master": master}, partial(guesser, 1e9, 1e9))
    gain, margin = interval(found["master"])
    assert gain - margin > 0.02
