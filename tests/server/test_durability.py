"""No game is ever lost: not to a kill, a full disk, a damaged neighbour or a stuck client."""

import asyncio
import multiprocessing
import shutil
import socket
import sqlite3
import threading
from contextlib import closing
from random import Random
from types import SimpleNamespace

import httpx
import pytest
from sqlalchemy import event
from websockets.exceptions import ConnectionClosed

from cluejr.app.ports.storage import Unavailable
from cluejr.app.wire.tokens import digest
from cluejr.store.engine import open_engine
from cluejr.store.errors import CannotOpen
from tests.support.device import Device, gather, level, play_on
from tests.support.server import ServerProcess, eventually


def sql(server, statement, *values):
    path = server.database.removeprefix("sqlite:///")
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def set_pragma(server, pragma):
    """On whichever connection the server takes next. A later call overrides an earlier one."""
    engine = server.host.storage.database.engine
    event.listen(engine, "checkout", lambda connection, *_: connection.execute(f"PRAGMA {pragma}"))


def test_a_server_killed_at_twenty_random_moments_loses_nothing_that_it_acknowledged(tmp_path):
    random = Random(1)
    with ServerProcess(tmp_path) as server:
        (tablet,) = gather(server.url, seats=[{"name": "Zebedee"}, {}], bots=["detective"])
        pending = None
        for _ in range(20):
            killer = threading.Timer(random.uniform(0, 0.08), server.kill)
            killer.start()
            try:
                while True:
                    if pending:  # as a client does: whatever was not answered is sent again
                        answer = tablet.answer_to(pending)
                        pending = None
                        tablet.reach(answer["version"])
                    tablet.until(lambda t: tablet.to_play is not None or t["game"]["outcome"])
                    if tablet.game["outcome"]:
                        pending = tablet.command("again")
                    else:
                        action = tablet.choice(random)
                        pending = tablet.command("play", seat=tablet.to_play, action=action)
            except ConnectionClosed:
                killer.join()
            seen = tablet.table
            server.start()
            tablet.join()
            assert tablet.table["version"] >= seen["version"]
            assert tablet.table["version"] > seen["version"] or tablet.table == seen
        tablet.close()

    stored = sql(server, "SELECT command, version FROM log WHERE command IS NOT NULL")
    acknowledged = {(f["id"], f["version"]) for f in tablet.frames if f["type"] == "done"}
    assert len(acknowledged) > 20
    assert acknowledged <= set(stored)
    assert len(dict(stored)) == len(stored)
    log = dict(sql(server, "SELECT version, change ->> 'roll' FROM log"))
    for frame in tablet.frames:
        if frame["type"] == "table" and frame["game"] and frame["game"]["last"]:
            assert log[frame["version"]] == frame["game"]["last"]["roll"]
    for private in (tablet.token, digest(tablet.token), "Zebedee", "ERROR"):
        assert private not in server.output
    assert not any(tablet.token.encode() in f.read_bytes() for f in tmp_path.glob("games.db*"))


def test_a_full_disk_refuses_in_plain_words_and_memory_does_not_run_ahead(serve, caplog):
    server = serve()
    ann, bo = gather(server.url, server.url)
    set_pragma(server, "max_page_count = 1")  # SQLite's own "database or disk is full"
    for number in range(100):
        command = ann.command("change", character="scarlet", to={"name": f"Zebedee {number}"})
        if (answer := ann.answer_to(command))["type"] == "refused":
            break
        ann.reach(answer["version"])
    assert answer["error"] == "storage"
    assert "disk may be full" in answer["message"]
    assert "disk is full" in caplog.text
    assert "Zebedee" not in caplog.text
    ((stored,),) = sql(server, "SELECT max(version) FROM log")
    assert bo.sync()["version"] == bo.join().table["version"] == command["version"] == stored

    set_pragma(server, "max_page_count = 100000")
    assert ann.answer_to(command)["version"] == stored + 1


def test_health_is_bad_for_as_long_as_there_is_no_room_for_a_new_table(serve):
    server = serve()
    ann = Device(server.url)
    set_pragma(server, "max_page_count = 1")
    with pytest.raises(httpx.HTTPStatusError, match="503"):
        [ann.make() for _ in range(20)]
    assert [ann.request("GET", "/healthz").status_code for _ in range(2)] == [503, 503]
    set_pragma(server, "max_page_count = 100000")
    assert ann.request("GET", "/healthz").status_code == 200
    assert ann.make()
    assert not sql(server, "SELECT name FROM sqlite_master WHERE name = 'filler'")


def test_a_disk_with_no_room_is_named_at_a_start_and_is_bad_health_before_any_write(
    serve, tmp_path, monkeypatch
):
    ann = Device(serve().url)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    assert ann.request("GET", "/healthz").status_code == 503

    def fail(*_):
        raise sqlite3.OperationalError("disk I/O error")

    monkeypatch.setattr("cluejr.store.engine._tune_sqlite", fail)
    with pytest.raises(CannotOpen, match="its disk is full"):
        open_engine(f"sqlite:///{tmp_path / 'other.db'}")


def test_a_commit_whose_answer_is_lost_is_found_and_not_made_twice(serve, monkeypatch):
    server = serve()
    ann, bo = gather(server.url, server.url)
    write = server.host.storage.database.write

    async def write_and_lose_the_answer(*arguments):
        await write(*arguments)
        raise Unavailable

    monkeypatch.setattr(server.host.storage.database, "write", write_and_lose_the_answer)
    roll = ann.command("play", seat=0, action="roll")
    assert ann.answer_to(roll)["error"] == "storage"
    assert bo.reach(roll["version"] + 1)["game"]["steps"] == 1
    assert ann.answer_to(roll)["version"] == roll["version"] + 1


def test_health_follows_the_database_and_the_computer_goes_on_when_it_is_back(serve):
    server = serve()
    (ann,) = gather(server.url, bots=["detective"])
    play_on([ann], Random(2), lambda game: game["phase"] == "end")
    engine, failures = server.host.storage.database.engine, []
    event.listen(engine, "handle_error", failures.append)
    commits = iter([True])  # Ann's own goes through, and the computer's roll does not

    def lock_after_one(connection, *_):
        if threading.current_thread().name.startswith("writer"):
            connection.execute(f"PRAGMA query_only = {not next(commits, False)}")

    event.listen(engine, "checkout", lock_after_one)
    ann.play("end")
    eventually(lambda: failures)
    assert ann.request("GET", "/healthz").status_code == 503
    assert (ann.sync()["game"]["to_move"], ann.game["phase"]) == (1, "roll")
    set_pragma(server, "query_only = false")
    ann.until(lambda table: table["game"]["to_move"] == 0)
    assert ann.request("GET", "/healthz").status_code == 200


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE log SET change = '{\"act' WHERE table_id = 1 AND version = 4",
        'UPDATE log SET change = \'{"action":"end"}\' WHERE table_id = 1 AND version = 3',
        "DELETE FROM log WHERE table_id = 1 AND version = 3",
        "DELETE FROM log WHERE table_id = 1",
        "UPDATE tables SET case_copy = '[]' WHERE id = 1",
    ],
)
def test_one_damaged_table_does_not_stop_the_others(serve, damage):
    first = serve()
    (ann,) = gather(first.url, seats=[{}, {}, {}], start=False)
    ann.do("remove", character="white")
    ann.do("start")
    play_on([ann], Random(3), lambda game: game["turn"] == 3)
    damaged, sound = ann.code, ann.make(seats=[{}, {}])
    ann.join(sound).do("start")
    first.stop()
    sql(first, damage)

    server = serve()
    ann.url, owner = server.url, {"x-owner-token": server.owner_token}
    assert ann.hello(damaged)["error"] == "damaged"
    ann.join(sound).play("roll")
    assert ann.get("/api/home")["tables"][0]["code"] == sound
    assert len(ann.get("/api/owner/tables", headers=owner)["tables"]) == 2
    assert ann.request("DELETE", f"/api/owner/tables/{damaged}", headers=owner).is_success


def test_a_client_that_stops_reading_delays_nobody_and_is_dropped(serve):
    server = serve(backlog=50)
    devices = ann, bo = gather(server.url, server.url)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", server.port))
    stuck = Device(server.url).dial(sock=narrow, max_queue=1)
    stuck.send(type="hello", protocol=1, token=stuck.token, table=ann.code)
    ann.until(lambda table: table["watchers"] == 1)
    random = Random(4)
    for _ in range(100):  # until the system's buffers, and then the backlog, are full
        play_on(devices, random)
        if not ann.table["watchers"]:
            break
        bo.do("again")
    assert ann.table["watchers"] == 0
    narrow.shutdown(socket.SHUT_RDWR)
    assert Device(server.url, stuck.token).join(ann.code).table["game"] == ann.game


def test_a_table_that_waits_for_a_plan_delays_no_other(serve, monkeypatch):
    server, thought = serve(), threading.Event()
    choose = server.state.planning.choose

    async def slowly(level, *arguments):
        if level == "master":
            await asyncio.to_thread(thought.wait, 60)
        return await choose(level, *arguments)

    monkeypatch.setattr(server.state.planning, "choose", slowly)
    (waiting,) = gather(server.url, seats=[{"bot": "master"}, {}])
    play_on(gather(server.url, bots=["detective"]), Random(5))
    assert waiting.do("change", character="mustard", to={"name": "Al"})["game"]["steps"] == 0
    monkeypatch.undo()
    thought.set()
    waiting.until(lambda table: table["game"]["to_move"] == 1)


def test_a_killed_worker_is_replaced_and_none_outlives_its_server(serve):
    server = serve()
    rules = {"together": True}
    gather(server.url, seats=[{}, {}], house_rules=rules)
    workers = list(server.host.jobs._pools["planning"]._processes.values())
    workers[0].kill()
    level(gather(server.url, seats=[{}, {}, {}], house_rules=rules))
    workers += server.host.jobs._pools["planning"]._processes.values()
    server.stop()
    eventually(lambda: not set(workers) & set(multiprocessing.active_children()))
