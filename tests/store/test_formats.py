"""What users have stored must open in every later release. Add samples; never change one."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import MetaData, NullPool, create_engine

from cluejr import Game
from cluejr.store.engine import open_engine
from cluejr.store.errors import CannotOpen
from cluejr.store.schema import metadata
from tests.support.device import Device, play_on
from tests.support.server import ServerThread
from tests.support.teacher import Teacher

SAMPLES = Path(__file__).parents[1] / "samples"
FORMAT_1 = SAMPLES / "database-format-1.db"
ZOE, BEN, TABLET, TEACHER = (letter * 32 for letter in "abct")


class Codes(NamedTuple):
    family: str
    """Zoë and Ben are in their second game. From format 3, its case has photos."""
    prepared: str
    removed: str
    class_: str
    tablet: str


CODES = {
    2: Codes("VWVP", "FJBB", "NTNC", "FVPRT", "NDVV"),
    3: Codes("NNHZ", "WCSW", "NPVH", "HBTMK", "NCKF"),
    4: Codes(
        "DPDHDPZMPZSSCBMXKWVP",
        "ZWRGDHTFDHSJHRNWJCCD",
        "XFHMTTFTVSKJFPMRNSJP",
        "FNGMTRSDJRSFXNCSMSKJ",
        "MHCXWZFWBCFNGHTNDWND",
    ),
}


@pytest.fixture(params=["sqlite", "postgresql"])
def sample(request, tmp_path):
    """Gives a sample; or its rows, in a PostgreSQL that has had only the migrations up to it."""

    def of_format(number):
        copy = f"sqlite:///{shutil.copy(SAMPLES / f'database-format-{number}.db', tmp_path)}"
        if request.param == "sqlite":
            return copy
        url = request.getfixturevalue("cluster").new_database()
        copy_rows(copy, url.replace("postgresql:", "postgresql+psycopg:"), str(number))
        return url

    return of_format


def copy_rows(source_url, target_url, revision):
    source, target = (create_engine(url, poolclass=NullPool) for url in (source_url, target_url))
    with source.connect() as old, target.begin() as new:
        config = Config(attributes={"connection": new})
        config.set_main_option("script_location", "cluejr.store:migrations")
        command.upgrade(config, revision)
        (held := MetaData()).reflect(old, only=lambda name, _: name != "alembic_version")
        for table in held.sorted_tables:
            if rows := old.execute(table.select()).mappings().all():
                new.execute(table.insert(), rows)
        new.exec_driver_sql("SELECT setval('tables_id_seq', max(id)) FROM tables")


def test_a_database_of_the_first_format_opens_with_all_that_it_held_and_plays_on(sample):
    with ServerThread(sample(1)) as server:
        zoe = Device(server.url, "a" * 32).join("FFPJ")
        home = zoe.get("/api/home")
        assert [table["code"] for table in home["tables"]] == ["FFPJ"]
        assert zoe.get(f"/api/cases/{home['cases'][-1]['ref']}")["house_rules"]["head_start"] == 1
        assert zoe.greeting["case"]["title"] == home["cases"][-1]["title"] == "Grandpa's Case"
        assert Game.from_record(zoe.get("/api/tables/FFPJ/record")).winner == 1
        table = zoe.table
        assert (table["version"], table["round"], table["seats"][0]["name"]) == (150, 2, "Zoë")
        assert table["desk"]["sightings"] == {"dining-table": "2:00", "desk": "1:00"}
        assert table["desk"]["own_marks"] == {"characters/plum": "cross"}
        assert [claim["seat"] for claim in table["claims"]] == [2]
        heir = Device(server.url).join("FFPJ", **{"pass": "FevNYCBIzxq4OT595Gt99A"})
        assert play_on([zoe, heir], Random(1))["outcome"]
        assert Teacher(server.url).begin().tablet().table["class"]["number"] == 1


@pytest.mark.parametrize("number", CODES)
def test_a_later_format_opens_with_its_games_its_photos_and_its_class(sample, number):
    codes = CODES[number]
    with ServerThread(sample(number)) as server:
        zoe, ben = (Device(server.url, token).join(codes.family) for token in (ZOE, BEN))
        assert [seat["name"] for seat in ben.table["seats"]] == ["Zoë", "Ben"]
        record = zoe.request("GET", f"/api/tables/{codes.family}/record")
        assert Game.from_record(record.json()).outcome
        assert ("data:image" in record.text) == (number >= 3)
        assert play_on([zoe, ben], Random(1))["outcome"]
        (waiting,) = zoe.get("/api/answers")["answers"]
        assert zoe.join(codes.prepared).table["answer_chosen"]
        assert zoe.greeting["ref"] == waiting["ref"]
        assert all(waiting["answer"])
        assert [it["ref"] for it in zoe.get("/api/answers")["answers"]] == ["cake"]
        assert zoe.hello(codes.removed)["error"] == "no-table"

        teacher, tablet = Teacher(server.url, TEACHER), Device(server.url, TABLET)
        assert tablet.enter(codes.class_)["code"] == codes.tablet
        assert tablet.join(codes.tablet).table["class"]["paused"]
        assert teacher.tables("code") == [teacher.join(codes.tablet).table["code"]]


def test_an_old_code_tells_a_stranger_nothing_and_its_table_has_a_link_that_works(sample):
    codes = CODES[3]
    with ServerThread(sample(3)) as server:
        stranger = Device(server.url)

        def answers(code):
            paths = [f"/api/tables/{code}{path}" for path in ("", "/record", "/results/1")]
            replies = [stranger.request("GET", path).json() for path in paths]
            replies += [stranger.hello(code), stranger.hello(code, **{"pass": "wrong"})]
            return [*replies, stranger.enter(code), stranger.invite()]

        for code in (codes.family, codes.tablet, codes.class_):
            assert answers(code) == answers("KKKK")
        assert {answer["error"] for answer in answers("KKKK")} == {"no-table"}

        zoe = Device(server.url, ZOE).join(codes.family)
        invitation = zoe.invite()
        stranger.enter(invitation["short_code"])
        zoe.let_in()
        link_code = stranger.enter(invitation["short_code"])["code"]
        assert (invitation["path"], len(link_code)) == (f"/t/{link_code}", 20)
        assert stranger.join(link_code).table["seats"][0]["name"] == "Zoë"
        assert stranger.get(f"/api/tables/{link_code}") == {"code": link_code}
        listed = stranger.get("/api/owner/tables", headers={"x-owner-token": server.owner_token})
        assert [len(table["code"]) for table in listed["tables"]] == [20, 20, 20]

        teacher = Teacher(server.url, TEACHER)
        teacher.class_code = teacher.get("/api/class")["class"]["code"]
        assert teacher.tablet().table["class"]["number"] == 2


def test_the_migrations_make_the_schema_and_commits_are_durable(tmp_path):
    with open_engine(f"sqlite:///{tmp_path}/new/folder/games.db").connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        pragmas = "journal_mode", "synchronous", "foreign_keys"
        assert [connection.exec_driver_sql(f"PRAGMA {p}").scalar() for p in pragmas] == [
            "wal",
            2,
            1,
        ]


def test_servers_that_start_together_migrate_once(tmp_path):
    opening = (
        f"from cluejr.store.engine import open_engine as o; o('sqlite:///{tmp_path}/games.db')"
    )
    starters = [subprocess.Popen([sys.executable, "-c", opening]) for _ in range(3)]
    assert [starter.wait(60) for starter in starters] == [0, 0, 0]


def test_a_database_from_a_newer_release_is_left_alone(tmp_path):
    path = Path(shutil.copy(FORMAT_1, tmp_path))
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(CannotOpen, match="newer cluejr"):
        open_engine(f"sqlite:///{path}")


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    (path := tmp_path / "essay.txt").write_text("What I did in the holidays. " * 99)
    with pytest.raises(CannotOpen, match="not a database"):
        open_engine(f"sqlite:///{path}")
    assert path.read_text() == "What I did in the holidays. " * 99
