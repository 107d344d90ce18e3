"""The page's files at one moment, and the version that names them."""

import threading
from hashlib import sha256
from pathlib import Path

from cluejr.app.page_files import page_sentences, with_languages
from cluejr.server.assets import TYPES, Asset
from cluejr.text.languages import languages


class PageVersion:
    def __init__(self, files: dict[str, bytes], public_path: str) -> None:
        self.files = {f"client/{name}": Asset(name, data) for name, data in files.items()}
        """By their paths, from the root or from the version's folder."""
        for code in languages():
            self.files[f"text/{code}.json"] = Asset(f"{code}.json", page_sentences(code))
        digests = sorted((name, asset.digest) for name, asset in self.files.items())
        self.name = sha256(repr(digests).encode()).hexdigest()[:12]
        self.index = Asset("index.html", self._index(files["index.html"].decode(), public_path))

    def _index(self, written: str, public_path: str) -> str:
        # A home screen keeps the addresses of the icons and the manifest, so those do not change.
        for name in self.files:
            if name.endswith((".js", ".css")):
                written = written.replace(f'"/{name}"', f'"/client/{self.name}/{name}"')
        return with_languages(written).replace('="/', f'="{public_path}/')


class PageFolder:
    """The folder is read again if a file has changed, so that a new build needs only a reload."""

    def __init__(self, folder: Path, public_path: str) -> None:
        self._folder = folder
        self._public_path = public_path
        self._lock = threading.Lock()
        self._modified: dict[Path, int] = {}
        self._version: PageVersion | None = None

    def latest(self) -> PageVersion:
        with self._lock:
            paths = (p for p in self._folder.rglob("[!.]*") if p.suffix in TYPES)
            modified = {path: path.stat().st_mtime_ns for path in paths}
            if self._version is None or modified != self._modified:
                files = {p.relative_to(self._folder).as_posix(): p.read_bytes() for p in modified}
                self._version, self._modified = PageVersion(files, self._public_path), modified
            return self._version

    def named(self, name: str) -> PageVersion:
        """That version if we have it, or else the latest."""
        return self._version if self._version and self._version.name == name else self.latest()
