"""Whole games by the protocol, and what each device is told on the way."""

import json
from random import Random

import pytest

from cluejr import Game, load_case
from cluejr.app.wire.tokens import digest
from cluejr.bots import LEVELS
from cluejr.coach import desk
from cluejr.coach.finishing import finishing_view
from cluejr.rules.countdown import team_turns
from tests.support.device import Device, gather, level, play_on


def versions(device):
    return list(dict.fromkeys(f["version"] for f in device.frames if f["type"] == "table"))


def accuse_wrongly(devices, accuser, random):
    """Plays on until `accuser` has seen a label, then names that label."""
    case = load_case(accuser.greeting["ref"])

    def seen():
        return [x for x in accuser.table["desk"]["sightings"].values() if x in case.yellow.labels]

    play_on(devices, random, lambda g: accuser.to_play is not None and g["may_accuse"] and seen())
    accuser.play(f"accuse {case.characters[0]} {case.white.labels[0]} {seen()[0]}")
    level(devices)


@pytest.mark.parametrize("bot", LEVELS)
def test_a_person_plays_the_computer_to_the_end_and_is_sent_every_version_in_order(server, bot):
    (child,) = gather(server.url, case="toy", bots=[bot])
    game = play_on([child], Random(1))
    assert game["outcome"]["winners"]
    assert versions(child) == list(range(child.table["version"] + 1))
    assert not any(seat["away"] for seat in child.table["seats"])


@pytest.mark.parametrize("ref", ["cake", "toy"])
def test_no_frame_holds_another_devices_secret(server, ref):
    devices = gather(*[server.url] * 3, case=ref)
    television = Device(server.url).join(devices[0].code)
    play_on([*devices, television], Random(2))
    case = load_case(ref)
    record = television.get(f"/api/tables/{television.code}/record")
    secrets = [*case.white.labels, *case.yellow.labels, case.marker, "blank"]
    secrets += [name for device in devices for name in (device.token, digest(device.token))]

    for seat, device in [*enumerate(devices), (None, television)]:
        game = Game(case, record["players"], deal=record["deal"])
        steps = iter(record["steps"])
        tables = [f for f in device.frames if f["type"] == "table" and f["game"]]
        assert len(tables) > 10
        for frame in tables:
            while len(game.view(None).history) < frame["game"]["steps"]:
                game.replay(**next(steps))
            view = game.view(seat)
            if frame["finishing"]:
                view = finishing_view(game.view(None), seat, ())
            assert frame["desk"] == (None if seat is None else desk(view))
        for frame in device.frames:
            if frame["type"] != "case" and not (frame.get("game") or {}).get("outcome"):
                rest = json.dumps({**frame, "desk": None})
                assert [secret for secret in secrets if f'"{secret}"' in rest] == []


def test_a_shared_screen_gets_no_desk_until_it_asks_for_one_of_its_own(server):
    tablet = Device(server.url)
    tablet.join(tablet.make(seats=[{}, {}]))
    phone = Device(server.url).join(tablet.code)
    phone.do("sit")
    tablet.do("start", first="scarlet")
    play_on([tablet, phone], Random(3), lambda game: game["turn"] > 6)
    assert all(frame["desk"] is None for frame in tablet.frames if frame["type"] == "table")
    looked = tablet.ask("look", seat=1)["desk"]
    assert list(looked["sightings"]) == tablet.game["lifted"][1]
    for type in ("look", "hint"):
        assert tablet.ask(type, seat=2)["error"] == "not-yours"
    assert tablet.ask("mark", seat=2, picture="yellow/cola", mark="cross")["error"] == "not-yours"


def test_only_a_wrong_accuser_sees_the_middle(server):
    devices = gather(*[server.url] * 3)
    accuse_wrongly(devices, devices[1], Random(4))
    assert [bool(device.table["desk"]["middle"]) for device in devices] == [False, True, False]


def test_two_neighbours_are_out_and_neither_gets_a_turn(server):
    devices = gather(*[server.url] * 4, case="toy")
    case, random = load_case("toy"), Random(5)
    while len(devices[0].game["out"]) < 2:  # a blind guess is right once in 216
        if devices[0].game["outcome"]:
            devices[0].do("again")
        play_on(devices, random, lambda game: game["to_move"] in (1, 2))
        devices[devices[0].game["to_move"]].play(str(random.choice(case.accusations)))
        level(devices)
    since = len(devices[0].frames)
    assert devices[1].refusal("play", seat=1, action="roll") == "not-your-turn"
    play_on(devices, random)
    movers = {f["game"]["to_move"] for f in devices[0].frames[since:] if f["type"] == "table"}
    assert movers == {0, 3, None}


def test_when_no_person_is_left_in_the_computers_play_it_out(server):
    (child,) = gather(server.url, case="toy", bots=["detective", "rookie"])
    child.play(str(load_case("toy").accusations[0]))
    assert child.until(lambda table: table["game"]["outcome"])["game"]["deal"]


def test_a_hint_is_a_legal_action_and_null_out_of_turn(server):
    ann, bo = gather(server.url, server.url)
    ann.play("roll")
    assert ann.ask("hint", seat=0)["hint"]["action"] in ann.game["options"]
    assert bo.ask("hint", seat=1)["hint"] is None


def test_a_team_shares_one_set_of_marks_and_gets_its_count_of_turns(server):
    ann, bo = gather(server.url, server.url, house_rules={"together": True})
    television = Device(server.url).join(ann.code)
    assert ann.game["turns_left"] == team_turns(load_case("cake").bare, ("scarlet", "mustard"), ())
    ann.do("change", character="scarlet", to={"marks": "hand"})
    bo.sync()
    version = bo.do("change", character="mustard", to={"marks": "hand"})["version"]
    answer = bo.ask("mark", seat=1, picture="yellow/cola", mark="circle")
    assert answer["desk"]["own_marks"] == {"yellow/cola": "circle"}
    assert ann.sync()["desk"]["own_marks"] == {"yellow/cola": "circle"}
    assert ann.table["version"] == version
    assert television.sync()["desk"] is None


def test_a_team_that_runs_out_of_turns_has_a_finished_game(server):
    (ann,) = gather(server.url, seats=[{}, {}], house_rules={"together": True})
    while not ann.game["outcome"]:
        ann.play(ann.game["options"][0])
    assert ann.game["outcome"]["reason"] == "out-of-turns"
    assert ann.get("/api/home")["tables"] == []
    assert Game.from_record(ann.get(f"/api/tables/{ann.code}/record")).outcome.winners == ()


def test_own_marks_are_private_outlast_a_restart_and_end_with_the_game(serve):
    first = serve()
    ann, bo = gather(first.url, first.url, seats=[{"marks": "hand"}])
    told = len(bo.frames)
    for picture, mark in [("yellow/cola", "cross"), ("white/1:00", "cross"), ("white/1:00", None)]:
        ann.ask("mark", seat=0, picture=picture, mark=mark)
    assert ann.ask("mark", seat=0, picture="yellow/gin", mark="cross")["error"] == "no-picture"
    bo.sync()
    assert bo.frames[told:] == [{"type": "pong"}]
    first.stop()
    ann.url = bo.url = serve().url
    assert ann.join().table["desk"]["own_marks"] == {"yellow/cola": "cross"}
    play_on([ann, bo.join()], Random(6))
    assert ann.do("again")["desk"]["own_marks"] == {}


def test_playing_again_keeps_everyone_and_the_record_is_of_the_last_finished_game(server):
    devices = ann, bo = gather(server.url, server.url)
    path = f"/api/tables/{ann.code}/record"
    assert ann.request("GET", path).json()["error"] == "no-record"
    assert bo.refusal("again") == "not-over"
    ended = play_on(devices, Random(7))
    seats = ann.table["seats"]
    bo.do("again")
    level(devices)
    assert (ann.table["round"], ann.game["steps"]) == (2, 0)
    assert [s["mine"] for s in ann.table["seats"]] == [s["mine"] for s in seats]
    download = ann.request("GET", path, headers={"authorization": ""})
    assert download.headers["content-disposition"].startswith("attachment")
    assert Game.from_record(download.json()).view(None).to_dict()["deal"] == ended["deal"]
    play_on(devices, Random(8))
    assert ann.do("lobby")["game"] is None
