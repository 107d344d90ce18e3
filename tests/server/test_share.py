"""`cluejr --share`, with a stand-in for `cloudflared`."""

import subprocess
import sys

import httpx
import pytest

from cluejr.server import tunnel
from cluejr.server.arrivals import MOST_LOADING
from cluejr.table.refusal import Refusal
from tests.support.cloudflared import ADDRESS, ASKING, BLOCKED, CONNECTED, OFFLINE, Cloudflared
from tests.support.device import Device
from tests.support.server import ServerProcess, eventually

LOCAL = "http://127.0.0.1:1"


def refusal():
    with pytest.raises(Refusal) as caught, tunnel.tunnel_to(LOCAL, pytest.fail):
        pass
    return caught.value.message


def test_the_tunnels_address_is_shown_and_served_and_the_tunnel_ends_with_the_server(
    tmp_path, monkeypatch
):
    chatter = ["x" * 100] * 2_000  # more than a pipe holds
    cloudflared = Cloudflared(tmp_path, monkeypatch, CONNECTED + chatter)
    with ServerProcess(tmp_path, "--share") as server:
        assert cloudflared.published == server.url
        assert {"tunnel", "--no-autoupdate"} <= set(cloudflared.arguments)
        ann, grandma = Device(server.url), Device(server.url)
        assert ann.join(ann.make()).greeting["link"] == f"{ADDRESS}/t/{ann.code}"
        through = {"host": ADDRESS.removeprefix("https://"), "origin": ADDRESS}
        assert not grandma.get("/api/home", headers=through)["owner"]
        page = through | {"accept": "text/html"}
        for _ in range(MOST_LOADING):
            assert grandma.request("GET", "/", page).is_success
        with pytest.raises(httpx.ReadTimeout):
            grandma.request("GET", "/", page, timeout=0.2)
        assert cloudflared.running
    assert not cloudflared.running
    assert f"Other devices can open {ADDRESS}\n█" in server.output
    assert (server.process.returncode, "stopped" in server.output) == (0, False)
    assert "Traceback" not in server.output


def test_it_opens_where_udp_is_blocked_and_whatever_the_users_own_settings_say(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(tunnel, "_STOP_SECONDS", 0)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("TUNNEL_HELLO_WORLD", "true")
    (tmp_path / ".cloudflared").mkdir()
    (tmp_path / ".cloudflared/config.yml").write_text("ingress:\n  - service: hello_world\n")
    cloudflared = Cloudflared(tmp_path, monkeypatch, CONNECTED, udp=False)
    with tunnel.tunnel_to(LOCAL, pytest.fail) as address:
        assert (address, cloudflared.published) == (ADDRESS, LOCAL)


def test_stopping_while_the_tunnel_opens_leaves_no_tunnel(tmp_path, monkeypatch):
    cloudflared = Cloudflared(tmp_path, monkeypatch, ASKING)
    flags = "--share", "--no-browser", "--port", "0", "--database", "sqlite://"
    with subprocess.Popen([sys.executable, "-m", "cluejr", *flags]) as process:
        try:
            eventually(lambda: cloudflared.started)
        finally:
            process.terminate()
    assert not cloudflared.running


def test_without_the_program_one_message_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "brew install cloudflared" in refusal()


def test_the_address_in_an_error_is_not_taken_for_the_tunnels(tmp_path, monkeypatch):
    Cloudflared(tmp_path, monkeypatch, OFFLINE, stays=False)
    assert refusal().endswith(OFFLINE[-1])


def test_an_address_that_never_connects_is_not_shown(tmp_path, monkeypatch):
    Cloudflared(tmp_path, monkeypatch, BLOCKED, stays=False)
    assert refusal().endswith("The reason: Failed to dial a quic connection")


def test_a_silent_program_is_not_waited_for_for_ever(tmp_path, monkeypatch):
    monkeypatch.setattr(tunnel, "_START_SECONDS", 1)
    monkeypatch.setattr(tunnel, "_STOP_SECONDS", 0)
    Cloudflared(tmp_path, monkeypatch, ASKING)
    assert refusal().endswith("it gave none.")


def test_a_tunnel_that_ends_by_itself_is_reported(tmp_path, monkeypatch):
    monkeypatch.setattr(tunnel, "_LOST_SECONDS", 0)
    Cloudflared(tmp_path, monkeypatch, [*CONNECTED, "it broke"], stays=False)
    causes = []
    with tunnel.tunnel_to(LOCAL, causes.append):
        eventually(lambda: causes == ["it broke"])
