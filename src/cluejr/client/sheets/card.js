// The card on which one player sees their secrets. Each kind of sheet says what goes on it.

/** @import { Child } from "../lib/dom.js" */
/** @import { Button } from "../parts/buttons.js" */
/** @import { Sheet } from "../table/store.js" */
/** @import { Desk, Line, Marks, Row } from "../types.js" */
import { h, redraw } from "../lib/dom.js";
import { say } from "../lib/text.js";
import { button } from "../parts/buttons.js";
import { openDialog } from "../parts/dialog.js";
import { Guide } from "../parts/guide.js";
import { Notepad } from "../parts/notepad.js";
import { maySpeakSecrets, nameOf } from "../table/facts.js";
import { closeSheet } from "../table/intents.js";
import { penalty } from "../table/narration.js";
import { store } from "../table/store.js";
import { accuse } from "./accuse.js";
import { curtain } from "./curtain.js";
import { hint } from "./hint.js";
import { notepad } from "./notepad.js";
import { peek } from "./peek.js";
import { wrong } from "./wrong.js";

/**
 * @typedef {object} Pad
 * @property {Marks} marks
 * @property {Marks} [before] The marks to start from, so that the new ones are seen being drawn.
 * @property {Row[]} [rows]
 * @property {string[]} [picked]
 * @property {(picture: string) => void} [onTap]
 */

/**
 * @typedef {object} Face What is on the card.
 * @property {Line} line
 * @property {string[]} next
 * @property {string} [out] The button that leads back, for a child who is lost here.
 * @property {[inputs: unknown, draw: () => Child]} [stage]
 * @property {Pad} [pad]
 * @property {Button[]} buttons
 */

/** @type {Record<Sheet["kind"], (sheet: Sheet, desk: Desk) => Face>} */
const FACES = { peek, wrong, notepad, accuse, hint };

export class Card {
  #guide = new Guide();
  #stage = h("div.stage");
  #pad = h("div.pad");
  #buttons = h("div.buttons");
  /** @type {Notepad | undefined} */
  #notepad;

  /** @param {number} seat */
  constructor(seat) {
    const label = say("page.secrets-of", { name: nameOf(seat) });
    const parts = [this.#guide.element, this.#stage, this.#pad, this.#buttons];
    this.dialog = openDialog("card", label, closeSheet, parts);
  }

  /** @param {Sheet} sheet @returns {Pick<Face, "next" | "out">} */
  draw(sheet) {
    const { desk } = store;
    const open = desk && !sheet.covered;
    const { line, next, out, stage, pad, buttons } = open
      ? FACES[sheet.kind](sheet, desk)
      : curtain(sheet);
    this.dialog.element.dataset.sheet = open ? sheet.kind : "curtain";
    // Others may be listening, and even a silence or a click could tell them something.
    const hushed = open && !maySpeakSecrets();
    this.dialog.element.toggleAttribute("data-hushed", !!hushed);
    const spoken = hushed ? overheard(sheet) : line.text;
    this.#guide.tell(line, { spoken, nudge: true });
    redraw(this.#stage, [sheet.kind, open && sheet.seat, stage?.[0]], () => stage?.[1]());
    redraw(this.#pad, pad && [sheet.kind, sheet.seat, pad.rows, !pad.onTap], () => {
      this.#notepad = pad && new Notepad(store.looks, pad);
      if (pad?.before) this.#notepad?.draw(pad.before);
      return this.#notepad?.element;
    });
    if (pad) this.#notepad?.draw(pad.marks, pad.picked);
    redraw(this.#buttons, [sheet, desk?.slips, buttons], () => buttons.map(button));
    return { next, out };
  }
}

/** What is said aloud while a card is open, whatever its owner knows. @param {Sheet} sheet */
function overheard({ kind, seat }) {
  if (kind === "accuse")
    return `${say("guide.be-sure")} ${say(`guide.risk-${penalty(store.shown)}`)}`;
  return say(`guide.overheard-${kind}`, { name: nameOf(seat) });
}
