"""One archive of all the Python that the browser runs: ours, and the standard library we import."""

import io
import json
import re
import shutil
import subprocess
from collections.abc import Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from cluejr.case.case import Case
from cluejr.site.errors import CannotBuild
from cluejr.text import say
from cluejr.worker.host import EXTRA_CASES

HERE = Path(__file__).parent
PACKAGES = (
    "app",
    "bots",
    "case",
    "cases",
    "coach",
    "files",
    "learning",
    "rules",
    "table",
    "text",
    "worker",
)
_FOR_THE_PAGE = re.compile(r"cluejr/text/(?!en/[^/]+$)[^/]+/")
_SUFFIXES = (".py", ".json", ".toml")


def sources(runtime: Path, cases: Iterable[Case]) -> dict[str, bytes]:
    """Every file of the archive, by name, before any is compiled."""
    lines = (HERE / "stdlib.txt").read_text(encoding="utf-8").splitlines()
    wanted = tuple(word for line in lines for word in line.partition("#")[0].split())
    with ZipFile(runtime / "python_stdlib.zip") as stdlib:
        names = (name for name in stdlib.namelist() if name.endswith(".py"))
        files = {name: stdlib.read(name) for name in names if _is_among(name, wanted)}
    ours = HERE.parent
    files["cluejr/__init__.py"] = (ours / "__init__.py").read_bytes()
    for package in PACKAGES:
        files |= _folder(ours / package, f"cluejr/{package}")
    # Python says only English. The page fetches the other languages, and the voice.
    files = {name: data for name, data in files.items() if not _FOR_THE_PAGE.match(name)}
    extra = json.dumps([case.to_dict() for case in cases])
    return files | {f"cluejr/worker/{EXTRA_CASES}": extra.encode()}


def archive(files: Mapping[str, bytes]) -> bytes:
    """With no dates, so that the same files give the same bytes."""
    with ZipFile(content := io.BytesIO(), "w") as zipped:
        for name, data in sorted(files.items()):
            zipped.writestr(ZipInfo(name), data, ZIP_DEFLATED, 9)
    return content.getvalue()


def compiled(files: Mapping[str, bytes], runtime: Path) -> dict[str, bytes] | None:
    """Bytecode fits one Python only, so Pyodide itself compiles. None if there is no Node.js."""
    if (node := shutil.which("node")) is None:
        return None
    with TemporaryDirectory() as name:
        source, result = Path(name, "source.zip"), Path(name, "compiled.zip")
        source.write_bytes(archive(files))
        command: list[str | Path] = [node, HERE / "compile.mjs", runtime.resolve(), source, result]
        done = subprocess.run(command, capture_output=True, text=True)
        if done.returncode:
            raise CannotBuild(say("site.compile-failed", cause=done.stderr.strip()[-400:]))
        with ZipFile(result) as zipped:
            return {name: zipped.read(name) for name in zipped.namelist()}


def _is_among(name: str, modules: tuple[str, ...]) -> bool:
    module = name.removesuffix(".py").replace("/", ".")
    return any(f"{module}.".startswith(f"{wanted}.") for wanted in modules)


def _folder(folder: Path, name: str) -> dict[str, bytes]:
    paths = (path for path in folder.rglob("*") if path.suffix in _SUFFIXES)
    return {f"{name}/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in paths}
