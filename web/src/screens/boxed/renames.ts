// Renaming something in a case changes its id. A notepad's entries follow it.

import { saved } from "../../lib/saved.ts";
import type { CaseData } from "../../pictures/case.ts";
import type { Entry } from "./entries.ts";

type Ids = Record<"characters" | "furniture" | "white" | "marker" | "yellow", string[]>;

export const idsOf = ({ characters, furniture, white, yellow }: CaseData): Ids => ({
  characters: characters.map(({ id }) => id),
  furniture: furniture.map(({ id }) => id),
  white: white.labels,
  marker: [white.marker],
  yellow: yellow.labels,
});

/** The entries, in the ids that the case has now. Those are stored, to compare with next time. */
export function followRenames(ref: string, entries: Entry[], now: Ids): Entry[] {
  const stored = saved<Partial<Ids>>(`cluejr.boxed-ids.${ref}`, {});
  const was = stored.read();
  if (JSON.stringify(was) === JSON.stringify(now)) return entries;
  stored.write(now);
  const renamed = (...rows: (keyof Ids)[]) =>
    new Map(rows.flatMap((row) => pairs(was[row], now[row])));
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
 */
function pairs(was: string[] | undefined, now: string[]): [string, string][] {
  if (!Array.isArray(was)) return [];
  const gone = was.filter((id) => !now.includes(id));
  const come = now.filter((id) => !was.includes(id));
  return gone.flatMap((id, n) => {
    const instead = gone.length === come.length ? come[n] : now[was.indexOf(id)];
    return come.includes(instead) ? [[id, instead] satisfies [string, string]] : [];
  });
}
