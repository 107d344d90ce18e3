// Style sheets that only one screen needs.

import { Refusal } from "./api.js";
import { h } from "./dom.js";

/** @type {Record<string, string>} */
const SHEETS = import.meta.glob("../css/{handout,classroom}.css", {
  query: "?url",
  import: "default",
  eager: true,
});

/** The link lies in the screen, so its rules leave with it. @param {HTMLElement} root @param {string} name */
export function loadStyles(root, name) {
  return new Promise((onload, reject) => {
    const [href, onerror] = [SHEETS[`../css/${name}.css`], () => reject(new Refusal({}))];
    root.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
}
