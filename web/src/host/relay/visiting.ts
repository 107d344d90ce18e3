// A site's backend, which turns to another device while one of that device's tables is on show.

import { keysFor } from "../../lib/friends.ts";
import type { Backend } from "../backend.ts";
import { loadRelayCode } from "./status.ts";

/** The table's own, and the counting of a child's record, so that a guest waits for no Python. */
const ASKED_OF_THE_HOST = /^\/api\/(tables\/|photos\/|child$)/;

export function withVisits(site: Backend): Backend {
  let relay: Awaited<ReturnType<typeof loadRelayCode>> | undefined;
  const load = async () => (relay ??= await loadRelayCode());
  const keys = () => keysFor(site.path().match(/^\/(?:t|replay)\/([A-Z]+)/)?.[1] ?? "");
  return {
    ...site,
    loaded: async () => (keys() ? undefined : site.loaded()),
    ready: async () => void (await (keys() ? load() : site.ready())),

    async request(method, path, body) {
      const visited = ASKED_OF_THE_HOST.test(path) && keys();
      if (!visited) return site.request(method, path, body);
      return (await load()).guestOf(visited).request(method, path, `${body ?? ""}`);
    },

    connect() {
      const visited = keys();
      return visited && relay ? relay.guestOf(visited).connect(visited.secret) : site.connect();
    },
  };
}
