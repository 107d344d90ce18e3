"""Whatever a file holds, a reader gives a case, a game or its own error, in plain text."""

import json
import re
import tomllib
from datetime import date
from random import Random

import pytest

from cluejr import CaseError, Game, RecordError
from cluejr.case.case_reader import read_case
from cluejr.files import case_from_bytes, case_to_toml, game_from_bytes, record_to_json
from tests.support.samples import CASE_TEXT, RECORD_TEXT

NOT_PLAIN = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")
ESCAPES = ["\x1b[2J", "\x9b31m", "\x1b]8;;x\x07", "a\0b", "\u202egnp", "\ud800"]
ODD_VALUES = [
    *(None, True, 0, -1, 7, 2.5, 10**30, float("nan"), float("inf"), date(2020, 1, 1)),
    *("", " ", "a1", "bo", "sofa", "yellow", "blank", "crumbs", "id", "roll", "3", "{", "x" * 400),
    *([], [[]], [None], ["a1"], [1, 2], [{}], [{"id": []}], {}, {"id": "a1"}, {"": {}}),
    *ESCAPES,
]
SCRAPS = [*(bytes([byte]) for byte in b"\"'[]{}=,.#\\\n\r\0\x1b\xff-9e"), b"\\u001b", b"\\ud800"]


def damaged_bytes(random, text):
    data = bytearray(text.encode(random.choice(["utf-8"] * 9 + ["utf-16"])))
    for _ in range(random.randint(1, 3)):
        at, source = random.randrange(len(data)), random.randrange(len(data))
        scrap = random.choice([b"", random.choice(SCRAPS), data[source : source + 30]])
        data[at : at + random.choice([0, 1, 1, 20])] = scrap
    return bytes(data)


def places(value):
    """Every (container, key) in some data."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def damaged_data(random, data):
    for container, key in random.sample(list(places(data)), random.randint(1, 3)):
        odd = random.choice(ODD_VALUES)
        if isinstance(container, dict) and random.random() < 0.4:
            value = container.pop(key)
            if isinstance(odd, str):
                container[random.choice([odd, key[1:], key.upper()]) + " "] = value
        else:
            container[key] = odd
    return data


def assert_plain(error):
    assert error.problems
    for problem in error.problems:
        assert not NOT_PLAIN.search(str(problem))
        assert len(str(problem)) < 2_000


def try_case(read, source):
    """Whether it was read. If so, it must be fit to save and to play."""
    try:
        case = read(source)
    except CaseError as error:
        assert_plain(error)
        return False
    assert case_from_bytes(case_to_toml(case).encode()) == case
    game = Game(case, case.characters, seed=0)
    for _ in range(12):
        game.play(game.legal_actions()[0])
    assert Game.from_record(game.record()).case == case
    return True


def try_record(read, source):
    try:
        game = read(source)
    except RecordError as error:
        assert_plain(error)
        return False
    assert game_from_bytes(record_to_json(game).encode()).record() == game.record()
    return True


FUZZERS = {
    "case bytes": lambda r: try_case(case_from_bytes, damaged_bytes(r, CASE_TEXT)),
    "case data": lambda r: try_case(read_case, damaged_data(r, tomllib.loads(CASE_TEXT))),
    "record bytes": lambda r: try_record(game_from_bytes, damaged_bytes(r, RECORD_TEXT)),
    "record data": lambda r: try_record(Game.from_record, damaged_data(r, json.loads(RECORD_TEXT))),
}


@pytest.mark.parametrize("fuzz", FUZZERS.values(), ids=FUZZERS)
def test_a_damaged_file_is_either_read_whole_or_refused_with_the_readers_own_error(fuzz):
    assert {fuzz(Random(seed)) for seed in range(600)} == {True, False}


@pytest.mark.parametrize("escape", ESCAPES, ids=ascii)
def test_a_terminal_escape_is_refused_anywhere_and_not_repeated(escape):
    data = json.loads(RECORD_TEXT)
    for container, key in list(places(data)):
        if isinstance(text := container[key], str):
            container[key] = text + escape
            assert not try_record(Game.from_record, data)
            container[key] = text


def with_display(display):
    return {**tomllib.loads(CASE_TEXT), "display": display}


def everywhere(picture):
    room = {"name": "Hall", "at": [0, 0], "size": [1, 1]}
    yield {"cover": picture}
    yield {"who_starts_picture": picture}
    yield {"characters": {"bo": {"picture": picture}}}
    yield {"rooms": [{**room, "floor": picture}]}
    yield {"rooms": [{**room, "ornaments": [{"picture": picture, "at": [0, 0]}]}]}


@pytest.mark.parametrize(
    "picture",
    [
        *("<svg onload=alert(1)>", 'cat" onclick="x', "&#60;", "🍰<b>", "<\ufe0f", "\u200b"),
        *("https://example.com/a.png", "//example.com", "javascript:x", "data:,x", "url(#a)"),
        *("cat.svg", "../cat", "/etc/passwd", "C:\\cat", "#cat", "🍰" * 17),
    ],
    ids=ascii,
)
def test_a_picture_can_bring_in_no_markup_file_or_address(picture):
    for display in everywhere(picture):
        # A `data:` URL is read as a photo wherever one may stand, which is not on a floor.
        as_photo = picture.startswith("data:") and "floor" not in display.get("rooms", [{}])[0]
        reason = "is not a JPEG or a PNG" if as_photo else "is not a picture"
        with pytest.raises(CaseError, match=reason):
            read_case(with_display(display))


@pytest.mark.parametrize(
    "picture", ["teddy-bear", "12:30", "🍰", "👩🏽‍🔬", "👨‍👩‍👧‍👦", "🇫🇷", "7️⃣", "❤️", "‼️"], ids=ascii
)
def test_a_picture_may_be_a_name_a_time_or_any_emoji(picture):
    assert read_case(with_display({"cover": picture})).display.cover == picture


def test_markup_in_a_name_is_kept_as_the_text_that_it_is():
    name = '<b>"Bo"</b> & [red]{who}'
    case = read_case(with_display({"characters": {"bo": {"name": name}}}))
    assert case_from_bytes(case_to_toml(case).encode()).display.name("characters", "bo") == name
