"""A throw-away PostgreSQL on loopback, from the installed binaries. It works as root too."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg
import pytest

PLACES = "usr/lib/postgresql/*/bin", "usr/pgsql-*/bin", "opt/homebrew/opt/postgresql*/bin"


def find_binaries():
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    found = [initdb.parent for place in PLACES for initdb in Path("/").glob(f"{place}/initdb")]
    if not found:
        pytest.skip("needs PostgreSQL installed (not running). On Debian: .ci/postgres")
    return max(found)


class Cluster:
    def __init__(self, fsync="on"):
        self._fsync = fsync

    def __enter__(self):
        self._binaries = find_binaries()
        self._user = "nobody" if os.getuid() == 0 else None  # PostgreSQL refuses to run as root
        self._folder = tempfile.mkdtemp(prefix="cluejr-postgres-")
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        self._run("initdb", "-U", "test", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self._port} -k '' -c fsync={self._fsync}"
        self._run("pg_ctl", "start", "-w", "-l", f"{self._folder}/log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "-w", "-m", "fast")

    @contextmanager
    def frozen(self):
        """Its processes are stopped, so connections stay open and nothing is answered."""
        first = int(Path(self._folder, "data/postmaster.pid").read_text().split()[0])
        with psycopg.connect(f"postgresql://test@127.0.0.1:{self._port}/postgres") as connection:
            others = "SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()"
            processes = [first, *(pid for (pid,) in connection.execute(others))]

        def send(number):
            for pid in processes:
                with suppress(ProcessLookupError):
                    os.kill(pid, number)

        send(signal.SIGSTOP)
        try:
            yield
        finally:
            send(signal.SIGCONT)

    def new_database(self):
        server, name = f"postgresql://test@127.0.0.1:{self._port}", f"t{secrets.token_hex(6)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _run(self, program, *arguments):
        command = [self._binaries / program, "-D", f"{self._folder}/data", *arguments]
        done = subprocess.run(command, user=self._user, cwd=self._folder, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()
