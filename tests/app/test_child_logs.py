"""A child's log: keeping it as a browser does, and merging a backup's children into it."""

import json
from copy import deepcopy
from functools import reduce
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cluejr.app.children import ChildLabel, merge_children
from cluejr.app.limits import Limits
from cluejr.app.wire import shapes
from cluejr.app.wire.codec import encode
from cluejr.learning import progress
from cluejr.learning.child import FACES, ChildProfile
from cluejr.learning.log import ChildEntry, first_entry
from cluejr.table.refusal import Refusal

SAMPLES = Path(__file__).parents[1] / "samples"
FORMAT_1 = json.loads((SAMPLES / "children-format-1.json").read_bytes())
[(ID, ADA)] = FORMAT_1.items()
WON = {"won": True, "named_answer": True, "matched": True, "step": 3}


def game(id, at):
    return {"id": id, "at": at, "played": WON, "tries": {"cross": [True, False]}}


def change(at, **changes):
    return {"id": f"change {at}", "at": at, "changes": changes}


def removed(at):
    return {"format": 2, "removed": True, "waiting": [{"id": f"r{at}", "at": at, "removed": True}]}


def logged(stored, *entries):
    """What a browser stores once it has sent each entry."""
    before = shapes.read(ChildProfile, stored)
    log = stored.get("log") or [first_entry(before)]
    after = progress.after(before, *shapes.read(list[ChildEntry], list(entries)))
    return json.loads(encode(vars(after) | {"log": [*log, *entries]}))


def restored(here, *backups):
    return reduce(lambda ours, saved: merge_children(ours, saved).children, backups, here)


def profile(stored):
    return shapes.read(ChildProfile, stored)


def test_a_record_of_format_1_becomes_the_first_entry_and_opens_whole():
    [ada] = restored(None, FORMAT_1).values()
    assert ada.items() >= (ADA | {"format": 2}).items()
    assert [entry["start"]["games"] for entry in ada["log"]] == [9]


def test_a_record_of_format_2_opens_whole_and_counts_what_was_waiting():
    sample = json.loads((SAMPLES / "children-format-2.json").read_bytes())
    merged = merge_children(None, sample)
    assert merged.added == [ChildLabel(ID, "Ada L", "plum")]
    assert profile(merged.children[ID]) == profile(logged(sample[ID], *sample[ID]["waiting"]))
    assert (merged.children[ID]["games"], merged.children[ID]["step"]) == (11, 4)
    assert merged.children[ID]["chapters"]["1"]["found"] == ["ball"]
    kept = shapes.read(list[ChildEntry], merged.children[ID]["log"])
    assert all(entry in kept for entry in shapes.read(list[ChildEntry], sample[ID]["log"]))


def test_a_later_backup_brings_her_forward_and_an_earlier_one_changes_nothing():
    early = {ID: logged({"face": "plum"})}
    late = {ID: logged(early[ID], game("g", 5), change(6, name="Ada", step=2, step_fixed=True))}
    forward, back = merge_children(early, late), merge_children(late, early)
    assert profile(forward.children[ID]) == profile(back.children[ID]) == profile(late[ID])
    assert (forward.added, forward.updated) == ([], [ChildLabel(ID, "Ada", "plum")])
    assert (back.added, back.updated, back.removed) == ([], [], [])


def test_what_she_did_on_two_devices_adds_up_and_a_game_on_both_counts_once():
    one = logged(ADA, game("both", 1), game("one", 2), change(3, face="cat", level="master"))
    other = logged(ADA, game("other", 4), game("both", 5), change(6, face="puppy"))
    ada = restored({ID: one}, {ID: other})[ID]
    assert (ada["games"], ada["unaided"]["cross"]) == (9 + 3, 14 + 3)
    assert (ada["face"], ada["level"]) == ("puppy", "master")


def test_of_two_first_entries_the_one_that_got_further_counts_and_a_name_is_kept():
    earlier = logged(ADA | {"games": 4, "step": 2}, game("a", 1))
    later = logged(ADA | {"name": None}, game("b", 2))
    for here, saved in (earlier, later), (later, earlier):
        ada = restored({ID: here}, {ID: saved})[ID]
        assert (ada["games"], ada["step"], ada["name"]) == (9 + 2, 3, "Ada")


def test_a_step_taken_on_two_devices_is_one_step():
    took = [{"id": id, "at": 1, "offer": {"step": 4, "taken": True}} for id in "ab"]
    assert restored({ID: logged(ADA, took[0])}, {ID: logged(ADA, took[1])})[ID]["step"] == 4


def test_a_removal_in_a_backup_holds_unless_she_has_played_since():
    merged = merge_children({ID: logged(ADA, game("g", 1))}, {ID: removed(2)})
    assert merged.removed == [ChildLabel(ID, "Ada", "peacock")]
    assert restored(merged.children, FORMAT_1)[ID]["removed"]
    assert restored({ID: logged(ADA, game("g", 3))}, {ID: removed(2)})[ID]["games"] == 10


def test_a_backup_brings_back_a_child_who_was_removed_here_by_mistake():
    assert merge_children({ID: removed(2)}, FORMAT_1).added == [ChildLabel(ID, "Ada", "peacock")]
    assert restored({ID: removed(2)}, {}) == {ID: removed(2)}


def test_a_child_here_keeps_her_face_unless_she_has_neither_a_name_nor_a_try():
    for ben, faces in ({"name": "Ben"}, ["peacock", "scarlet"]), ({}, ["scarlet", "peacock"]):
        children = restored({"z": ben | {"face": "peacock"}}, FORMAT_1)
        assert [(id, it["face"]) for id, it in children.items()] == [
            ("z", faces[0]),
            (ID, faces[1]),
        ]


@pytest.mark.parametrize(
    "bad", [[], {"a": 3}, {"a": {"step": 6}}, {"a": {"log": [{}]}}, {"a": {"name": "\ud800"}}]
)
def test_damage_in_a_backup_is_refused_and_damage_here_is_no_obstacle(bad):
    with pytest.raises(Refusal) as refused:
        merge_children(FORMAT_1, bad)
    assert refused.value.error == "damaged-backup"
    assert restored(bad, FORMAT_1)[ID]["games"] == 9


def test_after_thousands_of_tries_what_a_device_sends_is_still_small():
    kinds = ["cross", "last-one", "accuse", "where", *(f"mini-{n}" for n in range(1, 5))]
    tries = {kind: [False, True, False] for kind in kinds}
    games = [game(f"g{at}", at) | {"tries": tries} for at in range(2, 502)]
    ada = logged(ADA, change(1, step=1), *games)
    assert profile(restored(None, {ID: ada})[ID]) == profile(ada)
    assert (ada["games"], len(encode(profile(ada))) < Limits.message_bytes / 6) == (509, True)


_times, _faces = st.integers(1, 6), st.sampled_from(FACES[:2])
_entries = st.one_of(
    st.builds(game, st.sampled_from("abc"), _times),
    st.builds(change, _times, face=_faces, step=st.integers(1, 5)),
    st.builds(change, _times, name=st.sampled_from(["", "Ada", "Ben"]), step_fixed=st.booleans()),
)
_old = st.fixed_dictionaries({"face": _faces, "games": st.integers(0, 2)})
_children = st.one_of(
    _old,
    st.builds(removed, _times),
    st.builds(lambda old, entries: logged(old, *entries), _old, st.lists(_entries, max_size=3)),
    st.builds(lambda old, entry: old | {"waiting": [entry]}, _old, _entries),
)
_devices = st.dictionaries(st.sampled_from("xyz"), _children)


@settings(deadline=None)
@given(_devices, st.lists(_devices, min_size=1, max_size=3), st.data())
def test_any_backups_in_any_order_any_number_of_times_give_the_same_children(here, backups, data):
    untouched = deepcopy((here, backups))
    again = data.draw(st.lists(st.sampled_from(backups), max_size=2))
    result = restored(here, *backups)
    assert restored(here, *data.draw(st.permutations(backups + again))) == result
    assert (here, backups) == untouched
    assert list(result)[: len(here)] == list(here)
    faces = [child["face"] for child in result.values() if not child.get("removed")]
    assert len(set(faces)) == len(faces)
    repeated = merge_children(result, backups[0])
    assert (repeated.added, repeated.updated, repeated.removed) == ([], [], [])


def test_the_stored_result_of_a_game_is_still_counted():
    [memory] = json.loads((SAMPLES / "game-memory-with-results.json").read_bytes())
    [result] = memory["results"]
    played = {key: value for key, value in result.items() if key not in ("child", "seats")}
    after = logged(ADA, {"id": memory["game"], "at": 1, "played": played})
    assert (after["games"], after["solved"]) == (ADA["games"] + 1, ADA["solved"] + 1)
