"""A teacher's class, through its routes and sockets."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from cluejr.app.limits import Rate
from tests.support.device import Device, gather, play_on
from tests.support.disk import FlakyDisk
from tests.support.server import eventually
from tests.support.teacher import Teacher
from tests.support.worker import Tab


def mark(device, picture):
    return device.ask("mark", seat=0, picture=picture, mark="cross")


def finish(tablet):
    """Each child at the tablet who did not solve it lifts what she needs, and names the answer."""
    while turn := tablet.table["finishing"]:
        answer = tablet.ask("look", seat=turn["seat"])["desk"]["answer"]
        action = f"accuse {' '.join(answer)}" if answer else turn["options"][0]
        tablet.do("finish", seat=turn["seat"], action=action)


def a_suspect(device):
    return f"characters/{device.table['seats'][0]['character']}"


@pytest.mark.parametrize(
    ("lesson", "seats", "rule"),
    [
        ({"together": False, "step": 1}, 2, "second_chance"),
        ({"case": "cake", "players": 4, "step": 4}, 4, "endless"),
    ],
)
def test_each_tablet_starts_with_her_settings_and_every_game_has_the_same_deal(
    server, lesson, seats, rule
):
    teacher = Teacher(server.url).begin(**lesson)
    tablets = [teacher.tablet() for _ in range(2)]
    for number, tablet in enumerate(tablets, 1):
        assert [seat["step"] for seat in tablet.table["seats"]] == [lesson["step"]] * seats
        assert tablet.table["house_rules"][rule]
        assert tablet.table["class"] == {"number": number, "teacher": False, "paused": False}
        assert teacher.scanned_by(tablet).json()["code"] == tablet.code
    for _ in range(2):
        one, other = (play_on([tablet], Random(n))["deal"] for n, tablet in enumerate(tablets))
        assert one == other
        for tablet in tablets:
            finish(tablet)
        assert teacher.tables("status") == ["done", "done"]
        for tablet in tablets:
            tablet.do("again")
    assert teacher.tables("solved") == [True, True]


def test_after_the_end_she_sees_the_notepads_as_they_were(server):
    teacher = Teacher(server.url).begin("cake", step=1, together=False)
    answer = play_on([teacher.tablet()], Random(1))["ending"]["answer"]
    play_on([lucky := teacher.tablet()], Random(1), lambda game: game["may_accuse"])
    lucky.play(f"accuse {' '.join(answer)}")
    assert teacher.tables("status") == ["finishing", "finishing"]
    patient, hasty = (max(it["progress"] for it in pair) for pair in teacher.tables("notepads"))
    assert patient == 1 > hasty


def test_a_table_is_not_done_while_a_child_is_finishing_and_her_marks_are_seen(server):
    teacher = Teacher(server.url).begin(step=2, together=False)
    play_on([tablet := teacher.tablet()], Random(1))
    assert (teacher.tables("status"), teacher.tables("solved")) == (["finishing"], [False])
    seat = tablet.table["finishing"]["seat"]
    tablet.ask("mark", seat=seat, picture=a_suspect(tablet), mark="cross")
    assert teacher.tables("notepads")[0][seat]["marks"] == {a_suspect(tablet): "cross"}
    finish(tablet)
    assert (teacher.tables("status"), teacher.tables("solved")) == (["done"], [True])
    assert [notepad["progress"] for notepad in teacher.tables("notepads")[0]] == [1, 1]


def test_only_she_gets_the_solved_notepads_of_a_table_that_plays_again(server):
    teacher = Teacher(server.url).begin(step=5, together=False)
    tablet = teacher.tablet()
    route = f"/api/class/tables/{tablet.code}/solved"
    assert teacher.request("GET", route).json()["error"] == "no-record"
    mark(tablet, picture := a_suspect(tablet))
    play_on([tablet], Random(1))
    (solved,) = teacher.tables("notepads")
    tablet.do("again")
    assert teacher.tables("notepads") != [solved]
    assert teacher.get(route)["notepads"] == solved
    assert solved[0]["marks"][picture] == "cross"
    for other in (teacher.tablet(), Teacher(server.url).begin()):
        assert other.request("GET", route).status_code == 404


def test_she_can_change_the_step_of_the_whole_class_game(server):
    teacher = Teacher(server.url).begin()
    table = teacher.join(teacher.request("POST", "/api/class/game").json()["code"]).table
    assert table["may_change_help"]
    changed = teacher.do("change", character=table["seats"][0]["character"], to={"step": 1})
    assert changed["seats"][0]["step"] == 1


def test_thirty_tablets_that_scan_at_once_from_one_address_all_get_in(serve):
    teacher = Teacher(serve().url).begin("cake")
    with ThreadPoolExecutor(30) as pool:
        tablets = list(pool.map(lambda _: teacher.tablet(), range(30)))
    assert sorted(tablet.table["class"]["number"] for tablet in tablets) == list(range(1, 31))
    assert teacher.tables("status") == ["playing"] * 30
    teacher.pause()
    assert all(tablet.sync()["class"]["paused"] for tablet in tablets)


def test_a_pause_holds_every_table_and_a_late_one_through_a_restart(serve):
    teacher = Teacher((server := serve()).url).begin()
    early = teacher.tablet()
    teacher.pause()
    teacher.pause()
    server.stop()
    teacher.url = early.url = serve().url
    tablets = early.join(), teacher.tablet()
    for tablet in tablets:
        assert tablet.table["class"]["paused"]
        assert tablet.refusal("play", seat=0, action="roll") == "paused"
        assert mark(tablet, a_suspect(tablet))["error"] == "paused"
    teacher.pause(False)
    for tablet in tablets:
        assert not tablet.play("roll")["class"]["paused"]


def test_a_pause_that_a_crash_cut_short_is_finished_when_she_next_looks(server):
    teacher = Teacher(server.url).begin()
    tablet = teacher.tablet()
    asyncio.run(server.state.storage.classes.pause(teacher.class_code, True))
    assert not tablet.sync()["class"]["paused"]
    teacher.tables("status")
    assert tablet.sync()["class"]["paused"]


def test_two_servers_on_one_postgresql_run_one_class(serve, cluster):
    database = cluster.new_database()
    urls = [serve(database).url for _ in range(2)]
    teacher = Teacher(urls[0]).begin()
    with ThreadPoolExecutor(6) as pool:
        tablets = list(pool.map(teacher.tablet, urls * 3))
    assert teacher.tables("number") == [1, 2, 3, 4, 5, 6]
    eventually(lambda: teacher.tables("status") == ["playing"] * 6)
    teacher.pause()
    for tablet in tablets:
        tablet.until(lambda table: table["class"]["paused"])
        assert tablet.refusal("play", seat=0, action="roll") == "paused"
    teacher.request("DELETE", "/api/class").raise_for_status()
    assert {tablet.next("bye")["key"] for tablet in tablets} == {"server.lesson-over"}


def test_she_sees_who_is_stuck_away_or_guessing(serve):
    teacher = Teacher(serve(stuck_seconds=0).url).begin()
    teacher.tablet().close()
    idle = teacher.tablet()
    eventually(lambda: teacher.tables("status") == ["away", "idle"])
    assert teacher.tables("stuck") == [False, True]
    teacher.pause()
    assert teacher.tables("status") == ["away", "playing"]
    idle.close()

    teacher = Teacher(serve("sqlite://").url).begin("cake")
    solver, guesser = teacher.tablet(), teacher.tablet()
    play_on([solver], Random(1), lambda _: solver.table["desk"]["answer"])
    who, white, yellow = solver.table["desk"]["answer"]
    for wrong in [it for it in ("plum", "green", "scarlet") if it != who][:2]:
        play_on([guesser], Random(1), lambda game: game["may_accuse"])
        guesser.play(f"accuse {wrong} {white} {yellow}")
    assert teacher.tables("status") == ["sure", "guessing"]
    solved, begun = (notepad["progress"] for (notepad,) in teacher.tables("notepads"))
    assert solved == 1 > begun


def test_only_she_sees_another_tables_notepad_or_result(server):
    teacher = Teacher(server.url).begin()
    tablet, other = teacher.tablet(), teacher.tablet()
    mark(tablet, picture := a_suspect(tablet))
    notepad = teacher.tables("notepads")[0][0]
    assert notepad["marks"] == {picture: "cross"}
    assert notepad["slips"] == [{"picture": picture, "slip": "wrong"}]
    assert teacher.join(tablet.code).table["team_notepad"]["marks"] == {picture: "cross"}
    assert not tablet.sync()["waiting"]

    assert other.get("/api/class")["class"] is None
    assert other.request("PUT", "/api/class/pause", json={"paused": True}).status_code == 404
    assert other.request("DELETE", f"/api/class/tables/{tablet.code}").status_code == 404
    assert other.hello(tablet.code)["error"] == "class-table"
    play_on([tablet], Random(1))
    for path in ("record", "results/1", "results/1/record"):
        route = f"/api/tables/{tablet.code}/{path}"
        statuses = [it.request("GET", route).status_code for it in (tablet, teacher, other)]
        assert statuses == [200, 200, 403]


def test_no_name_can_be_stored_and_the_table_stays_as_she_laid_it(server):
    tablet = Teacher(server.url).begin().tablet()
    character = tablet.table["seats"][0]["character"]
    for to in (
        {"name": "Zoë"},
        {"person": {"child": "zoe"}, "step": 1},
        {"step": 1},
        {"marks": "hand"},
    ):
        assert tablet.refusal("change", character=character, to=to) == "not-in-class"
    assert tablet.refusal("autopilot", seat=0, on=True) == "not-in-class"
    assert not tablet.table["may_change_help"]
    play_on([tablet], Random(1))
    assert tablet.refusal("lobby") == "not-in-class"


def test_the_whole_class_game_has_a_deal_of_its_own_and_goes_on_in_a_pause(server):
    teacher = Teacher(server.url).begin("cake", together=False)
    tablet = teacher.tablet()
    deal = play_on([tablet], Random(1))["deal"]
    teacher.pause()
    (code,) = {teacher.request("POST", "/api/class/game").json()["code"] for _ in range(2)}
    assert teacher.join(code).table["projector"]
    assert Device(server.url).join(code).table["team_notepad"]["marks"] == {}
    assert play_on([teacher], Random(1))["deal"] != deal
    assert teacher.tables("code") == [tablet.code]


def test_ending_the_lesson_deletes_it_all_and_a_removed_tablet_can_scan_again(server):
    teacher = Teacher(server.url).begin()
    tablet = teacher.tablet()
    teacher.request("DELETE", f"/api/class/tables/{tablet.code}").raise_for_status()
    assert teacher.tables("code") == []
    for bye in (tablet.next("bye"), tablet.hello(tablet.code)):
        assert (bye["error"], bye["key"]) == ("no-table", "server.removed-from-class")
    tablet.join(teacher.scanned_by(tablet).json()["code"])
    assert teacher.request("DELETE", "/api/class").json()["class"] is None
    for bye in (tablet.next("bye"), tablet.hello(tablet.code)):
        assert (bye["error"], bye["key"]) == ("no-table", "server.lesson-over")
    assert tablet.get("/api/home")["tables"] == []
    assert teacher.scanned_by(tablet).json()["error"] == "no-class"


def test_a_full_class_and_the_limits_on_an_address_keep_out_only_newcomers(serve):
    server = serve(class_tables=1, wrong_codes=Rate(1, 0), new_things=Rate(3, 0))
    teacher = Teacher(server.url).begin()
    short_code = teacher.request("POST", "/api/class/invitation").json()["short_code"]
    tablet, newcomer = Device(server.url), Device(server.url)
    tablet.join(tablet.enter(short_code.lower())["code"])
    assert teacher.scanned_by(newcomer).json()["error"] == "class-full"
    assert teacher.scanned_by(newcomer).json()["error"] == "too-fast"
    assert newcomer.enter("KKKKKK")["error"] == "no-table"
    assert newcomer.enter(short_code)["error"] == "too-many-guesses"
    assert teacher.scanned_by(tablet).json()["code"] == tablet.code
    assert tablet.enter(short_code)["code"] == tablet.code


def test_a_tablets_table_has_no_short_code(server):
    tablet = Teacher(server.url).begin().tablet()
    assert tablet.invite()["short_code"] is None


def test_a_class_expires_only_once_its_tables_have(serve):
    server = serve()
    empty, busy = (Teacher(server.url).begin() for _ in range(2))
    busy.tablet()
    asyncio.run(server.state.classroom.expire(keep_days=0))
    assert [bool(it.get("/api/class")["class"]) for it in (empty, busy)] == [False, True]


@pytest.mark.parametrize("bad", [{"step": 6}, {"players": 1}, {"together": "yes"}])
def test_a_lesson_that_makes_no_sense_is_refused(server, bad):
    wanted = {"case": "cake", "lesson": {"step": 1, "players": 2, "together": True, **bad}}
    answer = Device(server.url).request("POST", "/api/class", json=wanted).json()
    assert f"lesson.{next(iter(bad))}" in answer["message"]


def test_the_site_has_no_classes():
    async def ask():
        return await Tab(FlakyDisk()).request("GET", "/class")

    assert asyncio.run(ask())["error"] == "not-found"


@pytest.mark.parametrize("together", [True, False])
def test_a_screen_that_watches_is_sent_a_teams_notepad_and_no_rivals(server, together):
    seats, rules = [{"step": 1}, {"step": 3}], {"together": together, "endless": True}
    (player,) = gather(server.url, case="bedtime", seats=seats, house_rules=rules)
    watcher = Device(server.url).join(player.code)
    mark(player, picture := a_suspect(player))
    if not together:
        assert not watcher.sync()["projector"]
        assert 'notepad"' not in json.dumps(watcher.frames)
        return
    assert watcher.sync()["projector"]
    assert watcher.table["team_notepad"]["marks"] == {picture: "cross"}
    assert watcher.table["desk"] is None
