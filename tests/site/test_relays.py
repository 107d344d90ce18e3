"""Which relays a site may reach. Nothing here connects to one."""

import re

import pytest
from typer.testing import CliRunner

from cluejr.cli import app
from cluejr.site import python_zip
from cluejr.site.relays import DEFAULT_RELAYS, origins


@pytest.fixture
def build(tmp_path, monkeypatch):
    monkeypatch.setattr(python_zip, "compiled", lambda *_: None)  # which takes most of the time
    return lambda *flags: CliRunner().invoke(app, ["site", str(tmp_path / "site"), *flags])


@pytest.mark.parametrize(
    ("flags", "relays", "allowed"),
    [
        ([], DEFAULT_RELAYS, origins(DEFAULT_RELAYS)),
        (["--no-relay"], [], []),
        (
            ["--relay", "wss://one.invalid/nostr", "--relay", "ws://two.invalid:81"],
            ["wss://one.invalid/nostr", "ws://two.invalid:81"],
            ["wss://one.invalid", "ws://two.invalid:81"],
        ),
    ],
)
def test_the_page_may_connect_only_to_its_relays(build, tmp_path, flags, relays, allowed):
    assert build(*flags).exit_code == 0
    page = (tmp_path / "site" / "index.html").read_text(encoding="utf-8")
    assert re.search('data-relays="(.*?)"', page)[1].split() == list(relays)
    assert re.search('connect-src ([^;"]*)', page)[1].split() == ["'self'", *allowed]


@pytest.mark.parametrize(
    "flags",
    [
        ["--relay", "https://one.invalid"],
        ["--relay", "wss://*"],
        ["--relay", "wss://one.invalid; script-src *"],
        ["--relay", 'wss://one.invalid/"><b>'],
        ["--relay", "wss://one.invalid", "--no-relay"],
    ],
)
def test_a_bad_relay_gets_one_line_and_nothing_is_written(build, tmp_path, flags):
    done = build(*flags)
    (line,) = done.output.splitlines()
    assert (done.exit_code, "relay" in line, list(tmp_path.iterdir())) == (1, True, [])
