// Four drawings of how a piece is made and used.

/** @import { Look, Looks } from "../../pictures/looks.ts" */
import { s } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { colourUnder } from "../../pictures/bases.ts";
import { CLUE_COLOURS } from "../../pictures/die.old.js";
import { labelBack } from "./labels.js";
import { rect, shapes, stamp, WIDTH, words } from "./leaf.js";

const PANEL = WIDTH / 4;

/** @param {Looks} looks @param {Look} piece @param {number} y */
export function assembly(looks, piece, y) {
  const colour = colourUnder(piece);
  const fill = CLUE_COLOURS[colour];
  // The first two are seen from the end, so that the strip is a line.
  const rolled = "M12.5 23L10.5 29H33L22 2";
  const figures = [
    [s("path.edge", { d: `${rolled}L8 30L2 37` }), number(1, 17, 24)],
    [s("path.edge", { d: `${rolled}L7.5 32H36L33.3 25` }), number(2, 39, 24)],
    [
      s("g", { transform: "matrix(.62 0 -.3 -.2 9.5 33.5)" }, labelBack(colour)),
      s("path.edge", { d: "M21 33L13.5 28L21 3z", fill: "#d9c9ae" }),
      s("path.edge", { d: "M21 3h20v30h-20z", fill: "white" }),
      s("path.edge", { d: "M21 28h20v5h-20z", fill }),
      stamp(piece.picture, 22, 7, 18),
      s("path.edge", { d: "M3 23h8m-2.5-2.5l2.5 2.5l-2.5 2.5" }),
    ],
    [
      s("path.edge", { d: "M9 10l3-8h20l3 8z", fill: "white" }),
      s("rect.edge", { ...rect([9, 10, 26, 25]), fill: "white" }),
      s("rect.edge", { ...rect([9, 14, 22.5, 17]), fill }),
      stamp(looks.rows[colour][0].picture, 14, 15.5, 14),
    ],
  ];
  return figures.map((figure, n) => [
    shapes(s("g", { transform: `translate(${n * PANEL + 7} ${y}) scale(.75)` }, figure)),
    words([n * PANEL + 1, y + 29, PANEL - 3, 20], say(`paper.assemble-${n + 1}`), "caption"),
  ]);
}

/** The number of a place to glue. @param {number} digit @param {number} x @param {number} y */
export function number(digit, x, y) {
  return [
    s("circle.ring", { cx: x, cy: y, r: 2.5 }),
    s("text.digits", { x, y: y + 1.3, "font-size": 3.8 }, digit),
  ];
}
