// Ids are never shown, so they are made from names: in any script, sound, and all different.

import { limits } from "./limits.js";

/**
 * Something with a name. `was` holds the name and id that it came with.
 * @typedef {{name: string, was?: {name: string, id: string}}} Named
 */

/** Room at the end of an id for a number that sets it apart. */
const SPARE = 16;
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(:\d+)?/gu;

/** Text as a case holds it: one line, with no control characters. @param {string} text */
export const tidy = (text) =>
  text
    .replace(/[\s\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]+/gu, " ")
    .trim()
    .normalize();

/**
 * An id for each. One that has not been renamed keeps its own.
 * @param {Named[]} things
 * @param {string} otherwise For a name without a letter or digit.
 * @param {string[]} reserved
 */
export function idsFor(things, otherwise, reserved) {
  const kept = things.map(keptId);
  const taken = new Set([...reserved, ...kept]);
  return things.map(({ name }, index) => {
    if (kept[index]) return kept[index];
    const stem = spell(name) || otherwise;
    let id = stem;
    for (let number = 2; taken.has(id); number++) id = `${stem}-${number}`;
    taken.add(id);
    return id;
  });
}

/** Empty once it has been renamed. @param {Named} thing */
export const keptId = ({ name, was }) => (was?.name === tidy(name) ? was.id : "");

/** @param {string} name */
function spell(name) {
  const words = name.normalize("NFKC").toLowerCase().replace(/['’]/g, "").match(WORD) ?? [];
  return [...words.join("-").normalize()]
    .slice(0, limits.longest_id - SPARE)
    .join("")
    .replace(/-$/, "");
}
