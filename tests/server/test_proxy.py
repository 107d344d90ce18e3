"""Limits apply to each visitor behind a trusted proxy, and nobody else can name a visitor."""

import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from ipaddress import ip_network
from pathlib import Path
from random import Random

import httpx
import pytest
from starlette.requests import HTTPConnection
from websockets.sync.client import connect

from cluejr.app.limits import Limits
from cluejr.server.visitors import visitor_of
from tests.support import device
from tests.support.device import gather, play_on
from tests.support.server import ServerProcess, eventually

MANUAL = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
# No admin endpoint, and a certificate of Caddy's own making, which is installed nowhere.
OFFLINE = """{{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    ocsp_stapling off
    default_bind 127.0.0.1
    https_port {port}
}}
"""


@pytest.mark.parametrize(
    ("peer", "forwarded", "visitor"),
    [
        ("203.0.113.5", ["198.51.100.1"], "203.0.113.5"),
        ("10.0.0.1", [], "10.0.0.1"),
        ("10.0.0.1", ["198.51.100.1"], "198.51.100.1"),
        ("10.0.0.1", ["made up, 192.0.2.9, 198.51.100.1, 10.0.0.2"], "198.51.100.1"),
        ("10.0.0.1", ["192.0.2.9", "198.51.100.1:5000"], "198.51.100.1"),
        ("10.0.0.1", ["192.0.2.9, unknown"], "10.0.0.1"),
        ("::ffff:10.0.0.1", ["[2001:db8:0:1::7]:5000"], "2001:db8::/56"),
        ("2001:db8:0:1::8", [], "2001:db8::/56"),
    ],
)
def test_a_visitor_is_whoever_the_last_trusted_proxy_heard_from(peer, forwarded, visitor):
    headers = [(b"x-forwarded-for", line.encode()) for line in forwarded]
    connection = HTTPConnection({"type": "http", "client": (peer, 1), "headers": headers})
    assert visitor_of(connection, [ip_network("10.0.0.0/8")]) == visitor


@contextmanager
def caddy(folder, port, server_port):
    """Runs the manual's configuration, with our name and ports. Gives what trusts its TLS."""
    (site,) = re.findall(r"```\n(clue\.example\.org \{.*?)```", MANUAL, re.DOTALL)
    site = site.replace("clue.example.org", "localhost").replace("8642", str(server_port))
    (folder / "Caddyfile").write_text(OFFLINE.format(port=port) + site)
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    root = folder / "caddy" / "pki" / "authorities" / "local" / "root.crt"

    def trust():
        assert process.poll() is None
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as plain:
            context = ssl.create_default_context(cafile=root)
            context.wrap_socket(plain, server_hostname="localhost").close()
            return context

    with subprocess.Popen(["caddy", "run"], cwd=folder, env=os.environ | homes) as process:
        try:
            eventually(trust)
            yield trust()
        finally:
            process.kill()


@pytest.mark.skipif(not shutil.which("caddy"), reason="needs Caddy")
def test_behind_the_manuals_caddy_a_game_is_played_and_each_visitor_has_limits_of_their_own(
    tmp_path, monkeypatch
):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url = f"https://localhost:{port}"
    (trusted,) = set(re.findall(r"--trusted-proxy ([\d.]+)", MANUAL))

    def visitor(address):
        transport = httpx.HTTPTransport(verify=tls, local_address=address)
        token = {"authorization": f"Bearer {'t' * 32}"}
        return httpx.Client(
            transport=transport, base_url=url, headers=token, trust_env=False, timeout=60
        )

    with (
        ServerProcess(tmp_path, "--public-url", url, "--trusted-proxy", trusted) as server,
        caddy(tmp_path, port, server.port) as tls,
        visitor("127.0.0.2") as guesser,
        visitor("127.0.0.3") as other,
    ):
        monkeypatch.setattr(device, "http", other)
        monkeypatch.setattr(device, "connect", lambda to, **more: connect(to, ssl=tls, **more))
        devices = ann, _ = gather(url, url, case="bedtime")
        assert ann.greeting["link"] == f"{url}/t/{ann.code}"
        assert play_on(devices, Random(1))["outcome"]
        assert "main.js" in other.get("/").text

        statuses = (
            guesser.post("/api/join/KKKKKK", headers={"x-forwarded-for": f"192.0.2.{n % 250}"})
            for n in range(2 * int(Limits().wrong_codes.burst))
        )
        assert any(answer.status_code == 429 for answer in statuses)
        assert other.post("/api/join/KKKKKK").status_code == 404
