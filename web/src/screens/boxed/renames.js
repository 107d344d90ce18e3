// Renaming something in a case changes its id. A notepad's entries follow it.

/** @import { CaseData } from "../../types.js" */
/** @import { Entry } from "./jottings.js" */
import { saved } from "../../lib/saved.ts";

/** @typedef {Record<"characters" | "furniture" | "white" | "marker" | "yellow", string[]>} Ids */

/** @param {CaseData} data @returns {Ids} */
export const idsOf = ({ characters, furniture, white, yellow }) => ({
  characters: characters.map(({ id }) => id),
  furniture: furniture.map(({ id }) => id),
  white: white.labels,
  marker: [white.marker],
  yellow: yellow.labels,
});

/**
 * The entries, in the ids that the case has now. Those are stored, to compare with next time.
 * @param {string} ref @param {Entry[]} entries @param {Ids} now @returns {Entry[]}
 */
export function followRenames(ref, entries, now) {
  const stored = saved(`cluejr.boxed-ids.${ref}`, /** @type {Partial<Ids>} */ ({}));
  const was = stored.read();
  if (JSON.stringify(was) === JSON.stringify(now)) return entries;
  stored.write(now);
  /** @param {(keyof Ids)[]} rows */
  const renamed = (...rows) => new Map(rows.flatMap((row) => pairs(was[row], now[row])));
  const pieces = renamed("characters", "furniture");
  const [whites, yellows] = [renamed("white", "marker"), renamed("yellow")];
  return entries.map(([old, under]) => {
    const piece = pieces.get(old) ?? old;
    const labels = now.characters.includes(piece) ? whites : yellows;
    return [piece, (under && labels.get(under)) ?? under];
  });
}

/**
 * Each id that has gone from a row, with the one that has come instead: in order if there are as
 * many of each, and otherwise only in the very same place.
 * @param {string[] | undefined} was @param {string[]} now @returns {[string, string][]}
 */
function pairs(was, now) {
  if (!Array.isArray(was)) return [];
  const gone = was.filter((id) => !now.includes(id));
  const come = now.filter((id) => !was.includes(id));
  return gone.flatMap((id, n) => {
    const instead = gone.length === come.length ? come[n] : now[was.indexOf(id)];
    return come.includes(instead) ? [[id, instead]] : [];
  });
}
