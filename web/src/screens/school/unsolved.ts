// The puzzle that each child has left unsolved in each chapter, and how far a class has got, so that
// a reload or Back loses nothing. It lasts as long as the tab, and is in no backup.

import type { Puzzle } from "../../host/types.ts";
import { saved } from "../../lib/saved.ts";
import type { Attempt } from "./attempt.ts";
import type { Visit } from "./frame.tsx";

interface Unsolved {
  part: number;
  puzzle: Puzzle;
  attempt: Attempt;
}

const stored = saved<Record<string, Unsolved | null>>("cluejr.unsolved", {}, "sessionStorage");

const nameOf = ({ child, chapter }: Visit) => `${child} ${chapter}`;

export function unsolvedAt(visit: Visit, part: number) {
  const unsolved = stored.read()[nameOf(visit)];
  return unsolved?.part === part ? unsolved : undefined;
}

export const keepUnsolved = (visit: Visit, unsolved: Unsolved | null) =>
  stored.write({ ...stored.read(), [nameOf(visit)]: unsolved });

/** A class has no record to keep its answers in. */
const classFound = saved<Record<number, string[]>>("cluejr.class-found", {}, "sessionStorage");

export const foundByClass = (chapter: number) => classFound.read()[chapter] ?? [];

export const keepFoundByClass = (chapter: number, found: string[]) =>
  classFound.write({ ...classFound.read(), [chapter]: found });
