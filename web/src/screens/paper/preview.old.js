// Leaves of paper on the screen. They are also just what the browser prints.

import { h, restyle } from "../../lib/dom.js";
import { loadStyles } from "../../lib/styles.js";
import { say } from "../../lib/text.ts";
import { button } from "../../parts/buttons.old.js";
import { loadArt } from "../../pictures/art.js";
import { fitWords } from "./fit.ts";

/** The width of A4, in CSS pixels. */
const PAGE_PX = (210 / 25.4) * 96;

/** Fetches all that a leaf may need, as paper cannot wait for it. @param {HTMLElement} root */
export const readyToPrint = (root) =>
  Promise.all([
    loadStyles(root, "paper"),
    loadArt(["family"]),
    // Words are measured to fit; if our font does not come, they are measured in another.
    document.fonts.load("1em Fredoka").catch(() => {}),
  ]);

export const printButton = () =>
  button({
    key: "print",
    label: say("page.paper"),
    icon: "icon-printer",
    kind: "go",
    onTap: () => window.print(),
  });

export class Preview {
  element = h("div.paper-preview");

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const scaler = new ResizeObserver(() => this.#scale());
    scaler.observe(this.element);
    signal.addEventListener("abort", () => scaler.disconnect());
  }

  /** The element must be on the page, for the words to be measured. @param {HTMLElement[]} leaves */
  show(leaves) {
    this.element.replaceChildren(...leaves.map((leaf) => h("div.sheet-of-paper", null, leaf)));
    this.#scale();
    fitWords(this.element);
  }

  #scale() {
    const width = this.element.firstElementChild?.clientWidth ?? 0;
    restyle(this.element, { "--scale": width / PAGE_PX });
  }
}
