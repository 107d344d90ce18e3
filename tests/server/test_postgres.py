"""Several servers on one real PostgreSQL."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from itertools import takewhile
from random import Random

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from cluejr import Game, load_case
from cluejr.store import engine
from cluejr.store.database import CHANNEL, Database
from cluejr.store.schema import log, metadata
from tests.support.device import Device, gather, level, play_on
from tests.support.server import ServerProcess, eventually


@pytest.fixture
def pair(cluster, serve):
    database = cluster.new_database()
    return [serve(database, tick_seconds=0.3) for _ in range(2)]


def everyone_here(table):
    return not any(seat["away"] for seat in table["seats"])


def test_two_servers_start_together_and_finish_a_game_with_one_killed_midway(cluster, tmp_path):
    database, random = cluster.new_database(), Random(1)
    one, two = servers = [ServerProcess(tmp_path / name, database=database) for name in "ab"]
    try:
        with ThreadPoolExecutor() as pool:
            list(pool.map(ServerProcess.start, servers))
        devices = ann, bo = gather(two.url, one.url, bots=["detective", "detective"])
        ann.until(everyone_here)
        play_on(
            devices, random, lambda g: g["turn"] > 4 and (g["to_move"], g["phase"]) == (1, "end")
        )
        bo.answer_to(bo.command("play", seat=1, action="end"))
        one.kill()  # as it sets about the computers' turns
        ann.until(lambda table: table["game"]["to_move"] == 0 and table["seats"][1]["away"])
        bo.url = two.url
        ended = play_on([ann, bo.join()], random)
        record = ann.get(f"/api/tables/{ann.code}/record")
    finally:
        for server in servers:
            server.stop()
    assert Game.from_record(record).view(None).to_dict()["steps"] == ended["steps"]
    steps = [f["game"]["steps"] for f in ann.frames if f["type"] == "table" and f["game"]]
    assert list(dict.fromkeys(steps)) == list(range(ended["steps"] + 1))
    assert "ERROR" not in one.output + two.output


def test_the_migrations_make_the_schema(pair):
    with pair[0].host.storage.database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_of_two_commands_that_race_on_two_servers_one_is_applied(pair):
    (ann,) = gather(pair[0].url, seats=[{}, {}])
    tabs = ann, Device(pair[1].url, ann.token).join(ann.code)
    for number in range(20):
        commands = [tab.command("change", character="scarlet", to={"name": "Al"}) for tab in tabs]
        repeat = number % 2
        for tab, command in zip(tabs, commands, strict=True):
            tab.send(**(commands[0] if repeat else command))
        answers = sorted(tab.next("done", "refused").get("error", "done") for tab in tabs)
        assert answers == ["done", "done" if repeat else "stale"]
        for tab in tabs:
            assert tab.reach(number + 2)["version"] == number + 2


def test_a_server_that_is_behind_says_stale_and_does_not_judge_by_what_it_remembers(pair):
    ann, bo = gather(pair[0].url, pair[1].url)
    pair[1].host.peers.stop()
    ann.play("roll")
    assert bo.answer_to(bo.command("play", seat=1, action="roll"))["error"] == "stale"
    assert bo.sync()["game"] == ann.game


def test_presence_marks_reactions_and_deletion_reach_the_other_server(pair):
    one, two = pair
    options = {"seats": [{"marks": "hand"}], "house_rules": {"together": True}}
    ann, bo = gather(one.url, two.url, **options)
    bo.until(everyone_here)
    bo.do("change", character=bo.table["seats"][1]["character"], to={"marks": "hand"})
    for mark in ("cross", "circle"):
        ann.ask("mark", seat=0, picture="yellow/cola", mark=mark)
    bo.until(lambda table: table["desk"]["own_marks"] == {"yellow/cola": "circle"})
    ann.send(type="react", id="wave", picture="wave")
    assert bo.next("reaction")["seat"] == 0
    ann.close()
    bo.until(lambda table: table["seats"][0]["away"])
    ann.request("DELETE", f"/api/owner/tables/{ann.code}", {"x-owner-token": one.owner_token})
    assert bo.next("bye")["error"] == "no-table"


def test_lists_cases_and_passes_work_from_either_server(pair):
    one, two = pair
    ann = Device(one.url)
    ref = ann.request("POST", "/api/cases", json={"case": load_case("toy").to_dict()}).json()["ref"]
    ann.url = two.url
    ann.join(ann.make(ref, [{"name": "Zoë 🦊"}, {}])).do("start")
    ann.url, owner = one.url, {"x-owner-token": one.owner_token}
    assert ann.get("/api/home")["tables"][0]["seats"][0]["name"] == "Zoë 🦊"
    issued = ann.request("POST", f"/api/owner/tables/{ann.code}/pass", owner, json={"seat": 0})
    heir = Device(two.url).join(ann.code, **{"pass": issued.json()["path"].partition("=")[2]})
    assert heir.table["host"]
    ann.request("DELETE", f"/api/home/tables/{ann.code}")
    assert (ann.get("/api/home")["tables"], len(heir.get("/api/home")["tables"])) == ([], 1)
    assert heir.request("GET", "/api/cases/%00").status_code == 404


def test_what_was_missed_while_not_listening_is_read_afterwards(pair):
    ann, bo = gather(pair[0].url, pair[1].url)
    with psycopg.connect(pair[0].database, autocommit=True) as connection:
        others = "datname = current_database() AND pid <> pg_backend_pid()"
        connection.execute(
            f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {others}"
        )
    ann.play("roll")
    level([ann, bo])
    assert bo.until(everyone_here)["game"] == ann.game


def test_a_server_that_freezes_in_mid_commit_does_not_hold_up_the_others(
    cluster, serve, monkeypatch
):
    monkeypatch.setattr(engine, "WAIT_SECONDS", 1)
    server = serve(cluster.new_database())
    ann, _ = gather(server.url, server.url)
    frozen = engine.open_engine(server.database).connect()
    entry = {"table_id": 1, "version": ann.table["version"] + 1, "change": "", "at": 0}
    frozen.execute(log.insert(), entry)
    assert ann.play("roll")["game"]["steps"] == 1
    frozen.invalidate()


def test_while_the_database_is_down_actions_are_refused_and_then_play_goes_on(cluster, pair):
    devices = ann, _ = gather(pair[0].url, pair[1].url)
    cluster.stop()
    try:
        assert ann.refusal("play", seat=0, action="roll") == "storage"
        assert ann.request("GET", "/healthz").status_code == 503
    finally:
        cluster.start()
    assert ann.sync()["game"]["steps"] == 0
    assert play_on(devices, Random(2))["outcome"]
    assert ann.request("GET", "/healthz").status_code == 200


def test_while_the_database_is_frozen_all_is_refused_and_a_refused_move_is_not_made_later(
    cluster, serve
):
    server = serve(cluster.new_database())
    devices = ann, bo = gather(server.url, server.url)
    with cluster.frozen():
        ann.send(**ann.command("play", seat=0, action="roll"))
        assert bo.refusal("change", character="mustard", to={"name": "Bo"}) == "storage"
        assert ann.next("done", "refused")["error"] == "storage"
        assert ann.request("GET", "/healthz").status_code == 503
        assert ann.request("GET", "/api/home").json()["error"] == "storage"
    eventually(lambda: ann.request("GET", "/healthz").status_code == 200)
    assert ann.play("roll")["game"]["steps"] == 1
    assert play_on(devices, Random(2))["outcome"]


def test_a_server_ends_when_told_to_though_its_database_is_frozen(cluster, tmp_path):
    with ServerProcess(tmp_path, database=cluster.new_database()) as server:
        ann, _ = gather(server.url, server.url)
        with cluster.frozen():
            ann.send(**ann.command("play", seat=0, action="roll"))
            assert server.stop() == 0
    assert "Traceback" not in server.output


def test_a_long_transaction_is_waited_for_while_its_statements_are_answered(cluster):
    seconds = list(range(engine.WAIT_SECONDS + 1))

    def slowly(connection):
        return [connection.exec_driver_sql(f"SELECT {n}, pg_sleep(1)").scalar() for n in seconds]

    async def run(database):
        try:
            return await database.transact(slowly)
        finally:
            await database.close()

    assert asyncio.run(run(Database(cluster.new_database()))) == seconds


def test_of_changes_of_presence_that_share_a_commit_the_last_is_heard_last(cluster):
    database = Database(url := cluster.new_database())
    here, gone = ("here", 1, ["ann"], False), ("here", 1, [], False)
    with psycopg.connect(url, autocommit=True) as listener:
        listener.execute(f"LISTEN {CHANNEL}")
        for notes in ([here, gone, here], [("end",)]):
            with engine.writing(database.engine) as connection:
                database.tell(connection, notes)
        heard = (tuple(json.loads(it.payload)[1:]) for it in listener.notifies(timeout=60))
        assert list(takewhile(lambda note: note != ("end",), heard))[-1] == here
        heard.close()
    database.engine.dispose()
