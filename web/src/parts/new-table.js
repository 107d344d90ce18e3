// Making a table for a case, set for one child against the gentlest computer.

import { api } from "../lib/api.js";
import { randomId } from "../lib/saved.ts";
import { currentPath, go } from "../navigation.ts";

/** Peeks for everyone in a quick game. docs/bots.md has the length of game that this gives. */
export const QUICK_HEAD_START = 6;

/** @param {string} ref @param {{answer?: string[], replace?: boolean}} [options] */
export async function newTable(ref, { answer, replace = false } = {}) {
  const from = currentPath();
  const { code } = await api("POST", "/tables", {
    id: randomId(),
    case: ref,
    seats: [{}, { bot: "rookie" }],
    answer,
  });
  if (currentPath() === from) go(`/t/${code}`, { replace });
}
