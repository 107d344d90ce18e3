import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from cluejr import lab, load_case
from cluejr.cli import app
from cluejr.lab import simulate

CHATTY_BOT = """
print("importing")

class Chatty:
    def __init__(self, seed): ...

    def choose(self, view):
        print("thinking")
        return view.options()[0]
"""


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])


def cluejr(line):
    return CliRunner().invoke(app, line.split(), catch_exceptions=False)


def test_the_report_shows_the_librarys_figures():
    result = cluejr("simulate --case toy --bots detective,rookie --games 24 --seed 5 --jobs 1")
    report = simulate(load_case("toy"), ["detective", "rookie"], 24, seed=5).to_dict()
    rows = [" ".join(line.split()) for line in result.stdout.splitlines()]
    bot = report["bots"][0]
    low, high = bot["interval"]
    assert result.exit_code == 0
    assert rows[0] == "The Case of the Broken Toy · 24 games · seed 5"
    assert f"detective 24 {bot['win_rate']:.1%} {low:.1%} – {high:.1%} 0" in rows
    assert any(row.startswith("seat 0 (starts) 24 ") for row in rows)
    assert any(row.startswith("Dr. Orchid 8 ") for row in rows)
    bars = rows[next(n for n, row in enumerate(rows) if row.startswith("Length")) + 1 : -2]
    assert sum(int(bar.split()[-1]) for bar in bars) == 24


def test_json_stays_clean_with_a_chatty_bot_from_the_current_folder(tmp_path):
    (tmp_path / "mine.py").write_text(CHATTY_BOT)
    line = "simulate --bots mine:Chatty,detective --games 2 --json --head-start 0,3 --second-chance"
    main = [sys.executable, "-P", "-c", "from cluejr.cli import main; main()"]
    run = subprocess.run([*main, *line.split()], capture_output=True, text=True, check=True)
    report = json.loads(run.stdout)
    assert [(bot["bot"], bot["wins"]) for bot in report["bots"]] == [
        ("mine:Chatty", 0),
        ("detective", 2),
    ]
    assert report["house_rules"] == {"head_start": [0, 3], "second_chance": True, "together": False}
    assert "thinking" in run.stderr


def test_a_failure_comes_with_a_command_that_replays_it():
    result = cluejr("simulate --bots tests.lab.bad_bots:Crashes,detective --games 1 --seed 1")
    assert result.exit_code == 1
    assert "Game 0: tests.lab.bad_bots:Crashes crashed" in result.stdout
    assert "ZeroDivisionError" in result.stdout
    assert "The record stops after" in cluejr(result.stdout.split("cluejr ")[-1]).stdout


def test_ctrl_c_gives_the_report_so_far(monkeypatch):
    def interrupted(progress, **arguments):
        def watch(report):
            progress(report)
            if report.games == 7:
                raise KeyboardInterrupt

        return simulate(progress=watch, **arguments)

    monkeypatch.setattr(lab, "simulate", interrupted)
    result = cluejr("simulate --games 1000000 --json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["finished"], report["stopped"]) == (130, 7, "interrupted")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--bots master", "Name 2 to 6 bots"),
        ("--bots master,holmes", "no bot called 'holmes'"),
        ("--case pie", "no case or file called 'pie'"),
        ("--head-start three,0", "a number for each player"),
        ("--head-start 9,0", "0 to 6 peeks"),
    ],
)
def test_a_bad_option_gets_a_plain_error(options, words):
    result = cluejr(f"simulate {options}")
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr
    assert not os.listdir()
