// What the steps are made of: cards, text fields, and the line that says what is wrong with one.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Bench } from "./bench.js" */
/** @import { Draft } from "./draft.js" */
import { h, redraw, restyle } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { control } from "../../parts/buttons.old.js";
import { picture } from "../../pictures/art.js";
import { limits } from "./limits.js";

/**
 * @typedef {object} Text
 * @property {string} key
 * @property {string} label
 * @property {string} value
 * @property {(draft: Draft, text: string) => unknown} set
 * @property {() => string} [otherwise] What stands in if it is left empty.
 * @property {number} [longest]
 * @property {boolean} [sentence] It may need more than one line.
 */

/** @param {string} name In the catalogue, with its explanation. @param {Child[]} children */
export function card(name, ...children) {
  const head = [h("h2", null, say(`maker.${name}`)), h("p", null, say(`maker.${name}-about`))];
  return h(`section.maker-card.for-${name}`, null, h("header", null, head), children);
}

/** @param {Bench} bench @param {Text} text */
export function textBox(bench, { key, label, value, set, otherwise, longest, sentence }) {
  const box = /** @type {HTMLInputElement} */ (
    h(sentence ? "textarea" : "input", {
      key,
      "aria-label": label,
      "aria-describedby": noteId(key),
      maxlength: longest ?? limits.longest_text,
      autocomplete: "off",
      // A label's name goes in the middle of sentences.
      autocapitalize: /^(one|many|form|name (?!characters))/.test(key) ? "none" : "sentences",
      dir: "auto",
      rows: sentence ? 1 : undefined,
      enterkeyhint: "done",
      oninput: () => bench.edit((draft) => set(draft, box.value), key),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.key !== "Enter" || event.isComposing) return;
        event.preventDefault();
        box.blur();
      },
    })
  );
  box.value = value;
  bench.watchers.push(() => {
    const wrong = bench.problems.some(({ place, mild }) => place === key && !mild);
    box.setAttribute("aria-invalid", `${wrong}`);
    box.placeholder = otherwise?.() ?? "";
    if (sentence && box.isConnected) growToFit(box);
  });
  return box;
}

/** CSS has `field-sizing` for this, but not in the Safari of most tablets. @param {HTMLElement} box */
function growToFit(box) {
  restyle(box, { height: "auto" });
  restyle(box, { height: `${box.scrollHeight + box.offsetHeight - box.clientHeight}px` });
}

/** A text box, with its label above and its problems below. @param {Bench} bench @param {Text} text */
export function textField(bench, text) {
  const label = h("label", null, h("span", null, text.label), textBox(bench, text));
  return h("div.text-field", null, label, problemNote(bench, text.key));
}

/** @param {Bench} bench @param {string} place */
export function problemNote(bench, place) {
  const note = h("div.problem-note", { id: noteId(place), "aria-live": "polite" });
  return live(
    bench,
    note,
    () => bench.problems.filter((it) => it.place === place),
    (problems) => problems.map(({ text, mild }) => h(mild ? "p.mild" : "p", null, text)),
  );
}

/**
 * Keeps an element up to date while someone types.
 * @template T
 * @param {Bench} bench @param {HTMLElement | SVGElement} element
 * @param {() => T} read @param {(value: T) => Child} draw
 */
export function live(bench, element, read, draw) {
  bench.watchers.push(() => redraw(element, read(), () => draw(read())));
  return element;
}

/**
 * A picture that is changed by tapping it.
 * @param {Bench} bench @param {string} key @param {() => {label: string, name: string}} read
 * @param {() => unknown} onTap
 */
export function pictureButton(bench, key, read, onTap) {
  return live(bench, control("picture-button", { key }, onTap), read, ({ label, name }) => [
    picture(name),
    picture("icon-paint", "badge"),
    h("span.unseen", null, label),
  ]);
}

/** @param {string} key */
const noteId = (key) => `note-${key.replaceAll(" ", "-")}`;
