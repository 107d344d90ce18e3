// What the mouse calls a control when one switch offers it.

import { useLayoutEffect } from "preact/hooks";
import { capitalised } from "../language/grammar.ts";
import type { Speech } from "../language/language.ts";
import { englishName, nounOfDrawing, utter, wordsOf } from "../lib/text.ts";
import { placeOf, sheetOf } from "../pictures/sheets.ts";

/** Each line of `scan.json`, and the first words of the keys that it names. */
const LINES = {
  roll: "roll",
  look: "look open tip show-answer recap",
  next: "next skip another anyway",
  done: "done end",
  back: "back close map",
  hint: "hint example",
  notepad: "notepad side-notepad",
  accuse: "accuse confirm guess name",
  yes: "yes take-step follow",
  no: "no not-yet",
  undo: "undo",
  repeat: "guide",
  play: "play begin again sit come-back table",
  home: "home",
  school: "school minis",
  casebook: "casebook",
  stickers: "stickers",
};

/** Gives undefined to leave a key to the usual names, and null if nothing may be said. */
type Namer = (key: string) => Speech | null | undefined;

const namers = new Set<Namer>();

/** For a screen whose controls stand for things that only it knows. */
export function useScanNames(namer: Namer) {
  useLayoutEffect(() => {
    namers.add(namer);
    return () => void namers.delete(namer);
  });
}

export function nameOf(control: HTMLElement): Speech | null {
  const key = control.dataset.key ?? "";
  for (const namer of namers) {
    const name = namer(key);
    if (name !== undefined) return name;
  }
  const [word] = key.split(/[ :]/);
  const [line] = Object.entries(LINES).find(([, words]) => words.split(" ").includes(word)) ?? [];
  if (line) return utter(`scan.${line}`);
  const thing = pictured(control.querySelector("[data-picture]")?.getAttribute("data-picture"));
  return thing ? utter("scan.thing", { thing }) : utter("scan.this");
}

function pictured(drawing?: string | null) {
  if (!drawing) return undefined;
  const sheet = sheetOf(drawing);
  if (sheet === "things" || sheet === "furniture" || placeOf(drawing))
    return nounOfDrawing(drawing);
  const isPerson = sheet === "people" || sheet === "pets";
  return isPerson ? wordsOf().noun(capitalised(englishName(drawing)), true) : undefined;
}
