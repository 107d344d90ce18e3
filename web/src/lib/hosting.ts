// Answering guests at this device's tables, once a grown-up has agreed to relays.

import { loadRelayCode } from "../host/relay/status.ts";
import type { Hosting } from "../host/types.ts";
import { noteHosted } from "./friends.ts";
import { ROOT } from "./root.ts";
import { saved } from "./saved.ts";

const LINK = /(?:^|\/)([A-Z]{4,20})-([0-9a-f]{64})-([0-9a-f]{32})(?![0-9a-f])/;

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

/** From such a link, or its last part. Null if it is not whole. */
export function readInvitation(text: string) {
  const [, code, host, secret] = text.match(LINK) ?? [];
  return code ? { code, host, secret } : null;
}
