// The backend that is a server, over HTTP and a WebSocket.

import { ROOT } from "../lib/root.ts";
import { deviceToken, ownerToken } from "../lib/saved.ts";
import type { Backend } from "./backend.ts";

export const server: Backend = {
  isServer: true,
  onFirstPage() {},
  offline: () => null,
  async loaded() {},
  async ready() {},
  token: deviceToken,

  path() {
    // Beside its proxy, a server under a path is also reached directly, without that path.
    const under = `${location.pathname}/`.startsWith(ROOT.pathname);
    return location.pathname.slice(under ? ROOT.pathname.length - 1 : 0) || "/";
  },

  address: (path) => ROOT.pathname + path.slice(1),

  request(method, path, body) {
    const headers = new Headers({ Authorization: `Bearer ${deviceToken()}` });
    if (ownerToken.read()) headers.set("X-Owner-Token", ownerToken.read());
    if (typeof body === "string") headers.set("Content-Type", "application/json");
    return fetch(server.address(path), { method, headers, body });
  },

  connect: () => new WebSocket(`${ROOT.href.replace(/^http/, "ws")}ws`),
};
