"""Who is let in, and the limits. Every request here goes to the test's own server on loopback."""

import io
from random import Random

import pytest
import segno
from websockets.exceptions import ConnectionClosed, InvalidStatus

from cluejr.app.limits import Rate
from cluejr.server.public_url import read_public_url
from tests.support.device import Device, gather, play_on
from tests.support.proxy import proxy

PUBLIC = "https://clue.example.org"


@pytest.mark.parametrize("host", ["localhost:1", "192.168.1.9:80", "[::1]:80", "Family.LOCAL"])
def test_localhost_addresses_and_local_names_are_served(server, host):
    headers = {"host": host, "origin": f"http://{host}"}
    policy = Device(server.url).request("GET", "/healthz", headers).raise_for_status().headers
    assert policy["content-security-policy"].startswith("default-src 'self'; ")
    assert f" ws://{host.lower()} " in policy["content-security-policy"]
    assert "unsafe" not in policy["content-security-policy"]


@pytest.mark.parametrize("host", ["example.org", "127.0.0.1.example.org", "a.local;x", "local", ""])
def test_any_other_host_is_refused(server, host):
    answer = Device(server.url).request("GET", "/healthz", {"host": host})
    assert (answer.status_code, answer.json()["error"]) == (400, "bad-host")


@pytest.mark.parametrize("origin", [PUBLIC, "null", "http://127.0.0.1:1", "http://family.local"])
def test_a_foreign_origin_is_refused_with_403(server, origin):
    assert Device(server.url).request("POST", "/api/tables", {"origin": origin}).status_code == 403
    with pytest.raises(InvalidStatus, match="403"):
        Device(server.url).dial(origin=origin)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("https://Clue.Example.org:443/", PUBLIC),
        (" clue.example.org ", PUBLIC),
        ("http://bücher.example:8080", "http://xn--bcher-kva.example:8080"),
        (f"{PUBLIC}/games/clue/", f"{PUBLIC}/games/clue"),
        (f"{PUBLIC}/api/clue", None),
        (f"{PUBLIC}/a/../b", None),
        (f'{PUBLIC}/"x', None),
        (f"{PUBLIC}/game?x", None),
        ("ftp://example.org", None),
        ("https://user@example.org", None),
        ("https://example.org:port", None),
    ],
)
def test_a_public_url_is_read_as_a_browser_would_write_it(typed, read):
    assert read_public_url(typed) == read


@pytest.mark.parametrize("host", ["clue.example.org", "localhost"])
def test_behind_a_proxy_the_public_url_is_allowed_and_is_in_every_link(serve, host):
    server = serve(public_url=PUBLIC)
    with proxy(lambda: server.port, host) as url:
        devices = ann, bo = gather(url, url)
        bo.dial(origin=PUBLIC).send(type="hello", protocol=1, token=bo.token, table=ann.code)
        assert bo.receive()["link"] == f"{PUBLIC}/t/{ann.code}"
        assert play_on(devices, Random(1))["outcome"]
        home = ann.get("/api/home", headers={"origin": PUBLIC})
        assert (home["address"], home["owner"]) == (PUBLIC, False)
        assert ann.get("/api/cases/toy")["link"] == f"{PUBLIC}/c/toy"
        picture, expected = ann.request("GET", f"/api/qr.svg?path=/t/{ann.code}"), io.BytesIO()
        code = segno.make_qr(f"{PUBLIC}/t/{ann.code}", error="m")
        code.save(expected, kind="svg", scale=8, border=4, light="#fff")
        assert picture.content == expected.getvalue()
        assert "wss://clue.example.org" in picture.headers["content-security-policy"]
        for path in ("//example.org", "@example.org", ".example.org/", "/t/BKTZ?x"):
            assert ann.request("GET", "/api/qr.svg", params={"path": path}).status_code == 404


@pytest.mark.parametrize(
    ("keys", "error"),
    [
        ({"protocol": 2, "token": None}, "protocol"),
        ({"token": "short"}, "bad-message"),
        ({"type": "ping"}, "bad-message"),
        ({"table": "AEIO"}, "no-table"),
        ({"table": "KKKK"}, "no-table"),
    ],
)
def test_a_bad_hello_gets_a_reason_and_is_closed(server, keys, error):
    device = Device(server.url)
    bye = device.hello(device.make(), **keys)
    assert (bye["type"], bye["error"]) == ("bye", error)
    device.drain()


def test_an_oversized_message_closes_the_socket_and_an_oversized_body_is_refused(server):
    (ann,) = gather(server.url, start=False)
    ann.send(type="ping", padding="x" * 9000)
    with pytest.raises(ConnectionClosed, match="1009"):
        ann.receive()
    assert ann.request("POST", "/api/tables", content=b" " * 9000).status_code == 413
    assert (
        ann.request("POST", "/api/cases/read", content=iter([b"#" * 2**18] * 5)).status_code == 413
    )


def test_too_many_messages_are_refused_on_that_socket_only(serve):
    url = serve(messages=Rate(10, 0)).url
    ann, bo = gather(url, url)
    errors = [bo.ask("look", seat=1).get("error") for _ in range(12)]
    assert (errors[0], errors[-1]) == (None, "too-fast")
    ann.play("roll")


def test_a_crowd_of_watchers_cannot_keep_a_player_out(serve):
    url = serve(sockets_per_table=2, sockets_per_device=2).url
    ann, bo = gather(url, url)
    assert Device(url).hello(ann.code)["error"] == "crowded"
    tab = Device(url, bo.token).join(ann.code)
    assert Device(url, tab.token).hello(ann.code)["error"] == "crowded"


@pytest.mark.parametrize(
    ("limit", "error"),
    [({"tables": 2}, "too-many-tables"), ({"new_things": Rate(2, 0)}, "too-fast")],
)
def test_past_the_limit_no_table_is_made(serve, limit, error):
    ann = Device(serve(**limit).url)
    codes = ann.make(), ann.make()
    answer = ann.request("POST", "/api/tables", json={"id": "3", "case": "cake"})
    assert (answer.status_code, answer.json()["error"]) == (429, error)
    ann.join(codes[0])
