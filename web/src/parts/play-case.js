// From a cover to a game: straight in for one child alone, or a lobby in which the children are seated.

import { api } from "../lib/api.js";
import { children, updateChild, whoPlays } from "../lib/children.old.js";
import { randomId } from "../lib/saved.ts";
import { currentPath, go } from "../navigation.ts";
import { glow } from "../next.js";
import { remember } from "../table/memory.js";
import { offerStep } from "./ladder.old.js";
import { report } from "./notice.old.js";

const MOST_SEATS = 6;
let starting = false;

/**
 * Settles when the table has been opened, or it has been said why not.
 * @param {string} ref
 * @param {{alone: boolean, quick?: boolean, again?: boolean}} how `again`: she has just heard the story.
 */
export async function playCase(ref, how) {
  if (starting) return;
  starting = true;
  glow([]);
  await start(ref, how).catch(report);
  starting = false;
}

/** @param {string} ref @param {Parameters<typeof playCase>[1]} how */
async function start(ref, { alone, quick = false, again = false }) {
  const [from, first] = [currentPath(), whoPlays()];
  const ids = [...new Set([first, ...(alone ? [] : Object.keys(children()))])].slice(0, MOST_SEATS);
  for (const id of ids) {
    const { child, offer } = await updateChild(id);
    if (currentPath() !== from) return;
    const takes_step = offer && (await offerStep(child.face, offer));
    if (takes_step !== null) await updateChild(id, { takes_step });
  }
  const { code } = await api("POST", "/play", {
    id: randomId(),
    case: ref,
    people: ids.map((child) => ({ ...children()[child], child })),
    way: quick ? "quick" : alone ? "alone" : "together",
  });
  if (alone) remember({ alone: { ref, quick, matched: false }, told: again }, { code, round: 1 });
  if (currentPath() === from) go(`/t/${code}`, { replace: again });
}
