// What follows from a boxed game's entries. They are saved first, and then Python is asked.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { api, Refusal } from "../../host/api.ts";
import type { BoxedSheet } from "../../host/types.ts";
import { currentPath, go } from "../../navigation.ts";
import type { CaseData } from "../../pictures/case.ts";
import { fetchCase } from "../../pictures/looks.ts";
import { type Entry, type Sightings, sightingsOf, storedNotes } from "./entries.ts";
import { idsOf } from "./renames.ts";

export type Sheet = Omit<BoxedSheet, "contradiction">;
/** An entry that was taken out, as it could not be true. */
export type Refused = { entry: Entry; why: string; before: Sightings };

const RETRY_MS = 2000;
/** The reasons that an entry is refused for naming something that the case does not have. */
const UNKNOWN = ["no-such-piece", "wrong-colour"];

/** Keeps a sheet up with the stored entries. `delay` says why it is behind, for as long as it is. */
export function useSheet(
  ref: string,
  data: CaseData,
  onSheet: (was: Sheet, now: Sheet, refused?: Refused) => void,
) {
  const notes = storedNotes(ref);
  const { entries } = notes.read();
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [delay, setDelay] = useState<string | null>(null);
  const refused = useRef<Refused>(undefined);
  const listener = useRef(onSheet);
  listener.current = onSheet;

  useLayoutEffect(() => {
    let wanted = true;
    // Asked again by the clock, as a request over bad Wi-Fi may neither fail nor be answered.
    const timer = setInterval(() => {
      setDelay((why) => why ?? "offline");
      ask();
    }, RETRY_MS);
    const stop = () => {
      wanted = false;
      clearInterval(timer);
    };
    const check = async () => {
      const { found, sound, why } = await longestSound(ref, entries);
      const edited =
        why &&
        UNKNOWN.includes(why) &&
        `${Object.values(idsOf(await fetchCase(ref)))}` !== `${Object.values(idsOf(data))}`;
      if (!wanted) return;
      stop();
      if (edited) return go(currentPath(), { replace: true });
      if (why) {
        refused.current = { entry: entries[sound], why, before: found.sightings };
        return notes.change({ entries: entries.toSpliced(sound, 1) });
      }
      listener.current(sheet ?? EMPTY, found, refused.current);
      refused.current = undefined;
      setSheet(found);
      setDelay(null);
    };
    const ask = () =>
      check().catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        if (wanted) setDelay(error.code === "offline" ? "offline" : error.message);
      });
    ask();
    return stop;
  }, [JSON.stringify(entries)]);
  return { sheet: sheet ?? EMPTY, delay, isLoading: !sheet && !delay };
}

const EMPTY: Sheet = { sightings: {}, marks: {}, lessons: [], answer: null };

/** How many entries, from the first, can all be true; their sheet; and why the next cannot. */
async function longestSound(ref: string, entries: Entry[]) {
  let why: string | null = null;
  for (let sound = entries.length; ; sound--) {
    const found = await api("POST /api/notepad", {
      case: ref,
      sightings: sightingsOf(entries.slice(0, sound)),
    });
    if (found.contradiction === null) return { found, sound, why };
    why = found.contradiction;
  }
}
