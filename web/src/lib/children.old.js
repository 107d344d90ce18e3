// For the screens that are still to be converted.

import { addToLog, answerOffer, changeChild, progressOf, removeChild } from "./children.ts";

export * from "./children.ts";
export const forgetChild = removeChild;
export const FACES = ["scarlet", "mustard", "green", "peacock", "plum", "orchid", "white"];

export async function updateChild(id, { changes, tries, played, takes_step } = {}) {
  if (changes) return changeChild(id, changes);
  if (played) {
    const byKind = {};
    for (const { kind, unaided } of tries) byKind[kind] = [...(byKind[kind] ?? []), unaided];
    return { new_stickers: await addToLog(id, { tries: byKind, played }) };
  }
  const progress = await progressOf(id);
  return takes_step === undefined ? progress : answerOffer(id, progress.offer, takes_step);
}
