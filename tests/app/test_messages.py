"""The one set of checks on what a client sends."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cluejr.app.tables.messages import frame, id_in, read_hello, read_message
from cluejr.table.commands import KEEP, SeatChoices
from cluejr.table.refusal import Refusal

CHANGE = {"type": "command", "id": "1", "version": 1, "do": "change", "character": "plum", "to": {}}
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: (
        st.lists(inner) | st.dictionaries(st.sampled_from(list(vars(SeatChoices()))), inner)
    ),
    max_leaves=4,
)


def test_a_key_that_is_left_out_differs_from_null_and_unknown_keys_are_ignored():
    to = read_message(json.dumps(CHANGE | {"to": {"name": None, "later": 1}, "later": 1})).to
    assert (to.name, to.bot) == (None, KEEP)


def test_a_whole_number_may_be_written_with_a_point_where_the_first_release_allowed_it():
    assert repr(read_message(json.dumps(CHANGE | {"to": {"head_start": 2.0}})).to.head_start) == "2"


def test_a_pass_is_read_from_hello():
    hello = {"type": "hello", "protocol": 1, "token": "t", "table": "BKTZ", "pass": "p"}
    assert read_hello(json.dumps(hello)).pass_ == "p"


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"version": True}, "version: Give a whole number."),
        ({"version": "1"}, "version: Give a whole number."),
        ({"to": {"head_start": 7}}, "to.head_start: Give one of 0, 1, 2, 3, 4, 5, 6."),
        ({"to": {"name": "\ud800"}}, "to.name: Give text."),
        ({"to": []}, "to: Give an object."),
        ({"do": "order", "characters": ["plum", 2]}, "characters.1: Give text."),
        ({"do": "play"}, "seat: This key is missing."),
        ({"do": ["play"]}, "do: Give one of sit, "),
        ({"type": "shout"}, "type: Give one of command, look, hint, view, mark, react, ping"),
    ],
)
def test_a_bad_message_is_told_where_and_how(keys, said):
    with pytest.raises(Refusal) as caught:
        read_message(json.dumps(CHANGE | keys))
    assert caught.value.error == "bad-message"
    assert said in caught.value.message


@pytest.mark.parametrize("text", ["", "{", "[" * 8000, "1" * 8000, "null", '{"id": "\\ud800"}'])
def test_what_is_not_a_message_is_refused_with_no_id(text):
    with pytest.raises(Refusal, match="bad-message"):
        read_message(text)
    assert id_in(text) is None


@given(st.sampled_from(list(CHANGE)), JSON)
def test_any_value_in_any_place_is_read_or_refused_in_words_that_can_be_sent(key, value):
    text = json.dumps(CHANGE | {key: value})
    try:
        answer = frame({"type": "done", "id": read_message(text).id, "version": 1})
    except Refusal as refusal:
        answer = frame({"type": "refused", "id": id_in(text), **refusal.to_dict()})
    assert json.loads(answer.encode())["type"] in ("done", "refused")
