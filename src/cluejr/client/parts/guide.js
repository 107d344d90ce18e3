// The guide: a mouse who says one short sentence, with pictures, and says it again when tapped.

/** @import { Line } from "../types.js" */
import { h, redraw, topDialog } from "../lib/dom.js";
import { animate } from "../lib/motion.js";
import { say } from "../lib/text.js";
import { speak } from "../lib/voice.js";
import { point } from "../next.js";
import { picture } from "../pictures/art.js";

const IDLE_MS = 8000;
/** After this many, the child has gone to do something else. */
const NUDGES = 3;
const WIGGLE = [0, -8, 8, -5, 0].map((degrees) => ({ rotate: `${degrees}deg` }));

export class Guide {
  /** @type {Line} */
  #line = { text: "" };
  #spoken = "";
  #nudges = false;
  #timer = 0;

  constructor() {
    const repeat = {
      key: "guide",
      "aria-label": say("page.repeat"),
      onclick: () => this.#repeat(),
    };
    this.mouse = h("button.mouse", repeat);
    this.bubble = h("div.bubble", { role: "status", onclick: repeat.onclick });
    this.element = h("div.guide", null, this.mouse, this.bubble);
  }

  /**
   * @param {Line} line
   * @param {{spoken?: string, nudge?: boolean}} [options] `spoken`: what is said aloud, if that is
   *   not the caption. `nudge`: it waits for the player to act.
   */
  tell(line, { spoken = line.text, nudge = false } = {}) {
    if (spoken && spoken !== this.#spoken) speak(spoken, { politely: line.aside });
    const fresh = line.text !== this.#line.text;
    if (fresh || nudge !== this.#nudges) this.#nudgeLater(nudge ? NUDGES : 0);
    this.#line = line;
    this.#spoken = spoken;
    this.#nudges = nudge;
    redraw(this.mouse, line.pose, () => picture(line.pose ?? "guide"));
    redraw(this.bubble, [line.text, line.pictures], () => [
      line.pictures?.length
        ? h(
            "div.pictures",
            null,
            line.pictures.map((name) => picture(name)),
          )
        : null,
      h("p", null, line.text),
    ]);
  }

  #repeat() {
    animate(this.mouse.firstElementChild, WIGGLE, 500);
    if (this.#spoken) speak(this.#spoken);
    if (this.#nudges) point();
  }

  /** @param {number} times */
  #nudgeLater(times) {
    clearTimeout(this.#timer);
    if (!times) return;
    this.#timer = setTimeout(() => {
      if (!this.element.isConnected) return;
      if ((topDialog() ?? document).contains(this.element)) this.#repeat();
      this.#nudgeLater(times - 1);
    }, IDLE_MS);
  }
}
