"""A stand-in for `cloudflared`, which uses no network.

It prints the messages of `cmd/cloudflared/tunnel/quick_tunnel.go` and `connection/observer.go` in
github.com/cloudflare/cloudflared, on standard error, as that program does. As in
`ingress/ingress.go`, a configuration file's rule comes before `--url`. As in most releases, a quick
tunnel uses QUIC unless it is told otherwise.
"""

import json
import os
import sys

ADDRESS = "https://four-plain-words-here.trycloudflare.com"
_TITLE = "Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):"
_BORDER = f"+{'-' * (len(_TITLE) + 4)}+"


def _logged(*messages, level="INF"):
    return [f"2026-01-01T00:00:00Z {level} {message}" for message in messages]


ASKING = _logged(
    "Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)",
    "Requesting new quick Tunnel on trycloudflare.com...",
)
CREATED = ASKING + _logged(_BORDER, f"|  {_TITLE}  |", f"|  {ADDRESS:{len(_TITLE)}}  |", _BORDER)
CONNECTED = CREATED + _logged("Registered tunnel connection connIndex=0 protocol=http2")
OFFLINE = [
    *ASKING,
    'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host',
]
BLOCKED = CREATED + _logged("Failed to dial a quic connection", level="ERR")

_PROGRAM = """#!{python}
import json, os, pathlib, re, signal, sys, time
signal.signal(signal.SIGTERM, signal.SIG_IGN)  # the real one waits for its requests
given = dict(zip(sys.argv, sys.argv[1:]))
config = pathlib.Path(given.get("--config", "~/.cloudflared/config.yml")).expanduser()
rules = re.findall(r"service: (.+)", config.read_text()) if config.exists() else []
published = rules[0] if rules else os.getenv("TUNNEL_HELLO_WORLD") or given["--url"]
note = dict(pid=os.getpid(), arguments=sys.argv[1:], published=published)
pathlib.Path({note!r}).write_text(json.dumps(note))
lines = {lines!r} if given.get("--protocol") == "http2" else {quic!r}
print(*lines, sep="\\n", file=sys.stderr, flush=True)
time.sleep({seconds})
"""


class Cloudflared:
    def __init__(self, folder, monkeypatch, lines, stays=True, udp=True):
        """It becomes the only program on the path, so the real one cannot be run."""
        self._note, program = folder / "cloudflared.txt", folder / "cloudflared"
        gaps = {"python": sys.executable, "note": str(self._note), "seconds": 120 * stays}
        program.write_text(_PROGRAM.format(lines=lines, quic=lines if udp else BLOCKED, **gaps))
        program.chmod(0o755)
        monkeypatch.setenv("PATH", str(folder))

    @property
    def started(self):
        return self._note.exists() and self._note.read_text()

    @property
    def published(self):
        return json.loads(self.started)["published"]

    @property
    def arguments(self):
        return json.loads(self.started)["arguments"]

    @property
    def running(self):
        try:
            os.kill(json.loads(self.started)["pid"], 0)
        except ProcessLookupError:
            return False
        return True
