// What the mouse asks on a card: what to cross off, which one is left, and each part of the answer.

/** @import { Question } from "../table/asking.js" */
/** @import { Desk, Line } from "../types.js" */
/** @import { Face } from "./dialog.js" */
import { h } from "../lib/dom.js";
import { utter } from "../lib/text.ts";
import { onBase, sighting, unknownPart } from "../parts/base.old.js";
import { crayon } from "../parts/notepad.old.js";
import { play } from "../speech/sound.ts";
import { ask, attempt, missedKey, missLine } from "../table/asking.js";
import { circle } from "../table/intents.js";
import { store } from "../table/store.js";

/** The question that a missing mark puts, if any mark is missing. @param {Desk} desk @param {string} [picture] */
export function toMark({ seat, notepad }, picture) {
  const missed = notepad.slips.find((it) => it.slip === "missed" && it.picture === picture);
  const whyNot = () => utter("ladder.miss-cross");
  const id = `cross ${picture}`;
  return missed && ask({ seat, kind: "cross", id, right: [missed.picture], whyNot });
}

/**
 * The page that asks which one is left, until she has circled it.
 * @param {Desk} desk @param {string} picture @returns {Omit<Face, "buttons"> | undefined}
 */
export function whichIsLeft(desk, picture) {
  const { seat, own_marks } = desk;
  const question = about(desk, "last-one", picture);
  if (!question || !own_marks || own_marks[picture] === "circle") return undefined;
  const { row } = store.looks.onNotepad(picture);
  /** @param {string} key */
  const onTap = (key) => {
    // There is no insisting here: only one can be circled.
    if (!attempt(question, key) || key !== picture) return;
    play("found");
    circle(seat, picture);
  };
  return {
    line: missLine(question) ?? { ...utter("ladder.ask-last-one"), pose: "guide-think" },
    question,
    next: [picture],
    stage: reason(desk, missedKey(question)) ?? [
      row,
      () => h("div.idea", null, h("div.hero", null, unknownPart(row))),
    ],
    // As a row of the notepad: on the line-up's shelf, the answer would be standing alone.
    pad: { rows: [row], marks: own_marks, onTap },
  };
}

/**
 * @param {Desk} desk @param {"last-one" | "accuse"} kind @param {string} picture The right one.
 * @returns {Question | undefined}
 */
export function about(desk, kind, picture) {
  const whyNot = (/** @type {string} */ key) => whyItIsNot(desk, key);
  return ask({ seat: desk.seat, kind, id: `${kind} ${picture}`, right: [picture], whyNot });
}

/** @param {Desk} desk @param {string} key @returns {Line} */
function whyItIsNot({ notepad }, key) {
  const { looks } = store;
  const look = looks.onNotepad(key);
  if (look.row !== "characters")
    return utter(notepad.evidence[key] ? "ladder.miss-seen" : "ladder.miss-crossed", {
      thing: look,
    });
  if (notepad.caught) return utter("ladder.miss-marker", { pawn: look, marker: looks.marker });
  return utter("ladder.miss-crossed", { thing: look });
}

/**
 * A wrong try in pictures: what she saw that rules it out, and then itself, crossed off.
 * @param {Desk} desk @param {string} [key] @returns {Face["stage"]}
 */
export function reason({ notepad, sightings }, key) {
  if (!key) return undefined;
  const { looks } = store;
  const look = looks.onNotepad(key);
  const caught = look.row === "characters" && notepad.caught;
  const piece = caught ? looks.onNotepad(caught).id : notepad.evidence[key];
  const draw = () =>
    h(
      "div.reason",
      null,
      piece && sighting(looks.piece(piece), looks.under(piece, sightings[piece])),
      h("div.ruled-out", null, onBase(look), crayon("cross", true)),
    );
  return [key, draw];
}
