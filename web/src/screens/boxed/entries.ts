// What a player has noted in one boxed game, as this browser stores it.

import { saved } from "../../lib/saved.ts";
import type { Guest } from "./guest.tsx";

/** Null rubs out what was noted under the piece. */
export type Entry = [piece: string, under: string | null];
export type Sightings = Record<string, string>;

/** A stored format: later releases must read it. Undo takes off the last entry. */
interface Notes {
  format: 1;
  guest: Guest | null;
  hidden: boolean;
  entries: Entry[];
}

export function storedNotes(ref: string) {
  const stored = saved<Partial<Notes>>(`cluejr.boxed.${ref}`, {});
  const read = (): Notes => {
    const { guest, hidden, entries } = stored.read();
    return {
      format: 1,
      guest: guest === "white" || guest === "orchid" ? guest : null,
      hidden: Boolean(hidden),
      entries: Array.isArray(entries) ? entries.filter(isEntry) : [],
    };
  };
  return { read, change: (changes: Partial<Notes>) => stored.write({ ...read(), ...changes }) };
}

const isEntry = (entry: unknown) =>
  Array.isArray(entry) &&
  typeof entry[0] === "string" &&
  (typeof entry[1] === "string" || entry[1] === null);

/** The latest word on each piece. */
export function sightingsOf(entries: Entry[]): Sightings {
  const latest = [...new Map(entries)];
  return Object.fromEntries(latest.flatMap(([piece, under]) => (under ? [[piece, under]] : [])));
}
