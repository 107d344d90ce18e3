"""A file whose meaning is plain loads like a clean one. Any other says what is the matter."""

import codecs
import json
import tomllib
import unicodedata

import pytest

from cluejr import CaseError, RecordError, load_case
from cluejr.files import case_from_bytes, game_from_bytes, load_game
from tests.support.photos import JPEG, noise
from tests.support.samples import CASE_FILE, CASE_TEXT, RECORD_FILE, RECORD_TEXT, edited

SAVED = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "two BOMs": lambda text: codecs.BOM_UTF8 + text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CRLF made twice": lambda text: text.replace("\n", "\r\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "Notepad's Unicode": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le"),
    "UTF-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 LE with no BOM": lambda text: text.encode("utf-16-le"),
    "UTF-16 BE with no BOM": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "UTF-32 with no BOM": lambda text: text.encode("utf-32-be"),
    "accents apart": lambda text: unicodedata.normalize("NFD", text).encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "Ctrl-Z at the end": lambda text: text.encode() + b"\x1a",
    "stray white space": lambda text: text.replace("\n", " \n\n\t").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").encode(),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_however_a_file_was_saved_it_loads_like_a_clean_one(save):
    assert case_from_bytes(save(CASE_TEXT)) == load_case(CASE_FILE)
    assert game_from_bytes(save(RECORD_TEXT)).record() == load_game(RECORD_FILE).record()


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('["yellow", "white", 1, 2, 3, 4]', '["Yellow", " WHITE ", "1", 2.0, "３", 4,]'),
        ("format = 1", 'Format = "1"'),
        ("[rules]", "[Rules]"),
        ('move = "any"', "move = 'Any'"),
        ('accuse = "end"', 'accuse = "ｅｎｄ"'),
        ("pass_through = false", 'pass_through = "No"'),
        ('start = "c1"', 'start = " c1 "'),
        ('next = ["c1"]', 'next = "c1"'),
        ("at = [6, 0.5]", 'at = ["6", "0.5"]'),
        ('picture = "cat"', 'picture = "Cat"'),
        ('"Who is hungriest?"', '"""\nWho is\n  hungriest?\n"""'),
    ],
)
def test_a_case_typed_loosely_is_the_same_case(clean, typed):
    assert case_from_bytes(edited(CASE_TEXT, clean, typed).encode()) == load_case(CASE_FILE)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"roll": 1', '"roll": "1"'),
        ('"roll": "yellow"', '"roll": "Yellow"'),
        ('"action": "peek cy", "roll": null', '"Action": " Peek  cy"'),
        ('"together": true', '"together": "True"'),
        ('"turns": 12', '"turns": 12.0'),
    ],
)
def test_a_record_typed_loosely_is_the_same_game(clean, typed):
    game = game_from_bytes(edited(RECORD_TEXT, clean, typed).encode())
    assert game.record() == load_game(RECORD_FILE).record()


@pytest.mark.parametrize("indent", [None, 4])
def test_a_record_rewritten_by_another_program_is_the_same_game(indent):
    text = json.dumps(json.loads(RECORD_TEXT), indent=indent, sort_keys=True)
    assert game_from_bytes(text.encode()).record() == load_game(RECORD_FILE).record()


UNREADABLE = {
    "not UTF-8": lambda text: text.encode("cp1252", "replace"),
    "seems to be cut": lambda text: text.encode("utf-16")[:-1],
    "empty": lambda text: b"\xef\xbb\xbf \r\n",
    "word processor": lambda text: b"{\\rtf1 " + text.encode(),
    "curly quotes": lambda text: edited(text, '"sample"', "“sample”").encode(),
    "invisible": lambda text: edited(text, '"sample"', '\u200b"sample"').encode(),
    "small letters": lambda text: edited(text, "false", "False").encode(),
    "``` lines": lambda text: f"```\n{text}```".encode(),
    "Remove the comment": lambda text: f"// mine\n{text}".encode(),
    "cut short": lambda text: text[: text.index('"white"')].encode(),
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_a_file_that_cannot_be_read_for_certain_names_the_cause(cause):
    with pytest.raises(CaseError, match=cause):
        case_from_bytes(UNREADABLE[cause](CASE_TEXT))
    with pytest.raises(RecordError, match=cause):
        game_from_bytes(UNREADABLE[cause](RECORD_TEXT))


@pytest.mark.parametrize(
    ("clean", "typed", "message"),
    [
        ("lamp = {}", "sofa = {}", '^line 32: "sofa = {}" repeats a key'),
        ("-1] }]\n", '-1] }]\nname = "Again"', "^line 83: .* repeats a key"),
        ('"zoë" = { start', "zoë = { start", '^line 23: .*accents or colons, in "quotes"'),
        ('"3:00"]', "03:00:00]", r"^white.labels\[3\]: .*text in quotes"),
        ("at = [6, 0.5]", 'at = [6, "0,5"]', "^spaces.g1.at: .*two numbers"),
        ('start = "c1"', 'start = "C1"', 'Did you mean "c1"'),
    ],
)
def test_an_ambiguous_case_is_refused_with_the_place_and_cause(clean, typed, message):
    with pytest.raises(CaseError, match=message):
        case_from_bytes(edited(CASE_TEXT, clean, typed).encode())


@pytest.mark.parametrize(
    ("clean", "typed", "message"),
    [
        ('"roll": 1', '"roll": 1, "roll": 2', '"roll": This key is here twice'),
        ('"roll": 1', '"roll": 1,', "^line 9: .*commas"),
        ('"roll": 1', '"roll": NaN', "^step 2.roll: "),
    ],
)
def test_an_ambiguous_record_is_refused_with_the_place_and_cause(clean, typed, message):
    with pytest.raises(RecordError, match=message):
        game_from_bytes(edited(RECORD_TEXT, clean, typed).encode())


NOT_TEXT = {
    "JPEG": JPEG,
    "PNG": noise(1, 8),
    "PDF": b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n1 0 obj",
    "zip": b"PK\3\4\x14\0\0\0word/document.xml",
    "video": b"\0\0\0\x18ftypmp42",
    "larger than any case": JPEG * 9000,
}


@pytest.mark.parametrize("kind", NOT_TEXT)
def test_whatever_is_not_text_gets_one_message(kind):
    with pytest.raises(CaseError, match=r"^The file is not UTF-8 text\. Choose a case's \.toml"):
        case_from_bytes(NOT_TEXT[kind])
    with pytest.raises(RecordError, match=r"^The file is not UTF-8 text\. Choose a saved game"):
        game_from_bytes(NOT_TEXT[kind])


def test_a_case_that_is_cut_anywhere_and_will_not_parse_is_called_cut_short():
    whole = CASE_TEXT.encode()
    for length in range(1, len(whole)):
        try:
            tomllib.loads(whole[:length].decode())
        except ValueError:
            with pytest.raises(CaseError, match="cut short"):
                case_from_bytes(whole[:length])


def test_a_record_that_is_cut_anywhere_is_called_cut_short():
    whole = RECORD_TEXT.rstrip().encode()
    for length in range(1, len(whole)):
        with pytest.raises(RecordError, match="cut short"):
            game_from_bytes(whole[:length])


def test_a_quote_left_open_in_a_whole_file_is_not_called_cut_short():
    with pytest.raises(CaseError, match=r"^line \d+: .*is not valid TOML") as error:
        case_from_bytes(edited(CASE_TEXT, '"sample"', '"sample').encode())
    assert "cut short" not in str(error.value)
