// From a case to a table at which this device's children are seated.

import { signal } from "@preact/signals";
import { api } from "../host/api.ts";
import type { Person, PlayRequest } from "../host/types.ts";
import { children, whoPlays } from "../lib/children.ts";
import { randomId, saved } from "../lib/saved.ts";
import { currentPath, go } from "../navigation.ts";
import { markStoryTold } from "../table/memory.ts";
import { offerNextStep } from "./ladder.tsx";
import { report } from "./notice.tsx";

type Way = PlayRequest["way"];

const MOST_SEATS = 6;

/** Earlier releases kept the name of someone with no record here. Renaming a seat clears it. */
export const nameWithoutRecord = saved("cluejr.name", "");

/** Whether a table is being made. */
export const isStarting = signal(false);

export function personOf(child: string): Person {
  const { name, face, step, thinking, level, challenge } = children()[child];
  return { child, name, face, step, thinking, level, challenge };
}

/** Who sits down at another device's table. */
export function currentPerson(): Person {
  const person = personOf(whoPlays());
  return { ...person, name: person.name ?? (nameWithoutRecord.read() || null) };
}

/** The code of a new table. Null if the screen was left while a child was offered a step. */
export async function makeTable(ref: string, way: Way) {
  const everyone = new Set([whoPlays(), ...(way === "together" ? Object.keys(children()) : [])]);
  const ids = [...everyone].slice(0, MOST_SEATS);
  for (const id of ids) if (!(await offerNextStep(id))) return null;
  const people = ids.map(personOf);
  return (await api("POST /api/play", { id: randomId(), case: ref, people, way })).code;
}

interface How {
  /** She has just heard the story, and the table takes the place of this screen. */
  again?: boolean;
  /** The table takes the place of this screen. */
  replace?: boolean;
}

export const playCase = (ref: string, { way, ...how }: How & { way: Way }) =>
  openNewTable(() => makeTable(ref, way), how);

/** Settles when the table has been opened, or it has been said why not. */
export async function openNewTable(
  make: () => Promise<string | null>,
  { again = false, replace = again }: How = {},
) {
  if (isStarting.value) return;
  isStarting.value = true;
  try {
    const from = currentPath();
    const code = await make();
    if (code && again) markStoryTold(code);
    if (code && currentPath() === from) go(`/t/${code}`, { replace });
  } catch (error) {
    report(error);
  } finally {
    isStarting.value = false;
  }
}

/** The lobby takes this screen's place, so that Back does not lead a child to the answer. */
export const chooseAnswer = (ref: string, answer: string[]) =>
  api("PUT /api/answers/*", ref, { answer }).then(
    () => playCase(ref, { way: "lobby", replace: true }),
    report,
  );
