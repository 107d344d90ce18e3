"""A tablet on the site, with the page's part of saving and restoring a backup played here."""

import json
from itertools import count

from tests.support.disk import FlakyDisk
from tests.support.worker import Tab

_ENTRIES = count(1)


def counts(report):
    """What a restore says that it changed, but for children."""
    return {key: value for key, value in report.items() if value and isinstance(value, int)}


class Tablet(Tab):
    def __init__(self, disk=None):
        super().__init__(disk or FlakyDisk())
        self.browser = {}
        """Its `localStorage`."""

    async def back_up(self):
        file = await self.request("POST", "/backup/file", {"browser": self.browser})
        return json.dumps(file).encode()

    async def restore(self, file):
        line = f"\x1e{json.dumps({'browser': self.browser})}\n".encode()
        report = await self.request("POST", "/backup", line + file)
        self.browser |= {key: json.loads(it) for key, it in report.get("browser", {}).items()}
        return report

    def add_to_child(self, id, **entry):
        child = self.browser.setdefault("cluejr.children", {}).setdefault(id, {"format": 2})
        number = next(_ENTRIES)
        child.setdefault("waiting", []).append({"id": f"entry {number}", "at": number, **entry})

    async def games(self):
        home = await self.request("GET", "/home")
        finished = await self.request("GET", "/casebook/games/0")
        return sorted({table["code"] for table in home["tables"] + finished["games"]})

    async def answers(self):
        waiting = (await self.request("GET", "/answers"))["answers"]
        return {it["ref"]: it["answer"] for it in waiting}
