"""The site with relays on loopback, and devices that reach each other through them."""

import json
import os
import re
import shutil
from contextlib import contextmanager

from nostr_sdk import Keys

from tests.support.browser import MAIN, Device
from tests.support.relay import Relay
from tests.support.site import NO_SUCH_RELAY, PATH, StaticHost

# What passes through the page's own socket, whichever way that goes.
_OVERHEARING = f"""addEventListener("DOMContentLoaded", async () => {{
  if (!document.querySelector("[type=module]")) return;
  const {{ backend }} = {MAIN};
  const {{ connect }} = backend;
  backend.connect = () => {{
    const socket = connect();
    const {{ send }} = socket;
    socket.send = (text) => (passed(false, text), send(text));
    queueMicrotask(() => {{
      const hear = socket.onmessage;
      socket.onmessage = (event) => (passed(true, event.data), hear(event));
    }});
    return socket;
  }};
}})"""
_HOST = """(code) => {
  localStorage[keyOf("cluejr.relay")] = "true";
  localStorage[keyOf("cluejr.friends")] = JSON.stringify({[code]: {friends: []}});
  dispatchEvent(new Event("storage"));
}"""


@contextmanager
def site_with_relays(built_site, folder, *paths):
    """A copy of the site with a relay for each of `paths`, which say how those misbehave."""
    root = shutil.copytree(built_site, folder / "www", copy_function=os.link)
    index = root / PATH.strip("/") / "index.html"
    with Relay() as relay, StaticHost(root) as site:
        listed = " ".join(relay.url + path for path in paths)
        page = index.read_text().replace(
            f'data-relays="{NO_SUCH_RELAY}"', f'data-relays="{listed}"'
        )
        index.unlink()  # a link to the original
        index.write_text(page.replace(NO_SUCH_RELAY, relay.url))
        site.relay = relay
        yield site


class RelayDevice(Device):
    """Where a test opens the address of another device's table, this opens an invitation to it."""

    def __init__(self, *args, others=(), **kwargs):
        super().__init__(*args, **kwargs)
        self.others = others
        self.sockets, self._invited_to = [], set()
        self.context.expose_function("passed", lambda *frame: Device._overhear(self, *frame))
        self.context.add_init_script(_OVERHEARING)

    def _listen(self, socket):
        self.sockets.append(socket.url)

    def _overhear(self, inward, text):
        """A host's worker also carries what its guests say."""

    def open(self, url, screen=None):
        table = re.search("#/t/([A-Z]+)$", url)
        hosts = [it for it in self.others if table and it.page.url == url]
        # One that has been invited already goes by the address, as after a reload.
        if hosts and hosts[0] is not self and table[1] not in self._invited_to:
            self._invited_to.add(table[1])
            url = hosts[0].link_without_taps(table[1])
        return super().open(url, screen)

    def link_without_taps(self, code):
        hosting = self.api("PUT", f"/tables/{code}/guests")
        self.page.evaluate(_HOST, code)
        key = Keys.parse(hosting["key"]).public_key().to_hex()
        return f"{self.page.url.partition('#')[0]}#/invited/{code}-{key}-{hosting['secret']}"

    def invite(self):
        """From a lobby, as a grown-up would. Gives the link, and leaves it on show."""
        self.tap("invite")
        self.page.wait_for_selector(".password, .invite")
        if self.page.locator(".password").count():
            self.open_the_door()
        self.page.wait_for_selector('[data-key="agree"], .ways-in')
        if self.control("agree").count():
            self.tap("agree")
        return self.page.locator("[data-link]").get_attribute("data-link")

    def saved(self, name):
        return json.loads(self.page.evaluate(f'localStorage[keyOf("{name}")] ?? "null"'))
