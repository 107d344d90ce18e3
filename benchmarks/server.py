"""The server's speed, against its targets. Needs Linux and two cores; takes about three minutes.

    python benchmarks/server.py [throughput] [crowd] [scaling] [--seconds N] [--folder DIR]

It runs the real `cluejr serve`, with its default limits, on a new SQLite file. The server is pinned
to one core and the load to another. The exit status is 1 if a target is missed.
"""

import argparse
import asyncio
import gc
import os
import resource
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import uvloop
from server_load import Score, start_callers, start_tables

ECHO = """
import sys, uvicorn
from fastapi import FastAPI, WebSocket
app = FastAPI()
@app.websocket("/ws")
async def echo(socket: WebSocket):
    await socket.accept()
    async for text in socket.iter_text():
        await socket.send_text(text)
uvicorn.run(app, port=int(sys.argv[-1]), log_level="critical")
"""
SERVER_CORE, LOAD_CORE = sorted(os.sched_getaffinity(0))[:2]
WARM_UP_SECONDS = 4


class Result(NamedTuple):
    per_second: float
    cpu_us: float
    """The server's CPU time for each action."""
    p50_ms: float
    p99_ms: float
    peak_mb: float

    def __str__(self):
        return (
            f"{self.per_second:7,.0f}/s {self.cpu_us:6,.0f} µs CPU each   p50 {self.p50_ms:5.1f} ms"
            f"   p99 {self.p99_ms:5.1f} ms {self.peak_mb:5.0f} MB"
        )


def family(pid):
    """A process and its workers."""
    tasks = Path(f"/proc/{pid}/task").iterdir()
    return [
        pid,
        *(int(child) for task in tasks for child in (task / "children").read_text().split()),
    ]


def cpu_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def peak_mb(pid):
    return int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]) / 1000


@contextmanager
def serving(*arguments):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = ["taskset", "-c", str(SERVER_CORE), sys.executable, *arguments, "--port", str(port)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    try:
        while process.poll() is None:
            with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
                break
            time.sleep(0.1)
        yield process.pid, port
    finally:
        process.terminate()
        process.wait()


async def measure(pid, port, start, seconds):
    score = Score()
    sockets = await start(port, score)
    await asyncio.sleep(WARM_UP_SECONDS)
    score.waits.clear()
    began, cpu = time.perf_counter(), cpu_seconds(pid)
    await asyncio.sleep(seconds)
    took, cpu = time.perf_counter() - began, cpu_seconds(pid) - cpu
    score.running = False
    for each in sockets:
        each.transport.abort()
    if score.faults:
        raise SystemExit(f"The run is void: {len(score.faults)} faults, such as {score.faults[0]}.")
    waits = sorted(score.waits)
    p50, p99 = (waits[int(len(waits) * share)] * 1e3 for share in (0.5, 0.99))
    return Result(
        len(waits) / took, cpu / len(waits) * 1e6, p50, p99, sum(map(peak_mb, family(pid)))
    )


def run(label, arguments, start, seconds):
    with serving(*arguments) as (pid, port):
        result = uvloop.run(measure(pid, port, start, seconds))
    print(f"{label:44}{result}", flush=True)
    return result


def tables(options, number, size, every=0):
    pace = f"an action every {every} s" if every else "flat out"
    with tempfile.TemporaryDirectory(dir=options.folder) as folder:
        serve = "-m", "cluejr", "--no-browser", "--database", f"sqlite:///{folder}/games.db"
        start = partial(start_tables, tables=number, size=size, every=every)
        seconds = options.seconds * (3 if every else 1)
        return run(f"{number:,} tables of {size}, {pace}", serve, start, seconds)


def throughput(options):
    callers = partial(start_callers, callers=100)
    echo = run("bare FastAPI echo, 100 callers", ["-c", ECHO], callers, options.seconds)
    ours = tables(options, 100, 2).per_second
    yield f"{ours / echo.per_second:.3f} of the echo; at least 0.1", ours >= echo.per_second / 10
    yield f"{ours:,.0f} actions a second; above 3,200", ours > 3200


def crowd(options):
    few, many = tables(options, 100, 4, every=3), tables(options, 1000, 4, every=3)
    yield f"p99 {many.p99_ms:.1f} ms; under 50", many.p99_ms < 50
    yield f"{many.peak_mb:.0f} MB; under 500", many.peak_mb < 500
    yield flat(few, many)


def scaling(options):
    """Flat out, so that what the server spends when idle cannot flatter the larger run."""
    yield flat(tables(options, 100, 4), tables(options, 1000, 4))


def flat(few, many):
    growth = many.cpu_us / few.cpu_us
    return f"cost × {growth:.2f} from 100 tables to 1,000; at most × 1.25", growth <= 1.25


def main():
    parts = {part.__name__: part for part in (throughput, crowd, scaling)}
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("parts", nargs="*", metavar="|".join(parts), default=list(parts))
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--folder", default=".", help="for the database: on a disk, not in memory")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    os.sched_setaffinity(0, {LOAD_CORE})
    gc.disable()  # the load's own pauses would be counted against the server
    missed = False
    for part in options.parts:
        for claim, met in parts[part](options):
            print(f"  {'met' if met else 'MISSED'}: {claim}", flush=True)
            missed |= not met
    return missed


if __name__ == "__main__":
    sys.exit(main())
