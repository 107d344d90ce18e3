"""Who may do what at a table, with no server and no clock."""

import json
from random import Random

import pytest

from cluejr import load_case
from cluejr.case.case import TableRules
from cluejr.table import commands as c
from cluejr.table.change import Reset, read_change
from cluejr.table.decide import decide
from cluejr.table.device_view import device_view
from cluejr.table.handover import MAX_CLAIMS
from cluejr.table.lobby import admit, new_setting
from cluejr.table.person import Person
from cluejr.table.presence import Attendance, Presence
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Seat
from cluejr.table.table import Table

ALL_HERE = Presence(frozenset({"ann", "bo", "tv"}))
wish = c.SeatChoices


def gone(*devices):
    return Presence(ALL_HERE.here - set(devices), frozenset(devices))


def do(table, device, kind, presence=ALL_HERE, **keys):
    """Applies a command by way of its stored form, and gives the error if it is refused."""
    before = table.version, table.setting, table.game and table.game.record()
    try:
        change = decide(table, device, kind(id="1", version=0, **keys), presence, Random(1))
        stage = table.stage_after(change)
    except Refusal as refusal:
        return refusal.error
    finally:
        assert (table.version, table.setting, table.game and table.game.record()) == before
    table.apply(read_change(json.loads(json.dumps(change.to_dict()))))
    assert stage != "over" or table.game.outcome
    return None


def column(table, key):
    return [getattr(seat, key) for seat in table.setting.seats]


@pytest.fixture
def lobby():
    """Ann, the host, is Scarlet; the computer is Mustard; Bo is Orchid."""
    case = load_case("toy")
    setting = new_setting(case, "ann", TableRules(), [wish(), wish(bot="rookie")])
    table = Table("BKTZ", "toy", case, 0, Reset(setting))
    do(table, "bo", c.Sit)
    return table


@pytest.fixture
def game(lobby):
    do(lobby, "ann", c.Start)
    return lobby


@pytest.mark.parametrize(
    ("device", "kind", "keys", "error"),
    [
        ("bo", c.Sit, {"bot": "rookie"}, "not-host"),
        ("bo", c.Sit, {"character": "scarlet"}, "taken"),
        ("bo", c.Sit, {"character": "chair"}, "no-character"),
        ("bo", c.Sit, {"name": "x" * 21}, "bad-name"),
        ("bo", c.Sit, {"name": "a\nb"}, "bad-name"),
        ("bo", c.Sit, {"name": "a\u202eb"}, "bad-name"),
        ("bo", c.ChangeSeat, {"character": "scarlet", "to": wish(name="x")}, "not-yours"),
        ("bo", c.ChangeSeat, {"character": "orchid", "to": wish(character="scarlet")}, "taken"),
        ("bo", c.ChangeSeat, {"character": "orchid", "to": wish(bot="rookie")}, "not-host"),
        ("bo", c.Remove, {"character": "mustard"}, "not-yours"),
        ("bo", c.Order, {"characters": []}, "not-host"),
        ("bo", c.SetRules, {"together": True}, "not-host"),
        ("bo", c.Start, {}, "not-host"),
        ("ann", c.Start, {"first": "plum"}, "no-seat"),
        ("ann", c.Play, {"seat": 0, "action": "roll"}, "not-started"),
        ("tv", c.ClaimSeat, {"seat": 0}, "not-started"),
    ],
)
def test_in_the_lobby_these_are_refused(lobby, device, kind, keys, error):
    assert do(lobby, device, kind, **keys) == error


@pytest.mark.parametrize(
    ("device", "kind", "keys", "error"),
    [
        ("ann", c.Remove, {"character": "orchid"}, "started"),
        ("ann", c.Start, {}, "started"),
        ("ann", c.ChangeSeat, {"character": "orchid", "to": wish(name="x")}, "not-yours"),
        ("ann", c.ChangeSeat, {"character": "scarlet", "to": wish(head_start=3)}, "started"),
        ("ann", c.Play, {"seat": -3, "action": "roll"}, "no-seat"),
        ("ann", c.Play, {"seat": 1, "action": "roll"}, "not-yours"),
        ("ann", c.Again, {}, "not-over"),
        ("ann", c.Autopilot, {"seat": 1, "on": True}, "not-a-person"),
        ("ann", c.Autopilot, {"seat": 2, "on": True}, "too-soon"),
        ("ann", c.Consent, {"claim": 1, "yes": True}, "no-claim"),
        ("tv", c.Again, {}, "not-seated"),
        ("tv", c.ClaimSeat, {"seat": 1}, "not-a-person"),
        ("tv", c.Autopilot, {"seat": 2, "on": True, "presence": gone("bo")}, "not-seated"),
    ],
)
def test_in_a_game_these_are_refused(game, device, kind, keys, error):
    assert do(game, device, kind, **keys) == error


def test_a_name_is_trimmed_kept_as_text_and_cleared_by_null(lobby):
    do(lobby, "bo", c.ChangeSeat, character="orchid", to=wish(name=" <b>Zoë</b> "))
    do(lobby, "bo", c.ChangeSeat, character="orchid", to=wish(help="low"))
    assert column(lobby, "name") == [None, None, "<b>Zoë</b>"]
    do(lobby, "bo", c.ChangeSeat, character="orchid", to=wish(name=None))
    assert column(lobby, "name") == [None, None, None]


def test_the_host_swaps_characters_and_turns_people_into_computers_and_back(lobby):
    do(lobby, "ann", c.ChangeSeat, character="scarlet", to=wish(character="orchid", bot="master"))
    do(lobby, "ann", c.ChangeSeat, character="mustard", to=wish(bot=None))
    assert column(lobby, "character") == ["orchid", "mustard", "scarlet"]
    assert column(lobby, "device") == column(lobby, "first_device") == [None, "ann", "bo"]


def test_lobby_commands_make_sense_of_a_table_that_has_changed(lobby):
    assert do(lobby, "ann", c.Remove, character="plum") is None
    assert do(lobby, "ann", c.Order, characters=["plum", "mustard", "scarlet"]) is None
    assert column(lobby, "character") == ["mustard", "scarlet", "orchid"]


def test_starting_turns_the_seats_round_with_their_head_starts(lobby):
    do(lobby, "ann", c.SetRules, head_start=1)
    do(lobby, "tv", c.Sit)
    do(lobby, "bo", c.ChangeSeat, character="orchid", to=wish(head_start=3))
    do(lobby, "ann", c.Start, first="orchid")
    assert lobby.game.players == ("orchid", "green", "scarlet", "mustard")
    assert lobby.game.house_rules.head_start == (3, 1, 1, 1)


def test_one_player_cannot_start(lobby):
    for character in ("mustard", "orchid"):
        do(lobby, "ann", c.Remove, character=character)
    assert do(lobby, "ann", c.Start) == "too-few"


def test_players_stand_in_for_a_host_who_is_gone_and_anyone_for_a_deserted_lobby(lobby):
    def hosts(presence):
        return [d for d in ("ann", "bo", "tv") if device_view(lobby, d, presence)["host"]]

    assert hosts(ALL_HERE) == ["ann"]
    assert hosts(gone("ann")) == ["ann", "bo"]
    assert hosts(gone("ann", "bo")) == ["ann", "bo", "tv"]
    assert do(lobby, "bo", c.Start, gone("ann")) is None
    assert hosts(gone("ann", "bo")) == ["ann", "bo"]


def test_only_the_seat_to_move_can_be_idle(game):
    idle = ALL_HERE._replace(idle=True)
    assert do(game, "ann", c.Autopilot, idle, seat=2, on=True) == "too-soon"
    assert do(game, "bo", c.Autopilot, idle, seat=0, on=True) is None
    assert game.bot_to_move == "detective"


def test_a_watcher_cannot_consent_and_a_refusal_is_news(game):
    do(game, "new", c.ClaimSeat, seat=2)
    (claim,) = game.setting.claims
    assert do(game, "tv", c.Consent, claim=claim.id, yes=True) == "not-seated"
    do(game, "bo", c.Consent, claim=claim.id, yes=False)
    assert (game.news, game.setting.claims) == (("claim-refused", 2), ())
    assert column(game, "device") == ["ann", None, "bo"]


def test_claims_do_not_pile_up(game):
    for _ in range(3):
        do(game, "tv", c.ClaimSeat, seat=0)
    assert len(game.setting.claims) == 1
    for number in range(50):
        do(game, str(number), c.ClaimSeat, seat=0)
    assert len(game.setting.claims) == MAX_CLAIMS


def test_once_no_person_is_left_in_a_new_game_need_not_wait_for_the_computers(lobby):
    do(lobby, "ann", c.ChangeSeat, character="orchid", to=wish(bot="rookie"))
    do(lobby, "ann", c.Start)
    wrong = next(
        a for a in lobby.case.accusations if a.white != lobby.game.record()["deal"]["white"]
    )
    do(lobby, "ann", c.Play, seat=0, action=str(wrong))
    assert lobby.game.outcome is None
    assert do(lobby, "ann", c.Again) is None
    assert lobby.setting.round == 2


def test_waiting_times_run_from_leaving_and_from_the_last_action(game):
    attendance, only_ann = Attendance(60, 180, now=0), frozenset({"ann"})
    assert attendance.take(game.setting, only_ann, 10) == Presence(only_ann)
    assert attendance.due == 70
    assert attendance.take(game.setting, only_ann, 70).long_gone == {"bo"}
    attendance.take(game.setting, ALL_HERE.here, 80)
    attendance.stir(100)
    assert attendance.take(game.setting, only_ann, 279) == Presence(only_ann)
    assert attendance.take(game.setting, only_ann, 280).idle


def accuse_wrongly(table, device):
    white = table.game.record()["deal"]["white"]
    wrong = next(a for a in table.case.accusations if a.white != white)
    assert do(table, device, c.Play, seat=table.to_move, action=str(wrong)) is None


@pytest.mark.parametrize("name", ["\u200b", "\u200d \ufeff", "\u3164", "\u2800", "\ufe0f"])
def test_a_name_that_shows_nothing_is_refused(lobby, name):
    assert do(lobby, "bo", c.ChangeSeat, character="orchid", to=wish(name=name)) == "bad-name"


@pytest.mark.parametrize("name", ["👩\u200d🚀", "می\u200cنا", "?"])
def test_a_name_may_hold_an_unseen_character_beside_a_seen_one(lobby, name):
    assert do(lobby, "bo", c.ChangeSeat, character="orchid", to=wish(name=name)) is None


def test_a_seats_own_head_start_outlasts_a_quick_game_if_asked(lobby):
    do(lobby, "bo", c.ChangeSeat, character="orchid", to=wish(head_start=3))
    for peeks, expected in (6, [6, 6, 6]), (1, [1, 1, 3]), (0, [0, 0, 3]):
        do(lobby, "ann", c.SetRules, head_start=peeks, keep_own=True)
        assert column(lobby, "head_start") == expected
    do(lobby, "ann", c.SetRules, head_start=1)
    assert column(lobby, "head_start") == [1, 1, 1]


LATE = Presence(ALL_HERE.here | {"late"})


def test_a_latecomer_waits_and_a_screen_that_saw_the_deal_does_not_until_it_asks(game):
    def seen_by(device):
        told = device_view(game, device, LATE)
        return told["waiting"], told["is_waiting"], told["may_wait"]

    assert [seen_by(it) for it in ("ann", "late", "tv")] == [
        (1, False, False),
        (1, True, False),
        (1, False, True),
    ]
    do(game, "tv", c.Wait)
    assert seen_by("tv") == (2, True, False)


@pytest.mark.parametrize("again", ["again", "lobby"])
def test_those_who_wait_can_be_let_in(lobby, again):
    do(lobby, "ann", c.Remove, character="mustard")
    do(lobby, "ann", c.Start)
    accuse_wrongly(lobby, "ann")
    do(lobby, "bo", c.Again, LATE, do=again, admit=True)
    assert column(lobby, "device") == ["ann", "bo", "late"]


def test_a_request_for_a_seat_lasts_into_the_next_game(lobby):
    do(lobby, "ann", c.Remove, character="mustard")
    do(lobby, "ann", c.Start)
    do(lobby, "tv", c.ClaimSeat, seat=1)
    accuse_wrongly(lobby, "ann")
    do(lobby, "ann", c.Again)
    assert [claim.device for claim in lobby.setting.claims] == ["tv"]


def test_the_last_person_in_is_named_and_then_only_computers_are_left(game):
    def told():
        people = device_view(game, "ann", ALL_HERE)
        return people["seats"][2]["last_person"], people["computers_only"]

    assert told() == (False, False)
    accuse_wrongly(game, "ann")
    assert told() == (True, False)
    do(game, "bo", c.Autopilot, seat=2, on=True)
    assert told()[1]


def test_a_shared_screen_offers_the_notepad_of_whoever_here_is_next_and_still_in(lobby):
    do(lobby, "ann", c.Sit)
    do(lobby, "ann", c.Start)
    ann, bo, tv = (device_view(lobby, it, ALL_HERE) for it in ("ann", "bo", "tv"))
    assert (ann["shared"], bo["shared"], ann["may_speak_secrets"]) == (True, False, False)
    assert (ann["notepads"], bo["notepads"], tv["notepads"]) == ([0, 3, 3, 3], [2] * 4, [None] * 4)
    accuse_wrongly(lobby, "ann")
    assert device_view(lobby, "ann", ALL_HERE)["notepads"] == [3] * 4


def test_a_program_is_shown_as_one_until_a_person_takes_its_seat_and_overhears_nothing(lobby):
    def told():
        seen = device_view(lobby, "ann", ALL_HERE)
        return [seat["program"] for seat in seen["seats"]], seen["may_speak_secrets"]

    do(lobby, "bo", c.Remove, character="orchid")
    do(lobby, "bo", c.Sit, program=True)
    do(lobby, "ann", c.Start)
    assert told() == ([False, False, True], True)
    do(lobby, "tv", c.ClaimSeat, seat=2)
    do(lobby, "ann", c.Consent, claim=lobby.setting.claims[0].id, yes=True)
    assert told() == ([False, False, False], False)


def test_those_who_are_let_in_are_seated_as_themselves_in_the_order_that_they_asked(game):
    late = ["eve", "dan", "cy", "al"]
    here = Presence(ALL_HERE.here | set(late))
    for device in late:
        person = Person(child=f"{device}'s", name=device.title(), face="plum", step=3)
        assert do(game, device, c.Wait, here, person=person) is None
    assert do(game, "al", c.Wait, here, person=Person(child="x", name="a\nb")) == "bad-name"
    setting = admit(game.case, game.setting, late)
    assert [(s.character, s.name, s.child, s.step) for s in setting.seats[3:]] == [
        ("plum", "Eve", "eve's", 3),
        ("green", "Dan", "dan's", 3),
        ("peacock", "Cy", "cy's", 3),
    ]
    assert [queued.device for queued in setting.queue] == ["al"]


@pytest.mark.parametrize(
    ("old", "step"),
    [
        ({"marks": "auto", "help": "full", "asking": 4}, 1),
        ({"marks": "hand", "help": "full"}, 2),
        ({"marks": "hand", "help": "full", "asking": 4}, 4),
        ({"marks": "hand", "help": "low", "asking": 3}, 5),
        ({"marks": "auto", "help": "low"}, 5),
    ],
)
def test_a_seat_that_was_stored_with_marks_and_help_keeps_them(old, step):
    seat = Seat.from_dict({"character": "plum", **old})
    assert (seat.step, seat.marks, seat.help) == (step, old["marks"], old["help"])
    assert Seat.from_dict(seat._asdict()) == seat
