from dataclasses import replace
from itertools import product

import pytest

from cluejr import load_case
from cluejr.coach.hunt import hunt_cards, hunt_lengths
from cluejr.files import BUILT_IN
from tests.support.drawing import smallest_case

CASES = {id: load_case(id) for id in BUILT_IN} | {"smallest": smallest_case()}
each_case = pytest.mark.parametrize("case", CASES.values(), ids=CASES)


def hunts(case):
    for answer, length in product(case.accusations, hunt_lengths(case)):
        yield answer, hunt_cards(case, answer, [f"place {n}" for n in range(length)])


def left_by(case, cards):
    crossed = {picture for card in cards for picture in card["crosses"]}
    rows = {"characters": case.characters, "white": case.white.labels, "yellow": case.yellow.labels}
    left = ([id for id in ids if f"{row}/{id}" not in crossed] for row, ids in rows.items())
    return list(product(*left))


@each_case
def test_the_cards_leave_exactly_the_answer_and_it_takes_every_one(case):
    for answer, cards in hunts(case):
        assert left_by(case, cards) == [answer]
        for lost in cards:
            assert len(left_by(case, [card for card in cards if card != lost])) > 1


@each_case
def test_a_card_has_one_to_four_pictures_and_only_the_last_settles_who_did_it(case):
    for _, cards in hunts(case):
        assert {len(card["crosses"]) for card in cards} <= {1, 2, 3, 4}
        assert len({who for who, _, _ in left_by(case, cards[:-1])}) > 1


def test_following_the_cards_finds_them_all_and_ends_at_the_last_place():
    case = smallest_case()
    cards = hunt_cards(case, case.accusations[0], ["sofa", "bath", "bed"])
    trail = [(card["found_at"], card["leads_to"]) for card in cards]
    assert trail == [(None, "sofa"), ("sofa", "bath"), ("bath", "bed")]


def test_a_lost_card_can_be_printed_again_even_after_the_case_is_retitled():
    case, places = CASES["cake"], list("abcde")
    again = hunt_cards(replace(case, title="Another"), case.accusations[7], places)
    assert hunt_cards(case, case.accusations[7], places) == again


def test_a_small_case_has_a_shorter_hunt():
    assert [hunt_lengths(CASES[id]) for id in ("smallest", "toy")] == [range(3, 7), range(4, 11)]
