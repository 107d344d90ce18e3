"""How long 30 tablets that scan at the same moment wait for their games. Takes a few seconds.

    python -m benchmarks.server_class

Needs the extra `dev`, and PostgreSQL installed. The exit status is 1 if the target is missed.
"""

import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.support.postgres import Cluster
from tests.support.server import ServerProcess
from tests.support.teacher import Teacher

TABLETS, MOST_SECONDS = 30, 10


def until_all_play(database):
    with (
        tempfile.TemporaryDirectory(dir=".") as folder,
        ServerProcess(Path(folder), database=database) as server,
        ThreadPoolExecutor(TABLETS) as pool,
    ):
        teacher = Teacher(server.url).begin("cake")
        began = time.perf_counter()
        tablets = list(pool.map(lambda _: teacher.tablet(), range(TABLETS)))
        seconds = time.perf_counter() - began
        assert teacher.tables("status") == ["playing"] * len(tablets)
    return seconds


def main():
    with Cluster() as cluster:
        databases = {"SQLite": None, "PostgreSQL": cluster.new_database()}
        found = {name: until_all_play(database) for name, database in databases.items()}
    for name, seconds in found.items():
        verdict = "met" if seconds <= MOST_SECONDS else "MISSED"
        print(f"{name:12}{seconds:5.1f} s   {verdict}: at most {MOST_SECONDS}")
    return max(found.values()) > MOST_SECONDS


if __name__ == "__main__":
    sys.exit(main())
