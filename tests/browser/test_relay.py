"""Two tablets with only the site, and a relay between them."""

import pytest

from tests.support.playing import PERSON, set_table, start

pytestmark = pytest.mark.by_relay(only=True)


def test_a_whole_game_by_invitation(device, server):
    host, guest = device(), device("phone")
    set_table(host, server.url, "toy", [PERSON], head_start=4)
    link = host.invite()
    host.tap("close")
    guest.open(link, "lobby").tap("sit")
    host.until(lambda: len(host.table["seats"]) == 2)
    start(host).follow_glow(others=[guest])
    print(len(server.relay.events()), [u for u in guest.requests if "pyodide" in u])
