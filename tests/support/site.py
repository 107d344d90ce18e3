"""The static site: built by the real command, and served under a path by `http.server`."""

import re
import subprocess
import sys

PATH = "/some/path/"
NO_SUCH_RELAY = "wss://relay.invalid"
"""In place of the default relays, which no test may reach."""


def build_site(folder, *flags, **options):
    command = [sys.executable, "-m", "cluejr", "site", str(folder), *map(str, flags)]
    return subprocess.run(command, capture_output=True, text=True, **options)


class StaticHost:
    """Serves `root`, in which the site is expected under `PATH`."""

    def __init__(self, root):
        self.root, self.folder, self.port = root, root / PATH.strip("/"), 0

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        command = [sys.executable, "-u", "-m", "http.server", str(self.port), "-b", "127.0.0.1"]
        self._process = subprocess.Popen(
            command, cwd=self.root, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        self.port = int(re.search(r"port (\d+)", self._process.stdout.readline())[1])
        self.address = f"http://127.0.0.1:{self.port}{PATH}"
        # As with a server's, a screen's path can be added to this.
        self.url = f"{self.address}#"
        return self

    def stop(self):
        self._process.terminate()
        self._process.wait()
        self._process.stdout.close()
