"""A whole class scans at once, through a tunnel that carries 200 requests at a time."""

import asyncio

from cluejr.server import arrivals
from cluejr.server.arrivals import LOADING_REQUESTS, MOST_LOADING, MOST_TABLETS, Arrivals

TUNNEL = "tunnel.example"


async def answer(*_):
    await asyncio.sleep(0)


def ask(app, kind="http", host=TUNNEL, accept="*/*"):
    headers = [(b"host", host.encode()), (b"accept", accept.encode())]
    return app({"type": kind, "headers": headers}, None, None)


def run(scenario):
    return asyncio.run(asyncio.wait_for(scenario(Arrivals(answer, f"https://{TUNNEL}")), 30))


def test_the_largest_class_never_has_200_requests_open():
    opened, totals = {"teacher": LOADING_REQUESTS}, []

    def note(tablet, requests):
        opened[tablet] = requests
        totals.append(sum(opened.values()))

    async def scan(app, tablet):
        note(tablet, 1)
        await ask(app, accept="text/html")
        note(tablet, LOADING_REQUESTS)
        await asyncio.sleep(0.01)
        note(tablet, 2)
        await ask(app, "websocket")

    async def scenario(app):
        await asyncio.gather(*(scan(app, tablet) for tablet in range(MOST_TABLETS)))

    run(scenario)
    assert 100 < max(totals) < 200


def test_only_pages_through_the_tunnel_wait_and_not_for_ever(monkeypatch):
    monkeypatch.setattr(arrivals, "_LOADING_SECONDS", 0.2)

    async def scenario(app):
        for _ in range(MOST_LOADING):
            await ask(app, accept="text/html")
        next_page = asyncio.create_task(ask(app, accept="text/html"))
        await asyncio.gather(ask(app), ask(app, host="localhost", accept="text/html"))
        await asyncio.sleep(0)
        assert not next_page.done()
        await next_page

    run(scenario)
