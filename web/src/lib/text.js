// This device's language. Every sentence comes from the catalogue that Python reads too.

/** @import { Display } from "../types.js" */
/** @import { Gaps } from "../language/language.js" */
import { CaseWords } from "../language/case-words.js";
import { Language } from "../language/language.js";
import { asset } from "./root.js";
import { settings } from "./saved.js";

export { inTurn } from "../language/language.js";

/** @type {Language} */
export let language;

export async function loadText() {
  const page = document.documentElement;
  const [offered, picked] = [page.dataset.languages?.split(" "), settings().language];
  const code = offered?.includes(picked) ? picked : page.lang;
  language = new Language(code, await (await fetch(asset(`../text/${code}.json`))).json());
  page.lang = code;
}

/** The words for `key`, to be read. @param {string} key @param {Gaps} [gaps] */
export const say = (key, gaps = {}) => language.say(key, gaps);

/** A line for the mouse: its caption, and its phrases. @param {string} key @param {Gaps} [gaps] */
export const utter = (key, gaps = {}) => language.utter(key, gaps);

/** @param {string} key */
export const canSay = (key) => key in language.catalogue;

/** @param {Display} [display] A case's. Without one, the built-in cases' words are still known. */
export const wordsOf = (display) => new CaseWords(language, display);

/** @param {{title: string, display?: Display}} card A case, or a list's card for one. */
export const titleOf = ({ title, display }) => wordsOf(display).text(title);

/** What one of our drawings of a thing is called. @param {string} drawing */
export const nounOfDrawing = (drawing) => wordsOf().noun(englishName(drawing));

/** Drawings of one thing are numbered, and share its name. @param {string} drawing */
export const englishName = (drawing) =>
  language.catalogue.drawings[drawing] ?? drawing.replace(/-\d+$/, "").replaceAll("-", " ");
