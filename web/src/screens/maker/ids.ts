// Ids are never shown, so they are made from names: in any script, sound, and all different.

import { limits } from "./limits.ts";

export interface Named {
  name: string;
  /** The name and id that it had when its case was opened. */
  was?: { name: string; id: string };
}

/** Room at the end of an id for a number that sets it apart. */
const SPARE = 16;
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(:\d+)?/gu;

/** So that names which look alike are equal. Python takes out what a case may not hold. */
export const tidy = (text: string) => text.replace(/\s+/g, " ").trim().normalize();

/**
 * An id for each. One that has not been renamed keeps its own.
 * @param otherwise For a name without a letter or digit.
 */
export function idsFor(things: Named[], otherwise: string, reserved: string[]) {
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

/** Empty once it has been renamed. */
export const keptId = ({ name, was }: Named) => (was?.name === tidy(name) ? was.id : "");

function spell(name: string) {
  const words = name.normalize("NFKC").toLowerCase().replace(/['’]/g, "").match(WORD) ?? [];
  return [...words.join("-").normalize()]
    .slice(0, limits.longest_id - SPARE)
    .join("")
    .replace(/-$/, "");
}
