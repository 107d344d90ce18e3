"""The worker's host on an ordinary Python, with the page's part played here. One is one tab."""

import asyncio
import json
from itertools import count

from cluejr.worker.host import WorkerHost
from cluejr.worker.jobs import do_job

TOKEN = "the-only-device-that-plays-on-this-site"


class Tab:
    def __init__(self, disk, seed="1"):
        self.disk, self.kept, self.table = disk, [], None
        self._posts, self._ids = {}, count(1)
        self.host = WorkerHost(self, seed)

    def post(self, kind, id, value):
        if kind == "kept":
            self.kept.append(value)
        elif value:
            self._posts[id].put_nowait(json.loads(value))

    def respond(self, id, status, media_type, body):
        self.post("response", id, body)

    async def read(self, first, last):
        return json.dumps(list((await self.disk.read(first, last)).items()))

    async def write(self, changes, expected):
        return await self.disk.write(json.loads(changes), json.loads(expected))

    async def job(self, job):
        return do_job(job)

    def guest(self, key, secret=""):
        return Guest(self, key, secret)

    async def request(self, method, path, body=b""):
        self._posts[id := next(self._ids)] = asyncio.Queue()
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.host.request(id, TOKEN, method, f"/api{path}", memoryview(body))
        return await self._posts[id].get()

    async def join(self, code):
        self.code, self._socket = code, next(self._ids)
        self._posts[self._socket] = asyncio.Queue()
        self.host.open(self._socket)
        self.send(type="hello", protocol=1, token=TOKEN, table=code)
        await self.next("table")
        return self

    async def new_game(self, case="toy", seats=({}, {}), **more):
        wanted = {"id": f"table {next(self._ids)}", "case": case, "seats": seats, **more}
        await self.join((await self.request("POST", "/tables", wanted))["code"])
        await self.do("start")
        return self

    def send(self, **message):
        self.host.message(self._socket, json.dumps(message))

    async def next(self, *types):
        while True:
            message = await asyncio.wait_for(self._posts[self._socket].get(), 60)
            if message["type"] == "table":
                self.table = message
            if message["type"] in types:
                return message

    async def do(self, do, **keys):
        """Gives the error, if it is refused."""
        id = f"{self.table['version']} {keys} {next(self._ids)} {hash(self)}"
        self.send(type="command", id=id, version=self.table["version"], do=do, **keys)
        answer = await self.next("done", "refused")
        while self.table["version"] < answer.get("version", 0):
            await self.next("table")
        return answer.get("error")

    async def step(self):
        """Does what glows, or accuses if sure."""
        game = self.table["game"]
        self.send(type="look", id="look", seat=game["to_move"])
        answer = (await self.next("desk"))["desk"]["answer"]
        sure = answer and game["may_accuse"]
        action = f"accuse {' '.join(answer)}" if sure else game["glow"][-1]
        return await self.do("play", seat=game["to_move"], action=action)

    async def play(self, steps=10_000):
        while (game := self.table["game"])["steps"] < steps and not game["outcome"]:
            if self.table["seats"][game["to_move"]]["mine"]:
                await self.step()
            else:
                await self.next("table")
        return self


class Guest(Tab):
    """Another device, as a relay brings it to a tab. It sends the site's token, as pages do."""

    def __init__(self, tab, key, secret):
        self.host, self._posts, self._ids, self.table = tab.host, tab._posts, tab._ids, None
        self.key, self.secret = key, secret

    async def request(self, method, path, body=None):
        self._posts[id := next(self._ids)] = asyncio.Queue()
        self.host.guest_request(id, self.key, method, f"/api{path}", json.dumps(body))
        return await self._posts[id].get()

    async def join(self, code):
        """Gives the first `table`, or the `bye`."""
        self.code, self._socket = code, next(self._ids)
        self._posts[self._socket] = asyncio.Queue()
        self.host.guest_open(self._socket, self.key, self.secret)
        self.send(type="hello", protocol=1, token=TOKEN, table=code)
        return await self.next("table", "bye")
