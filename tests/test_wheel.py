"""The wheel, built with no Node.js and installed with nothing else, serves the page."""

import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import hatch_build
from cluejr.text.languages import languages, packs, page_catalogue
from tests.support.device import gather, http, play_on
from tests.support.server import ServerProcess

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "src" / "cluejr" / "page"


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_wheel_serves_the_page_and_a_game_from_a_clean_environment(tmp_path, monkeypatch):
    run(sys.executable, "-m", "venv", tmp_path / "clean")
    programs = tmp_path / "clean" / "bin"
    (programs / "sh").symlink_to(shutil.which("sh"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setenv("PATH", str(programs))  # so there is no Node.js
    run(programs / "pip", "wheel", "--no-deps", ROOT)
    [wheel] = tmp_path.glob("*.whl")
    run(programs / "pip", "install", "--no-compile", "-c", ROOT / "constraints.txt", wheel)

    monkeypatch.setattr(sys, "executable", str(programs / "python"))
    assert "site-packages" in run(sys.executable, "-c", "import cluejr; print(cluejr.__file__)")
    assert run(programs / "cluejr", "--version").split() == wheel.name.split("-")[:2]

    with ServerProcess(tmp_path) as server:
        assert "/client/main.js" in http.get(server.url).text
        for path in filter(Path.is_file, PAGE.rglob("*")):
            served = http.get(f"{server.url}/client/{path.relative_to(PAGE).as_posix()}")
            assert served.content == path.read_bytes(), path
        for language in languages():
            assert http.get(f"{server.url}/text/{language}.json").json() == page_catalogue(language)
            for pack in packs(language):
                assert http.get(f"{server.url}/text/{language}/{pack.name}").content == pack.content
        devices = gather(server.url, bots=["master"])
        assert play_on(devices, Random(0))["outcome"]["winners"]


def test_a_failed_build_shows_the_error_and_what_to_do(tmp_path):
    (tmp_path / "web").mkdir()
    (tmp_path / "web" / "package.json").write_text("{}")  # with no lock file
    hook = hatch_build.PageHook(tmp_path, {}, None, None, tmp_path, "wheel")
    with pytest.raises(
        SystemExit, match=r"(?s)could not be built.*package-lock.*check the network"
    ):
        hook.initialize("standard", {})
