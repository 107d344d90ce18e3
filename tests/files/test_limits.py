"""Past a limit a file is refused. Several of these would take minutes in a quadratic reader."""

import tomllib
from random import Random

import pytest

from cluejr import CaseError, RecordError, load_case
from cluejr.case.case_reader import read_case
from cluejr.files import case_from_bytes, game_from_bytes
from cluejr.files.toml_size import check_size
from tests.support.samples import CASE_FILE, CASE_TEXT, edited

MB = 2**20


def with_spaces(spaces):
    data = tomllib.loads(CASE_TEXT)
    data["spaces"] |= {id: {"at": [0, 9], "next": links} for id, links in spaces.items()}
    return data


def test_a_case_may_be_one_megabyte_and_no_more():
    padded = CASE_TEXT.encode().ljust(MB, b"#")
    assert case_from_bytes(padded) == load_case(CASE_FILE)
    with pytest.raises(CaseError, match="limit of 1 MB"):
        case_from_bytes(padded + b"#")


def test_a_record_may_not_be_over_eight_megabytes():
    with pytest.raises(RecordError, match="limit of 8 MB"):
        game_from_bytes(b" " * (8 * MB + 1))


@pytest.mark.parametrize("nest", ["[" * 33, "[" * 100_000, "{a=" * 50_000, "a." * 100_000], ids=len)
def test_deep_nesting_is_refused_before_it_is_parsed(nest):
    with pytest.raises(CaseError, match="nests deeper"):
        case_from_bytes(nest.encode())
    with pytest.raises(RecordError, match="nests deeper"):
        game_from_bytes(nest.encode())


@pytest.mark.parametrize("quotes", ['"', "'", '"""', "'''"])
def test_brackets_and_dots_in_text_or_comments_are_not_nesting(quotes):
    noise = "[" * 50 + "." * 50
    text = edited(CASE_TEXT, '"Salon"', f"{quotes}{noise}{quotes} # {noise}")
    assert case_from_bytes(text.encode()).display.rooms[0].name == noise


@pytest.mark.parametrize("unit", ["\r", '"', "'", '"""a', "\\", '"\\', " ", "]", "9"], ids=ascii)
def test_a_long_run_of_one_thing_is_refused(unit):
    data = f"[\n{unit * 200_000}x".encode()
    with pytest.raises(CaseError):
        case_from_bytes(data)
    with pytest.raises(RecordError):
        game_from_bytes(data)


def test_a_number_with_thousands_of_digits_is_refused():
    with pytest.raises(CaseError, match="too long"):
        case_from_bytes(b"format = " + b"9" * 5_000)
    with pytest.raises(CaseError, match="a huge number"):
        case_from_bytes(b"format = 0x" + b"f" * 5_000)
    with pytest.raises(RecordError, match="too long"):
        game_from_bytes(b"9" * 5_000)


def test_a_board_may_have_a_thousand_spaces_and_no_more():
    assert len(read_case(with_spaces({f"s{n}": ["a1"] for n in range(987)})).board.spaces) == 1_000
    with pytest.raises(
        CaseError, match=r"^spaces: There are 1,001 of these\. The limit is 1,000.$"
    ):
        read_case(with_spaces({f"s{n}": ["a1"] for n in range(988)}))


def test_a_board_may_have_five_thousand_links_and_no_more():
    assert read_case(with_spaces({"s": ["a1"] * 4_987})).board.spaces["s"].next == ("a1",)
    with pytest.raises(CaseError, match=r"^spaces: There are 5,001 links\. The limit is 5,000.$"):
        read_case(with_spaces({"s": ["a1"] * 4_988}))


def test_a_hundred_problems_are_listed_however_alike_the_misspelt_ids():
    random = Random(1)
    ids = ["".join(random.choices("ab", k=64)) for _ in range(1_900)]
    with pytest.raises(CaseError) as caught:
        read_case(with_spaces({ids[n]: ["a1", ids[-n - 1]] for n in range(950)}))
    assert len(caught.value.problems) == 100


def many(line, count):
    return "\n".join(line.replace("N", str(n)) for n in range(count))


@pytest.mark.parametrize(
    "text",
    [
        many(f"[N{'.a' * 30}]", 14_000),
        many("[N.a]", 90_000),
        many("[[N]]", 90_000),
        many("N.a.a.a = 1", 60_000),
        many("N = []", 90_000),
        many("[N]\nx = [\n[0]]\n" + many("N.a = 1", 100), 900),
        many(f"[[a]]\n{'a.' * 30}a = 1", 14_000),
        f"a = [{many('{},', 200_000)}]",
        f"a = [{many('{' + 'a.' * 30 + 'a = 1},', 14_000)}]",
    ],
    ids=lambda text: text[:12],
)
def test_more_tables_than_any_case_has_are_refused_unparsed(text, monkeypatch):
    monkeypatch.setattr(tomllib, "loads", lambda _: pytest.fail("It was parsed."))
    with pytest.raises(CaseError, match="far more tables"):
        case_from_bytes(text.encode())


def test_the_most_tables_that_a_case_can_have_are_within_the_limits():
    spaces = many('[spaces.sN]\nat = [0, 9]\nnext = ["a1"]', 987)
    ornaments = ",".join(['{picture="a",at=[0,0]}'] * 200)
    room = f'[[display.rooms]]\nname = "N"\nat = [0, 0]\nsize = [1, 1]\nornaments = [{ornaments}]'
    languages = many('[display.translations.xx-lN]\na = "b"', 200)
    plain = CASE_TEXT.partition("[display")[0]
    case = case_from_bytes("\n".join([plain, spaces, many(room, 200), languages]).encode())
    assert sum(len(room.ornaments) for room in case.display.rooms) == 40_000
    assert (len(case.board.spaces), len(case.display.translations)) == (1_000, 200)


def test_a_table_is_counted_once_however_often_and_however_it_is_spelt():
    check_size(many("""display."translations".'\\u0065s'.wN = "[a.N]" # [b.N]""", 11_000))
    check_size(many("[[display.rooms.ornaments]]\nat = [0, 0]", 11_000))
