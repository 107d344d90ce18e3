// The children whom this device remembers. Each has a log, and a profile that Python works out from
// it one entry at a time. This is a stored format: `app/children.py` reads it too.

import { computed } from "@preact/signals";
import { api } from "../host/api.ts";
import type { ChildEntry, ChildProfile, ChildProgress, ProfileChanges } from "../host/types.ts";
import { changeSettings, randomId, saved, settings } from "./saved.ts";

export type Child = ChildProfile & { face: string };
export type Progress = ChildProgress & { child: Child };
export type Step = NonNullable<ChildProfile["step"]>;
type NewEntry = Omit<ChildEntry, "at" | "id"> & { id?: string };

export interface StoredChild extends ChildProfile {
  log?: ChildEntry[];
  /** Entries that her profile does not count yet. */
  waiting?: ChildEntry[];
  restored?: boolean;
  removed?: boolean;
}

const stored = saved<Record<string, StoredChild>>("cluejr.children", {});

function profileOf(child: StoredChild): Child {
  // A damaged record still has a face, so that it can be seen and removed.
  const { log, waiting, restored, face, ...profile } = { ...child };
  return { ...profile, face: typeof face === "string" ? face : "scarlet" };
}

const profiles = computed(() => {
  const present = Object.entries(stored.read()).filter(([, child]) => !child?.removed);
  return Object.fromEntries(present.map(([id, child]) => [id, profileOf(child)]));
});

/** By id. */
export const children = (): Record<string, Child> => profiles.value;

/** The id of the one whose face was last tapped, if there is any. */
export function chosenChild(): string | undefined {
  const { child } = settings();
  return Object.hasOwn(children(), child) ? child : Object.keys(children())[0];
}

export const chooseChild = (child: string) => changeSettings({ child });

/** The chosen child, or else a first one. */
export const whoPlays = () => chosenChild() ?? write(randomId(), {});

/** The id of a new child, with a face that no other has. */
export async function addChild() {
  const { child } = await api("POST /api/child", { child: null, other_faces: facesBeside() });
  return write(randomId(), { face: child.face });
}

/** Only the fact of her removal is kept, for a backup to carry to other devices. */
export function removeChild(id: string) {
  const removal = dated(stored.read()[id], { removed: true });
  write(id, { format: 2, removed: true, waiting: [removal] });
}

/** How she is doing, once all that was waiting has been counted. */
export const progressOf = (id: string) => count(id);

/** It takes effect only if Python can be asked, and accepts it. */
export const changeChild = (id: string, changes: ProfileChanges) => count(id, { changes });

export const answerOffer = (id: string, step: Step, taken: boolean) =>
  count(id, { offer: { step, taken } });

/**
 * Keeps something that she did, unless an entry has its id already. Gives the stickers that it
 * earned: none if Python cannot be asked, and then it is counted with the next request about her.
 */
export async function addToLog(id: string, entry: NewEntry) {
  if (!Object.hasOwn(children(), id)) return [];
  const child = stored.read()[id];
  const { log = [], waiting = [] } = child;
  if (![...log, ...waiting].some((other) => other.id === entry.id))
    write(id, { ...child, waiting: [...waiting, dated(child, entry)] });
  return count(id).then(
    (progress) => progress.new_stickers,
    () => [],
  );
}

/** All that is stored of her log, counted or not. */
export function logOf(id: string) {
  const { log = [], waiting = [] } = { ...stored.read()[id] };
  return [...log, ...waiting];
}

/** For entries that add nothing to her profile, so that Python need not count them. */
export function keepInLog(id: string, entries: ChildEntry[]) {
  const known = new Set(logOf(id).map((entry) => entry.id));
  const added = entries.filter((entry) => !known.has(entry.id));
  if (!added.length || !Object.hasOwn(children(), id)) return;
  const child = stored.read()[id];
  // They have no time, and the last entry must stay the latest.
  write(id, { ...child, log: [...added, ...(child.log ?? [])] });
}

function write(id: string, child: StoredChild) {
  stored.write({ ...stored.read(), [id]: child });
  return id;
}

const facesBeside = (id?: string) =>
  Object.entries(children()).flatMap(([other, { face }]) => (other === id ? [] : face));

/** A new entry comes last even if the clock is wrong, or a merge would put it in another place. */
const timeAfter = (last?: ChildEntry, time = Date.now()) => Math.max(time, (last?.at ?? 0) + 1);

function dated(child: StoredChild | undefined, { id = randomId(), ...entry }: NewEntry) {
  return { id, at: timeAfter(child?.waiting?.at(-1) ?? child?.log?.at(-1)), ...entry };
}

let queue: Promise<unknown> = Promise.resolve();

/** Has Python count what is waiting, and then `entry`. Calls run one after another. */
function count(id: string, entry?: NewEntry): Promise<Progress> {
  const counted = queue.then(async () => {
    const stickers: string[] = [];
    let unsent = entry && dated(undefined, entry);
    for (;;) {
      const next = stored.read()[id]?.waiting?.find((it) => !it.removed) ?? unsent;
      const progress = await countOne(id, next);
      if (!progress) continue;
      stickers.push(...progress.new_stickers);
      if (next === unsent) unsent = undefined;
      const isDone =
        !unsent && !(Object.hasOwn(children(), id) && stored.read()[id].waiting?.length);
      if (isDone) return { ...progress, child: profileOf(progress.child), new_stickers: stickers };
    }
  });
  queue = counted.catch(() => {});
  return counted;
}

/** Null if another tab or a restore changed her log meanwhile: then it must be asked again. */
async function countOne(id: string, entry?: ChildEntry): Promise<ChildProgress | null> {
  const before = stored.read()[id];
  const update = { child: profileOf(before), entry, other_faces: facesBeside(id) };
  const progress = await api("POST /api/child", update);
  const now = stored.read()[id];
  if (!now || now.removed) return progress;
  const { log = [], waiting = [], restored } = now;
  if (log.length !== (before?.log?.length ?? 0)) return null;
  const added = [progress.first_entry, entry && { ...entry, at: timeAfter(log.at(-1), entry.at) }];
  if (added.some(Boolean))
    write(id, {
      ...progress.child,
      restored,
      log: [...log, ...added.flatMap((it) => it ?? [])],
      waiting: waiting.filter((it) => it.id !== entry?.id),
    });
  return progress;
}
