import json
import re
import sys

import pytest
from typer.testing import CliRunner

from cluejr.cli import app
from cluejr.lab import tournament

BOT = """
from cluejr.bots import make_bot

class Mine:
    def __init__(self, seed, level, tag):
        self.bot = make_bot(level, seed)

    def choose(self, view):
        return self.bot.choose(view)
"""
MINE = "mine:Mine(level='detective', tag='<b>, )')"


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    (tmp_path / "mine.py").write_text(BOT)


def cluejr(line, *more):
    words = ["tournament", "--seed", "1", "--jobs", "1", *line.split(), *more]
    return CliRunner(env={"COLUMNS": "120"}).invoke(app, words, catch_exceptions=False)


def test_the_json_is_the_librarys_and_the_page_holds_its_figures_and_fetches_nothing(tmp_path):
    result = cluejr("--games 10 --json --html out.html --bots", f"random, {MINE},rookie")
    report = json.loads(result.stdout)
    assert report == tournament("cake", ["random", MINE, "rookie"], 10, seed=1).to_dict()
    page = (tmp_path / "out.html").read_text(encoding="utf-8")
    assert page.count("<circle") == 6
    assert f"<td>{round(report['bots'][0]['rating']):+}" in page
    assert f">{report['matrix'][0][1]:.1%}" in page
    assert not re.search(r"<b>|<script|<link|src=|href=|url\(", page)


def test_the_tables_show_ratings_the_matrix_and_why_it_stopped():
    result = cluejr("--bots random,detective --games 500 --stop-early --records games")
    rows = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert result.exit_code == 0
    assert re.fullmatch(r"1 detective \+\d+ \+\d+ to \+\d+ \d+", rows[3])
    assert "1 detective · 100.0%" in rows
    assert "Stopped early: detective is better." in result.stdout
    assert rows[-1].startswith("Saved ")


@pytest.mark.parametrize(("games", "unsettled"), [(4, True), (40, False)])
def test_a_run_too_short_to_show_who_is_better_says_so(games, unsettled):
    result = cluejr(f"--bots random,detective --games {games}")
    assert ("has not shown who is better" in result.stdout) == unsettled


def test_a_bot_that_finishes_no_game_is_last_and_not_rated(tmp_path):
    broken = "mine:Mine(level='none', tag=0)"
    result = cluejr("--games 2 --html out.html --bots", f"{broken},rookie,random")
    assert re.search(r"^3 mine:Mine.* not rated +0", result.stdout, re.M)
    page = (tmp_path / "out.html").read_text(encoding="utf-8")
    assert re.search("Not rated.*: mine:Mine", page)
    assert page.count("<circle") == 3


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--html no/such.html", "Cannot write"),
        ("--html mine.py", "will not be overwritten"),
        ("--together", "nothing to rank"),
        ("--bots master", "two or more"),
        ("--bots rookie,mine:Mine(level='x')", "tag"),
    ],
)
def test_a_bad_option_gets_a_plain_error(options, words):
    result = cluejr(options)
    assert result.exit_code == 2
    assert words in result.stderr
