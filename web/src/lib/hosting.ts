// Answering guests at this device's tables, once a grown-up has agreed to relays.

import { loadRelayCode } from "../host/relay/status.ts";
import type { Hosting } from "../host/types.ts";
import { noteHosted } from "./friends.ts";
import { ROOT } from "./root.ts";
import { saved } from "./saved.ts";

export const hasAgreed = saved("cluejr.relay", false);

/** Listens or stops, as Python's answer about a table requires. Adds its invitation's link. */
export async function followHosting(code: string, hosting: Hosting) {
  const { key, secret, shared } = hosting;
  noteHosted(shared);
  const relay = await loadRelayCode();
  if (shared.length) relay.startHosting(key);
  else relay.stopHosting();
  const link = secret && `${ROOT}#/invited/${code}-${relay.publicKeyOf(key)}-${secret}`;
  return { ...hosting, link };
}
