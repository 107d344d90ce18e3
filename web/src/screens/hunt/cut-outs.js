// What a hunt's cards, notepads and invitations share: their place on a leaf, a frame and bunting.

/** @import { Child } from "../../lib/dom.js" */
import { s } from "../../lib/dom.js";
import { at, bareLeaf, HEIGHT, rect, WIDTH } from "../paper/leaf.js";

/** @typedef {[width: number, height: number]} Size */
/** @typedef {{drawn: Child, written: Child}} CutOut Shapes, and what lies over them, in its own millimetres. */

/** @type {Size} */
export const QUARTER = [WIDTH / 2, HEIGHT / 2];
/** @type {Size} */
export const HALF = [WIDTH, HEIGHT / 2];
/** Between the cut and the frame, for hurried scissors. */
export const EDGE = 3;
/** Light enough to write on, in any ink. */
export const BRIGHTS = ["#ffb3a8", "#ffdd75", "#a8e0a8", "#a9d8f5", "#d9bdf5", "#ffc792"];

/** As many leaves as these need. @param {string} kind @param {string} title @param {Size} size @param {CutOut[]} cutOuts */
export function leavesOf(kind, title, [width, height], cutOuts) {
  const across = WIDTH / width;
  const each = across * (HEIGHT / height);
  /** @param {CutOut} cutOut @param {number} n */
  const placed = ({ drawn, written }, n) => {
    const box = at(
      [(n % across) * width, Math.floor(n / across) * height, width, height],
      s(
        "svg.shapes",
        { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
        s("rect.guideline", rect([0.15, 0.15, width - 0.3, height - 0.3])),
        drawn,
        s("rect.frame", { ...rect([EDGE, EDGE, width - 2 * EDGE, height - 2 * EDGE]), rx: 5 }),
      ),
      written,
    );
    box.dataset.cutOut = kind;
    return box;
  };
  return Array.from({ length: Math.ceil(cutOuts.length / each) }, (_, leaf) =>
    bareLeaf(kind, title, cutOuts.slice(leaf * each, (leaf + 1) * each).map(placed)),
  );
}

/** Fills the frame from its top down to `y`. @param {Size} size @param {number} y @param {string} fill */
export const topBand = ([width], y, fill) =>
  s("path.ring", {
    d: `M${EDGE} ${y}V${EDGE + 5}a5 5 0 0 1 5-5H${width - EDGE - 5}a5 5 0 0 1 5 5V${y}z`,
    fill,
  });

/** Fills the frame from `y` to its foot. @param {Size} size @param {number} y @param {string} fill */
export const footBand = ([width, height], y, fill) =>
  s("path", {
    d: `M${EDGE} ${y}V${height - EDGE - 5}a5 5 0 0 0 5 5H${width - EDGE - 5}a5 5 0 0 0 5-5V${y}z`,
    fill,
    opacity: 0.35,
  });

/** A string of flags across the top of the frame. @param {Size} size @param {number} flags */
export function bunting([width], flags) {
  const [top, sag, step] = [EDGE + 3, 3.5, (width - 2 * EDGE) / flags];
  /** @param {number} n */
  const on = (n) => [EDGE + n * step, top + sag * Math.sin((Math.PI * n) / flags)];
  const knots = Array.from({ length: flags + 1 }, (_, n) => on(n));
  return [
    knots.slice(1).map((_, n) => {
      const [x, y] = on(n + 0.5);
      const d = `M${on(n + 0.08)}L${x} ${y + 8}L${on(n + 0.92)}z`;
      return s("path.ring", { d, fill: BRIGHTS[n % BRIGHTS.length] });
    }),
    s("path.edge", { d: `M${knots.join("L")}` }),
  ];
}

/** A card's number in a circle. @param {number} number @param {number} x @param {number} y @param {number} r @param {string} [fill] */
export const numbered = (number, x, y, r, fill = "white") => [
  s("circle.edge", { cx: x, cy: y, r, fill }),
  s("text.digits", { x, y: y + 0.46 * r, "font-size": 1.32 * r }, number),
];

/** @param {number} number From 1. */
export const colourOfCard = (number) => BRIGHTS[(number - 1) % BRIGHTS.length];
