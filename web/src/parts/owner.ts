// The owner's browser: the one that the command opened, with a token after the `#`.

import { api } from "../host/api.ts";
import { ownerToken, saved } from "../lib/saved.ts";

const SAME_DAY_MS = 12 * 3600 * 1000;
/** When the owner last let the home network in. */
const letInAt = saved("cluejr.lan", 0);

/** Gives the server's address on the home network. */
export async function letHomeNetworkIn() {
  const { address } = await api("POST /api/owner/lan");
  letInAt.write(Date.now());
  return address;
}

/**
 * A new token means that the server has been started again. It has forgotten the home network, and
 * tablets there may be waiting in the middle of a game.
 */
export async function becomeOwner(token: string) {
  ownerToken.write(token);
  if (Date.now() - letInAt.read() < SAME_DAY_MS) await api("POST /api/owner/lan").catch(() => {});
}
