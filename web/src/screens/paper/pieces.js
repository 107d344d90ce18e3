// Pawns and furniture. Each is a strip that rolls up into a tent with two floors. A label slides in
// between the floors, face down, so it travels with its piece and shows only from below.

/** @import { Look, Looks } from "../../pictures/looks.ts" */
import { h, s } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { colourUnder } from "../../pictures/bases.ts";
import { CLUE_COLOURS } from "../../pictures/die.old.js";
import { assembly, number } from "./assembly.js";
import { at, glue, leaf, legend, named, rect, shapes, TOP } from "./leaf.js";

/** The side of a piece's square floor. */
const FLOOR = 28;
const [TAB, WALL, GAP] = [7, 43, 2];
/** How much of the lower floor is left round its window, to hold the label. */
const [LEDGE, SPINE] = [4.5, 3.5];

// Down the strip: a tab, the upper floor, the back wall, the front wall, the lower floor, a tab.
const BACK = TAB + FLOOR;
const RIDGE = BACK + WALL;
const LOWER = RIDGE + WALL;
const LAST = LOWER + FLOOR;
const FOLDS = [TAB, BACK, RIDGE, LOWER, LAST];

/** @param {Looks} looks @param {"characters" | "furniture"} row */
export function piecesLeaf(looks, row) {
  const pieces = looks.rows[row];
  return leaf(
    row,
    say(`paper.${row}`),
    say("paper.pieces-how"),
    legend(),
    pieces.map((piece, n) => strip(piece, 0.5 + n * (FLOOR + GAP))),
    assembly(looks, pieces[0], TOP + LAST + TAB + 3),
  );
}

/** @param {Look} piece @param {number} x */
function strip(piece, x) {
  const base = CLUE_COLOURS[colourUnder(piece)];
  const wash = piece.row === "characters" ? piece.colour : base;
  const [from, to] = [LOWER + LEDGE, LAST - LEDGE];
  // The flap that closes one end of the pocket lies in the window of the next strip.
  const flap = `V${from + 1}l${TAB} 2V${to - 3}l${-TAB} 2`;
  const window = `V${to}H${FLOOR - SPINE}V${from}H0`;
  const outline = `M2 0H${FLOOR - 2}L${FLOOR} ${TAB}${flap}V${LAST + TAB}H0${window}V${TAB}z`;
  const folds = `${FOLDS.map((y) => `M0 ${y}h${FLOOR}`).join("")}M${FLOOR} ${from + 1}V${to - 1}`;
  const face = WALL - TAB - 3;
  return [
    shapes(
      s(
        "g",
        { transform: `translate(${x} ${TOP})` },
        s("rect", { ...rect([0, BACK + TAB, FLOOR, 2 * (WALL - TAB)]), fill: wash, opacity: 0.28 }),
        [LOWER - TAB, LAST].map((y) => s("rect", { ...rect([0, y, FLOOR, TAB]), fill: base })),
        glue([2, 0.5, FLOOR - 4, TAB - 1]),
        glue([1, BACK + 0.5, FLOOR - 2, TAB - 1]),
        s("path.fold", { d: folds }),
        s("path.cut", { d: outline }),
        [TAB / 2, BACK + TAB / 2].map((y, n) => number(n + 1, FLOOR / 2, y)),
      ),
    ),
    at([x + 1, TOP + RIDGE - 2.5 - face, FLOOR - 2, face], named(piece, "wall-face.upturned")),
    at([x + 1, TOP + RIDGE + 2.5, FLOOR - 2, face], named(piece, "wall-face")),
    at([x + 2, TOP + TAB + 8, FLOOR - 4, 14], h("p.fit.aside", null, say("paper.floor"))),
  ];
}
