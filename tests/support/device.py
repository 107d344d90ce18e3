"""A client written from `docs/protocol.md`, one step at a time, that keeps all that it is sent."""

import json
import secrets
import time
from contextlib import suppress
from itertools import count

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 30
http = httpx.Client(trust_env=False, timeout=PATIENCE, headers={"connection": "close"})


class Device:
    def __init__(self, url, token=None):
        self.url = url
        self.token = token or secrets.token_urlsafe(32)
        self.socket = self.table = self.code = None
        self.frames = []
        self._ids = (f"{secrets.token_hex(4)}-{number}" for number in count())

    def request(self, method, path, headers=(), **options):
        headers = {"authorization": f"Bearer {self.token}", **dict(headers)}
        return http.request(method, self.url + path, headers=headers, **options)

    def get(self, path, **options):
        return self.request("GET", path, **options).raise_for_status().json()

    def make(self, case="cake", seats=({},), **more):
        wanted = {"id": next(self._ids), "case": case, "seats": list(seats), **more}
        return self.request("POST", "/api/tables", json=wanted).raise_for_status().json()["code"]

    def invite(self):
        return self.request("POST", f"/api/tables/{self.code}/invitation").json()

    def enter(self, typed):
        """The answer to what is typed into the box for joining."""
        return self.request("POST", f"/api/join/{typed}").json()

    def let_in(self, let_in=True):
        """Waits for a newcomer, and answers. Gives the number that the question showed."""
        newcomer = self.until(lambda table: table["newcomers"])["newcomers"][0]
        path = f"/api/tables/{self.code}/newcomers/{newcomer['id']}"
        self.request("PUT", path, json={"let_in": let_in}).raise_for_status()
        self.until(lambda table: newcomer not in table["newcomers"])
        return newcomer["number"]

    def dial(self, **options):
        self.close()
        url = f"ws{self.url.removeprefix('http')}/ws"
        options = {"max_queue": None, "close_timeout": 1, "open_timeout": PATIENCE, **options}
        # With pings, a socket that one test leaves open would log an error during a later one.
        self.socket = connect(url, proxy=None, ping_interval=None, **options).__enter__()
        return self

    def hello(self, code, **more):
        """Dials, and gives the server's first message."""
        self.code = code
        self.dial().send(
            **{"type": "hello", "protocol": 1, "token": self.token, "table": code, **more}
        )
        return self.receive()

    def join(self, code=None, **more):
        self.greeting = self.hello(code or self.code, **more)
        assert self.greeting["type"] == "case", self.greeting
        assert self.receive()["type"] == "table"
        return self

    def close(self):
        if self.socket:
            self.socket.close()

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def receive(self, timeout=PATIENCE):
        message = json.loads(self.socket.recv(timeout))
        self.frames.append(message)
        if message["type"] == "table":
            self.table = message
        return message

    def next(self, *types):
        while (message := self.receive())["type"] not in types:
            pass
        return message

    def until(self, condition):
        """Reads until the latest `table` meets the condition."""
        give_up = time.monotonic() + PATIENCE
        while not condition(self.table):
            assert time.monotonic() < give_up, self.table
            with suppress(TimeoutError):
                self.receive(1)
                continue
            self.send(type="ping")
        return self.table

    def reach(self, version):
        return self.until(lambda table: table["version"] >= version)

    def sync(self):
        """Reads all that the server has sent so far."""
        self.send(type="ping")
        self.next("pong")
        return self.table

    def drain(self):
        """Reads until the socket closes."""
        with suppress(ConnectionClosed):
            while True:
                self.receive()

    def command(self, do, **keys):
        envelope = {"type": "command", "id": next(self._ids), "version": self.table["version"]}
        return {**envelope, "do": do, **keys}

    def answer_to(self, message):
        self.send(**message)
        while (answer := self.receive()).get("id") != message["id"]:
            pass
        return answer

    def ask(self, type, **keys):
        return self.answer_to({"type": type, "id": next(self._ids), **keys})

    def attempt(self, do, **keys):
        """The answer to a command, made again for as long as it is stale."""
        while (answer := self.answer_to(self.command(do, **keys))).get("error") == "stale":
            self.next("table")
        if answer["type"] == "done":
            self.reach(answer["version"])
        return answer

    def do(self, do, **keys):
        answer = self.attempt(do, **keys)
        assert answer["type"] == "done", answer
        return self.table

    def refusal(self, do, **keys):
        return self.attempt(do, **keys).get("error")

    @property
    def game(self):
        return self.table["game"]

    @property
    def to_play(self):
        """The seat to move, if it is this device's."""
        number = self.game and self.game["to_move"]
        seat = number is not None and self.table["seats"][number]
        return number if seat and seat["mine"] and not seat["autopilot"] else None

    def choice(self, random):
        """What a child who follows the glow would do."""
        desk = self.table["desk"] or self.ask("look", seat=self.to_play)["desk"]
        if desk["answer"] and self.game["may_accuse"]:
            return f"accuse {' '.join(desk['answer'])}"
        return random.choice(self.game["glow"])

    def play(self, action):
        return self.do("play", seat=self.to_play, action=action)


def gather(*urls, case="cake", start=True, bots=(), **more):
    """A device for each url, at one table, seated in that order."""
    host, *guests = devices = [Device(url) for url in urls]
    host.join(host.make(case, **more))
    for guest in guests:
        guest.join(host.code).do("sit")
    for bot in bots:
        host.do("sit", bot=bot)
    if start:
        host.do("start", first=host.table["seats"][0]["character"])
    level(devices)
    return devices


def level(devices):
    """Brings every device to the newest version that any of them has."""
    newest = max(device.table["version"] for device in devices)
    for device in devices:
        device.reach(newest)


def play_on(devices, random, until=lambda game: False):
    """Plays sensibly until the game is over, or meets the condition."""
    first = devices[0]
    while True:
        while len({device.table["version"] for device in devices}) > 1:
            level(devices)
        if first.game["phase"] == "over" or until(first.game):
            return first.game
        if mover := next((device for device in devices if device.to_play is not None), None):
            mover.play(mover.choice(random))
        else:
            first.reach(first.table["version"] + 1)
