"""Repeats, races and nonsense. Several of these were reported against other online games."""

import json
from random import Random

import pytest

from cluejr import Game
from tests.support.device import Device, gather, level, play_on


def test_a_double_tap_rolls_once(server):
    ann, _ = gather(server.url, server.url)
    tap, second_tap = (ann.command("play", seat=0, action="roll") for _ in range(2))
    for message in (tap, tap, second_tap):
        ann.send(**message)
    ann.sync()
    answers = ann.frames[-6:-1]
    assert [answer["type"] for answer in answers] == ["done", "table", "done", "refused", "table"]
    assert answers[0] == answers[2]
    assert answers[3]["error"] == "stale"
    assert ann.game["steps"] == 1


def test_two_tabs_that_tap_together_roll_once(server):
    ann, _ = gather(server.url, server.url)
    tabs = ann, Device(server.url, ann.token).join(ann.code)
    for tab in tabs:
        tab.send(**tab.command("play", seat=0, action="roll"))
    assert sorted(tab.next("done", "refused")["type"] for tab in tabs) == ["done", "refused"]
    assert [tab.sync()["game"]["steps"] for tab in tabs] == [1, 1]


def test_a_repeat_is_known_after_a_restart_and_a_new_game(serve):
    first = serve()
    devices = ann, _ = gather(first.url, first.url)
    roll = ann.command("play", seat=0, action="roll")
    done = ann.answer_to(roll)
    ann.reach(done["version"])
    play_on(devices, Random(1))
    version = ann.do("again")["version"]
    first.stop()
    ann.url = serve().url
    assert ann.join().answer_to(roll) == done
    assert ann.sync()["version"] == version


def test_two_devices_may_use_the_same_id(server):
    ann, bo = gather(server.url, server.url, start=False)
    ann.answer_to({**ann.command("sit"), "id": "1"})
    bo.sync()
    bo.answer_to({**bo.command("sit"), "id": "1"})
    assert len(bo.sync()["seats"]) == 4


def test_a_waiting_players_key_press_does_not_end_anothers_turn(server):
    devices = ann, bo = gather(server.url, server.url)
    play_on(devices, Random(2), lambda game: game["phase"] == "end")
    assert bo.refusal("play", seat=1, action="end") == "not-your-turn"
    assert bo.refusal("play", seat=0, action="end") == "not-yours"
    assert (ann.sync()["game"]["to_move"], ann.game["phase"]) == (0, "end")


def test_a_second_roll_does_not_skip_a_pending_peek(server):
    (tablet,) = gather(server.url, seats=[{}, {}])
    while not play_on([tablet], Random(3), lambda game: game["phase"].startswith("peek"))[
        "options"
    ]:
        tablet.do("again")
    before = tablet.table
    for action in ("roll", "end", "roll 4"):
        assert tablet.refusal("play", seat=tablet.to_play, action=action) == "illegal"
    assert tablet.sync() == before


def test_a_reload_is_not_refused_because_the_name_is_taken(server):
    ann, bo = gather(server.url, server.url, seats=[{"name": "Sam"}], start=False)
    bo.do("change", character="mustard", to={"name": "Sam"})
    seats = Device(server.url, bo.token).join(ann.code).table["seats"]
    assert [(seat["name"], seat["mine"]) for seat in seats] == [("Sam", False), ("Sam", True)]


def test_a_player_who_was_offline_during_a_move_does_not_wait_for_ever(server):
    ann, bo = gather(server.url, server.url)
    bo.close()
    assert ann.until(lambda table: table["seats"][1]["away"])
    play_on([ann], Random(4), lambda game: game["to_move"] == 1)
    assert bo.join().to_play == 1
    bo.play("roll")


def test_coming_back_counts_once_though_the_others_have_played_on(server):
    ann, bo = gather(server.url, server.url)
    bo.do("autopilot", seat=1, on=True)
    back, away = (bo.command("autopilot", seat=1, on=on) for on in (False, True))
    ann.reach(bo.table["version"])
    ann.play("roll")
    done = bo.answer_to(back)
    assert not bo.reach(done["version"])["seats"][1]["autopilot"]
    assert bo.answer_to(away)["error"] == "stale"
    bo.do("autopilot", seat=1, on=True)
    assert bo.answer_to(back) == done
    assert bo.sync()["seats"][1]["autopilot"]


def test_coming_back_is_not_applied_again_once_its_id_is_forgotten(server):
    _, bo = gather(server.url, server.url)
    back = bo.command("autopilot", seat=1, on=False)
    done = bo.answer_to(back)
    bo.reach(done["version"])
    for _ in range(130):
        bo.do("autopilot", seat=1, on=True)
    assert bo.answer_to(back) == done
    assert bo.sync()["seats"][1]["autopilot"]


def test_a_join_that_completes_after_the_start_does_not_look_seated(server):
    ann, _ = gather(server.url, server.url, start=False)
    late = Device(server.url).join(ann.code)
    sit = late.command("sit")
    ann.do("start", first="scarlet")
    assert late.answer_to(sit)["error"] == "stale"
    assert late.refusal("sit") == "started"
    assert not any(seat["mine"] for seat in late.table["seats"])
    assert (late.table["watchers"], late.table["desk"]) == (1, None)


ODD = [None, True, -1, 0, 1, 7, 2**70, 1.5, "", "roll", "plum", "\0", "\ud800", "é" * 30, [], {}]
RAW = ["", "{", "null", "[]", '"ping"', "[" * 3000, '{"type":[]}', '{"id":"x"}', b"\xff\xfe", "NaN"]


def plausible(device, random):
    seat, character = random.randrange(-1, 5), random.choice(["scarlet", "mustard", "plum", "x"])
    wishes = {"name": random.choice(["Al", "", None]), "marks": random.choice(["auto", "hand"])}
    options = (device.game and device.game["options"]) or ["roll"]
    claims = [claim["claim"] for claim in device.table["claims"]] or [0]
    yes = random.random() < 0.5
    keys = {
        "sit": random.choice([wishes, {"bot": "detective"}, {"character": character}]),
        "change": {"character": character, "to": random.choice([wishes, {"character": "green"}])},
        "remove": {"character": character},
        "order": {"characters": [character, "white", character]},
        "rules": {"head_start": random.randrange(8), "second_chance": yes},
        "start": {"first": character},
        "play": {"seat": device.to_play or 0, "action": random.choice(options)},
        "again": {},
        "lobby": {},
        "autopilot": {"seat": seat, "on": yes},
        "claim": {"seat": seat},
        "consent": {"claim": random.choice(claims), "yes": yes},
    }
    do = random.choice([*keys, "play", "play", "play"])
    if random.random() < 0.1:
        type = random.choice(["look", "mark"])
        return {"type": type, "id": "ask", "seat": seat, "picture": "yellow/cola", "mark": "cross"}
    return device.command(do, **keys[do])


@pytest.mark.parametrize("seed", range(6))
def test_random_repeated_reordered_and_malformed_commands_never_crash_or_stall_a_table(
    server, seed
):
    random = Random(seed)
    devices = gather(*[server.url] * 3, start=False)
    devices.append(Device(server.url).join(devices[0].code))
    sent, answers = [], []
    for _ in range(150):
        device = random.choice(devices)
        burst = [plausible(device, random) for _ in range(random.randint(1, 3))]
        burst += random.sample(sent, min(len(sent), random.randrange(2)))
        sent += burst
        texts = [json.dumps(message) for message in burst]
        texts.append(json.dumps({**burst[0], random.choice(list(burst[0])): random.choice(ODD)}))
        texts.append(random.choice(RAW))
        random.shuffle(texts)
        for text in texts:
            device.socket.send(text)
        answers += [(device.token, device.next("done", "refused", "desk")) for _ in texts]
        random.choice([*devices]).sync()
        if random.random() < 0.05:
            device.join()

    assert {answer.get("error") for _, answer in answers} >= {None, "stale", "bad-message"}
    applied = {(token, a["id"], a["version"]) for token, a in answers if a["type"] == "done"}
    assert len(applied) == len({key[:2] for key in applied}) == len({key[2] for key in applied})
    host = devices[0]
    if host.sync()["game"] is None:
        while len(host.table["seats"]) < 2:
            host.do("sit")
        host.do("start")
    level(devices)
    ended = play_on(devices, random)
    record = host.get(f"/api/tables/{host.code}/record")
    assert list(Game.from_record(record).outcome.winners) == ended["outcome"]["winners"]
