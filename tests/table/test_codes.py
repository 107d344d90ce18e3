from random import Random
from unittest.mock import Mock

import pytest

from cluejr.table.codes import new_code, read_code


def test_a_code_has_no_vowel_or_look_alike_and_reads_back():
    random = Random(1)
    codes = [new_code(random) for _ in range(2000)]
    assert not set("".join(codes)) & set("AEIOUYLQ")
    assert [read_code(code) for code in codes] == codes


@pytest.mark.parametrize("rude", ["FCKR", "SHTS", "CNTS", "BKKK", "WTFZ", "NGGR", "DCKS"])
def test_a_rude_code_is_drawn_again(rude):
    assert new_code(Mock(choices=Mock(side_effect=[rude, "BKTZ"]))) == "BKTZ"


@pytest.mark.parametrize(
    ("typed", "code"), [(" b k\tTz\u00a0", "BKTZ"), ("BKT", None), ("BKTZZ", None), ("B0TZ", None)]
)
def test_a_code_is_read_in_any_case_with_any_spaces(typed, code):
    assert read_code(typed) == code
