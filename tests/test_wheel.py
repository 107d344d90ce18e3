"""The wheel, installed with nothing else, serves the page from outside the checkout."""

import os
import subprocess
import sys
from pathlib import Path
from random import Random
from zipfile import ZipFile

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
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT)
    [wheel] = tmp_path.glob("*.whl")
    assert b"SIWIS" in ZipFile(wheel).read("cluejr/text/VOICE-CREDITS.txt")
    run(sys.executable, "-m", "venv", tmp_path / "clean")
    programs = tmp_path / "clean" / ("Scripts" if os.name == "nt" else "bin")
    run(programs / "pip", "install", "--no-compile", "-c", ROOT / "constraints.txt", wheel)

    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setenv("PATH", str(programs))  # so there is no Node.js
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
