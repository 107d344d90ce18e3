"""A public address for this machine, from a quick tunnel of Cloudflare's `cloudflared`."""

import os
import re
import shutil
import subprocess
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from cluejr.table.refusal import Refusal
from cluejr.text import say

# An update would restart it, with another address. QUIC, its default, needs UDP, often blocked.
_OPTIONS = "--no-autoupdate", "--protocol", "http2"
_START_SECONDS = 60
_STOP_SECONDS = 2
_LOST_SECONDS = 4
# The address is alone on a line of a box. Other lines name other addresses, in the same domain.
_ADDRESS = re.compile(r"\|\s+(https://[a-z0-9.-]+)\s+\|")
_CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")
_LOGGED = re.compile(r"\S+ (?P<level>DBG|INF|WRN|ERR|FTL) (?P<message>.*)")


@contextmanager
def tunnel_to(local_url: str, on_lost: Callable[[str], None]) -> Iterator[str]:
    """The public address, once it leads here. Raises `Refusal`.

    If the program ends before we end it, another thread calls `on_lost` with the reason.
    """
    if (program := shutil.which("cloudflared")) is None:
        raise Refusal("start-no-cloudflared")
    with ExitStack() as stack:
        try:
            # Without a file of ours it reads the user's, whose `ingress` rules override `--url`.
            config = Path(stack.enter_context(tempfile.TemporaryDirectory()), "config.yml")
            config.write_text("{}\n", encoding="utf-8")
            command = [program, "tunnel", "--config", str(config), *_OPTIONS, "--url", local_url]
            tunnel = _Tunnel(command, on_lost)
        except OSError as error:
            raise Refusal("start-tunnel", cause=error.strerror) from error
        stack.callback(tunnel.stop)
        yield tunnel.address()


class _Tunnel:
    def __init__(self, command: list[str], on_lost: Callable[[str], None]) -> None:
        self._process = subprocess.Popen(
            command,
            # Each of its options can also be set by a variable.
            env={name: it for name, it in os.environ.items() if not name.startswith("TUNNEL_")},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        self._on_lost = on_lost
        self._address: str | None = None
        self._connected = False
        self._cause = say("server.start-tunnel-silent")
        self._settled, self._stopping = threading.Event(), threading.Event()
        threading.Thread(target=self._read, name="tunnel", daemon=True).start()

    def address(self) -> str:
        for _ in range(_START_SECONDS):  # on Windows, Ctrl+C does not interrupt a wait
            if self._settled.wait(1):
                break
        if not (self._address and self._connected):
            raise Refusal("start-tunnel", cause=self._cause)
        return self._address

    def stop(self) -> None:
        self._stopping.set()
        self._process.terminate()
        with suppress(subprocess.TimeoutExpired):  # it would wait 30 seconds for its requests
            self._process.wait(_STOP_SECONDS)
        self._process.kill()
        self._process.wait()

    def _read(self) -> None:
        """Reads to the end, or a full pipe would stop the tunnel."""
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                self._hear(line.strip())
        self._settled.set()
        # Ctrl+C reaches both programs, and the server may be the slower to stop.
        if self._connected and not self._stopping.wait(_LOST_SECONDS):
            self._on_lost(self._cause)

    def _hear(self, line: str) -> None:
        logged = _LOGGED.fullmatch(line)
        if not self._address and (found := _ADDRESS.search(line)):
            self._address = found[1]
        elif self._address and _CONNECTED.search(line):
            self._connected = True
            self._settled.set()
        elif logged and logged["level"] in ("ERR", "FTL"):
            self._cause = logged["message"]
        elif line and not logged:  # why it gave up
            self._cause = line
