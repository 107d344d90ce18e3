"""Who goes on to find the answer, at a table of several devices, and how that is stored."""

from random import Random

import pytest

from cluejr import load_case
from cluejr.case.case import TableRules
from cluejr.table import commands as c
from cluejr.table.change import Reset, read_change
from cluejr.table.decide import decide
from cluejr.table.device_view import device_view
from cluejr.table.presence import Presence
from cluejr.table.setting import Setting
from cluejr.table.standing import standing
from cluejr.table.table import Table

HERE = Presence(frozenset({"ann", "bo"}))


def judge(table, device, kind, **keys):
    return decide(table, device, kind(id="1", version=0, **keys), HERE, Random(1))


def about_to_be_solved(*guests, together=False):
    """Ann is seat 0, and Bo holds the others. Gives the table, and Ann's winning step."""
    case = load_case("toy")
    setting = Setting("ann", TableRules(together=together, endless=together))
    table = Table("CODE", "toy", case, 0, Reset(setting))
    table.apply(judge(table, "ann", c.Sit))
    for guest in guests:
        table.apply(judge(table, "bo", c.Sit, **guest))
    table.apply(judge(table, "ann", c.Start))
    deal = table.game.record()["deal"]
    who = next(piece for piece, under in deal["under"].items() if under == case.marker)
    action = f"accuse {who} {deal['white']} {deal['yellow']}"
    return table, judge(table, "ann", c.Play, seat=0, action=action)


@pytest.mark.parametrize(
    ("guests", "together", "finishers"),
    [
        ([{}, {}], False, (1, 2)),
        ([{}, {}], True, (1,)),
        ([{"step": 5}, {}], False, (2,)),
        ([{"program": True}], False, ()),
    ],
)
def test_who_finishes(guests, together, finishers):
    assert about_to_be_solved(*guests, together=together)[1].finishers == finishers


def test_everyone_is_told_until_the_last_has_finished():
    table, winning = about_to_be_solved({}, {})
    table.apply(winning)
    for seat in (1, 2):
        host, guest = (device_view(table, device, HERE) for device in ("ann", "bo"))
        assert (host["finishing"], host["seats"][seat]["finish"]) == (None, "finishing")
        assert guest["finishing"]["seat"] == seat
        assert standing(table, {}, HERE, idle=False)["status"] == "finishing"
        table.apply(read_change({"seat": seat, "finish": "give-up"}))
    assert standing(table, {}, HERE, idle=False)["status"] == "done"


def test_a_game_that_an_earlier_release_ended_has_nobody_left_to_finish():
    table, winning = about_to_be_solved({})
    assert winning.to_dict() == {"action": winning.action, "roll": None, "finishers": (1,)}
    table.apply(read_change({"action": winning.action, "roll": None}))
    assert (table.to_move, device_view(table, "bo", HERE)["finishing"]) == (None, None)
