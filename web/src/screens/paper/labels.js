// The labels. Each folds into three layers: its face, a scribble that stops the light, and a back
// that is the same for every label of its colour.

/** @import { Look, Looks } from "../../pictures/looks.ts" */
/** @import { BaseColour } from "../../pictures/bases.ts" */
import { h, s } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { basesOf } from "../../pictures/bases.ts";
import { CLUE_COLOURS } from "../../pictures/die.old.js";
import { at, leaf, legend, named, rect, shapes, stamp, TOP, words } from "./leaf.js";

export const SIDE = 26;
/** The side of the part of a label that a piece's window always shows. */
const SHOWN = 19;
/** The middle layer is a little short, to tuck in. */
const INNER = SIDE - 1;
const [COLUMN, ROW] = [95, SIDE + 2];

/** @param {Looks} looks */
export function labelsLeaf(looks) {
  const columns = /** @type {const} */ (["white", "yellow"]).map((colour, column) => {
    const x = 7 + column * COLUMN;
    return [
      words([x, TOP + 2, 3 * SIDE, 7], say(`paper.${colour}-labels`), "column-head"),
      basesOf(looks, colour).map((look, row) => label(look, colour, x, TOP + 11 + row * ROW)),
    ];
  });
  return leaf("labels", say("paper.labels"), say("paper.labels-how"), legend(), columns);
}

/** @param {Look} look @param {BaseColour} colour @param {number} x @param {number} y */
function label(look, colour, x, y) {
  const margin = (SIDE - SHOWN) / 2;
  const frame = { ...rect([INNER + 1.2, 1.2, SIDE - 2.4, SIDE - 2.4]), fill: CLUE_COLOURS[colour] };
  return h(
    "div",
    { "data-label": `${colour}/${look.id}` },
    shapes(
      s(
        "g",
        { transform: `translate(${x} ${y})` },
        scribble(INNER, "#1d1310", 0.75, 0),
        s("rect.ring", { ...frame, rx: colour === "white" ? 8 : 1, "fill-opacity": 0.55 }),
        s("g", { transform: `translate(${INNER + SIDE} 0)` }, labelBack(colour)),
        s("path.fold", { d: `M${INNER} 0v${SIDE}m${SIDE} 0V0` }),
        s("rect.cut", rect([0, 0, INNER + 2 * SIDE, SIDE])),
      ),
    ),
    at([x + INNER + margin, y + margin, SHOWN, SHOWN], named(look, "label-face")),
  );
}

/** White backs are pale and show a pawn, yellow ones dark with a chest of drawers. @param {BaseColour} colour */
export function labelBack(colour) {
  const white = colour === "white";
  return [
    s("rect", { ...rect([0, 0, SIDE, SIDE]), fill: CLUE_COLOURS[colour] }),
    scribble(SIDE, white ? "#6f6480" : "#6b430c", white ? 0.22 : 0.55, 1000),
    stamp(white ? "space:white" : "die:yellow", 6, 6, SIDE - 12),
  ];
}

/**
 * Dense curls, like the lining of a bank's envelope. The same arguments give the same curls.
 * @param {number} width @param {string} stroke @param {number} weight @param {number} seed
 */
function scribble(width, stroke, weight, seed) {
  const [across, inset] = [13, 2.4];
  /** From 0 to 1. @param {number} n */
  const jumble = (n) => Math.abs(Math.sin(n * 12.9898 + seed) * 43758.5453) % 1;
  /** @param {number} place @param {number} length @param {number} n */
  const along = (place, length, n) =>
    (inset + ((place + jumble(n)) / across) * (length - 2 * inset)).toFixed(2);
  const curls = Array.from({ length: across * across }, (_, n) => {
    const [x, y] = [along(n % across, width, n), along(Math.floor(n / across), SIDE, -n)];
    const [radius, angle] = [0.9 + jumble(n + 0.3), 2 * Math.PI * jumble(n + 0.6)];
    const [dx, dy] = [radius * Math.cos(angle), radius * Math.sin(angle)];
    return `M${x} ${y}m${dx} ${dy}a${radius} ${radius} 0 1 1 ${-2 * dx} ${-2 * dy}`;
  });
  return s("path", { d: curls.join(""), fill: "none", stroke, "stroke-width": weight });
}
