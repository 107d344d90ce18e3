"""The site's files.

    index.html, sw.js, app/    at addresses that never change; app/ is for the home screen
    VERSION/                   the page and our Python, named by their content
    pyodide-N/                 the runtime
    voice/LANGUAGE/            packs of clips, each named by its content

A file in the last three never changes, so no cache anywhere can mix two versions.
"""

import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path

from cluejr.app.page_files import PAGE, page_sentences, with_languages
from cluejr.app.routes.home import first_visit
from cluejr.app.wire.codec import encode
from cluejr.case.case import Case
from cluejr.site.relays import origins
from cluejr.site.runtime import VERSION
from cluejr.text.languages import FOLDER, languages, packs, voice_index

RUNTIME = f"pyodide-{VERSION}"
VOICE = "voice"
_HOME_SCREEN = ("manifest.webmanifest", "icon-180.png", "icon-512.png", "icon.svg")
_SERVICE_WORKER = "service-worker.js"
_CREDITS = FOLDER / "VOICE-CREDITS.txt"
_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; "
    "img-src 'self' data: blob:; base-uri 'none'; form-action 'self'"
)
_NOTICE = f"""Pyodide {VERSION}, unchanged, under the Mozilla Public License 2.0.
Its source and licence: https://github.com/pyodide/pyodide
It holds Python, under the Python Software Foundation License: https://www.python.org
python.zip holds part of Python's standard library, under that licence.
"""

Files = dict[str, bytes]


def site_files(
    runtime: Path, python: bytes, cases: Mapping[str, Case], relays: Sequence[str]
) -> Files:
    client = {
        path.relative_to(PAGE).as_posix(): path.read_bytes()
        for path in sorted(PAGE.rglob("*"))
        if path.is_file() and not path.name.startswith(".")
    }
    files = {f"app/{name}": client.pop(name) for name in _HOME_SCREEN}
    index, service_worker = client.pop("index.html").decode(), client.pop(_SERVICE_WORKER)
    versioned = {f"client/{name}": data for name, data in client.items()}
    for code in languages():
        versioned[f"text/{code}.json"] = page_sentences(code).encode()
        clips = voice_index(code, f"../../../{VOICE}/{code}/")
        versioned[f"text/{code}/voice.json"] = encode(clips).encode()
    versioned["home.json"] = json.dumps(first_visit(cases), separators=(",", ":")).encode()
    versioned["python.zip"] = python
    versioned["runtime.json"] = _runtime_facts(runtime, python)

    version = sha256(json.dumps([index, relays, _hashes(files | versioned)]).encode()).hexdigest()[
        :12
    ]
    files |= {f"{version}/{name}": data for name, data in versioned.items()}
    files |= _runtime_files(runtime)
    files["index.html"] = _index(with_languages(index), version, relays).encode()
    for code in languages():
        files |= {f"{VOICE}/{code}/{pack.name}": pack.content for pack in packs(code)}
    files[f"{VOICE}/{_CREDITS.name}"] = _CREDITS.read_bytes()
    listing = json.dumps({"version": version, "files": _hashes(files)}, indent=1)
    files["sw.js"] = f"const SITE = {listing};\n\n".encode() + service_worker
    return files | {".nojekyll": b""}  # or GitHub Pages would look for a blog here


def _runtime_files(runtime: Path) -> Files:
    return {
        # Not every host knows that `.mjs` is JavaScript.
        f"{RUNTIME}/pyodide.js": (runtime / "pyodide.mjs").read_bytes(),
        f"{RUNTIME}/pyodide.asm.js": (runtime / "pyodide.asm.js").read_bytes(),
        f"{RUNTIME}/pyodide.asm.wasm": (runtime / "pyodide.asm.wasm").read_bytes(),
        f"{RUNTIME}/NOTICE.txt": _NOTICE.encode(),
    }


def _runtime_facts(runtime: Path, python: bytes) -> bytes:
    facts = {
        "folder": f"../{RUNTIME}/",
        "wasm_bytes": (runtime / "pyodide.asm.wasm").stat().st_size,
        "python_bytes": len(python),
        # With no packages listed, Pyodide has nothing to fetch from anywhere else.
        "lock": json.loads((runtime / "pyodide-lock.json").read_bytes()) | {"packages": {}},
    }
    return json.dumps(facts).encode()


def _index(written: str, version: str, relays: Sequence[str]) -> str:
    for name in _HOME_SCREEN:
        written = written.replace(f'"/client/{name}"', f'"app/{name}"')
    charset = '<meta charset="utf-8">'
    allowed = " ".join([f"{_POLICY}; connect-src 'self'", *origins(relays)])
    policy = f'<meta http-equiv="Content-Security-Policy" content="{allowed}">'
    return (
        written.replace('"/client/', f'"{version}/client/')
        .replace('data-root="/"', f'data-host="site" data-relays="{" ".join(relays)}"')
        .replace(charset, f"{charset}\n    {policy}")
    )


def _hashes(files: Files) -> dict[str, str]:
    """As the `integrity` of a fetch spells them."""
    digests = {name: b64encode(sha256(data).digest()).decode() for name, data in files.items()}
    return {name: f"sha256-{digest}" for name, digest in digests.items()}
