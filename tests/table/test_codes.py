from math import log2
from random import Random
from unittest.mock import Mock

import pytest

from cluejr.table.codes import LETTERS, new_code, read_code, read_short_code


def test_a_code_has_no_vowel_or_look_alike_and_reads_back():
    random = Random(1)
    codes = [new_code(random) for _ in range(2000)]
    assert not set("".join(codes)) & set("AEIOUYLQ")
    assert [read_code(code) for code in codes] == codes


def test_a_code_has_over_64_random_bits_even_without_the_four_letters_in_a_files_name():
    random = Mock(wraps=Random(1))
    codes = [new_code(random) for _ in range(500)]
    share_not_rude = len(codes) / random.choices.call_count
    assert log2(len(LETTERS) ** len(codes[0][4:]) * share_not_rude) > 64


@pytest.mark.parametrize("rude", ["FCKR", "SHTS", "CNTS", "BKKK", "WTFZ", "NGGR", "DCKS"])
def test_a_rude_code_is_drawn_again(rude):
    assert new_code(Mock(choices=Mock(side_effect=[rude, "BKTZ"]))) == "BKTZ"


@pytest.mark.parametrize(
    ("typed", "code", "short_code"),
    [
        (" b k\tTz\u00a0", "BKTZ", None),
        ("bktzz", "BKTZZ", None),
        ("bktz " * 5, "BKTZ" * 5, None),
        ("bkt zzb", None, "BKTZZB"),
        ("BKT", None, None),
        ("B0TZ", None, None),
    ],
)
def test_a_code_is_read_in_any_case_with_any_spaces(typed, code, short_code):
    assert (read_code(typed), read_short_code(typed)) == (code, short_code)
