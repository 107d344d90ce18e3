// The mysteries that have come by post. This is a stored format: `app/backup/browser.py` reads it too.

import type { Envelope } from "../host/types.ts";
import { chosenChild } from "./children.ts";
import { saved } from "./saved.ts";

/** By id, in the order in which they came. */
export const envelopes = saved<Record<string, Envelope>>("cluejr.envelopes", {});

/** Those that the chosen child has not played to the end, the latest first. */
export const waitingEnvelopes = () =>
  Object.entries(envelopes.read())
    .filter(([, { solved_by }]) => !solved_by.includes(chosenChild() ?? ""))
    .reverse();

export function markSolved(id: string, child: string) {
  const all = envelopes.read();
  if (!Object.hasOwn(all, id) || all[id].solved_by.includes(child)) return;
  envelopes.write({ ...all, [id]: { ...all[id], solved_by: [...all[id].solved_by, child] } });
}
