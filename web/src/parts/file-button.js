// A button that asks for a file.

import { h } from "../lib/dom.js";
import { button } from "./buttons.old.js";

/** @param {string} key @param {string} label @param {(file: File) => Promise<unknown>} onFile */
export function fileButton(key, label, onFile) {
  // No `accept`: tablets grey out files of a kind that they do not know.
  const input = /** @type {HTMLInputElement} */ (h("input", { type: "file", hidden: true }));
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    if (file) await onFile(file);
    // So that the same file, once mended, counts as a change.
    input.value = "";
  });
  return [input, button({ key, label, icon: "icon-upload", onTap: () => input.click() })];
}
