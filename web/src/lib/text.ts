// This device's language. Every sentence comes from the catalogue that Python reads too.

import { CaseWords } from "../language/case-words.ts";
import type { Gaps } from "../language/language.ts";
import { Language } from "../language/language.ts";
import type { Display } from "../pictures/case.ts";
import { asset } from "./root.ts";
import { settings } from "./saved.ts";

export { inTurn } from "../language/language.ts";

export let language: Language;

export async function loadText() {
  const page = document.documentElement;
  const [offered, picked] = [page.dataset.languages?.split(" "), settings().language];
  const code = offered?.includes(picked) ? picked : page.lang;
  language = new Language(code, await (await fetch(asset(`../text/${code}.json`))).json());
  page.lang = code;
}

/** The words for `key`, to be read. */
export const say = (key: string, gaps: Gaps = {}) => language.say(key, gaps);

/** A line for the mouse: its caption, and its phrases. */
export const utter = (key: string, gaps: Gaps = {}) => language.utter(key, gaps);

export const canSay = (key: string) => key in language.catalogue;

/** @param display A case's. Without one, the built-in cases' words are still known. */
export const wordsOf = (display?: Display) => new CaseWords(language, display);

/** @param card A case, or a list's card for one. */
export const titleOf = ({ title, display }: { title: string; display?: Display }) =>
  wordsOf(display).text(title);

/** What one of our drawings of a thing is called. */
export const nounOfDrawing = (drawing: string) => wordsOf().noun(englishName(drawing));

/** Drawings of one thing are numbered, and share its name. */
export const englishName = (drawing: string) =>
  language.catalogue.drawings[drawing] ?? drawing.replace(/-\d+$/, "").replaceAll("-", " ");
