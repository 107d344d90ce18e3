"""Whether some tables slow the rest. Needs Linux and two cores.

    python benchmarks/server_neighbours.py [--tables 250] [--copies 50] [--seconds 20]

Ordinary tables play throughout, one asks for hints, and a new team starts every few seconds. Each
run has a new server, pinned to one core with its workers. It takes about two minutes, and the exit
status is 1 if a target is missed.
"""

import argparse
import asyncio
import gc
import json
import os
import secrets
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from itertools import combinations_with_replacement, count, islice, permutations
from multiprocessing import get_context
from random import Random

import httpx
import uvloop
from server import LOAD_CORE, cpu_seconds, family, peak_mb, serving
from server_load import Score, start_tables
from websockets.asyncio.client import connect

from cluejr import load_case

TOO_MANY_TABLES = "".join(f"[t{n}{'.a' * 30}]\n" for n in range(14_000))
PATIENCE = 300


def copies_of_toy(number):
    toy = load_case("toy")
    dice = (("yellow", "white", *n) for n in combinations_with_replacement(range(1, 7), 4))
    others = (die for die in dice if sorted(map(str, die)) != sorted(map(str, toy.die)))
    return [{**toy.to_dict(), "die": die, "display": {}} for die in islice(others, number)]


def vast_case():
    """Cake's pieces and rules, on 1,000 spaces with five links each."""
    case, random = load_case("cake").to_dict(), Random(1)
    ids = [space["id"] for space in case["spaces"]]
    ids += (f"more-{n}" for n in range(1000 - len(ids)))
    spaces = case["spaces"] + [{"id": id, "at": [0, 0]} for id in ids[len(case["spaces"]) :]]
    for place, space in enumerate(spaces):
        space["next"] = [ids[place - 1], *random.sample(ids, 4)]
    return {**case, "die": ["yellow", "white", 6, 7, 8, 9], "spaces": spaces, "display": {}}


class Player:
    """One device, with a table of its own. It notes in `waits` how long each thing took."""

    def __init__(self, http, waits):
        self._http, self._waits, self._ids = http, waits, count()
        self._token = secrets.token_urlsafe(32)

    async def post(self, path, body):
        headers = {"authorization": f"Bearer {self._token}"}
        return (await self._http.post(path, json=body, headers=headers)).raise_for_status().json()

    async def start(self, case, seats, **more):
        made = await self.post("/api/tables", {"id": "1", "case": case, "seats": seats, **more})
        url = f"ws://127.0.0.1:{self._http.base_url.port}/ws"
        options = {"proxy": None, "max_size": None, "open_timeout": PATIENCE, "ping_interval": None}
        self._socket = await connect(url, **options)
        await self._send(type="hello", protocol=1, table=made["code"], token=self._token)
        await self._next("table")
        await self.command("start", first=self.table["seats"][0]["character"])

    async def command(self, do, **keys):
        await self._send(type="command", version=self.table["version"], do=do, **keys)
        await self._next("table")

    async def play(self, hints=False):
        while True:
            game = self.table["game"]
            if (seat := game["to_move"]) is None:
                await self.command("again")
            elif self.table["seats"][seat]["bot"]:
                with timed(self._waits["master"]):
                    await self._next("table")
            else:
                await asyncio.sleep(1)
                if hints:
                    with timed(self._waits["hint"]):
                        await self._send(type="hint", seat=seat)
                        await self._next("hint")
                await self.command("play", seat=seat, action=game["glow"][0])

    async def _send(self, **message):
        id = {} if message["type"] in ("hello", "ping") else {"id": str(next(self._ids))}
        await self._socket.send(json.dumps(message | id))

    async def _next(self, kind):
        while True:
            try:
                async with asyncio.timeout(5):  # `wait_for` can swallow the run's cancellation
                    message = json.loads(await self._socket.recv())
            except TimeoutError:
                await self._send(type="ping")
                continue
            assert message["type"] not in ("refused", "bye"), message
            if message["type"] == "table":
                self.table = message
            if message["type"] == kind:
                return


@contextmanager
def timed(waits):
    """A wait that the end of the run cuts short is counted as far as it got."""
    began = time.perf_counter()
    try:
        yield
    finally:
        waits.append(time.perf_counter() - began)


async def against_master(player, case):
    ref = (await player.post("/api/cases", {"case": case}))["ref"]
    await player.start(ref, [{"bot": "master"}, {}])
    await player.play()


async def with_hints(player):
    await asyncio.sleep(2)
    await player.start("toy", [{}, {}])
    await player.play(hints=True)


async def new_teams(http, waits):
    """Each has other characters, so its count of turns must be worked out."""
    cake = load_case("cake")
    for first, second in permutations(cake.characters, 2):
        await asyncio.sleep(3)
        seats = [{"character": first}, {"character": second}]
        with timed(waits["team"]):
            await Player(http, waits).start("cake", seats, house_rules={"together": True})


async def play_for(seconds, port, work):
    """Runs what `work` gives, and returns the waits that it noted."""
    waits = defaultdict(list)
    options = {"trust_env": False, "timeout": PATIENCE}
    options["verify"] = False  # there is no TLS, and loading certificates would stall the load
    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", **options) as http:
        tasks = list(map(asyncio.create_task, work(http, waits)))
        ended, _ = await asyncio.wait(tasks, timeout=seconds, return_when="FIRST_EXCEPTION")
        for task in ended:
            task.result()
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
    return waits


def play_neighbours(seconds, port, cases):
    def work(http, waits):
        return [against_master(Player(http, waits), case) for case in cases]

    return uvloop.run(play_for(seconds, port, work)) if cases else {}


async def measure(pid, port, devices, cases, options):
    def work(http, waits):
        return with_hints(Player(http, waits)), new_teams(http, waits)

    score = Score()
    sockets = await start_tables(port, score, options.tables, size=2, every=3)
    await asyncio.sleep(4)
    score.waits.clear()
    neighbours = devices.submit(play_neighbours, options.seconds, port, cases)
    waits = await play_for(options.seconds, port, work)
    actions = sorted(score.waits)
    waits |= await asyncio.wrap_future(neighbours)
    score.running = False
    for each in sockets:
        each.transport.abort()
    if score.faults:
        raise SystemExit(f"The run is void: {len(score.faults)} faults, such as {score.faults[0]}.")
    worst = {name: max(waits[name], default=0) * 1e3 for name in ("hint", "team", "master")}
    return {"p99": actions[int(len(actions) * 0.99)] * 1e3, **worst, "mb": memory(pid)}


def memory(pid):
    return sum(map(peak_mb, family(pid)))


@contextmanager
def new_server():
    with tempfile.TemporaryDirectory(dir=".") as folder:
        database = f"sqlite:///{folder}/games.db"
        with serving("-m", "cluejr", "--no-browser", "--database", database) as server:
            yield server


def run(label, cases, options):
    # The neighbours' devices have a process of their own, or their work would be timed as the
    # server's.
    with ProcessPoolExecutor(1, get_context("fork")) as devices:
        devices.submit(os.nice, 19).result()
        with new_server() as (pid, port):
            found = uvloop.run(measure(pid, port, devices, cases, options))
    figures = (
        "p99 {p99:6,.1f} ms   worst: hint {hint:6,.0f} ms, team's start {team:6,.0f} ms, "
        "master {master:6,.0f} ms   {mb:4.0f} MB"
    )
    print(f"{label:38}{figures.format(**found)}", flush=True)
    return found


def send_too_many_tables(label):
    with new_server() as (pid, port), httpx.Client(trust_env=False) as http:
        url = f"http://127.0.0.1:{port}/api/cases/read"
        http.post(url, content="a = 1", timeout=PATIENCE)
        before, cpu = memory(pid), sum(map(cpu_seconds, family(pid)))
        assert http.post(url, content=TOO_MANY_TABLES, timeout=PATIENCE).status_code == 422
        grown, cpu = memory(pid) - before, sum(map(cpu_seconds, family(pid))) - cpu
    print(f"{label:38}{cpu:.2f} s of CPU, {grown:.0f} MB more", flush=True)


def targets(none, copies, vast):
    for name, beside in (("copies of Toy", copies), ("a vast board", vast)):
        for figure, slack in (("p99", 10), ("hint", 100), ("team", 100)):
            most = 1.5 * none[figure] + slack
            claim = f"beside {name}, {figure} {beside[figure]:,.0f} ms; at most {most:,.0f}"
            yield claim, beside[figure] <= most


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--tables", type=int, default=250, help="ordinary ones")
    parser.add_argument("--copies", type=int, default=50)
    parser.add_argument("--seconds", type=float, default=20)
    options = parser.parse_args()
    os.sched_setaffinity(0, {LOAD_CORE})
    gc.disable()  # the load's own pauses would be counted against the server
    neighbours = {
        "no neighbours": [],
        f"{options.copies} copies of Toy": copies_of_toy(options.copies),
        "a vast board": [vast_case()],
    }
    found = [run(name, cases, options) for name, cases in neighbours.items()]
    send_too_many_tables("14,000 deep headers")
    results = list(targets(*found))
    for claim, met in results:
        print(f"  {'met' if met else 'MISSED'}: {claim}")
    return not all(met for _, met in results)


if __name__ == "__main__":
    sys.exit(main())
