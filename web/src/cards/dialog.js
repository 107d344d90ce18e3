// The dialog that holds a card, on which one player sees their secrets. Each kind of card says
// what goes on its face.

/** @import { Child } from "../lib/dom.js" */
/** @import { Button } from "../parts/buttons.old.js" */
/** @import { Marking, Rows } from "../parts/notepad.old.js" */
/** @import { Card } from "../table/store.js" */
/** @import { Desk, Line } from "../types.js" */
import { h, redraw } from "../lib/dom.js";
import { inTurn, say, utter } from "../lib/text.ts";
import { point } from "../next.js";
import { button } from "../parts/buttons.old.js";
import { openDialog } from "../parts/dialog.old.js";
import { Guide } from "../parts/guide.old.js";
import { Notepad } from "../parts/notepad.old.js";
import { afterSpeech } from "../speech/pacing.ts";
import { tell } from "../table/asking.js";
import { game, nameOf, playerOf } from "../table/facts.js";
import { closeCard } from "../table/intents.js";
import { store } from "../table/store.js";
import { accuse } from "./accuse.js";
import { clue } from "./clue.js";
import { curtain } from "./curtain.js";
import { hint } from "./hint.js";
import { notepad } from "./notepad.js";
import { wrong } from "./wrong.js";

/**
 * @typedef {object} Face What is on the card.
 * @property {Line} line
 * @property {string[]} next
 * @property {import("../table/asking.js").Question} [question] While it is open, `next` does not glow.
 * @property {string} [out] The button that leads back, for a child who is lost here.
 * @property {[inputs: unknown, draw: () => Child]} [stage]
 * @property {string} [mark] The mark on the stage's picture, which can change without a redraw.
 * @property {Rows & Marking & {marks: import("../types.js").Marks}} [pad]
 * @property {[page: number, of: number]} [dots]
 * @property {{ms: number, turn: () => void}} [after] For a page that turns by itself.
 * @property {Button[]} buttons
 */

/** @type {Record<Card["kind"], (card: Card, desk: Desk) => Face>} */
const FACES = { clue, wrong, notepad, accuse, hint };

export class CardDialog {
  #guide = new Guide();
  /** A child who taps the large picture for an answer is shown where to tap. */
  #stage = h("div.stage", {
    onclick: () => {
      if (!this.face?.question) return;
      tell(this.face.question);
      point();
    },
  });
  #pad = h("div.pad");
  #dots = h("div.dots", { "aria-hidden": true });
  #buttons = h("div.buttons");
  /** @type {Notepad | undefined} */
  #notepad;
  /** @type {{page: string} | null} The wait that may yet turn the page. */
  #waiting = null;

  /** @param {number} seat */
  constructor(seat) {
    this.seat = seat;
    const label = say("page.secrets-of", { name: nameOf(seat) });
    const parts = [this.#guide.element, this.#stage, this.#pad, this.#dots, this.#buttons];
    this.dialog = openDialog("card", label, closeCard, parts);
    this.dialog.element.dataset.seat = `${seat}`;
  }

  /** @param {Card} card @returns {Pick<Face, "next" | "out" | "question">} */
  draw(card) {
    const { desk, shown } = store;
    const open = desk && !card.covered;
    const face = open ? FACES[card.kind](card, desk) : curtain(card);
    const { line, stage, pad, dots, buttons } = face;
    const { element } = this.dialog;
    element.dataset.card = !open ? "curtain" : pad?.lineUp ? "clue" : card.kind;
    // Others may be listening, and even a silence or a click could tell them something.
    const hushed = open && !shown.may_speak_secrets;
    element.toggleAttribute("data-hushed", !!hushed);
    const nudge = !face.after && (hushed ? "silently" : true);
    this.#guide.tell(line, { spoken: hushed ? overheard(card) : line, nudge });
    redraw(this.#stage, [card.kind, !open, stage?.[0]], () => stage?.[1]());
    this.#stage.dataset.mark = face.mark ?? "";
    redraw(this.#pad, pad && [card.kind, pad.rows, pad.lineUp, pad.oneToARow, !pad.onTap], () => {
      // As with the buttons, what a tap does is looked up when it comes.
      const onTap = pad?.onTap && ((/** @type {string} */ key) => this.face?.pad?.onTap?.(key));
      this.#notepad = pad && new Notepad(store.looks, { ...pad, onTap });
      return this.#notepad?.element;
    });
    if (pad) this.#notepad?.draw(pad.marks, pad);
    redraw(this.#dots, dots, () => dots && dots[1] > 1 && dotsFor(...dots));
    redraw(this.#buttons, [card.kind, buttons], () =>
      // What a button does is looked up when it is tapped, so that it need not be drawn again.
      buttons.map((it) => button({ ...it, onTap: () => this.#press(it.key) })),
    );
    this.face = face;
    this.#turnLater(face, JSON.stringify([card.kind, card.page, stage?.[0]]));
    return face;
  }

  /** @param {string} key */
  #press(key) {
    this.face?.buttons.find((it) => it.key === key)?.onTap();
  }

  /** @param {Face} face @param {string} page */
  async #turnLater({ after }, page) {
    if (!after) this.#waiting = null;
    if (!after || this.#waiting?.page === page) return;
    const mine = { page };
    this.#waiting = mine;
    await afterSpeech(after.ms);
    if (this.#waiting === mine && this.dialog.element.isConnected) this.face?.after?.turn();
  }
}

/** @param {number} page @param {number} count */
const dotsFor = (page, count) =>
  Array.from({ length: count }, (_, index) => h(`i.${index < page ? "reached" : ""}`));

/** What is said aloud while a card is open, whatever its owner knows. @param {Card} card */
function overheard({ kind, seat }) {
  if (kind === "accuse")
    return inTurn(utter("guide.be-sure"), utter(`guide.risk-${game().penalty}`));
  return utter(`guide.overheard-${kind}`, { name: playerOf(seat) });
}
