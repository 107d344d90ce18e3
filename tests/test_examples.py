"""Runs the Python in the README, the library's page and examples/, each by itself."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from cluejr import HouseRules
from cluejr.lab import simulate
from tests.support.tutorial import CODE, TEXT, commands

ROOT = Path(__file__).parents[1]
PAGES = ["README.md", "docs/library.md"]
BLOCKS = [
    pytest.param(block[1], block[2], id=f"{page}, example {number}")
    for page in PAGES
    for number, block in enumerate(
        re.finditer(
            r"^```(python|py|pycon)\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.S | re.M
        ),
        start=1,
    )
]
EXAMPLES = sorted((ROOT / "examples").glob("*.py"))


def run(folder, *arguments):
    command = [sys.executable, *map(str, arguments)]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def test_there_are_examples_to_run():
    assert len(BLOCKS) >= 5
    assert [script.name for script in EXAMPLES] == ["learn.py", "search.py"]  # each has a test


@pytest.mark.parametrize(("language", "code"), BLOCKS)
def test_an_example_in_the_docs_runs(language, code, tmp_path):
    name = "example.txt" if language == "pycon" else "example.py"
    (tmp_path / name).write_text(code, encoding="utf-8")
    run(tmp_path, *(["-m", "doctest"] if language == "pycon" else []), name)


def test_the_learner_learns(tmp_path):
    script = ROOT / "examples/learn.py"
    before, after = map(int, re.findall(r"(\d+)%", run(tmp_path, script, 300)))
    assert before < 60
    assert after > 85


def test_the_search_example_plays_a_team_game_to_its_last_turn():
    bots = [f"{ROOT}/examples/search.py:Search(samples=2)", "rookie"]
    report = simulate("toy", bots, 2, seed=1, house_rules=HouseRules(together=True, turns=4))
    assert report.to_dict()["endings"] == {"out-of-turns": 2}


def test_the_tutorials_bot_is_the_example_and_is_shown_to_beat_the_detective(tmp_path):
    assert (ROOT / "examples/search.py").read_text("utf-8") == CODE
    assert len(CODE.splitlines()) <= 40
    (tmp_path / "search.py").write_text(CODE)
    ranked, _, story = (run(tmp_path, "-m", "cluejr", *words) for words in commands()[:3])
    assert "Stopped early: search:Search is better." in ranked
    assert TEXT.split() == ranked.split()
    assert "<svg" in (tmp_path / "ranks.html").read_text("utf-8")
    assert "Notepad" in story
