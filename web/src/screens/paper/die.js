// The net of a die, with the case's own faces; and a mat for the answer, if the board has no middle.

/** @import { Looks } from "../../pictures/looks.ts" */
import { s } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { CLUE_COLOURS } from "../../pictures/die.old.js";
import { SIDE } from "./labels.js";
import { glue, leaf, legend, rect, shapes, stamp, TOP, WIDTH, words } from "./leaf.js";

const [EDGE, TAB] = [34, 8];
/** A cross, as [column, row]. The first two are opposite each other. */
const SQUARES = [
  [0, 1],
  [2, 1],
  [1, 0],
  [1, 1],
  [1, 2],
  [1, 3],
];
/**
 * One tab for each of the seven seams, as the corner where it starts and the way that it runs. The
 * two arms have six; the last closes the ring of four.
 */
const TABS = [
  [0, 1, 0],
  [0, 2, 270],
  [1, 2, 180],
  [2, 1, 0],
  [3, 1, 90],
  [3, 2, 180],
  [1, 0, 0],
];
/** In edges: the sides that have no tab, and all the folds. */
const CUTS = "M1 0V1M2 0V1M1 2V4H2V2";
const FOLDS = "M0 1H3V2H0zM1 1V2M2 1V2M1 3H2M1 0H2";

/** @param {Looks} looks @param {boolean} withMat */
export function dieLeaf(looks, withMat) {
  /** @param {string} path */
  const scaled = (path) => path.replace(/\d/g, (edges) => `${+edges * EDGE}`);
  const net = s(
    "g",
    { transform: `translate(${(WIDTH - 3 * EDGE) / 2} ${TOP + TAB + 4})` },
    SQUARES.map(([x, y], n) =>
      s(
        "g",
        { "data-face": looks.case.die[n] },
        stamp(`die:${looks.case.die[n]}`, x * EDGE + 2, y * EDGE + 2, EDGE - 4),
      ),
    ),
    TABS.map(([x, y, turn]) =>
      s(
        "g",
        { transform: `translate(${x * EDGE} ${y * EDGE}) rotate(${turn})` },
        glue([TAB - 1, 1 - TAB, EDGE - 2 * TAB + 2, TAB - 2]),
        s("path.cut", { d: `M0 0L${TAB} ${-TAB}H${EDGE - TAB}L${EDGE} 0` }),
      ),
    ),
    s("path.fold", { d: scaled(FOLDS) }),
    s("path.cut", { d: scaled(CUTS) }),
  );
  const parts = [legend(), shapes(net), withMat && mat(WIDTH / 2, TOP + 4 * EDGE + 20)];
  return leaf("die", say("paper.die"), say("paper.die-how"), parts);
}

/** @param {number} centre @param {number} y */
function mat(centre, y) {
  const place = SIDE + 4;
  const places = /** @type {const} */ (["white", "yellow"]).map((colour, n) => {
    const x = centre + (n ? 3 : -3 - place);
    return [
      s("rect.ring", { ...rect([x, y + 14, place, place]), rx: 4, fill: CLUE_COLOURS[colour] }),
      stamp("icon-question", x + 5, y + 19, place - 10),
    ];
  });
  return [
    shapes(s("rect.cut", { ...rect([centre - 40, y, 80, 50]), rx: 6 }), places),
    words([centre - 36, y + 4, 72, 8], say("paper.middle"), "column-head"),
  ];
}
