"""`cluejr join`, as a real process at a table of a real server."""

import signal
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from typer.testing import CliRunner

from cluejr import View
from cluejr.app.limits import Rate
from cluejr.cli import app
from tests.support.device import Device, gather, play_on
from tests.support.server import ServerThread

ROOT = Path(__file__).parents[2]
UNHURRIED = {"messages": Rate(10**6, 10**6), "silence_seconds": 600}


@pytest.fixture
def database(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    return f"sqlite:///{tmp_path / 'games.db'}"


@pytest.fixture
def server(database):
    with ServerThread(database, **UNHURRIED) as running:
        yield running


@pytest.fixture
def join():
    started = []

    def start(host, bot, path=None):
        link = host.url + (path or f"/t/{host.code.lower()}")
        command = [sys.executable, "-m", "cluejr", "join", link, "--bot", bot, "--seed", "1"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        started.append(subprocess.Popen(command, cwd=ROOT, text=True, **pipes))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


def table_with(join, url, bot):
    (host,) = gather(url, case="toy", start=False)
    process = join(host, bot)
    host.until(lambda table: len(table["seats"]) == 2)
    return host, process


def test_with_a_short_code_it_waits_to_be_let_in(server, join):
    (host,) = gather(server.url, start=False)
    process = join(host, "rookie", f"/join/{host.invite()['short_code']}")
    said = process.stdout.readline()
    assert len(host.sync()["seats"]) == 1
    assert f"number {host.let_in()}" in said
    assert host.until(lambda table: len(table["seats"]) == 2)["seats"][1]["program"]


def test_it_sits_as_a_program_plays_again_and_outlasts_a_restart_of_the_server(database, join):
    with ServerThread(database, **UNHURRIED) as first:
        host, process = table_with(join, first.url, "detective")
        assert [(s["name"], s["program"]) for s in host.table["seats"]] == [
            (None, False),
            ("detective", True),
        ]
        host.do("start")
        play_on([host], Random(1), until=lambda game: game["turn"] > 6)
    with ServerThread(database, port=int(first.url.rpartition(":")[2]), **UNHURRIED):
        host = Device(host.url, host.token).join(host.code)
        assert play_on([host], Random(1))["outcome"]
        host.do("again")
        assert play_on([host], Random(1))["outcome"]
        assert not host.table["seats"][1]["autopilot"]
        host.do("lobby")
        host.do("remove", character=host.table["seats"][1]["character"])
        said, error = process.communicate(timeout=60)
    assert "Trying again" in said
    assert "Game 2: " in said
    assert (process.returncode, error) == (1, "The bot's seat has been taken away.\n")


@pytest.mark.parametrize(
    ("bot", "words"), [("Crashes", "return 1 / 0"), ("LoadsTheDie", "not an action")]
)
def test_a_failure_hands_the_seat_to_the_computer_and_tells_the_author(server, join, bot, words):
    host, process = table_with(join, server.url, f"tests.lab.bad_bots:{bot}")
    host.do("start")
    assert play_on([host], Random(1))["outcome"]
    assert host.table["seats"][1]["autopilot"]
    assert words in process.communicate(timeout=60)[1]
    assert process.returncode == 1


def test_stopped_it_hands_over_and_started_again_it_takes_its_seat_back(server, join):
    host, process = table_with(join, server.url, "rookie")
    host.do("start")
    while "playing as" not in process.stdout.readline():
        assert process.poll() is None
    process.send_signal(signal.SIGTERM)  # as Ctrl-C, which a job in the background ignores
    host.until(lambda table: table["seats"][1]["autopilot"])
    assert process.wait(60) == 130
    join(host, "rookie")
    host.until(lambda table: not table["seats"][1]["autopilot"])


def test_a_device_is_given_the_view_of_its_own_seat_and_no_other(server):
    first, second = gather(server.url, server.url)
    play_on([first, second], Random(1), until=lambda game: game["turn"] > 6)
    view = View.from_dict(second.ask("view", seat=1)["view"], "cake")
    assert (view.seat, view.deal, len(view.history)) == (1, None, second.game["steps"])
    assert view.notepad.sightings == second.table["desk"]["sightings"]
    assert second.ask("view", seat=0)["error"] == "not-yours"


@pytest.mark.parametrize(
    ("link", "bot", "status", "words"),
    [
        ("BKTZ", "rookie", 2, "not a table's link"),
        ("{url}/#/t/BKTZ", "rookie", 2, "one browser"),
        ("{url}/t/BKTZ", "holmes", 2, "no bot called"),
        ("{url}/t/BKTZ", "tests.lab.bad_bots:TakesNoSeed", 1, "__init__(self, seed"),
        ("{url}/t/BKTZ", "rookie", 1, "invite you again"),
        ("{url}/t/" + "BKTZ" * 5, "rookie", 1, "table is not here"),
        ("{url}/join/KKKKKK", "rookie", 1, "code does not work"),
    ],
)
def test_a_link_or_bot_that_will_not_do_gets_a_plain_error(server, link, bot, status, words):
    result = CliRunner().invoke(app, ["join", link.format(url=server.url), "--bot", bot])
    assert result.exit_code == status
    assert words in result.stderr


@pytest.mark.parametrize(
    ("option", "words"), [("--character=holmes", "plum"), (f"--name={'x' * 99}", "name")]
)
def test_a_wrong_option_is_refused_without_waiting_for_the_game_to_end(server, option, words):
    host, _ = gather(server.url, server.url)
    link = f"{server.url}/t/{host.code}"
    result = CliRunner().invoke(app, ["join", link, "--bot", "rookie", option])
    assert result.exit_code
    assert words in result.stderr


@pytest.mark.parametrize("path", ["/t/BKTZ", "/join/BKTZRM"])
def test_a_server_that_has_gone_is_not_waited_for(server, path):
    server.stop()
    result = CliRunner().invoke(app, ["join", server.url + path, "--bot", "rookie"])
    assert (result.exit_code, result.stderr[:12]) == (1, "Cannot reach")
