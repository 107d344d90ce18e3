"""Pyodide, at one version: from a folder, or from npm by way of a cache."""

import shutil
import subprocess
import tarfile
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from cluejr.site.errors import CannotBuild
from cluejr.text import say

VERSION = "0.29.5"
"""docs/architecture.md says what to check before changing it."""
HASHES = {
    "pyodide.mjs": "510ca14305230018f50c40fb81be673afd68080e70ce7733fcce6600dd6a1714",
    "pyodide.asm.js": "356c42f69e1695397e9d8670bd3c2e678248cde76e18bdae1731e848537b47d7",
    "pyodide.asm.wasm": "54309a5a2cfd757b1f0fdbc9093c92503f7b341500110329d932487183912718",
    "pyodide-lock.json": "14d2c2dba101277999e17135e653d8f15389ad1437f53eae213bf0c3cdff723d",
    "python_stdlib.zip": "831fd1e535084b972f87c6a35275de3d236efd5166f5e77ce89497710635e73c",
}
PACKAGE = f"pyodide@{VERSION}"


def checked(folder: Path) -> Path:
    """`folder`, if it holds the very files that we pinned."""
    for name, wanted in HASHES.items():
        try:
            found = sha256((folder / name).read_bytes()).hexdigest()
        except OSError:
            raise CannotBuild(say("site.no-file", path=folder / name, package=PACKAGE)) from None
        if found != wanted:
            raise CannotBuild(say("site.wrong-file", path=folder / name, package=PACKAGE))
    return folder


def cached() -> Path:
    """The runtime's folder in the user's cache. It is fetched if it is missing or damaged."""
    folder = user_cache_path("cluejr", appauthor=False) / f"pyodide-{VERSION}"
    with suppress(CannotBuild):
        return checked(folder)
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent) as name:
        _fetch(fetched := Path(name))
        checked(fetched)
        for file in HASHES:  # each in one step, as another build may be reading them
            (fetched / file).replace(folder / file)
    return folder


def _fetch(folder: Path) -> None:
    if (npm := shutil.which("npm")) is None:
        raise CannotBuild(say("site.no-npm", package=PACKAGE))
    command = [npm, "pack", PACKAGE, "--ignore-scripts", "--loglevel=error"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    try:
        with tarfile.open(folder / f"pyodide-{VERSION}.tgz") as archive:
            for name in HASHES:
                if file := archive.extractfile(f"package/{name}"):
                    (folder / name).write_bytes(file.read())
    except (OSError, KeyError, EOFError, tarfile.TarError) as error:
        cause = done.stderr.strip().partition("\n")[0] or type(error).__name__
        raise CannotBuild(say("site.npm-failed", package=PACKAGE, cause=cause)) from error
