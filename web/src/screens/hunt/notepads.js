// A notepad for each child, large enough for a crayon.

/** @import { Looks } from "../../pictures/looks.ts" */
/** @import { CutOut } from "./cut-outs.js" */
import { h, s } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { ANSWER_ROWS } from "../../pictures/looks.ts";
import { at, named, rect, stamp, WIDTH, words } from "../paper/leaf.js";
import { BRIGHTS, colourOfCard, EDGE, HALF, leavesOf, numbered, topBand } from "./cut-outs.js";
import { PRESENT } from "./places.js";

const [TOP, ROW] = [19, 27.5];
const FOOT = TOP + ANSWER_ROWS.length * ROW;
const INSIDE = WIDTH - 2 * EDGE;

/** @param {Looks} looks @param {number} cards @param {number} children */
export function notepadLeaves(looks, cards, children) {
  const pads = Array.from({ length: children }, (_, n) =>
    notepad(looks, cards, BRIGHTS[(n + 3) % BRIGHTS.length]),
  );
  return leavesOf("notepad", say("paper.notepads"), HALF, pads);
}

/** @param {Looks} looks @param {number} cards @param {string} colour @returns {CutOut} */
function notepad(looks, cards, colour) {
  const style = { "--across": Math.max(...ANSWER_ROWS.map((row) => looks.rows[row].length)) };
  return {
    drawn: [
      topBand(HALF, TOP, colour),
      stamp("guide", 6, 4, 14),
      s("rect.ring", { ...rect([116, 6, 63, 10]), rx: 3 }),
      ANSWER_ROWS.map((_, n) => s("path.fold", { d: `M${EDGE} ${TOP + (n + 1) * ROW}h${INSIDE}` })),
      trail(cards, FOOT + 5.7),
    ],
    written: [
      words([22, 4.5, 91, 13], looks.question.text, "lead"),
      words([118, 6, 18, 10], say("hunt.detective"), "blank-for"),
      ANSWER_ROWS.map((row, n) =>
        at(
          [EDGE + 2, TOP + n * ROW + 1, INSIDE - 4, ROW - 1.5],
          h(
            "div.hunt-row",
            { style },
            looks.rows[row].map((look) => named(look)),
          ),
        ),
      ),
    ],
  };
}

/** A circle to tick for each card, on the way to the present. @param {number} cards @param {number} y */
function trail(cards, y) {
  const step = 15;
  const left = (WIDTH - cards * step) / 2;
  return [
    s("path.glue", { d: `M${left} ${y}h${cards * step}`, "stroke-dasharray": "0 1.5" }),
    Array.from({ length: cards }, (_, n) =>
      numbered(n + 1, left + n * step, y, 3.8, colourOfCard(n + 1)),
    ),
    stamp(PRESENT, left + cards * step - 4.7, y - 4.9, 9.4),
  ];
}
