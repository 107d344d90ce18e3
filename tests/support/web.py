"""The page's source, and a way to run some of it under Node.js."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

WEB = Path(__file__).parents[2] / "web"
needs_node = pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")


def page_source():
    paths = (it for it in (WEB / "src").rglob("*") if it.suffix in (".js", ".ts", ".tsx"))
    return "\n".join(it.read_text(encoding="utf-8") for it in paths if ".test." not in it.name)


def run_module(program):
    """What a module prints as JSON. Its imports start from `web/`."""
    command = ["node", "--import", "tsx", "--input-type=module"]
    return json.loads(subprocess.check_output(command, input=program.encode(), cwd=WEB))


def bundle(module, folder):
    """Writes a module of `web/src`, with all that it imports, as one script in `folder`."""
    command = ["npx", "rolldown", f"src/{module}", "--dir", folder]
    subprocess.run(command, cwd=WEB, check=True, capture_output=True)
