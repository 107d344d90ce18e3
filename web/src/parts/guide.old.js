// The guide: a mouse who says one short sentence, with pictures, and says it again when tapped.

/** @import { Caption, Line, Speech } from "../types.js" */
import { h, redraw, topDialog } from "../lib/dom.js";
import { animate } from "../lib/motion.ts";
import { say } from "../lib/text.ts";
import { point } from "../next.js";
import { picture } from "../pictures/art.js";
import { speak } from "../speech/voice.ts";

const IDLE_MS = 8000;
/** After this many, the child has gone to do something else. */
const NUDGES = 3;
const WIGGLE = [0, -8, 8, -5, 0].map((degrees) => ({ rotate: `${degrees}deg` }));

/** What a bubble holds on the narrowest phone, and how many letters each picture takes from it. */
const ROOM = { lines: 4, letters: 78, aPicture: 14, mostExtra: 3 };
const SILENCE = { phrases: [] };

/** @typedef {boolean | "silently"} Nudge Whether the guide waits for the player to act. */

export class Guide {
  /** @type {Pick<Speech, "phrases">} */
  #spoken = SILENCE;
  #caption = "";
  /** @type {Nudge} */
  #nudge = false;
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
   * @param {{spoken?: Speech | null, nudge?: Nudge, again?: boolean}} [options] `spoken`: what is said aloud in
   *   place of a line that is a secret. `again`: even if it was the last thing said.
   */
  tell(line, { spoken = line, nudge = false, again = false } = {}) {
    const said = spoken?.phrases ? spoken : SILENCE;
    const newlySaid = again || `${said.phrases}` !== `${this.#spoken.phrases}`;
    if (newlySaid) speak(said, { politely: line.aside });
    // When a nudge is heard must not depend on a caption that others may not see.
    const fresh = newlySaid || (nudge === "silently" && line.text !== this.#caption);
    if (fresh || nudge !== this.#nudge) this.#nudgeLater(nudge ? NUDGES : 0);
    [this.#spoken, this.#nudge] = [said, nudge];
    this.show(line);
  }

  /** Without a sound. @param {Caption} line */
  show(line) {
    this.#caption = line.text;
    redraw(this.mouse, line.pose, () => picture(line.pose ?? "guide"));
    redraw(this.bubble, [line.text, line.pictures], () => [
      line.pictures?.length
        ? h(
            "div.pictures",
            null,
            line.pictures.map((name) => picture(name)),
          )
        : null,
      h("p", { style: { "--more-lines": moreLines(line) } }, line.text),
    ]);
  }

  #repeat(aloud = true) {
    animate(this.mouse.firstElementChild, WIGGLE, 500);
    if (aloud) speak(this.#spoken);
    if (this.#nudge) point();
  }

  /** @param {number} times */
  #nudgeLater(times) {
    clearTimeout(this.#timer);
    if (!times) return;
    this.#timer = setTimeout(() => {
      if (!this.element.isConnected) return;
      if ((topDialog() ?? document).contains(this.element))
        this.#repeat(this.#nudge !== "silently");
      this.#nudgeLater(times - 1);
    }, IDLE_MS);
  }
}

/**
 * Where a bubble's height is fixed, a long caption is set smaller, in this many more lines.
 * @param {Caption} caption
 */
function moreLines({ text, pictures = [] }) {
  const room = ROOM.letters - ROOM.aPicture * Math.min(pictures.length, 4);
  // Smaller type gives both more lines and more letters to a line.
  const needed = ROOM.lines * Math.sqrt(text.length / room);
  return Math.min(Math.max(Math.ceil(needed) - ROOM.lines, 0), ROOM.mostExtra);
}
