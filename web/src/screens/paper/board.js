// The board, over as many leaves as it needs, with a place marked for each piece.

/** @import { Layout } from "../../board/layout.ts" */
/** @import { Look, Looks } from "../../pictures/looks.ts" */
/** @import { Point } from "../../types.js" */
import { MARGIN } from "../../board/layout.ts";
import { mansion } from "../../board/mansion.old.js";
import { s } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { CLUE_COLOURS } from "../../pictures/die.old.js";
import { glue, HEIGHT, leaf, legend, rect, shapes, stamp, TOP, WIDTH } from "./leaf.js";
import { tiling } from "./tiling.js";

/** A cell, in the mansion's units. */
const CELL = 100;
const FLAP = 8;
/** Scenery more than this many cells beyond the last space is not worth the paper. */
const SCENERY = 4;

/** @param {Looks} looks @param {Layout} layout */
export function boardLeaves(looks, layout) {
  const { left, top, columns, rows } = extent(looks, layout);
  const plan = tiling(columns, rows, WIDTH - FLAP - 1, HEIGHT - TOP - FLAP - 1);
  const { across, down, tile } = plan;
  const turn = plan.sideways ? `translate(${rows * plan.cell} 0) rotate(90)` : "";
  const transform = `${turn} scale(${plan.cell / CELL}) translate(${-left * CELL} ${-top * CELL})`;
  // Drawn once, however many leaves show a part of it.
  const whole = s(
    "g.mansion",
    { id: "paper-board", transform },
    [...mansion(looks, layout).children],
    places(looks, layout),
  );
  const count = across * down;
  return Array.from({ length: count }, (_, n) => {
    const [column, row] = [n % across, Math.floor(n / across)];
    const [width, height] = tile;
    const viewBox = [column * width, row * height, width, height].join(" ");
    const [right, below] = [column < across - 1 ? FLAP : 0, row < down - 1 ? FLAP : 0];
    const drawn = s(
      "g",
      { transform: `translate(.5 ${TOP})` },
      s("svg", { viewBox, width, height }, s("use", { href: "#paper-board" })),
      right > 0 && flap([width, 0, FLAP, height], n + 2),
      below > 0 && flap([0, height, width, FLAP], n + across + 1),
      s("rect.cut", rect([0, 0, width + right, height + below])),
    );
    const title = say("paper.board", { number: n + 1, count });
    const how = say("paper.board-how", { count, across, down });
    return leaf("board", title, how, legend(), shapes(n === 0 && s("defs", null, whole), drawn));
  });
}

/** Whether the printed board has a place for the answer. @param {Looks} looks @param {Layout} layout */
export function hasMiddle(looks, layout) {
  const { left, top, columns, rows } = extent(looks, layout);
  const [x, y] = layout.middle ?? [Infinity, Infinity];
  const inside = x > left && x < left + columns && y > top && y < top + rows;
  return inside && !layout.isNarrow([x, y]);
}

/** The part to print, in cells, from its outer corner. @param {Looks} looks @param {Layout} layout */
function extent(looks, layout) {
  const points = looks.case.spaces.map(({ id }) => layout.space(id));
  /** @param {number} axis @param {number} first @param {number} cells */
  const span = (axis, first, cells) => {
    const spaces = points.map((point) => point[axis]);
    const from = Math.max(first, Math.min(...spaces) - SCENERY);
    const to = Math.min(first + cells - 1, Math.max(...spaces) + SCENERY);
    return [from - 0.5 - MARGIN, to - from + 1 + 2 * MARGIN];
  };
  const [left, columns] = span(0, layout.left, layout.columns);
  const [top, rows] = span(1, layout.top, layout.rows);
  return { left, top, columns, rows };
}

/** Each pawn's start, each furniture's place, and on a yellow space what it lifts. @param {Looks} looks @param {Layout} layout */
function places(looks, layout) {
  /** @param {Point} point @param {import("../../lib/dom.js").Child[]} children */
  const on = ([x, y], ...children) =>
    s("g", { transform: `translate(${x * CELL} ${y * CELL})` }, ...children);
  /** @param {Look} look @param {number} size */
  const centred = (look, size) => stamp(look.picture, -size / 2, -size / 2, size);
  const starts = looks.case.characters.map(({ id, start }) =>
    on(
      layout.space(start),
      s("circle.inked", { r: 40, fill: looks.piece(id).colour, "data-start": id }),
      s("circle", { r: 33, fill: "white" }),
      stamp(looks.piece(id).picture, -25, -30, 50),
      s("rect.inked", { ...rect([-28, 22, 56, 19]), rx: 8, fill: "white", "stroke-width": 2 }),
      s("text.digits", { y: 36.5, "font-size": 14 }, say("paper.start")),
    ),
  );
  const furniture = [...layout.furniture].map(([id, point]) =>
    on(
      point,
      s("rect.inked", { ...rect([-41, -41, 82, 82]), rx: 6, fill: CLUE_COLOURS.yellow }),
      s("rect", { ...rect([-35, -35, 70, 70]), rx: 3, fill: "white" }),
      centred(looks.piece(id), 64),
    ),
  );
  const signs = looks.case.spaces.map(({ id, furniture }) => {
    const [x, y] = layout.space(id);
    const sign = s("circle.inked", { r: 17, fill: "white" });
    return furniture && on([x + 0.27, y - 0.27], sign, centred(looks.piece(furniture), 25));
  });
  return [starts, furniture, signs];
}

/** A margin for the next part to be glued on, with that part's number. @param {import("./leaf.js").Box} box @param {number} part */
function flap(box, part) {
  const [x, y] = [box[0] + box[2] / 2, box[1] + box[3] / 2];
  return [
    glue(box),
    s("circle.ring", { cx: x, cy: y, r: 3.3 }),
    s("text.digits", { x, y: y + 1.3, "font-size": 3.6 }, part),
  ];
}
