// The part of a board that never changes: rooms, walls, doors, paths and spaces, from above.

/** @import { Looks } from "../pictures/looks.ts" */
/** @import { Point } from "../types.js" */
/** @import { Layout } from "./layout.ts" */
import { s } from "../lib/dom.js";
import { canDraw, drawing, drawings } from "../pictures/art.js";
import { CLUE_COLOURS, clueSpace } from "../pictures/die.old.js";
import { MARGIN, midway } from "./layout.ts";

/** A cell's size, in the drawing's units. A cell's point is its centre. */
const CELL = 100;
/** Keeps a picture's outlines, in brown, and turns its colours to the yellow of its space. */
const IN_YELLOW = ".3 .6 .1 0 .42  .3 .6 .1 0 .22  .1 .2 0 0 0  0 0 0 1 0";

/** @param {Looks} looks @param {Layout} layout */
export function mansion(looks, layout) {
  const data = looks.case;
  const { left, top, columns, rows, rooms, links } = layout;
  const whole = box([left, top], [columns, rows]);
  const edge = MARGIN * CELL;
  const view = [whole.x - edge, whole.y - edge, whole.width + 2 * edge, whole.height + 2 * edge];
  const path = links.map(([a, b]) => line(a, b)).join("");
  const yellows = data.spaces.flatMap(({ id, furniture }) => {
    const piece = furniture && layout.furniture.get(furniture);
    return piece ? [line(layout.space(id), piece)] : [];
  });
  return s(
    "svg.mansion",
    { viewBox: view.join(" "), "aria-hidden": true },
    s(
      "filter",
      { id: "in-yellow", "color-interpolation-filters": "sRGB" },
      s("feColorMatrix", { values: IN_YELLOW }),
    ),
    s("rect", { ...whole, fill: floor(rooms.length ? "floor-middle" : "floor-plain") }),
    rooms.map((room) => s("rect", { ...box(room.at, room.size), fill: floor(room.floor) })),
    s(
      "g.ornaments",
      null,
      rooms.flatMap((room) => room.ornaments.map(ornament)),
    ),
    rooms.map((room) => s("rect.wall", box(room.at, room.size))),
    s("rect.wall.outer", { ...whole, rx: 6 }),
    links.filter(([a, b]) => layout.roomAt(a) !== layout.roomAt(b)).map(door),
    s("path.runner-edge", { d: path }),
    s("path.runner", { d: path }),
    // One rug lies under a piece of furniture and the yellow space that lifts it.
    s("path.clue-rug-edge", { d: yellows.join("") }),
    s("path.clue-rug", { d: yellows.join("") }),
    data.spaces.map(({ id, kind, furniture }) =>
      furniture
        ? yellowSpace(layout.space(id), looks.piece(furniture).picture)
        : space(layout.space(id), kind),
    ),
    layout.middle && answerBases(layout.middle, layout.isNarrow(layout.middle)),
  );
}

/** @param {Point} at @param {Point} size */
function box([x, y], [columns, rows]) {
  return { x: (x - 0.5) * CELL, y: (y - 0.5) * CELL, width: columns * CELL, height: rows * CELL };
}

/** @param {Point} a @param {Point} b */
const line = (a, b) => `M${a[0] * CELL} ${a[1] * CELL}L${b[0] * CELL} ${b[1] * CELL}`;

/** @param {Point} point */
const centredOn = ([x, y]) => `translate(${x * CELL} ${y * CELL})`;

/** Centres on a link, with x running along it. @param {Point[]} link */
function along([a, b]) {
  const degrees = (Math.atan2(b[1] - a[1], b[0] - a[0]) * 180) / Math.PI;
  return `${centredOn(midway(a, b))} rotate(${degrees})`;
}

/** @param {string} [name] */
function floor(name) {
  const known = name?.startsWith("floor-") && drawings("rooms").includes(name);
  return `url(#${known ? name : "floor-plain"})`;
}

/** @param {{picture: string, at: Point}} it */
function ornament({ picture, at }) {
  const transform = `${centredOn(at)} scale(.9) translate(-50 -50)`;
  return canDraw(picture) && s("g", { transform }, drawing(picture));
}

/** @param {Point[]} link */
function door(link) {
  return s(
    "g.door",
    { transform: along(link) },
    s("rect.sill", { x: -6, y: -30, width: 12, height: 60 }),
    [-38, 26].map((y) => s("rect.post", { x: -8, y, width: 16, height: 12, rx: 3 })),
  );
}

/** It wears the outline of its own furniture. @param {Point} at @param {string} furniture */
function yellowSpace(at, furniture) {
  return s(
    "g",
    { transform: centredOn(at) },
    s("circle.yellow-space", { r: 35 }),
    s(
      "g",
      { transform: "scale(.52) translate(-50 -50)", filter: "url(#in-yellow)" },
      drawing(furniture),
    ),
  );
}

/** @param {Point} at @param {"yellow" | "white"} [kind] */
function space(at, kind) {
  if (!kind) return s("circle.space", { transform: centredOn(at), r: 22 });
  return s("g", { transform: `${centredOn(at)} scale(.76) translate(-50 -50)` }, clueSpace(kind));
}

/** The two face-down bases that hold the answer. @param {Point} at @param {boolean} narrow */
function answerBases(at, narrow) {
  /** @param {number} x @param {"yellow" | "white"} colour */
  const base = (x, colour) =>
    s(
      "g.inked",
      { transform: `translate(${x} 8)` },
      s("circle", { cy: 7, r: 36, fill: "#cdbb9c" }),
      s("circle", { r: 36, fill: CLUE_COLOURS[colour] }),
      s("g", { transform: "scale(.5) translate(-50 -50)" }, drawing("icon-question")),
    );
  const transform = `${centredOn(at)} scale(${narrow ? 0.62 : 1})`;
  return s("g", { transform }, base(-42, "white"), base(42, "yellow"));
}
