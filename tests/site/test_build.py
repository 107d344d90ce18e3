"""`cluejr site`, and the folder that it writes."""

import ast
import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from zipfile import ZipFile

import pytest

import cluejr
from cluejr import load_case
from cluejr.files import BUILT_IN, case_to_toml
from cluejr.site import python_zip, runtime
from cluejr.site.errors import CannotBuild
from tests.support.site import NO_SUCH_RELAY, PATH, build_site

NO_NODE = os.environ | {"PATH": ""}
_RUN = """
const {loadPyodide} = await import(process.argv[1] + "/pyodide.mjs");
const python = await loadPyodide({stdLibURL: process.argv[2]});
try { python.runPython(process.argv[3]) } catch (e) { console.error(e.message); process.exit(1) }
"""


@pytest.fixture
def site(built_site):
    return built_site / PATH.strip("/")


def contents(folder):
    files = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def shipped_python(folder):
    (path,) = folder.glob("*/python.zip")
    return path


def imports_of(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_the_voice_comes_with_its_credits(site):
    assert "Kokoro-82M" in (site / "voice/VOICE-CREDITS.txt").read_text(encoding="utf-8")


def test_its_python_is_precompiled_and_holds_only_what_the_browser_runs(site):
    names = ZipFile(shipped_python(site)).namelist()
    assert "cluejr/app/session.pyc" in names
    unwanted = ("cluejr/server", "cluejr/store", "cluejr/cli", "email", "unittest")
    assert [name for name in names if name.endswith(".py") or name.startswith(unwanted)] == []


def test_pyodide_can_import_all_that_our_code_imports_and_read_files_in_any_encoding(site):
    sources = python_zip.sources(runtime.cached(), [])
    ours = [
        data
        for name, data in sources.items()
        if name.startswith("cluejr/") and name.endswith(".py")
    ]
    modules = sorted({module for source in ours for module in imports_of(source)})
    script = f"""
import importlib
for module in {modules}:
    importlib.import_module(module)
from cluejr.files import case_from_bytes, case_to_toml, load_case
for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"):
    assert case_from_bytes(case_to_toml(load_case("toy")).encode(encoding)) == load_case("toy")
"""
    command = ["node", "--input-type=module", "-e", _RUN, runtime.cached(), shipped_python(site)]
    done = subprocess.run([*command, script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_no_address_in_its_page_leaves_its_folder(site):
    page = (site / "index.html").read_text()
    assert '="/' not in page
    assert "default-src 'self'" in page


def test_building_again_changes_nothing_and_keeps_files_that_are_not_ours(site, tmp_path):
    again = Path(shutil.copytree(site, tmp_path / "again"))
    (again / "CNAME").write_text("clue.example.org")
    (again / "0123456789ab").mkdir()
    assert build_site(again, "--relay", NO_SUCH_RELAY).returncode == 0
    assert contents(again) == contents(site) | {"CNAME": b"clue.example.org"}
    assert (again / "0123456789ab").exists()


def test_with_a_runtime_it_needs_no_node_adds_cases_and_replaces_the_old_version(site, tmp_path):
    folder, cases = Path(shutil.copytree(site, tmp_path / "site")), tmp_path / "cases"
    cases.mkdir()
    (cases / "a.toml").write_text(case_to_toml(replace(load_case("toy"), id="söck")), "utf-8")
    (cases / "bad.toml").write_text("title = 3")
    done = build_site(folder, "--runtime", runtime.cached(), "--cases", cases, env=NO_NODE)
    assert done.returncode == 0
    assert [line.split()[0] for line in done.stderr.splitlines()] == ["Skipped", "There"]
    assert "Hasbro" in done.stdout
    (home,) = folder.glob("*/home.json")
    assert [case["ref"] for case in json.loads(home.read_bytes())["cases"]] == [*BUILT_IN, "söck"]
    assert home.parent.name != shipped_python(site).parent.name


@pytest.mark.parametrize("fault", ["no npm", "no runtime", "altered", "another site", "a file"])
def test_what_stops_a_build_gets_one_helpful_line_and_nothing_is_written(tmp_path, fault):
    folder, copy = tmp_path / "site", Path(shutil.copytree(runtime.cached(), tmp_path / "runtime"))
    flags, said = ["--runtime", copy], None
    match fault:
        case "no npm":
            flags, said = [], "needs npm"
        case "no runtime":
            flags, said = ["--runtime", tmp_path], "is missing"
        case "altered":
            (copy / "pyodide.mjs").write_text("altered")
            said = "hash differs"
        case "another site":
            folder.mkdir()
            (folder / "index.html").write_text("mine")
            said = "another site"
        case "a file":
            folder.write_text("mine")
            said = "Cannot write"
    before = contents(tmp_path)
    done = build_site(folder, *flags, env=NO_NODE | {"XDG_CACHE_HOME": str(tmp_path / "cache")})
    (line,) = (line for line in done.stderr.splitlines() if "precompiled" not in line)
    assert (done.returncode, contents(tmp_path)) == (1, before)
    assert said in line


def test_a_damaged_cache_is_fetched_again_and_a_download_with_another_hash_is_not_kept(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(runtime, "user_cache_path", lambda *_, **__: tmp_path)
    (runtime.cached() / "pyodide.asm.js").write_text("damaged")
    shutil.rmtree(runtime.checked(runtime.cached()))
    monkeypatch.setitem(runtime.HASHES, "pyodide.mjs", "another")
    with pytest.raises(CannotBuild, match="hash differs"):
        runtime.cached()
    assert contents(tmp_path) == {}


def test_importing_what_the_browser_runs_loads_only_the_standard_library():
    script = "import cluejr.worker.host"
    source = {"PYTHONPATH": str(Path(cluejr.__file__).parents[1])}
    assert subprocess.run([sys.executable, "-S", "-c", script], env=source).returncode == 0
