import pytest

from cluejr import CaseError, RecordError, load_case
from cluejr.case.case_reader import read_case
from cluejr.files import BUILT_IN, case_from_bytes, case_to_toml, load_game, save_game
from tests.support.random_games import RULE_MIXES, random_case_data, seeded
from tests.support.samples import CASE_FILE, RECORD_FILE


def test_a_case_is_named_by_a_built_in_id_or_a_path():
    assert [load_case(id).id for id in BUILT_IN] == list(BUILT_IN)
    assert load_case(str(CASE_FILE)) == load_case(CASE_FILE)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        *((name, "built-in cases are: cake, toy") for name in ("pie", "", "a\0b", "x" * 9999)),
        *((odd, "an id or a path") for odd in (None, 0, b"cake", ["cake"])),
        (CASE_FILE.parent, "Cannot read"),
        (RECORD_FILE, "not valid TOML"),
    ],
    ids=lambda value: ascii(value)[-20:],
)
def test_anything_else_is_a_case_error(source, cause):
    with pytest.raises(CaseError, match=cause):
        load_case(source)


def test_a_record_that_is_not_there_is_a_record_error(tmp_path):
    with pytest.raises(RecordError, match="Cannot read"):
        load_game(tmp_path / "game.json")


def test_any_case_written_as_toml_reads_back_the_same():
    random = seeded("toml")
    cases = [load_case(source) for source in (*BUILT_IN, CASE_FILE)]
    for case in cases + [read_case(random_case_data(random, rules)) for rules in RULE_MIXES]:
        assert case_from_bytes(case_to_toml(case).encode()) == case


def test_a_saved_game_replaces_the_old_file_and_leaves_nothing_beside_it(tmp_path):
    game, path = load_game(RECORD_FILE), tmp_path / "game.json"
    path.write_text("old")
    save_game(game, path)
    assert load_game(path).record() == game.record()
    assert list(tmp_path.iterdir()) == [path]
