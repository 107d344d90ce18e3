// What the screens may know of the relays without loading any of their code.

import { signal } from "@preact/signals";
import type { HostStatus } from "./guest.ts";
import type { RelayStatus } from "./relays.ts";

/** Those that the site was built with. A server has none. */
export const RELAYS = document.documentElement.dataset.relays?.split(" ").filter(Boolean) ?? [];

/** For a host. Null while this page does not answer guests. */
export const relayStatus = signal<RelayStatus | null>(null);

/** For a guest. */
export const hostStatus = signal<HostStatus>("calling");

export const loadRelayCode = () => import("./in-page.ts");
