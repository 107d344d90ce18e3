// The tables that this device shares with another through a relay, as host or as guest. This is a
// stored format. It holds private keys, and so stays out of backups.

import { randomId, saved } from "./saved.ts";

/** How a guest reaches her host. */
export interface Keys {
  /** The host's public key. */
  host: string;
  /** Her own private key, which she uses with no other host. */
  own: string;
  /** An invitation's, until it has let her in. */
  secret: string;
}

export interface Friend {
  picture: string;
  name: string;
}

export interface SharedTable {
  /** The people on the other devices, as last seen. */
  friends: Friend[];
  /** Only for a guest. */
  keys?: Keys;
}

const stored = saved<Record<string, SharedTable>>("cluejr.friends", {});

/** By code. */
export const sharedTables = stored.read;

const sharedTable = (code: string) =>
  Object.hasOwn(sharedTables(), code) ? sharedTables()[code] : undefined;

/** Undefined unless that table is another device's. */
export const keysFor = (code: string) => sharedTable(code)?.keys;

export const isHostOf = (code: string) => !!sharedTable(code) && !keysFor(code);

function keep(isKept: (code: string, table: SharedTable) => boolean, more = {}) {
  const kept = Object.entries(sharedTables()).filter(([code, table]) => isKept(code, table));
  const all = { ...Object.fromEntries(kept), ...more };
  if (JSON.stringify(all) !== JSON.stringify(sharedTables())) stored.write(all);
}

export const forgetTable = (code: string) => keep((other) => other !== code);

/** A guest has one table at each host, so this one takes the place of any other there. */
export function visit(code: string, host: string, secret = "") {
  const known = Object.values(sharedTables()).find(({ keys }) => keys?.host === host);
  const keys = { host, own: known?.keys?.own ?? randomId(32), secret };
  keep((_, table) => table.keys?.host !== host, {
    [code]: { friends: known?.friends ?? [], keys },
  });
}

/** Python has said which of this device's own tables are shared. */
export function noteHosted(codes: string[]) {
  const added = codes.filter((code) => !sharedTable(code)).map((code) => [code, { friends: [] }]);
  keep((code, { keys }) => !!keys || codes.includes(code), Object.fromEntries(added));
}

/** The table has been reached, so an invitation's secret has done its work. */
export function noteFriends(code: string, present: Friend[]) {
  const known = sharedTable(code);
  if (!known) return;
  const keys = known.keys && { ...known.keys, secret: "" };
  keep(() => true, { [code]: { friends: present.length ? present : known.friends, keys } });
}
